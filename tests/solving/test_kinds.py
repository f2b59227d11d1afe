"""Each kind of constraint means what it says, with negatives, zeros and repeated variables too."""

import math
import operator
from itertools import combinations, product
from random import Random

import constraint
import networkx as nx
import pytest

import classic_problems as classic
from wordwalk import InputError, OutOfTime, Problem, matching, one_of

NAMES = "abcd"
SIGNS = {"Exact": operator.eq, "Min": operator.ge, "Max": operator.le}
EXPRESSIONS = [
    "a != b != c",
    "a < b <= c",
    "c * a < -2",
    "a == 7",
    "abs(a - b) == 1",
    "a + b + c == d",
    "2 * a - b * 3 + 1 > -c",
    "a - a + b + c <= 1",
    "a * b + c >= d",
    "b != 0 and a / b > 1",
    "a < b or c == d and a in (0, 1)",
    "all(x > a for x in (b, c))",
    "1 > 2",
]


def arithmetic(random, scope):
    (limit, sign), bound = random.choice([*SIGNS.items()]), random.randint(-4, 6)
    weights = [random.choice([-2, 0, 1, 1, 3, 0.5]) for _ in scope]

    def total(values):
        return sum(map(operator.mul, values, weights))

    def made(name, *arguments):
        return getattr(constraint, name.format(limit) + "Constraint")(*arguments)

    *terms, target = scope
    return [
        (made("{}Sum", bound), lambda *v: sign(sum(v), bound)),
        (made("{}Sum", bound, weights), lambda *v: sign(total(v), bound)),
        (made("{}Prod", bound), lambda *v: sign(math.prod(v), bound)),
        (made("Variable{}Sum", target, terms), lambda *v: sign(sum(v[:-1]), v[-1])),
        (
            made("Variable{}Sum", target, terms, [*weights[:-1], 1]),
            lambda *v: sign(total(v[:-1]), v[-1]),
        ),
        (made("Variable{}Prod", target, terms), lambda *v: sign(math.prod(v[:-1]), v[-1])),
    ]


def random_constraint(random, kind):
    """Return a constraint, its variables, and a plain function of those that means the same."""
    scope = (random.choices if random.random() < 0.3 else random.sample)(
        NAMES, k=random.randint(2, 4)
    )
    some, rows = {-1, 0, 2}, [random.choices(range(-1, 3), k=len(scope)) for _ in range(60)]
    text = random.choice(EXPRESSIONS)
    kinds = [
        *arithmetic(random, scope),
        (constraint.AllDifferentConstraint(), lambda *v: len(set(v)) == len(v)),
        (constraint.AllEqualConstraint(), lambda *v: len(set(v)) == 1),
        (constraint.InSetConstraint(some), lambda *v: set(v) <= some),
        (constraint.NotInSetConstraint(some), lambda *v: not set(v) & some),
        (constraint.SomeInSetConstraint(some, 2), lambda *v: sum(x in some for x in v) >= 2),
        (
            constraint.SomeNotInSetConstraint(some, 1, True),
            lambda *v: sum(x not in some for x in v) == 1,
        ),
        (one_of([*rows, [1]]), lambda *v: list(v) in rows),
    ]
    return [
        *((given, scope, holds) for given, holds in kinds),
        (matching(abs, lambda n: n % 3), scope[:2], lambda x, y: abs(x) == y % 3),
        (text, NAMES, lambda *v: eval(text, dict(zip(NAMES, v, strict=True)))),
    ][kind % 15]


@pytest.mark.parametrize("seed", range(450))
def test_every_kind_agrees_with_brute_force(seed):
    random, problem = Random(seed), Problem()
    pool = range(1, 6) if seed % 7 == 0 else range(-3, 4)
    domains = {name: random.sample(pool, random.randint(1, 5)) for name in NAMES}
    expected = [dict(zip(NAMES, row, strict=True)) for row in product(*domains.values())]
    for name, values in domains.items():
        problem.addVariable(name, values)
    for kind in [seed, random.randrange(15)][: 1 + seed % 2]:
        given, scope, holds = random_constraint(random, kind)
        problem.addConstraint(given, scope)
        expected = [one for one in expected if holds(*map(one.get, scope))]
    assert (problem.getSolutions(), problem.count()) == (expected, len(expected))
    assert bool(problem.conflict()) != bool(expected)
    kept = problem.domains()
    assert all(one[name] in kept[name] for one in expected for name in NAMES)
    if seed % 4 == 0:
        pytest.importorskip("cpmpy")
        assert problem.to_cpmpy()[0].solveAll() == len(expected)
    problem.setSolver(constraint.BacktrackingSolver())
    assert len(problem.getSolutions()) == len(expected)


def test_declared_kinds_narrow_the_domains():
    problem = Problem()
    problem.addVariables("xy", [3, 2, 1])
    problem.addVariables("z", [2, 4])
    problem.addVariables("pq", "no")
    problem.addConstraint(constraint.MinSumConstraint(9), "xyz")
    problem.addConstraint(constraint.AllDifferentConstraint(), "xyz")
    problem.addConstraint(one_of(["no", "of"]), "pq")
    assert problem.domains() == {"x": [3, 2], "y": [3, 2], "z": [4], "p": ["n"], "q": ["o"]}


@pytest.mark.parametrize(
    ("state", "ways"),
    [
        (lambda problem: classic.sudoku(problem, classic.INKALA), 1),
        (lambda problem: classic.queens(problem, 8), 92),
        (lambda problem: classic.magic_square(problem, 3), 8),
        (classic.coins, 104),
        (lambda problem: classic.coins(problem, 5.0, (0.01, 0.05, 0.1, 0.5, 1.0)), 104),
        (lambda problem: classic.colourings(problem, nx.petersen_graph(), 3), 120),
        (classic.send_more_money, 1),
        (classic.two_two_four, 7),
        (lambda problem: classic.pigeons(problem, 7), 0),
    ],
)
def test_known_counts(state, ways):
    problem = state(Problem())
    assert problem.count(timeout=None) == len(problem.getSolutions()) == ways


def test_any_solution_comes_soon_and_is_the_same_each_time(ticking):
    found = classic.queens(Problem(), 30).getSolution(timeout=30)
    assert all(abs(found[i] - found[j]) not in (0, j - i) for i, j in combinations(range(30), 2))
    square = classic.magic_square(Problem(), 5)
    assert square.getSolution(timeout=100) == square.getSolution(timeout=100)
    assert sum(square.getSolution()[n, n] for n in range(5)) == 65


def test_a_crossword_is_filled(ticking):
    found = classic.crossword(Problem(), blocks=[(0, 0), (4, 4)]).getSolution(timeout=30)
    letters = {pair for slot, word in found.items() for pair in zip(slot, word, strict=True)}
    assert (len(letters), len(set(found.values()))) == (23, 10)


def test_a_knapsack_s_best_load():
    random, problem = Random(1), Problem()
    items = [(random.randint(5, 40), random.randint(3, 50)) for _ in range(30)]
    problem.addVariables(range(30), [0, 1])
    problem.addConstraint(constraint.MaxSumConstraint(120, [weight for weight, _ in items]))
    most = [0] * 121
    for weight, worth in items:
        most = [max(v, most[n - weight] + worth if n >= weight else 0) for n, v in enumerate(most)]
    costs = {n: (-worth).__mul__ for n, (_, worth) in enumerate(items)}
    [load] = problem.best(1, None, cost=costs)
    assert sum(taken * worth for taken, (_, worth) in zip(load, items, strict=True)) == most[-1]


def test_a_slip_in_a_cost_is_named():
    problem = Problem()
    problem.addVariables("xy", [0, 1])
    for cost, message in [({"z": abs}, "the variable 'z'"), (len, "'cost' raised TypeError")]:
        with pytest.raises(InputError, match=message):
            problem.best(cost=cost)


def test_setting_up_keeps_the_time_limit(ticking):
    problem = Problem()
    problem.addVariables(range(300), range(300))
    problem.addConstraint(constraint.AllDifferentConstraint())
    with pytest.raises(OutOfTime):
        problem.getSolution(timeout=0.05)


@pytest.mark.parametrize("scope", ["xy", "xyz"])
def test_an_all_different_guards_a_later_test(scope):
    problem = Problem()
    problem.addVariables("xyz", range(4))
    problem.addConstraint(constraint.AllDifferentConstraint())
    problem.addConstraint(lambda x, y, *_: 1 / (x - y) > 0, scope)
    assert problem.count() == 12


@pytest.mark.parametrize("solver", [None, constraint.BacktrackingSolver()])
def test_a_domain_s_own_class_reaches_a_custom_constraint(solver):
    class Marked(constraint.Domain):
        favourite = 2

    class Favourite(constraint.Constraint):
        def __call__(self, variables, domains, given, forwardcheck=False):
            return all(given[name] == domains[name].favourite for name in given)

    problem = Problem(solver)
    problem.addVariables("xy", Marked([1, 2, 3]))
    problem.addConstraint(Favourite())
    assert problem.getSolutions() == [{"x": 2, "y": 2}]


@pytest.mark.parametrize("rows", [[(1, 2), (2, 1)], {(1, 2)}, ["an", "no"]])
def test_rows_given_as_a_constraint_are_told_of_one_of(rows):
    with pytest.raises(InputError, match=r"one_of\(rows\)"):
        Problem().addConstraint(rows, "xy")


def test_nameless_constraints_in_a_conflict_are_told_apart():
    problem = Problem()
    problem.addVariables("xyz", range(3))
    problem.addConstraint(constraint.AllEqualConstraint(), "xy")
    problem.addConstraint(constraint.AllEqualConstraint(), "yz")
    problem.addConstraint("x != z")
    assert problem.conflict() == [
        "AllEqualConstraint (on x, y)",
        "AllEqualConstraint (on y, z)",
        "x != z",
    ]


def test_cp_sat_takes_wide_constraints_of_known_kinds():
    pytest.importorskip("cpmpy")
    model, read = classic.send_more_money(Problem()).to_cpmpy()
    assert model.solve() and [read()[letter] for letter in "MONEY"] == [1, 0, 6, 5, 2]
    assert classic.magic_square(Problem(), 4).to_cpmpy()[0].solve()
