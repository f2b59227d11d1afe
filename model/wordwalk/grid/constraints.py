"""The rules of a word's path, which has a cell for each tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordwalk.errors import quoted
from wordwalk.grid.moves import Cell, Moves, name_moves, offset_between
from wordwalk.grid.tiles import GraphTiles, Tiles
from wordwalk.solving.constraint import Constraint, OnPairs, OnStretches


@dataclass(frozen=True)
class Spells(Constraint):
    tiles: Tiles
    word: str

    def holds(self, *path: Any) -> bool:
        return "".join(map(self.tiles.spelling, path)) == self.word

    def __str__(self) -> str:
        return f"the tiles spell {quoted(self.word)}"


@dataclass(frozen=True)
class Adjacent(OnPairs):
    tiles: Tiles

    def holds(self, one: Any, other: Any) -> bool:
        return self.tiles.graph.has_edge(one, other)

    def __str__(self) -> str:
        if isinstance(self.tiles, GraphTiles):
            return "tiles in a row share an edge"
        wrapping = ", perhaps over an edge of the grid" if self.tiles.wrap else ""
        return f"tiles in a row are one move apart ({name_moves(self.tiles.moves)}){wrapping}"


class Distinct(OnStretches):
    def holds(self, *path: Any) -> bool:
        return len(set(path)) == len(path)

    def __str__(self) -> str:
        return "no tile is used twice"


@dataclass(frozen=True)
class Straight(OnStretches):
    lines: Sequence[Moves]

    def holds(self, *path: Cell) -> bool:
        return any(map(set(map(offset_between, path, path[1:])).issubset, self.lines))

    def __str__(self) -> str:
        return "every move is the same"
