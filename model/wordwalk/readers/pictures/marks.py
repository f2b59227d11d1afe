"""A mark is something that may be a letter. This finds the marks that lie near a point."""

import math
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from more_itertools import map_reduce

_AROUND = list(product((-1, 0, 1), repeat=2))


class Mark(NamedTuple):
    at: complex
    size: float
    """The longer side of the mark's box."""
    text: str = ""
    """The mark's letters, where a PDF gives them."""
    width: float = 0


class PrintedLine(NamedTuple):
    """Some words in a row, and their box."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top


Printed = list[PrintedLine]  # Lines, words or characters of a page.


class Marks:
    def __init__(self, marks: Iterable[Mark]) -> None:
        self.all = list(marks)
        self._by_square: dict[float, dict[tuple[float, float], list[Mark]]] = {}

    def near(self, point: complex, reach: float, like: float) -> list[Mark]:
        """Return the marks within `reach` that are of about the size `like`, the nearest first."""
        side = 2.0 ** math.ceil(math.log2(max(reach, 1)))
        squares = self._in_squares(side)
        x = point.real // side
        y = point.imag // side
        least = 0.58 * like
        most = 1.7 * like
        found = [
            mark
            for across, down in _AROUND
            for mark in squares.get((x + across, y + down), ())
            if least < mark.size < most and abs(mark.at - point) <= reach
        ]
        return sorted(found, key=lambda mark: abs(mark.at - point))

    def _in_squares(self, side: float) -> dict[tuple[float, float], list[Mark]]:
        if side not in self._by_square:
            self._by_square[side] = map_reduce(
                self.all, lambda mark: (mark.at.real // side, mark.at.imag // side)
            )
        return self._by_square[side]


def in_steps(vector: complex, across: complex, down: complex) -> complex:
    """Return a vector as so many steps across, and so many down."""
    area = (across.conjugate() * down).imag
    return complex((vector.conjugate() * down).imag, (across.conjugate() * vector).imag) / area
