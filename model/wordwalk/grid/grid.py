"""A grid of tiles, and where a word's letters could lie on them."""

from __future__ import annotations

import copy
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain
from typing import TYPE_CHECKING

from more_itertools import all_equal, map_reduce

from wordwalk.errors import InputError, quoted
from wordwalk.grid.moves import MOVES, Cell
from wordwalk.limits import MAX_GRID_CELLS
from wordwalk.notebook import Pictured
from wordwalk.words.accents import Respell, without_accents
from wordwalk.words.spelling import fold, is_turkish, lower_turkish_i, search_word, split_letters

if TYPE_CHECKING:
    import networkx as nx

HOLE = ""
Rows = list[list[str]]  # Of tiles.


@dataclass(frozen=True, init=False)
class Grid(Pictured):
    """Rows of equal length. A tile holds one or more letters; `.` or an empty tile is a hole."""

    rows: tuple[tuple[str, ...], ...] = field(repr=False)
    height: int
    width: int
    ignore_accents: bool = field(repr=False)
    """A word matches without its accents, unless the grid has that accented letter."""

    def __init__(self, rows: Iterable[Sequence[str]], *, ignore_accents: bool = False) -> None:
        if isinstance(rows, str):
            raise InputError("expected a list of rows, not one string; read_grid takes 'cat/dog'")
        given = [split_letters(row) if isinstance(row, str) else row for row in rows]
        if not all_equal(given, len):
            raise InputError("the rows differ in length")
        require_size(sum(map(len, given)))
        tidy = cache(_tidy)
        # Equal rows share a tuple, without which a tall, narrow grid would take a gigabyte.
        tidied = tuple(map(cache(tuple), (tuple(map(tidy, row)) for row in given)))
        if not any(map(any, tidied)):
            raise InputError("the grid has no letters")
        vars(self).update(
            rows=tidied, ignore_accents=ignore_accents, height=len(given), width=len(given[0])
        )

    def __getitem__(self, cell: tuple[int, int]) -> str:
        row, column = cell
        if not (1 <= row <= self.height and 1 <= column <= self.width):
            raise IndexError(f"the grid has no cell {Cell(row, column)}")
        return self.rows[row - 1][column - 1]

    @property
    def graph(self) -> nx.Graph[Cell]:
        """The cells, with an edge for each king move."""
        from wordwalk.grid.graph import move_graph  # This loads networkx.

        return move_graph(self.rows, MOVES["king"], wrap=False)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        tiles = set(chain.from_iterable(self.rows)) - {HOLE}
        turkish = is_turkish("".join(tiles))
        return {tile: fold(lower_turkish_i(tile) if turkish else tile) for tile in tiles}

    @cached_property
    def _spellings_by_size(self) -> dict[int, set[str]]:
        return map_reduce(sorted(self._spellings.values(), key=len), len, reducefunc=set)


def ignoring_accents(grid: Grid) -> Grid:
    """Return a copy of the grid that has `ignore_accents`. Making it anew would take long."""
    vars(plain := copy.copy(grid))["ignore_accents"] = True
    return plain


def spellings(grid: Grid) -> Mapping[str, str]:
    """Return each different tile of the grid, with the folded letters that it spells."""
    return grid._spellings  # noqa: SLF001


def sought(grid: Grid, text: str) -> str:
    """Return a typed word as it is searched for and printed. The grid decides what `I` means."""
    return search_word(lower_turkish_i(text) if is_turkish("".join(spellings(grid))) else text)


def folding(grid: Grid) -> Respell:
    """Return the function that turns a word into the letters that this grid's tiles must spell."""
    if grid.ignore_accents:
        plain = without_accents(set("".join(spellings(grid).values())))
        return lambda word: plain(fold(word))
    if spellings(grid).get("I") == "i":  # Nothing in the grid tells whether its I is an ı.
        return lambda word: fold(word).replace("ı", "i")
    return fold


def fitting_tiles(grid: Grid, word: str) -> Rows:
    """Return, for each letter of a folded word, the tiles that could begin there."""
    by_size = grid._spellings_by_size.items()  # noqa: SLF001
    return [
        [part for size, known in by_size if (part := word[start : start + size]) in known]
        for start in range(len(word))
    ]


def tiles_of(grid: Grid) -> Iterator[tuple[Cell, str]]:
    """Yield each cell that is no hole, with its tile, row by row."""
    rows = enumerate(grid.rows, 1)
    return ((Cell(r, c), tile) for r, row in rows for c, tile in enumerate(row, 1) if tile)


def rows_of(tiles: Mapping[Cell, str], height: int, width: int) -> Rows:
    """Return the rows that have these tiles in these cells, and holes elsewhere."""
    return [[tiles.get(Cell(r + 1, c + 1), HOLE) for c in range(width)] for r in range(height)]


def cells_spelling(grid: Grid, wanted: Collection[str]) -> Iterator[Cell]:
    """Yield the cells whose tiles spell any of the `wanted` texts."""
    tiles = {tile for tile, spelling in spellings(grid).items() if spelling in wanted}
    rows = enumerate(grid.rows, 1)
    return (Cell(r, c) for r, row in rows for c, tile in enumerate(row, 1) if tile in tiles)


def require_size(cells: int) -> None:
    if cells > MAX_GRID_CELLS:
        raise InputError(f"the grid is over the limit of {MAX_GRID_CELLS:,} cells")


def _tidy(tile: str) -> str:
    tile = unicodedata.normalize("NFC", tile.strip())
    if not tile.isprintable():
        raise InputError(f"the tile {quoted(tile)} has an unprintable character")
    return HOLE if tile == "." else tile
