"""Sets of cells as big integers, so that one shift moves every cell of a set at once."""

import re
import sys
from collections.abc import Callable, Iterator
from itertools import chain

from wordwalk.errors import InputError
from wordwalk.grid.grid import HOLE, Cell, Grid, fold
from wordwalk.grid.rules import KING, Moves

Spread = Callable[[int], int]


class Bitboards:
    """Cells are numbered in row-major order. A hole after each row stops moves from wrapping."""

    def __init__(self, grid: Grid) -> None:
        self.stride = grid.width + 1
        self.size = grid.height * self.stride
        tiles = set(chain.from_iterable(grid.rows)) | {HOLE}
        if len(tiles) > sys.maxunicode:
            raise InputError(f"the grid has over {sys.maxunicode:,} different tiles")
        # A character stands for each tile, so that the grid is one string; a hole's is "\0".
        self._code = {tile: chr(n) for n, tile in enumerate(sorted(set(map(fold, tiles))))}
        code_of = {tile: self._code[fold(tile)] for tile in tiles}.__getitem__
        self._coded = "".join(["".join(map(code_of, row)) + "\0" for row in grid.rows])
        self._size = {code: len(tile) for tile, code in self._code.items()}
        self._cells: dict[str, int] = {}
        self.tiles = self._code.keys() - {HOLE}
        self.tile_sizes = sorted(set(map(len, self.tiles)))

    def cells_with(self, tile: str) -> int:
        """The cells that hold this folded tile."""
        if tile not in self.tiles:
            return 0
        if tile not in self._cells:
            digits = ["0"] * len(self._code)
            digits[ord(self._code[tile])] = "1"
            self._cells[tile] = int(self._coded.translate(digits)[::-1], 2)
        return self._cells[tile]

    def has_tile(self, number: int) -> bool:
        return 0 <= number < self.size and self._coded[number] != "\0"

    def tile_size(self, number: int) -> int:
        return self._size[self._coded[number]]

    def cell(self, number: int) -> Cell:
        return Cell(number // self.stride + 1, number % self.stride + 1)

    def offsets(self, moves: Moves) -> list[int]:
        return list(dict.fromkeys(rows * self.stride + columns for rows, columns in moves))

    def spread(self, moves: Moves, *, backward: bool = False) -> Spread:
        """A function from a set of cells to the places one move on, holes among them."""
        stride = self.stride
        offsets = [-offset if backward else offset for offset in self.offsets(moves)]

        def by_king(cells: int) -> int:
            beside = cells << 1 | cells >> 1
            row = beside | cells
            return beside | row << stride | row >> stride

        def by_offsets(cells: int) -> int:
            reached = 0
            for offset in offsets:
                reached |= shifted(cells, offset)
            return reached

        return by_king if moves == KING else by_offsets


def shifted(cells: int, offset: int) -> int:
    return cells << offset if offset > 0 else cells >> -offset


def members(cells: int) -> Iterator[int]:
    """The cells of a set, in row-major order."""
    return (one.start() for one in re.finditer("1", bin(cells)[:1:-1]))
