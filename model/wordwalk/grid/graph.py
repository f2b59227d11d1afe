"""A grid as a networkx graph whose edges are worked out on demand.

Building a million-cell king graph takes half a minute and 1.6 GB; this takes neither. It plugs
into the dictionary factories that networkx documents for subclasses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, cast

import networkx as nx

from wordwalk.grid.moves import Cell, Moves, offsets

Rows = Sequence[Sequence[str]]


def move_graph(rows: Rows, moves: Moves, wrap: bool) -> nx.Graph[Cell]:
    """Return the frozen graph of a grid's cells. It is directed if some move has no reverse."""
    reverses = tuple(sorted((-down, -across) for down, across in moves))
    # A directed graph asks for its successors first, and then for its predecessors.
    adjacencies = iter([_neighbours(rows, moves, wrap), _neighbours(rows, reverses, wrap)])
    graph: Any = object.__new__(nx.Graph if reverses == moves else nx.DiGraph)
    graph.node_dict_factory = lambda: _PerCell(rows, lambda r, c: {"tile": rows[r - 1][c - 1]})
    graph.adjlist_outer_dict_factory = lambda: _PerCell(rows, next(adjacencies))
    graph.__init__()
    return cast("nx.Graph[Cell]", nx.freeze(graph))


def _neighbours(rows: Rows, moves: Moves, wrap: bool) -> Callable[[int, int], dict[Cell, Any]]:
    reach = offsets(moves, len(rows), len(rows[0]), wrap)

    @lru_cache(1 << 14)
    def neighbours(row: int, column: int) -> dict[Cell, Any]:
        places = ((row + down, column + across) for down, across in reach)
        return {Cell(*place): {} for place in places if _has_tile(rows, *place)}

    return neighbours


def _has_tile(rows: Rows, row: int, column: int) -> bool:
    return 0 < row <= len(rows) and 0 < column <= len(rows[0]) and bool(rows[row - 1][column - 1])


class _PerCell(Mapping[Cell, dict[Any, Any]]):
    def __init__(self, rows: Rows, value: Callable[[int, int], dict[Any, Any]]) -> None:
        self._rows = rows
        self._value = value
        self._count = cache(lambda: sum(len(row) - row.count("") for row in rows))

    def __getitem__(self, cell: object) -> dict[Any, Any]:
        if isinstance(cell, tuple):
            try:
                if _has_tile(self._rows, *cell):
                    return self._value(*cell)
            except TypeError:  # networkx asks whether any object is a node.
                pass
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        rows = enumerate(self._rows, 1)
        return (Cell(r, c) for r, row in rows for c, tile in enumerate(row, 1) if tile)

    def __len__(self) -> int:
        return self._count()
