"""The tiles that a word can be walked on: those of a grid, or of any networkx graph."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from more_itertools import run_length

from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid, cells_spelling, spellings
from wordwalk.grid.moves import MOVES, Moves, offsets

if TYPE_CHECKING:
    import networkx as nx

TileGraph: TypeAlias = "nx.Graph[Any]"  # Each of its nodes has a `tile`.


@dataclass(eq=False)
class Tiles:
    """A grid's tiles, joined by some moves."""

    grid: Grid
    moves: Moves = MOVES["king"]
    wrap: bool = False

    @cached_property
    def graph(self) -> TileGraph:
        from wordwalk.grid.graph import move_graph  # This loads networkx.

        return move_graph(self.grid.rows, self.moves, self.wrap)

    def reach(self, moves: Moves) -> Moves:
        """Return the offsets that these moves come to on this grid."""
        return offsets(moves, self.grid.height, self.grid.width, self.wrap)

    def spelling(self, node: Any) -> str:
        """Return the letters of a node's tile, folded."""
        return spellings(self.grid)[self.grid[node]]

    def spelling_one_of(self, wanted: Collection[str]) -> Iterator[Any]:
        return cells_spelling(self.grid, wanted)

    def path_of(self, nodes: Sequence[Any]) -> tuple[Any, ...]:
        """Turn a node for each letter into one for each tile. They differ at tiles such as Qu."""
        runs = run_length.encode(nodes)
        return tuple(n for n, size in runs for _ in range(math.ceil(size / len(self.spelling(n)))))


class GraphTiles(Tiles):
    """A graph's tiles, joined by its own edges. `grid` has them in one row, in its order."""

    def __init__(self, graph: TileGraph) -> None:
        if not hasattr(graph, "adj"):
            raise InputError(f"expected a Grid or a networkx graph, not {type(graph).__name__}")
        tiles = dict(graph.nodes(data="tile"))
        for node, tile in tiles.items():
            if not isinstance(tile, str):
                raise InputError(f"the node {quoted(str(node))} needs a 'tile' that is a string")
        super().__init__(Grid([list(tiles.values())]))
        spelled = (spellings(self.grid).get(tile, "") for tile in self.grid.rows[0])
        self._spelled: dict[Hashable, str] = dict(zip(tiles, spelled, strict=True))
        self.graph = graph

    def spelling(self, node: Any) -> str:
        return self._spelled[node]

    def spelling_one_of(self, wanted: Collection[str]) -> Iterator[Any]:
        return (node for node, letters in self._spelled.items() if letters in wanted)
