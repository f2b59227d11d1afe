"""Sets of cells as big integers, so that one shift moves every cell of a set at once."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, repeat
from typing import Any

from more_itertools import map_reduce

from wordwalk.errors import InputError
from wordwalk.grid.grid import HOLE, Grid, spellings
from wordwalk.grid.moves import Cell, Moves, moved
from wordwalk.grid.tiles import GraphTiles, Tiles
from wordwalk.solving.bits import bits_of, members
from wordwalk.words.spelling import Letters

Spread = Callable[[int], int]
Shift = tuple[int, int]  # How far an offset moves a cell's number, and the cells it may leave.

EVERYWHERE = -1


def bitboards_of(tiles: Tiles) -> "Bitboards":
    """Return the grid's bitboards, which are made once and kept while the grid lives."""
    kept: dict[str, Bitboards] = vars(tiles.grid)
    if "_bitboards" not in kept:
        kept["_bitboards"] = (
            GraphBitboards(tiles) if isinstance(tiles, GraphTiles) else Bitboards(tiles.grid)
        )
    return kept["_bitboards"]


class Bitboards:
    """One grid's sets of cells. Cells are numbered row by row, with a hole after each row."""

    def __init__(self, grid: Grid) -> None:
        self.stride = grid.width + 1
        self.size = grid.height * self.stride
        self.tiles = set(spellings(grid).values())
        if len(self.tiles) >= sys.maxunicode:
            raise InputError(f"the grid has over {sys.maxunicode - 1:,} different tiles")
        # A character stands for each tile, so that the grid is one string.
        self._code = {tile: chr(n) for n, tile in enumerate(sorted(self.tiles), 1)}
        code_of = {HOLE: "\0"} | {t: self._code[folded] for t, folded in spellings(grid).items()}
        padded = chain.from_iterable(chain.from_iterable(zip(grid.rows, repeat([HOLE]))))
        self._coded = "".join(map(code_of.__getitem__, padded))
        self._cells: dict[Letters, int] = {}
        sizes = map_reduce(self.tiles, len).items()
        self.by_size = [(size, self.cells_with(*tiles)) for size, tiles in sizes]
        """Each number of letters that a tile has, with the cells of such tiles."""

    def cells_with(self, *tiles: str) -> int:
        """Return the cells that hold any of these folded tiles."""
        if tiles not in self._cells:
            digits = ["0"] * (len(self._code) + 1)
            for tile in self.tiles.intersection(tiles):
                digits[ord(self._code[tile])] = "1"
            self._cells[tiles] = int(self._coded.translate(digits)[::-1], 2)
        return self._cells[tiles]

    def tile_codes(self) -> bytes:
        """Return a byte for each cell: its tile's place in sorted order, from 1 to 255."""
        return self._coded.encode("latin-1")

    def set_of(self, cells: Iterable[Cell]) -> int:
        return bits_of(list(map(self.number, cells)))

    def cell(self, number: int) -> Cell:
        return Cell(number // self.stride + 1, number % self.stride + 1)

    def number(self, cell: Cell) -> int:
        return (cell[0] - 1) * self.stride + cell[1] - 1

    def shifts(self, offsets: Moves) -> list[Shift]:
        return [(down * self.stride + across, self._may_leave(across)) for down, across in offsets]

    def spread(self, offsets: Moves, *, backward: bool = False) -> Spread:
        """Return a function from a set of cells to the places one move on, holes included."""
        shifts = self.shifts(tuple((-d, -a) for d, a in offsets) if backward else offsets)
        return partial(_by_shifts, shifts)

    def both_ways(self, offsets: Moves, graph: Any = None) -> tuple[Spread, Spread]:
        """Return the spreads forward and backward. Given a graph, they keep to its edges."""
        if graph is None:
            return self.spread(offsets), self.spread(offsets, backward=True)
        forward = []
        for down, across in offsets:
            leaving = (cell for cell in graph if graph.has_edge(cell, moved(cell, (down, across))))
            forward.append((down * self.stride + across, self.set_of(leaving)))
        backward = [(-distance, shifted(cells, distance, cells)) for distance, cells in forward]
        return partial(_by_shifts, forward), partial(_by_shifts, backward)

    def _may_leave(self, across: int) -> int:
        """Return the cells from which a move this far across does not spill into another row."""
        if abs(across) <= 1:  # The hole after each row catches these.
            return EVERYWHERE
        row = "".join("01"[0 <= c + across < self.stride - 1] for c in range(self.stride))
        return int(row[::-1] * (self.size // self.stride), 2)


class GraphBitboards(Bitboards):
    """Any graph's nodes, numbered in its order. A set of them spreads along its edges."""

    def __init__(self, tiles: GraphTiles) -> None:
        super().__init__(tiles.grid)
        graph = tiles.graph
        self._nodes = list(graph)
        self._numbers = {node: n for n, node in enumerate(graph)}
        self._onward = graph.adj
        self._back = getattr(graph, "pred", graph.adj)

    def cell(self, number: int) -> Any:
        return self._nodes[number]

    def number(self, cell: Any) -> int:
        return self._numbers[cell]

    def spread(self, offsets: Moves, *, backward: bool = False) -> Spread:
        near = self._back if backward else self._onward
        nodes = self._nodes
        return lambda cells: self.set_of(other for n in members(cells) for other in near[nodes[n]])


def _by_shifts(shifts: list[Shift], cells: int) -> int:
    reached = 0
    for distance, leaving in shifts:
        reached |= shifted(cells, distance, leaving)
    return reached


def shifted(cells: int, distance: int, leaving: int) -> int:
    if leaving != EVERYWHERE:
        cells &= leaving
    return cells << distance if distance > 0 else cells >> -distance


def membership(cells: int) -> Callable[[int], int]:
    """Return a quick test of whether a cell is in the set. A big integer's own is slow."""
    data = cells.to_bytes(cells.bit_length() // 8 + 1, "little")
    return lambda cell: cell >> 3 < len(data) and data[cell >> 3] >> (cell & 7) & 1
