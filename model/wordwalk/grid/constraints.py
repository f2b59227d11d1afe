"""The rules of a word's path, which has a cell for each tile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from wordwalk.errors import quoted
from wordwalk.grid.moves import Cell, Moves, name_moves, offset_between
from wordwalk.grid.tiles import GraphTiles, Tiles
from wordwalk.solving.constraint import Lookup, OnPairs, OnStretches, Summarised


@dataclass(frozen=True)
class Spells(Summarised):
    """The path's tiles spell the word. The summary is the letters that are still to come."""

    tiles: Tiles
    word: str

    def blank(self) -> str:
        return self.word

    def after(self, letters: str, cell: Any) -> str | None:
        tile = self.tiles.spelling(cell)
        return letters.removeprefix(tile) if letters.startswith(tile) else None

    def is_met(self, letters: str) -> bool:
        return not letters

    def __str__(self) -> str:
        return f"the tiles spell {quoted(self.word)}"


@dataclass(frozen=True)
class Adjacent(OnPairs):
    """Cells in a row share an edge. The engines read only the moves, so subclass to change it."""

    tiles: Tiles

    def holds(self, one: Any, other: Any) -> bool:
        return self.tiles.graph.has_edge(one, other)

    def __str__(self) -> str:
        if isinstance(self.tiles, GraphTiles):
            return "tiles in a row share an edge"
        wrapping = ", perhaps over an edge of the grid" if self.tiles.wrap else ""
        return f"tiles in a row are one move apart ({name_moves(self.tiles.moves)}){wrapping}"


class Distinct(Summarised, OnStretches):
    def blank(self) -> frozenset[Any]:
        return frozenset()

    def after(self, used: frozenset[Any], cell: Any) -> frozenset[Any] | None:
        return None if cell in used else used | {cell}

    def formula(self, of: Lookup, size: int) -> Iterable[Any]:
        cells = [of(n, lambda cell: (cell,)) for n in range(size)]
        return (one != other for one, other in combinations(cells, 2))

    def __str__(self) -> str:
        return "no tile is used twice"


@dataclass(frozen=True)
class Straight(OnStretches):
    lines: Sequence[Moves]

    def holds(self, *path: Cell) -> bool:
        return any(map(set(map(offset_between, path, path[1:])).issubset, self.lines))

    def __str__(self) -> str:
        return "every move is the same"
