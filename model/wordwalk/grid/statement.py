"""A word in a grid, as a statement. Every question about a word's paths begins with one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordwalk.grid.constraints import Adjacent, LeavesLongTiles, Spells, path_constraints
from wordwalk.grid.grid import Grid, fitting_tiles, folding, sought
from wordwalk.grid.rules import Rule, as_rule
from wordwalk.grid.tiles import Tiles, tiles_of
from wordwalk.solving.statement import Constraint, Statement

if TYPE_CHECKING:
    import networkx as nx

ON_LETTERS = (Spells, Adjacent, LeavesLongTiles)  # All other constraints see a cell for each tile.


@dataclass(frozen=True)
class PathStatement(Statement):
    tiles: Tiles
    word: str
    """Folded, as the tiles spell it."""

    @cached_property
    def holders(self) -> list[set[str]]:
        """For each letter, the spellings of the tiles that could hold it."""
        holders: list[set[str]] = [set() for _ in self.word]
        for start, fitting in enumerate(fitting_tiles(self.tiles.grid, self.word)):
            for tile in fitting:
                for holder in holders[start : start + len(tile)]:
                    holder.add(tile)
        return holders

    @property
    def has_long_tiles(self) -> bool:
        return any(len(tile) > 1 for tiles in self.holders for tile in tiles)

    def broken_by(self, path: Sequence[Any]) -> Constraint | None:
        """The checker: the first constraint that a path of tiles breaks, if any."""
        cells = [cell for cell in path for _ in self.tiles.spelling(cell)]
        tested = ((c, cells if isinstance(c, ON_LETTERS) else path) for c in self.constraints)
        return next(
            (constraint for constraint, seen in tested if not constraint.accepts(seen)), None
        )


def state_path(tiles: Tiles, word: str) -> PathStatement:
    """For a word as `sought` gives it."""
    word = folding(tiles.grid)(word)
    stated: list[Constraint] = [Spells(tiles, word), Adjacent(tiles)]
    if PathStatement((), tiles, word).has_long_tiles:
        stated.append(LeavesLongTiles(tiles))
    return PathStatement((*stated, *path_constraints(tiles)), tiles, word)


def state_typed(place: Grid | nx.Graph[Any], word: str, rule: Rule | str) -> PathStatement:
    """For the arguments of a public function."""
    tiles = tiles_of(place, as_rule(rule))
    return state_path(tiles, sought(tiles.grid, word))
