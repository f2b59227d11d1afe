from itertools import groupby
from random import Random

import networkx as nx
import pytest

from oracles import brute_paths, random_grid, random_word
from wordwalk import Grid, InputError, OutOfTime, count_paths, find_paths
from wordwalk.clock import Clock
from wordwalk.grid import lookahead, walks
from wordwalk.grid.bitboards import members
from wordwalk.grid.domains import matching_tiles
from wordwalk.grid.find import first_path_per_start
from wordwalk.grid.graph import move_graph
from wordwalk.grid.pigeonhole import _components_of_at_least
from wordwalk.grid.rules import KING, RULES, Rule


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(80))
def test_paths_and_counts_agree_with_brute_force(seed, rule):
    random = Random(seed)
    grid = random_grid(random)
    for word in (random_word(random) for _ in range(8)):
        expected = brute_paths(grid, word, rule)
        assert list(find_paths(grid, word, rule=rule)) == expected
        assert count_paths(grid, word, rule=rule) == len(expected)


@pytest.mark.parametrize("seed", range(40))
def test_the_two_ways_of_counting_agree(seed):
    random = Random(seed)
    boards, word = random_grid(random)._bitboards, "".join(random.choices("aaab", k=25))
    domains = matching_tiles(boards, word, Clock())
    arguments = boards.offsets(KING), domains, Clock()
    assert walks.by_planes(*arguments) == walks.by_cells(*arguments)


@pytest.mark.parametrize("seed", range(100))
def test_looking_ahead_at_every_dead_end_loses_no_path(seed, monkeypatch):
    monkeypatch.setattr(lookahead.Lookahead, "patience", 0)
    random = Random(seed)
    tiles = random.choice([["a", "a", "b", ".", "."], ["a", "a", "ab", "b", ".", "."]])
    grid = Grid([["a", *random.choices(tiles, k=3)] for _ in range(3)])
    for word in ("".join(random.choices("aaab", k=random.randint(3, 7))) for _ in range(5)):
        assert list(find_paths(grid, word, rule="boggle")) == brute_paths(grid, word, "boggle")


@pytest.mark.parametrize("seed", range(40))
def test_one_path_for_each_start(seed):
    random = Random(seed)
    grid, word = random_grid(random), random_word(random, 4)
    by_start = groupby(brute_paths(grid, word, "revisit"), lambda path: path[0])
    assert list(first_path_per_start(grid, word)) == [next(paths) for _, paths in by_start]


@pytest.mark.parametrize("seed", range(40))
def test_components_agree_with_networkx(seed):
    random = Random(seed)
    width, size = random.randint(1, 9), random.randint(2, 6)
    boards = Grid(["a" * width] + [random.choices("abb", k=width) for _ in range(8)])._bitboards
    cells = boards.cells_with("a")
    parts = nx.connected_components(move_graph(boards).subgraph(members(cells)))
    expected = sorted(cell for part in parts if len(part) >= size for cell in part)
    assert list(members(_components_of_at_least(size, cells, boards.stride, Clock()))) == expected


def test_the_graph_on_demand_is_the_king_graph():
    graph = move_graph(Grid(["abcd"] * 3)._bitboards)
    assert nx.is_isomorphic(graph.copy(), nx.strong_product(nx.path_graph(3), nx.path_graph(4)))
    assert nx.is_frozen(graph) and nx.is_path(graph, [0, 6, 0]) and not graph.has_edge(3, 5)


def test_a_new_rule_is_one_entry(monkeypatch):
    monkeypatch.setitem(RULES, "rook", Rule(moves=((-1, 0), (0, -1), (0, 1), (1, 0))))
    grid = Grid(["ab", "cd"])
    assert list(find_paths(grid, "abd", rule="rook")) == [((1, 1), (1, 2), (2, 2))]
    assert not list(find_paths(grid, "ad", rule="rook"))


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
    assert not list(find_paths(Grid(rows), word, rule="boggle", timeout=5))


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
