"""Cells, and the moves between them. A new kind of move is one entry in `MOVES`."""

import re
from collections.abc import Iterable
from operator import index
from typing import NamedTuple

from wordwalk.errors import InputError, quoted


class Cell(NamedTuple):
    """A place in a grid, counted from 1, and written as `r2c3`."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


Path = tuple[Cell, ...]
Placed = tuple[str, Path]  # A word, with its path.
Move = tuple[int, int]  # Rows down and columns across.
Size = tuple[int, int]  # Rows and columns.
Moves = tuple[Move, ...]  # Sorted, so that they reach cells in row-major order.

COMPASS = {
    "nw": (-1, -1),
    "n": (-1, 0),
    "ne": (-1, 1),
    "w": (0, -1),
    "e": (0, 1),
    "sw": (1, -1),
    "s": (1, 0),
    "se": (1, 1),
}
MOVES: dict[str, Moves] = {
    "king": tuple(COMPASS.values()),
    "orthogonal": ((-1, 0), (0, -1), (0, 1), (1, 0)),
    "knight": ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)),
}


def offsets(moves: Iterable[Move], height: int, width: int, wrap: bool) -> Moves:
    """Return how far a cell's neighbours lie from it on the page. This decides what is adjacent.

    Wrapping over an edge is the same as going the long way back across the page, so a move gains
    such offsets, and from any one cell only one of them stays on the page.
    """
    if wrap:
        moves = [
            (down % height - rows_back, across % width - columns_back)
            for down, across in moves
            for rows_back in (0, height)
            for columns_back in (0, width)
        ]
    on_the_page = {(d, a) for d, a in moves if abs(d) < height and abs(a) < width}
    return tuple(sorted(on_the_page - {(0, 0)}))  # A path never stays on a cell.


def moved(cell: Move, move: Move) -> Cell:
    """Return the place that a move leads to, which may lie beyond the grid."""
    return Cell(cell[0] + move[0], cell[1] + move[1])


def offset_between(one: Cell, other: Cell) -> Move:
    return other[0] - one[0], other[1] - one[1]


def as_moves(given: str | Iterable[str | Move]) -> Moves:
    """Return the moves meant by names, compass points and steps, as a list or as `e,s,2:-1`."""
    if isinstance(given, str):
        given = given.replace(",", " ").split()
    try:
        moves = {move for item in given for move in _meant_by(item)}
    except InputError:
        raise
    except (TypeError, ValueError):
        raise InputError("moves are a name, or pairs of whole numbers such as [(0, 1)]") from None
    if not moves:
        raise InputError("a rule needs at least one move")
    if (0, 0) in moves:
        raise InputError("a step of (0, 0) is no move: a path never stays on a cell")
    return tuple(sorted(moves))


def name_moves(moves: Moves) -> str:
    """Return the text that `as_moves` turns into these moves."""
    names = []
    rest = set(moves)
    for name in [*MOVES, *COMPASS]:
        if rest.issuperset(meant := _meant_by(name)):
            names.append(name)
            rest.difference_update(meant)
    return ",".join([*names, *(f"{down}:{across}" for down, across in sorted(rest))])


def _meant_by(item: str | Move) -> Moves:
    if not isinstance(item, str):
        down, across = item
        return ((index(down), index(across)),)
    if (name := item.lower()) in MOVES:
        return MOVES[name]
    if name in COMPASS:
        return (COMPASS[name],)
    if step := re.fullmatch(r"([+-]?[0-9]{1,9}):([+-]?[0-9]{1,9})", name):
        return ((int(step[1]), int(step[2])),)
    raise InputError(
        f"unknown move {quoted(item)}; choose from {', '.join(MOVES)}, "
        "compass points such as e,s,se, or rows:columns such as 2:-1"
    )


def cell_names(cells: Iterable[Cell]) -> list[str]:
    """Return cells as JSON and the page name them, such as `["r1c1", "r2c2"]`."""
    return list(map(str, cells))


def placed_shapes(words: Iterable[Placed]) -> list[dict[str, object]]:
    """Return each word with its path, as JSON has them."""
    return [{"word": word, "path": cell_names(path)} for word, path in words]
