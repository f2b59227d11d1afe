"""Stock solver = engine = brute force = count = scan, on the same seeded puzzles."""

from functools import cache, partial
from random import Random

import pytest
from constraint import BacktrackingSolver, OptimizedBacktrackingSolver, RecursiveBacktrackingSolver

from oracles import (
    brute_paths,
    letter_cells,
    random_grid,
    random_rule,
    random_word,
    solutions,
    suits_a_stock_solver,
)
from wordwalk import Found, Grid, count_paths, find_paths, find_words, path_problem
from wordwalk.grid.engine import frontier, lookahead, scan

SEEDS = range(400)
STOCK = [BacktrackingSolver, OptimizedBacktrackingSolver, RecursiveBacktrackingSolver]
seeds = pytest.mark.parametrize("seed", SEEDS)


@cache
def case(seed):
    """A grid, a rule, and some words in alphabetical order, each with its paths."""
    random = Random(seed)
    grid, rule = random_grid(random), random_rule(random)
    words = sorted({random_word(random, grid, rule) for _ in range(6)})
    return grid, rule, {word: brute_paths(grid, word, rule) for word in words}


def test_most_cases_have_paths_and_some_have_none():
    found = [(rule, paths) for _, rule, words in map(case, SEEDS) for paths in words.values()]
    long = [(rule, paths) for rule, paths in found if paths and len(paths[0]) > 1]
    assert 0.5 < len(long) / len(found) < sum(bool(paths) for _, paths in found) / len(found) < 0.9
    kinds = {(rule.wrap, rule.distinct, rule.straight) for rule, paths in long if len(paths[0]) > 2}
    assert len(kinds) == 8


@seeds
def test_the_problem_under_every_solver(seed):
    grid, rule, words = case(seed)
    for word, paths in words.items():
        expected = sorted(letter_cells(grid, path) for path in paths)
        problem = path_problem(grid, word, rule)
        assert solutions(problem) == expected
        if suits_a_stock_solver(grid, word):
            problem.setSolver(STOCK[seed % 3](forwardcheck=seed % 2))
            assert solutions(problem) == expected


@seeds
def test_the_engine_obeys_added_constraints(seed):
    grid, rule, words = case(seed)
    random = Random(seed)
    for word, paths in words.items():
        problem = path_problem(grid, word, rule)
        one, other, parity = *random.choices(range(len(word)), k=2), random.randrange(3)
        problem.addConstraint(lambda cell, parity=parity: sum(cell) % 3 != parity, [one])
        if one != other:
            problem.addConstraint(lambda a, b: a.row <= b.row, [one, other])
        every = sorted(letter_cells(grid, path) for path in paths)
        assert solutions(problem) == [
            cells
            for cells in every
            if sum(cells[one]) % 3 != parity and cells[one][0] <= cells[other][0]
        ]


@seeds
@pytest.mark.parametrize("impatient", [False, True])
def test_listing(seed, impatient, monkeypatch):
    if impatient:
        monkeypatch.setattr(lookahead, "PATIENCE", -99)
    grid, rule, words = case(seed)
    assert {word: list(find_paths(grid, word, rule=rule)) for word in words} == words


@seeds
def test_counting(seed):
    grid, rule, words = case(seed)
    for word, paths in words.items():
        assert count_paths(grid, word, rule=rule) == len(paths)


@seeds
@pytest.mark.parametrize("method", ["sweeps", "frontier"])
def test_the_scan(seed, method, monkeypatch):
    monkeypatch.setattr(scan, "PATIENCE", [0, 300][seed % 2])
    if method == "frontier":
        monkeypatch.setattr(scan, "HEAVY_WORK", 0)
        monkeypatch.setattr(scan, "GROUP", 2 + seed % 3)
        monkeypatch.setattr(frontier, "BATCH", [2, 100][seed % 2])
        monkeypatch.setattr(frontier, "STARTS", 1 + seed % 5)
        monkeypatch.setattr(
            frontier, "CELLS_PER_PATH", 1e-9 if seed % 7 else 100
        )  # Or it gives up.
    grid, rule, words = case(seed)
    expected = [Found(word, paths[0]) for word, paths in words.items() if paths]
    assert list(find_words(grid, words, rule=rule, min_length=1, with_paths=True)) == expected
    assert list(find_words(grid, words, rule=rule)) == [
        Found(found.word) for found in expected if len(found.word) >= 3
    ]


@pytest.mark.parametrize("seed", range(40))
def test_the_two_scans_agree_on_long_lists(seed, monkeypatch):
    random = Random(seed)
    common = ["a", "b", "ss", "é", "ab", "s", "."]
    tiles = [*common * 9, *map(chr, range(0x430, 0x430 + seed))]  # Over 32 tiles share bits.
    grid = Grid([random.choices(tiles, k=9) for _ in range(9)], ignore_accents=seed % 2)
    rule = random_rule(random)
    words = [random_word(random, grid, rule) for _ in range(150)]
    words += ["aß", "ass", "bá", "ba", "\u0301", "b" * 70, "世"]
    search = partial(find_words, grid, words, rule=rule, min_length=1, with_paths=seed % 3)
    by_sweeps = list(search())
    monkeypatch.setattr(scan, "HEAVY_WORK", 0)
    monkeypatch.setattr(frontier, "STARTS", 4)
    assert len(by_sweeps) > 10 and list(search()) == by_sweeps


def test_a_grid_of_one_letter_goes_back_to_the_sweep(monkeypatch, ticking):
    monkeypatch.setattr(scan, "HEAVY_WORK", 0)
    grid = Grid(["a" * 30] * 30 + ["." * 29 + "b"])
    found = find_words(grid, ["a" * 40 + "b", "a" * 40 + "bb"], timeout=1)
    assert [hit.word for hit in found] == ["a" * 40 + "b"]
