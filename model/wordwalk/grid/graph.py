"""The grid as a networkx graph whose edges are worked out on demand.

Building a million-cell king graph takes half a minute and 1.6 GB; this takes neither. It plugs
into the dictionary factories that networkx documents for subclasses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, cast

import networkx as nx

from wordwalk.grid.bitboards import Bitboards
from wordwalk.grid.rules import KING, Moves


class _PerCell(Mapping[int, dict[Any, Any]]):
    def __init__(self, boards: Bitboards, value: Callable[[int], dict[Any, Any]]) -> None:
        self._boards, self._value = boards, value

    def __getitem__(self, cell: int) -> dict[Any, Any]:
        if not (isinstance(cell, int) and self._boards.has_tile(cell)):
            raise KeyError(cell)
        return self._value(cell)

    def __iter__(self) -> Iterator[int]:
        return filter(self._boards.has_tile, range(self._boards.size))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def move_graph(boards: Bitboards, moves: Moves = KING) -> nx.Graph[int]:
    """The frozen graph of cell numbers, with each cell's neighbours in row-major order."""
    offsets = boards.offsets(moves)

    @lru_cache(1 << 14)
    def neighbours(cell: int) -> dict[int, dict[str, Any]]:
        return {cell + offset: {} for offset in offsets if boards.has_tile(cell + offset)}

    graph: Any = nx.Graph.__new__(nx.Graph)
    graph.node_dict_factory = lambda: _PerCell(boards, lambda _: {})
    graph.adjlist_outer_dict_factory = lambda: _PerCell(boards, neighbours)
    graph.__init__()
    return cast("nx.Graph[int]", nx.freeze(graph))
