"""The three graphs, with string ids and scalar attributes, which every format can hold."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import networkx as nx

from wordwalk.boxed.board import Board
from wordwalk.export.layout import Point, Walk, cell_centre, lay_out_board
from wordwalk.grid.graph import move_graph
from wordwalk.grid.grid import Grid


def board_graph(board: Board, walks: Sequence[Walk]) -> nx.Graph[str]:
    graph = _letters(board)
    graph.add_edges_from(board.graph.edges)
    return _with_steps(graph, walks)


def grid_graph(grid: Grid, walks: Sequence[Walk]) -> nx.Graph[str]:
    boards = grid._bitboards
    moves = move_graph(boards)
    cells = {number: boards.cell(number) for number in moves}
    graph: nx.Graph[str] = nx.Graph()
    for cell in cells.values():
        at = _position(cell_centre(cell))
        graph.add_node(str(cell), label=grid[cell], row=cell.row, column=cell.column, **at)
    graph.add_edges_from((str(cells[one]), str(cells[other])) for one, other in moves.edges)
    return _with_steps(graph, walks)


def word_graph(board: Board, words: Sequence[str]) -> nx.Graph[str]:
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(_letters(board).nodes(data=True))
    for key, word in enumerate(words):
        graph.add_edge(word[0], word[-1], key, word=word, label=word)
    return graph


def _letters(board: Board) -> nx.Graph[str]:
    spots = lay_out_board(board).spots
    graph: nx.Graph[str] = nx.Graph()
    for number, side in enumerate(board.sides, 1):
        for letter in side:
            graph.add_node(letter, label=letter.upper(), side=number, **_position(spots[letter]))
    return graph


def _position(point: Point) -> dict[str, float]:
    return {"x": round(point.real, 1) + 0.0, "y": round(point.imag, 1) + 0.0}  # Never -0.0.


def _with_steps(links: nx.Graph[str], walks: Sequence[Walk]) -> nx.Graph[str]:
    """Steps have a direction and can repeat, so with them the graph is a directed multigraph."""
    if not walks:
        return links
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(links.nodes(data=True))
    # GraphML uses keys as edge ids, so they are unique across the graph.
    for key, (one, other) in enumerate(links.edges):
        graph.add_edge(one, other, key, kind="link")
    link_count = links.number_of_edges()
    steps = [
        (number, walk.word, step)
        for number, walk in enumerate(walks, 1)
        for step in pairwise(map(str, walk.nodes))
    ]
    for order, (number, word, (one, other)) in enumerate(steps, 1):
        key = link_count + order - 1
        graph.add_edge(one, other, key, kind="step", word=word, word_number=number, order=order)
    return graph
