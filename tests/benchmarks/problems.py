"""The general solver, beside the plain count, python-constraint's own solver and CP-SAT."""

import statistics
import sys
from importlib.util import find_spec
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from time import process_time

import constraint
from measure import FLOOR, cost

import wordwalk as w

sys.path.insert(0, str(Path(__file__).parent.parent))
from small_problems import random_problem, stated

CP_SAT_SECONDS = 15


def four_words(words, *constraints):
    puzzle = w.read_puzzle("lme-iuf-wcb-oas", words)
    problem = w.answer_problem(puzzle, w.Request(length=4))
    for test, variables in constraints:
        problem.addConstraint(test, variables)
    return problem


def ladder(words):
    problem = w.Problem()
    problem.addVariables(range(5), [word for word in words if len(word) == 4])
    for pair in pairwise(range(5)):
        problem.addConstraint(lambda a, b: sum(map(str.__ne__, a, b)) == 1, pair)
    problem.addConstraint("cold".__eq__, [0])
    problem.addConstraint("warm".__eq__, [4])
    return problem


def queens(size):
    problem = w.Problem()
    problem.addVariables(range(size), range(size))
    for i, j in combinations(range(size), 2):
        problem.addConstraint(lambda a, b, gap=j - i: abs(a - b) not in (0, gap), [i, j])
    return problem


def pigeons(holes):
    problem = w.Problem()
    problem.addVariables(range(holes + 1), range(holes))
    problem.addConstraint(constraint.AllDifferentConstraint())
    return problem


def clauses(size):
    """Random clauses of three bits each, which a solver that learns clauses suits."""
    problem, random = w.Problem(), Random(1)
    problem.addVariables(range(size), [False, True])
    for _ in range(round(4.3 * size)):
        banned = tuple(random.choices([False, True], k=3))
        problem.addConstraint(lambda *bits, b=banned: bits != b, random.sample(range(size), 3))
    return problem


def seconds(work):
    began = process_time()
    return work(), process_time() - began


def counted(make):
    """Of a new problem each time, so that nothing is left from the last count."""
    results = [seconds(make().count) for _ in range(3)]
    return results[0][0], statistics.median(taken for _, taken in results)


def beside_cp_sat(bench, make, total, counting):
    """With one worker, as ours has. Its time includes `to_cpmpy`, which propagates."""
    (model, _), translating = seconds(make().to_cpmpy)
    how = {"solver": "ortools", "time_limit": CP_SAT_SECONDS, "num_search_workers": 1}
    first, ours = seconds(make().getSolution)
    for work, ask, expected, taken in [
        ("count", model.solveAll, total, counting),
        (f"one solution or none, where ours takes {ours:.2f} s", model.solve, bool(first), ours),
    ]:
        found, theirs = seconds(lambda ask=ask: ask(**how))
        theirs += translating
        is_done = model.status().runtime < CP_SAT_SECONDS
        assert found == expected or not is_done
        ratio = f"{theirs / taken:.3g} times as long" if is_done else "not done"
        bench.report(f"CP-SAT: {work}", f"{theirs:.2f} s", ratio)


def problems(bench, words):
    floor = statistics.median(cost(FLOOR).seconds for _ in range(5))
    singles = (lambda word: len(word) == 4, [0]), (lambda word: "s" in word, [2])
    shorter, longer = (lambda a, b: len(a) < len(b), [2, 3]), (lambda a, b: len(a) > len(b), [2, 3])
    _, plain = counted(lambda: four_words(words))
    for work, make, most in [
        ("Four words", lambda: four_words(words), None),
        ("With two conditions on single words", lambda: four_words(words, *singles), 5),
        ("With one on a pair", lambda: four_words(words, shorter), None),
        ("With two that contradict", lambda: four_words(words, shorter, longer), None),
        ("Ladders from cold to warm", lambda: ladder(words), 10),
        ("10 queens", lambda: queens(10), None),
        ("11 pigeons in 10 holes", lambda: pigeons(10), None),
        ("60 bits in 258 clauses", lambda: clauses(60), None),
    ]:
        total, taken = counted(make)
        ratio, target, met = f"{taken / floor:.2f} floors", "", True
        if most:
            target, met = f"{most} floors", taken <= most * floor
        if "single" in work:
            ratio += f", {taken / plain:.1f} plain counts"
            target, met = f"{target}, 3 plain counts", met and taken <= 3 * plain
        bench.report(f"Count: {work} ({total:,})", f"{taken:.2f} s", ratio, None, met, target)
        if find_spec("cpmpy"):
            beside_cp_sat(bench, make, total, taken)
    small_ones(bench)


def small_ones(bench):
    """Each question, against listing by python-constraint's own solver."""
    shares, ratios = [], []
    for seed in range(200):
        case = random_problem(seed, most_variables=9)
        try:
            listed, theirs = seconds(stated(constraint.Problem(), *case).getSolutions)
        except ValueError:  # Its sums fail on a domain that has been emptied.
            listed, theirs = [], 0
        problem = stated(w.Problem(), *case)
        (found, listing), (total, counting) = seconds(problem.getSolutions), seconds(problem.count)
        assert len(found) == total == len(listed)
        shares.append(max(listing, counting) / (2 * theirs + 0.05))
        ratios.append((theirs, listing, counting))
    theirs, listing, counting = map(sum, zip(*ratios, strict=True))
    ratio = f"{listing / theirs:.2f} and {counting / theirs:.2f} times; at worst {max(shares):.0%}"
    work = "200 small problems, listed and counted, against python-constraint's own solver"
    target = "each within twice its time and 50 ms"
    bench.report(work, f"{listing:.2f} and {counting:.2f} s", ratio, None, max(shares) <= 1, target)
