"""The rules of a word's path. A solution has a cell for each letter of the word."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from wordwalk.errors import quoted
from wordwalk.grid.moves import Cell, Moves, name_moves, offset_between
from wordwalk.grid.rules import Rule, extra_constraints, headings
from wordwalk.grid.tiles import GraphTiles, Tiles
from wordwalk.solving.statement import Constraint, OnPairs, OnStretches


@dataclass(frozen=True)
class Spells(Constraint):
    tiles: Tiles
    word: str

    def holds(self, *cells: Any) -> bool:
        path = self.tiles.path_of(cells)
        letters = [(cell, letter) for cell in path for letter in self.tiles.spelling(cell)]
        return len(cells) == len(self.word) and letters == list(zip(cells, self.word, strict=True))

    def __str__(self) -> str:
        return f"the tiles spell {quoted(self.word)}"


@dataclass(frozen=True)
class Adjacent(OnPairs):
    tiles: Tiles

    def holds(self, one: Any, other: Any) -> bool:
        is_within_a_tile = one == other and len(self.tiles.spelling(one)) > 1
        return is_within_a_tile or self.tiles.graph.has_edge(one, other)

    def __str__(self) -> str:
        if isinstance(self.tiles, GraphTiles):
            return "tiles in a row share an edge"
        wrapping = ", perhaps over an edge of the grid" * self.tiles.rule.wrap
        return f"tiles in a row are one move apart ({name_moves(self.tiles.rule.moves)}){wrapping}"


@dataclass(frozen=True)
class LeavesLongTiles(Constraint):
    """Adjacent lets letters stay on a tile such as Qu, but that must not spell it twice."""

    tiles: Tiles

    def holds(self, *cells: Any) -> bool:
        return all(self.tiles.graph.has_edge(*step) for step in pairwise(self.tiles.path_of(cells)))

    def __str__(self) -> str:
        return "a tile of several letters is left once it is spelled"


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


def path_constraints(tiles: Tiles) -> list[Constraint]:
    """What a rule asks beyond its moves. These see a path, which has a cell for each tile."""
    rule: Rule = tiles.rule
    stated: list[Constraint] = [Distinct()] if rule.distinct else []
    stated += [Straight(headings(rule, tiles.grid))] if rule.straight else []
    return [*stated, *extra_constraints(rule)]
