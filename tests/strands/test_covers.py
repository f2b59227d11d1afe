"""The stock solvers, the engines and brute force agree on what the covers are."""

from itertools import combinations
from random import Random

import pytest
from constraint import BacktrackingSolver, RecursiveBacktrackingSolver

from oracles import brute_paths
from wordwalk import Grid, InputError, Rule, cover_problem
from wordwalk.clock import Clock
from wordwalk.strands.engine.sweep import Sweep


def small_case(seed):
    random = Random(seed)
    height, width = random.choice([(2, 3), (3, 2), (1, 5), (2, 4)])
    tiles = [*"aabbcc", "ab", "."]
    grid = Grid([["a", *random.choices(tiles, k=width - 1)] for _ in range(height)])
    words = {"".join(random.choices("abc", k=random.randint(2, 4))) for _ in range(14)}
    return grid, sorted(words), random.randint(2, 3)


def brute_covers(grid, words, count):
    placed = [(w, tuple(path)) for w in words for path in brute_paths(grid, w, Rule(distinct=True))]
    return {
        frozenset(some)
        for some in combinations(placed, count)
        if sorted(cell for _, path in some for cell in path) == sorted(grid.graph)
    }


def test_the_small_cases_are_of_both_kinds():
    assert 8 < sum(bool(brute_covers(*small_case(seed))) for seed in range(40)) < 32


@pytest.mark.parametrize("seed", range(40))
def test_each_cover_comes_once_from_every_solver(seed):
    wanted = brute_covers(*small_case(seed))
    for solver in (None, BacktrackingSolver(), RecursiveBacktrackingSolver()):
        problem = cover_problem(*small_case(seed))
        if solver:
            problem.setSolver(solver)
        found = [frozenset(solution.values()) for solution in problem.getSolutions()]
        assert (set(found), len(found), problem.count()) == (wanted, len(wanted), len(wanted))
    assert set(map(frozenset, problem.best(10**6))) == wanted
    assert bool(problem.conflict()) == (not wanted)


def test_a_user_s_constraint_is_obeyed_ranked_and_blamed():
    problem = cover_problem(
        Grid(["cats", "dogs"]), ["cats", "dogs", "scat", "gods", "cogs", "dats"], 2
    )
    assert [word for word, _ in problem.best(1)[0]] == ["cats", "dogs"]
    problem.addConstraint(lambda placed: placed[0] != "cats", [0], name="no cats")
    assert (problem.count(), [word for word, _ in problem.best(1)[0]]) == (2, ["cogs", "dats"])
    problem.addConstraint(lambda placed: placed[0] == "dogs", [1], name="dogs")
    assert problem.conflict() == ["no cats", "dogs"] and "cover all 8 cells" in str(problem)


@pytest.mark.parametrize(("rows", "count"), [(["a" * 13] * 12, 2), (["ab"], 0)])
def test_limits(rows, count):
    with pytest.raises(InputError):
        cover_problem(Grid(rows), ["ab"], count)


@pytest.mark.parametrize("shift", [0, 70])
@pytest.mark.parametrize("seed", range(10))
def test_the_sweep_lists_every_cover_in_order_of_cost(seed, shift):
    random = Random(seed)
    shapes = list(
        {sum(1 << n for n in random.sample(range(7), random.randint(1, 3))) for _ in range(16)}
    )
    costs = [random.uniform(1, 20) for _ in shapes]
    choices = (some for size in range(8) for some in combinations(range(len(shapes)), size))
    exact = [
        c
        for c in choices
        if sum(shapes[n] for n in c) == 127 and sum(shapes[n].bit_count() for n in c) == 7
    ]
    sweep = Sweep(
        [shape << shift for shape in shapes], costs, 7 + shift, [(1 << shift) - 1], 999, Clock()
    )
    found = [tuple(sorted(taken)) for _, taken in sweep.covers()]
    assert sweep.is_whole and found == sorted(exact, key=lambda c: sum(costs[n] for n in c))
