"""Every function that takes a grid takes a networkx graph too."""

import json
import re
from itertools import combinations, product
from random import Random

import networkx as nx
import pytest

import wordwalk as w
from wordwalk import Grid, Impossible, InputError

WORDS = ["".join(letters) for n in (1, 2, 3) for letters in product("ab", repeat=n)]


def random_graph(seed):
    """Its nodes have no order, and it may have loops, long tiles and holes."""
    random, nodes = Random(seed), [0, "one", (2, 2), 3.5, frozenset("4")]
    graph = [nx.Graph, nx.DiGraph, nx.MultiGraph][seed % 3]()
    tiles = ["a", "B", "ab", ""][: 2 + seed // 3 % 3]
    graph.add_nodes_from((n, {"tile": random.choice(tiles) if n else "a"}) for n in nodes)
    graph.add_edges_from(random.choices(nodes, k=2) for _ in range(11))
    return graph


def walks_of(graph, word, rule):
    tiles = {node: tile.lower() for node, tile in graph.nodes(data="tile") if tile}
    paths = [p for n in (1, 2, 3) for p in product(tiles, repeat=n) if nx.is_path(graph, p)]
    paths = [p for p in paths if rule == "revisit" or len(set(p)) == len(p)]
    paths.sort(key=lambda path: list(map(list(graph).index, path)))
    return [path for path in paths if "".join(map(tiles.get, path)) == word]


@pytest.mark.parametrize("rule", ["revisit", "boggle"])
@pytest.mark.parametrize("seed", range(36))
def test_finding_and_drawing_words(seed, rule):
    graph = random_graph(seed)
    expected = {word: paths for word in sorted(WORDS) if (paths := walks_of(graph, word, rule))}
    found = w.find_words(graph, WORDS, rule=rule, min_length=1, with_paths=True)
    assert list(found) == [w.Found(word, paths[0]) for word, paths in expected.items()]
    assert [hit.word for hit in w.find_words(graph, WORDS, rule=rule, min_length=1)] == list(
        expected
    )
    nx.set_node_attributes(graph, {node: (n, n * n) for n, node in enumerate(graph)}, "pos")
    drawing = w.draw_grid(graph, list(expected), rule=rule)
    steps = [edge for *_, edge in drawing.graph.edges(data=True) if edge.get("kind") == "step"]
    assert len(steps) == sum(len(paths[0]) - 1 for paths in expected.values())
    assert all(f">{word.upper()}<" in drawing.render() for word in expected)


@pytest.mark.parametrize("seed", range(36))
def test_covers(seed):
    graph = random_graph(seed)
    cells = [node for node, tile in graph.nodes(data="tile") if tile]
    placed = [(word, path) for word in WORDS for path in walks_of(graph, word, "boggle")]
    pairs = (pair for pair in combinations(placed, 2) if len(pair[0][1] + pair[1][1]) == len(cells))
    expected = {frozenset(pair) for pair in pairs if {*pair[0][1], *pair[1][1]} == set(cells)}
    problem = w.cover_problem(graph, WORDS, 2)
    assert (set(map(frozenset, problem.best(999))), problem.count()) == (expected, len(expected))


@pytest.fixture
def ring():
    ring = nx.cycle_graph(8)
    nx.set_node_attributes(
        ring, dict(enumerate(["s", "t", "a", "r", "d", "o", "g", "<b>"])), "tile"
    )
    return ring


def test_a_drawing_puts_nodes_at_their_pos_or_else_arranges_them(ring):
    assert w.draw_grid(ring).render() == w.draw_grid(ring).render()
    assert "&lt;b&gt;" in w.draw_grid(ring).render()
    nx.set_node_attributes(ring, {n: (n / 10, n == 7) for n in ring}, "pos")
    nodes = json.loads(w.draw_grid(ring).render("json"))["nodes"]
    assert [(node["x"], node["y"]) for node in nodes[::7]] == [(0, 840), (588, 0)]
    ring.nodes[3]["pos"] = "north"
    with pytest.raises(InputError, match="'pos' of the node '3' must be two numbers"):
        w.draw_grid(ring)


def test_a_drawing_refuses_what_it_cannot_show(ring, monkeypatch):
    with pytest.raises(Impossible, match="share an edge"):
        w.draw_grid(ring, paths=[[0, 2]])
    with pytest.raises(InputError, match="a list of the graph's nodes"):
        w.draw_grid(ring, paths=[[0, 99]])
    monkeypatch.setattr("wordwalk.export.svg.graph_picture.MAX_ARRANGED_NODES", 7)
    with pytest.raises(InputError, match="give each node a 'pos'"):
        w.draw_grid(ring)


def test_solutions_are_drawn_as_they_come(ring):
    for place, words in [
        (ring, ["star", "dog<b>"]),
        (Grid([["Qu", "i"], ["a", "t"]]), ["qui", "at"]),
    ]:
        path, cover = w.path_problem(place, words[0]), w.cover_problem(place, words, 2)
        one, both = (w.draw_grid(place, some).render() for some in (words[:1], words))
        for problem, picture in [(path, one), (cover, both)]:
            for solutions in (problem.getSolutionIter(), problem.getSolution(), problem.best()):
                assert w.draw_grid(place, paths=solutions).render() == picture


def test_in_a_notebook():
    problem, made = w.path_problem(Grid(["ab"]), "ab"), w.generate_grid(["otter"], seed=1)
    assert repr(problem) == str(problem) and repr(problem).startswith("Variables:\n  0:")
    assert made._repr_svg_() == made.grid._repr_svg_()
    board = w.generate_board(["blowflies", "sumac"], seed=1)
    assert re.search("<svg", board._repr_svg_()) and "SUMAC" not in board._repr_svg_()
