"""Where things lie on the page, in pixels, with y growing downward. A point is a complex number."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from wordwalk.boxed.board import Board
from wordwalk.grid.moves import Cell

Point = complex
Walk = tuple[str, Sequence[Any]]  # A word, and the letters or cells that it visits.

LETTER_SPACING = 52
SMALLEST_RADIUS = 235
RADIUS_PER_LETTER = 19  # More letters mean more steps, which need room.
TILE_PITCH = 64


class BoardLayout(NamedTuple):
    corners: list[Point]
    spots: dict[str, Point]
    outward: dict[str, Point]  # The unit vector away from each letter's side.


def lay_out_board(board: Board) -> BoardLayout:
    """Place a board on a regular polygon: clockwise, or with four sides as the game does."""
    count = len(board.sides)
    margin = 1.0 if count == 3 else 0.7  # Sharp corners would crowd their neighbours.
    edge = (max(map(len, board.sides)) - 1 + 2 * margin) * LETTER_SPACING
    radius = max(
        SMALLEST_RADIUS + 35 if count == 3 else SMALLEST_RADIUS,
        RADIUS_PER_LETTER * len(board.letters),
        edge / (2 * math.sin(math.pi / count)),
    )
    first = -math.pi / 2 - (0 if count % 2 else math.pi / count)
    corners = [cmath.rect(radius, first + math.tau * i / count) for i in range(count)]
    origin = complex(min(c.real for c in corners), min(c.imag for c in corners))

    spots = {}
    outward = {}
    for index, (start, end) in enumerate(pairwise([*corners, corners[0]])):
        side = board.sides[index]
        for place, letter in enumerate(side[::-1] if count == 4 and index >= 2 else side):
            along = (place + margin) / (len(side) - 1 + 2 * margin)
            spots[letter] = start + (end - start) * along - origin
            outward[letter] = unit(start + end)
    return BoardLayout([corner - origin for corner in corners], spots, outward)


def cell_centre(cell: Cell, pitch: float = TILE_PITCH) -> Point:
    return complex(cell.column - 0.5, cell.row - 0.5) * pitch


def unit(vector: Point) -> Point:
    """Return the vector of length 1 that points the same way. For 0, it points right."""
    return vector / abs(vector) if vector else 1
