from functools import cache
from itertools import groupby
from random import Random

import networkx as nx
import pytest

from oracles import brute_paths, random_grid, random_rule, random_word, stroll
from wordwalk import (
    Grid,
    InputError,
    OutOfTime,
    Rule,
    boggle_score,
    count_paths,
    find_paths,
    find_words,
)
from wordwalk.clock import Clock
from wordwalk.grid.engine import lookahead
from wordwalk.grid.engine.bitboards import Bitboards
from wordwalk.grid.find import first_path_per_start
from wordwalk.grid.rules import RULES, state_walk


@pytest.mark.parametrize("seed", range(40))
def test_long_words_are_counted_as_by_adding_up_each_cell(seed):
    random = Random(seed)
    grid = Grid([random.choices(["a", "a", "b", "ab"], k=4) for _ in range(4)])
    rule = Rule(random_rule(random).moves, wrap=True)
    word = stroll(random, grid, rule, 40)
    graph = rule.graph(grid)

    @cache
    def ways(cell, rest):
        if not rest.startswith(grid[cell]):
            return 0
        rest = rest.removeprefix(grid[cell])
        return sum(ways(other, rest) for other in graph[cell]) if rest else 1

    assert count_paths(grid, word, rule=rule) == sum(ways(cell, word) for cell in graph) > 0


@pytest.mark.parametrize("seed", range(100))
def test_looking_ahead_at_every_dead_end_loses_no_path(seed, monkeypatch):
    monkeypatch.setattr(lookahead, "PATIENCE", -99)
    random = Random(seed)
    tiles = random.choice([["a", "a", "b", ".", "."], ["a", "a", "ab", "b", ".", "."]])
    grid = Grid([["a", *random.choices(tiles, k=3)] for _ in range(3)])
    rule = Rule(random_rule(random).moves, wrap=seed % 2, distinct=True)
    for word in (
        stroll(random, grid, rule, random.randint(3, 5 if rule.wrap else 7)) for _ in range(5)
    ):
        assert list(find_paths(grid, word, rule=rule)) == brute_paths(grid, word, rule)


@pytest.mark.parametrize("seed", range(40))
def test_one_path_for_each_start(seed):
    random = Random(seed)
    word = random_word(random, grid := random_grid(random), Rule())
    by_start = groupby(brute_paths(grid, word, Rule()), lambda path: path[0])
    assert list(first_path_per_start(grid, word)) == [next(paths) for _, paths in by_start]


@pytest.mark.parametrize("seed", range(40))
def test_components_agree_with_networkx(seed):
    random = Random(seed)
    width, size = random.randint(1, 9), random.randint(2, 6)
    grid = Grid(["a" * width] + [random.choices("abb", k=width) for _ in range(8)])
    rule, bitboards = random_rule(random), Bitboards(grid)
    graph = nx.Graph(rule.graph(grid).edges)
    parts = nx.connected_components(graph.subgraph(c for c in graph if grid[c] == "a"))
    expected = bitboards.set_of(cell for part in parts if len(part) >= size for cell in part)
    guide = lookahead.LookaheadGuide(state_walk(grid, rule).spelling("a"), Clock(), {})
    assert guide._regions_of_at_least(size, bitboards.cells_with("a")) == expected


def test_counting_does_not_list():
    assert count_paths(Grid(["aa", "aa"]), "a" * 100) == 4 * 3**99


ISLANDS = (["aaaac" * 20] * 5 + ["c" * 100]) * 16


@pytest.mark.parametrize(
    ("rows", "word"),
    [
        (["aaaaaa"] * 6, "a" * 37),
        (["aaaacaaaa"] * 5, "a" * 21),
        (ISLANDS, "a" * 21),
        (["aaaabaaaa"] * 5, "ab" + "a" * 21),
        (["bacaaa", "ccaaaa"] + ["aaaaaa"] * 4, "a" * 15 + "b" + "a" * 5),
        (["abababab"] * 7 + ["aaaaaaaa"], "ab" * 29),
    ],
    ids=["supply", "component", "islands", "run", "forced", "mixed supply"],
)
def test_hopeless_searches_are_proven_so(rows, word, ticking):
    assert not list(find_paths(Grid(rows), word, rule="boggle", timeout=30))


def test_a_path_that_walls_itself_in_is_abandoned(ticking):
    grid = Grid(["baaaaa"] + ["aaaaaa"] * 5)
    path = next(find_paths(grid, "a" * 20 + "b", rule="boggle", timeout=20))
    assert (path[0], path[-1], len(set(path))) == ((1, 2), (1, 1), 21)


def test_what_stays_hard_runs_out_of_time(ticking):
    with pytest.raises(OutOfTime):
        count_paths(Grid(["aaaaaa"] * 6), "a" * 30, rule="boggle", timeout=1)


@pytest.mark.parametrize("rule", RULES)
def test_the_longest_word(rule):
    grid = Grid(["a" * 1000] * 2)
    assert len(next(find_paths(grid, "a" * 1000, rule=rule))) == 1000
    with pytest.raises(InputError, match="1,000 letters"):
        find_paths(grid, "a" * 1001, rule=rule)


@pytest.mark.parametrize(
    ("row", "word", "cells"),
    [
        ("cafe\u0301", "CAFÉ", 4),
        ("CAFÉ", "cafe\u0301", 4),
        ("ΟΔΟΣ", "οδος", 4),
        ("STRASSE", "straße", 7),
        ("straße", "STRASSE", 6),
        ("किताब", "किताब", 3),
        ("icecream", "Ice Cream", 8),
        ("xray", "x-ray", 4),
    ],
)
def test_case_accents_spaces_and_hyphens(row, word, cells):
    assert next(find_paths(Grid([row]), word)) == tuple((1, n + 1) for n in range(cells))


def test_listed_words_keep_their_spelling_in_any_alphabet():
    found = find_words(Grid(["STRASSE", "ΟΔΟΣ]^-"]), ["Straße", "ΟΔΟΣ", "don't", "]^-"])
    assert [hit.word for hit in found] == ["]^-", "straße", "οδος"]


def test_boggle_points():
    assert [boggle_score(["a" * n]) for n in range(1, 11)] == [0, 0, 1, 1, 2, 3, 5, 11, 11, 11]
