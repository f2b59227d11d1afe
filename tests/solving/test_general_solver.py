"""Any problem's solutions, count, domains and conflict agree with brute force, and with CP-SAT."""

import sys
from dataclasses import replace
from itertools import combinations, pairwise, product
from math import comb, factorial
from random import Random
from zlib import crc32

import constraint
import pytest

import wordwalk as w
from oracles import (
    brute_answers,
    brute_paths,
    letter_cells,
    random_grid,
    random_puzzle,
    random_request,
    random_rule,
    random_word,
)
from small_problems import at_random, random_problem, stated
from wordwalk import Grid, InputError, OutOfTime, Problem, Request
from wordwalk.boxed.constraints import Finishes, Follows
from wordwalk.boxed.engine import count
from wordwalk.grid.constraints import Distinct
from wordwalk.solving import network, search, solver, steps
from wordwalk.strands.constraints import CoversAll


def meeting(tuples, constraints, names=None):
    def value(values, name):
        return values[names.index(name) if names else name]

    return [t for t in tuples if all(c.holds(*(value(t, n) for n in c.scope)) for c in constraints)]


def brute(domains, constraints):
    return meeting(product(*domains.values()), constraints, list(domains))


def consistent(domains, constraints):
    """Drop unsupported values until none is left, taking all the constraints of a pair together."""
    domains, before = dict(domains), None
    while domains != before:
        before = dict(domains)
        for names in [*combinations(domains, 1), *combinations(domains, 2)]:
            if own := [c for c in constraints if set(c.scope) == set(names)]:
                left = brute({name: domains[name] for name in names}, own)
                for n, name in enumerate(names):
                    domains[name] = [v for v in domains[name] if any(t[n] == v for t in left)]
    return domains


def assert_the_cheapest_come_first(problem, expected, seed):
    def cost(value):
        return crc32(f"{seed}{value}".encode()) % 9 - 3

    def total(values):
        return sum(map(cost, values))

    best = problem.best(limit := 1 + seed % 4, cost=cost)
    assert list(map(total, best)) == sorted(map(total, expected))[:limit]
    assert len(set(best)) == len(best) and set(best) <= set(expected)


@pytest.mark.parametrize("seed", range(300))
def test_a_problem_of_one_s_own(seed, monkeypatch):
    if seed % 3 == 0:
        monkeypatch.setattr(steps, "MEMO_SIZE", 3)
        monkeypatch.setattr(network, "MOST_BITS", 8)
    monkeypatch.setattr(search, "PATIENCE", [-1, 200][seed % 2])
    monkeypatch.setattr(search, "FIRST_RUN", [0.1, 100][seed % 5 > 1])
    domains, constraints = random_problem(seed, most_variables=5)
    problem, expected = stated(Problem(), domains, constraints), brute(domains, constraints)
    assert [tuple(found.values()) for found in problem.getSolutions()] == expected
    assert [tuple(found.values()) for found in problem.getSolutionIter()] == expected
    assert (problem.count(), problem.best(3)) == (len(expected), expected[:3])
    one = problem.getSolution()
    assert tuple(one.values()) in expected if expected else one is None
    assert_the_cheapest_come_first(problem, expected, seed)
    kept = problem.domains()
    assert all(value in kept[name] for t in expected for name, value in zip(kept, t, strict=True))
    if not any(isinstance(c.given, constraint.Constraint | str) for c in constraints):
        assert kept == consistent(domains, constraints)
    guilty = [c for c in constraints if c.name in problem.conflict()]
    assert bool(guilty) != bool(expected) and not (guilty and brute(domains, guilty))
    assert all(brute(domains, [c for c in guilty if c is not spared]) for spared in guilty)
    problem.setSolver(constraint.BacktrackingSolver())
    assert len(problem.getSolutions()) == len(expected)


def test_the_random_problems_are_of_every_kind():
    cases = [random_problem(seed, most_variables=5) for seed in range(300)]
    assert 30 < sum(not brute(*case) for case in cases) < 150
    assert sum(consistent(*case) != case[0] and bool(brute(*case)) for case in cases) > 60


def with_random_constraints(problem, size, seed):
    random, added = Random(seed), []
    for n in range(random.randint(1, 3)):
        scope = random.sample(
            range(size), min(size, random.choice([1, 1, 1, 2, 2, 3][: 3 + seed % 4]))
        )
        added.append(at_random(f"{seed} {n}", scope, percent=75))
        problem.addConstraint(added[-1].given, scope, name=added[-1].name)
    return added


def answer_case(seed):
    random = Random(seed)
    puzzle = random_puzzle(random)
    request = random_request(random, puzzle) if seed % 2 else Request()
    request = replace(request, length=request.length or random.randint(2, 4))
    every = brute_answers(puzzle, request, request.length)
    ranked = list(w.iter_answers(puzzle, request, sort="common"))
    assert sorted(ranked) == every
    return w.answer_problem(puzzle, request), request.length, ranked


def path_case(seed):
    random = Random(seed)
    grid, rule = random_grid(random), random_rule(random)
    word = random_word(random, grid, rule, longest=4)
    paths = [tuple(w.Cell(*cell) for cell in path) for path in brute_paths(grid, word, rule)]
    return w.path_problem(grid, word, rule), len(word), sorted(letter_cells(grid, p) for p in paths)


def cover_case(seed):
    grid = Grid([Random(seed + n).choices("ab", k=3) for n in range(2)])
    arguments = grid, ["a", "ab", "ba", "aab", "bb", "bab"], 2 + seed % 2
    return w.cover_problem(*arguments), arguments[2], w.cover_problem(*arguments).best(10**6)


@pytest.mark.parametrize("case", [answer_case, path_case, cover_case])
@pytest.mark.parametrize("seed", range(120))
def test_a_puzzle_with_added_constraints(seed, case, monkeypatch):
    monkeypatch.setattr(solver, "PATIENCE", [0, 5, 3000][seed % 3])
    monkeypatch.setattr(solver, "MAX_TABULATED", 10**6 if seed % 5 else 4)
    monkeypatch.setattr(solver, "MANY_VALUES", 20_000 if seed % 7 else 1)
    if seed % 8 == 0:
        monkeypatch.setattr(count, "count_by_states", count.count_by_subsets)
    problem, size, ranked = case(seed)
    expected = meeting(ranked, with_random_constraints(problem, size, seed))
    assert sorted(tuple(found.values()) for found in problem.getSolutions()) == sorted(expected)
    assert (problem.count(), problem.best(5)) == (len(expected), expected[:5])
    kept = problem.domains()
    assert all(value in kept[n] for values in expected for n, value in enumerate(values))
    assert bool(problem.conflict()) != bool(expected)
    assert_the_cheapest_come_first(problem, expected, seed)


@pytest.mark.parametrize("seed", range(40))
def test_a_path_s_domains_are_the_cells_that_lie_on_a_walk(seed):
    random = Random(seed)
    grid, word = Grid([random.choices("abc", k=4) for _ in "123"]), "abca"
    paths = brute_paths(grid, word, w.Rule("e,s,nw"))
    expected = {n: sorted({path[n] for path in paths}) for n in range(4)}
    assert w.path_problem(grid, word, w.Rule("e,s,nw")).domains() == expected


def different(problem, edges, colours):
    problem.addVariables(sorted({node for edge in edges for node in edge}), range(colours))
    for edge in edges:
        problem.addConstraint(lambda a, b: a != b, edge)


@pytest.mark.parametrize(
    ("edges", "ways"),
    [
        (list(pairwise(range(1200))), 5 * 4**1199),
        (list(pairwise(Random(1).sample(range(40), 40))), 5 * 4**39),
        ([(n, Random(n).randrange(n)) for n in range(1, 60)], 5 * 4**59),
        ([(n, (n + 1) % 40) for n in range(40)], 4**40 + 4),
    ],
    ids=["chain", "shuffled", "tree", "ring"],
)
def test_colourings_are_counted_without_listing(edges, ways, ticking):
    different(problem := Problem(), edges, 5)
    assert problem.count(timeout=60) == ways


def test_so_are_sums_and_orders(ticking):
    dice, order = Problem(), Problem()
    dice.addVariables(range(20), [0, 1])
    dice.addConstraint(constraint.ExactSumConstraint(10))
    order.addVariables(range(10), range(10))
    order.addConstraint(constraint.AllDifferentConstraint())
    assert (dice.count(timeout=3), order.count(timeout=30)) == (comb(20, 10), factorial(10))


def test_a_late_dead_end_is_entered_once(ticking):
    problem = Problem()
    problem.addVariables(range(20), range(3))
    different(problem, list(combinations("abcde", 2)), 4)
    assert (problem.best(timeout=1), problem.count(timeout=1)) == ([], 0)
    assert len(problem.conflict(timeout=3)) == 10


def test_a_listing_does_not_stay_in_a_hopeless_branch(ticking):
    """Each bit is read again at the end, so no dead end looks like another."""
    problem = Problem()
    problem.addVariables([*range(30), "a", "b"], [0, 1])
    problem.addConstraint(lambda first, a, b: first == 1, [0, "a", "b"])
    for n in range(1, 30):
        problem.addConstraint(lambda bit, a, b: True, [n, "a", "b"])
    assert problem.best(1, timeout=100) == [(1, *[0] * 31)]


def test_a_late_contradiction_needs_no_search(ticking):
    words = w.answer_problem(w.read_puzzle("lme-iuf-wcb-oas"), Request(length=4))
    words.addConstraint(lambda a, b: len(a) < len(b), [2, 3], name="shorter")
    words.addConstraint(lambda a, b: len(a) > len(b), [2, 3], name="longer")
    assert (words.count(), words.best(), words.conflict(30)) == (0, [], ["shorter", "longer"])
    cells = w.path_problem(Grid(["aaa"] * 3), "a" * 14, "revisit")
    cells.addConstraint(lambda a, b: a == b, [12, 13], name="stays")
    assert (cells.count(1), cells.getSolution(), cells.conflict(1)) == (0, None, ["stays"])


def test_a_condition_on_single_values_keeps_the_engine(monkeypatch):
    monkeypatch.setattr(search.Search, "count", pytest.fail)
    words = w.answer_problem(w.read_puzzle("lme-iuf-wcb-oas"), Request(length=5))
    total = words.count()
    words.addConstraint(lambda word: "s" in word, [2])
    some = words.count()
    others = w.answer_problem(w.read_puzzle("lme-iuf-wcb-oas"), Request(length=5))
    others.addConstraint(lambda word: "s" not in word, [2])
    assert 0 < some == total - others.count()
    cells = w.path_problem(Grid(["aa", "aa"]), "a" * 100)
    cells.addConstraint(lambda cell: cell == (1, 1), [50])
    assert cells.count() == 3**99


def test_values_may_repeat_and_need_no_hash():
    problem = Problem()
    problem.addVariables("xy", [[1], [2], [2]])
    problem.addConstraint(lambda x, y: x <= y, "xy")
    problem.addConstraint(constraint.NotInSetConstraint([[3]]))
    assert (problem.count(), problem.best(2)) == (7, [([1], [1]), ([1], [2])])


def test_the_solver_serves_a_plain_problem_too():
    plain = constraint.Problem(Problem().getSolver())
    different(plain, [(0, 1)], 2)
    assert plain.getSolutions() == [{0: 0, 1: 1}, {0: 1, 1: 0}]


def test_domains_keep_their_time_limit(ticking):
    with pytest.raises(OutOfTime):
        w.answer_problem(w.read_puzzle("lme-iuf-wcb-oas"), Request(length=4)).domains(0.1)


@pytest.mark.parametrize(
    "question", ["count", "best", "conflict", "domains", "getSolution", "stock"]
)
@pytest.mark.parametrize(
    ("test", "variables", "message"),
    [
        (lambda x: True, ["z"], "'mine' is on the variable 'z', but the problem has 'x', 'y'"),
        (lambda x, y: x / y, "xy", r"'mine' raised ZeroDivisionError.* on \d, 0"),
        (lambda x: True, "xy", "'mine' raised TypeError.*positional argument"),
    ],
)
def test_a_slip_names_its_constraint(question, test, variables, message):
    problem = Problem(constraint.BacktrackingSolver() if question == "stock" else None)
    problem.addVariables("xy", [0, 1])
    problem.addConstraint(test, variables, name="mine")
    with pytest.raises(InputError, match=message):
        getattr(problem, question.replace("stock", "getSolutions"))()


def test_slips_in_stating_a_problem():
    problem = w.path_problem(Grid(["ab"]), "ab")
    for slip, message in [
        (lambda: problem.addVariable("x", []), "'x' has an empty domain"),
        (lambda: problem.addVariable(1, [1]), "already has the variable 1"),
        (lambda: problem.addConstraint(bool, 0), r"'bool' needs a list of variables, as in \[0\]"),
        (lambda: problem.addConstraint(7, [0]), "a test is a function"),
    ]:
        with pytest.raises(InputError, match=message):
            slip()
    problem.addVariable("x", [1])
    problem.addConstraint("x < nothing")
    with pytest.raises(InputError, match="the constraint 'x < nothing'"):
        problem.count()


def test_a_cover_blames_the_spelling_when_no_word_is_there():
    [blamed] = w.cover_problem(Grid(["cats", "dogs"]), ["zebra"], 2).conflict()
    assert blamed.startswith("each word is spelled by its path")


def assert_cp_sat_agrees(problem):
    pytest.importorskip("cpmpy")
    (model, read), found = problem.to_cpmpy(), []
    assert read() is None
    model.solveAll(display=lambda: found.append(read()))
    assert sorted(map(repr, found)) == sorted(map(repr, problem.getSolutions()))


@pytest.mark.parametrize("seed", range(40))
def test_cp_sat_on_a_problem_of_one_s_own(seed):
    assert_cp_sat_agrees(stated(Problem(), *random_problem(seed, most_variables=4)))


@pytest.mark.parametrize("case", [answer_case, path_case, cover_case])
@pytest.mark.parametrize("seed", range(30))
def test_cp_sat_on_a_puzzle(seed, case):
    problem, size, every = case(seed)
    for _ in range(1 + (len(every) > 300)):
        with_random_constraints(problem, size, seed)
    assert_cp_sat_agrees(problem)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_each_formula_agrees_with_its_test(size):
    puzzle, words = w.Puzzle(w.Board("abc")), ["a", "ab", "bc", "cab", "ca"]
    placed = [("", cells) for cells in [(1,), (1, 2), (3,), (2, 3)]]
    for rule, domain in [
        (Follows(puzzle), words),
        (Finishes(puzzle), words),
        (Distinct(), "xyz"),
        (CoversAll(frozenset({1, 2, 3})), placed),
    ]:
        for values in product(domain, repeat=size):
            formula = rule.formula(lambda n, function, values=values: function(values[n]), size)
            assert all(formula) == rule.accepts(values)


def test_a_constraint_that_is_too_large_to_tabulate_is_refused_by_name():
    pytest.importorskip("cpmpy")
    problem = Problem()
    problem.addVariables(range(12), range(10))
    problem.addConstraint(lambda *digits: sum(digits) % 7, name="checksum")
    with pytest.raises(InputError, match="'checksum' is too large for CPMpy"):
        problem.to_cpmpy()


def test_without_cpmpy_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "cpmpy", None)
    monkeypatch.delitem(sys.modules, "wordwalk.solving.cpmpy_model", raising=False)
    with pytest.raises(ImportError, match=r'pip install "\.\[cpmpy\]"'):
        Problem().to_cpmpy()
