"""A grid of tiles, and the names of its cells."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from wordwalk.errors import InputError, quoted
from wordwalk.limits import MAX_EXPORTED_CELLS, MAX_GRID_CELLS

if TYPE_CHECKING:
    from wordwalk.grid.bitboards import Bitboards

HOLE = ""


class Cell(NamedTuple):
    """A place in a grid, counted from 1, and written as `r2c3`."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


Path = tuple[Cell, ...]


@dataclass(frozen=True, init=False)
class Grid:
    """Rows of equal length. A tile holds one or more letters; `.` or an empty tile is a hole."""

    rows: tuple[tuple[str, ...], ...] = field(repr=False)
    height: int
    width: int

    def __init__(self, rows: Iterable[Sequence[str]]) -> None:
        given = [split_letters(row) if isinstance(row, str) else row for row in rows]
        if len(set(map(len, given))) > 1:
            raise InputError("the rows differ in length")
        require_size(sum(map(len, given)))
        tiles = {tile: _tidy(tile) for tile in set(chain.from_iterable(given))}
        if not any(tiles.values()):
            raise InputError("the grid has no letters")
        object.__setattr__(self, "rows", tuple(tuple(map(tiles.__getitem__, r)) for r in given))
        object.__setattr__(self, "height", len(given))
        object.__setattr__(self, "width", len(given[0]))

    def __getitem__(self, cell: tuple[int, int]) -> str:
        row, column = cell
        if not (1 <= row <= self.height and 1 <= column <= self.width):
            raise IndexError(f"the grid has no cell {Cell(row, column)}")
        return self.rows[row - 1][column - 1]

    def _repr_svg_(self) -> str | None:
        from wordwalk.export.grid_picture import grid_svg

        return grid_svg(self, ()) if self.height * self.width <= MAX_EXPORTED_CELLS else None

    @cached_property
    def _bitboards(self) -> Bitboards:
        from wordwalk.grid.bitboards import Bitboards

        return Bitboards(self)


def fold(text: str) -> str:
    """The form in which tiles and words are matched: no case, and accents composed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())


def split_letters(text: str) -> Sequence[str]:
    """The letters of a text, each with the accents and vowel signs that follow it."""
    if text.isascii():
        return text
    marks = {c for c in set(text) if unicodedata.category(c).startswith("M")}
    if not marks:
        return text
    letters: list[str] = []
    for character in text:
        if letters and character in marks:
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def require_size(cells: int, name: str = "") -> None:
    if cells > MAX_GRID_CELLS:
        where = f"{name}: " if name else ""
        raise InputError(f"{where}the grid is over the limit of {MAX_GRID_CELLS:,} cells")


def _tidy(tile: str) -> str:
    tile = unicodedata.normalize("NFC", tile.strip())
    if not tile.isprintable():
        raise InputError(f"the tile {quoted(tile)} has an unprintable character")
    return HOLE if tile == "." else tile
