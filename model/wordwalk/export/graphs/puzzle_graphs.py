"""A puzzle's graphs, with string ids and scalar attributes, which every format can hold."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import count, pairwise
from typing import Any, TypeAlias

import networkx as nx
from more_itertools import all_unique

from wordwalk.boxed.board import Board
from wordwalk.errors import InputError
from wordwalk.export.svg.geometry import Point, Walk, cell_centre, lay_out_board
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, offset_between
from wordwalk.grid.rules import Rule
from wordwalk.grid.tiles import TileGraph
from wordwalk.words.spelling import capitals

NamedGraph: TypeAlias = "nx.Graph[str]"  # Its nodes are names.


def board_graph(
    board: Board, edges: Sequence[tuple[str, str]], walks: Sequence[Walk]
) -> NamedGraph:
    graph = _letters(board)
    graph.add_edges_from(edges)
    return _with_steps(graph, walks)


def grid_graph(grid: Grid, rule: Rule, walks: Sequence[Walk]) -> NamedGraph:
    moves = rule.graph(grid)
    graph = _named(moves, {cell: cell_centre(cell) for cell in moves}, Cell._asdict)
    for one, other in moves.edges:
        if offset_between(one, other) not in rule.moves:
            graph.edges[str(one), str(other)]["wraps"] = True
    return _with_steps(graph, walks)


def tile_graph(tiles: TileGraph, at: Mapping[Any, Point], walks: Sequence[Walk]) -> NamedGraph:
    if not all_unique(tiles, str):
        raise InputError("two of the graph's nodes are written alike, so a file would mix them up")
    return _with_steps(_named(tiles, at, lambda _: {}), walks)


def _named(
    tiles: TileGraph, at: Mapping[Any, Point], facts: Callable[[Any], Mapping[str, Any]]
) -> NamedGraph:
    """Return a graph of tiles with names for nodes, each with its label, `facts` and position."""
    graph: NamedGraph = nx.DiGraph() if tiles.is_directed() else nx.Graph()
    for node, tile in nx.get_node_attributes(tiles, "tile").items():
        graph.add_node(str(node), label=tile, **facts(node), **_position(at[node]))
    link = {"one_way": True} if tiles.is_directed() else {}
    graph.add_edges_from((str(one), str(other), link) for one, other in tiles.edges())
    return graph


def word_graph(board: Board, words: Sequence[Walk]) -> NamedGraph:
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(_letters(board).nodes(data=True))
    for key, (word, walk) in enumerate(words):
        graph.add_edge(walk[0], walk[-1], key, word=word, label=word)
    return graph


def _letters(board: Board) -> NamedGraph:
    spots = lay_out_board(board).spots
    graph: NamedGraph = nx.Graph()
    for number, side in enumerate(board.sides, 1):
        for letter in side:
            graph.add_node(
                letter,
                label=capitals(letter, board.letters),
                side=number,
                **_position(spots[letter]),
            )
    return graph


def _position(point: Point) -> dict[str, float]:
    return {"x": round(point.real, 1) + 0.0, "y": round(point.imag, 1) + 0.0}  # Never -0.0.


def _with_steps(links: NamedGraph, walks: Sequence[Walk]) -> NamedGraph:
    """Return the graph with an edge for each step of the walks, as a directed multigraph."""
    if not walks:
        return links
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(links.nodes(data=True))
    # GraphML uses keys as edge ids, so they are unique across the graph.
    keys = count()
    orders = count(1)
    for one, other, link in links.edges(data=True):
        graph.add_edge(one, other, next(keys), kind="link", **link)
    for number, (word, nodes) in enumerate(walks, 1):
        for one, other in pairwise(map(str, nodes)):
            facts = {"word": word, "word_number": number, "order": next(orders)}
            graph.add_edge(one, other, next(keys), kind="step", **facts)
    return graph
