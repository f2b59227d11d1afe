"""A mark is something that may be a letter. This finds the marks that lie near a point."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Mark(NamedTuple):
    at: complex
    size: float
    """The longer side of its box."""
    text: str = ""
    """What it says, where a PDF tells."""
    width: float = 0


class Line(NamedTuple):
    """Some words in a row, and their box."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Marks:
    def __init__(self, marks: Iterable[Mark]) -> None:
        self.all = list(marks)
        self._by_square: dict[float, dict[tuple[int, int], list[Mark]]] = {}

    def near(self, point: complex, reach: float, like: float) -> list[Mark]:
        """Those within reach that are of about the size `like`, the nearest first."""
        found = (m for m in self._around(point, reach) if 0.58 * like < m.size < 1.7 * like)
        return sorted(
            (mark for mark in found if abs(mark.at - point) <= reach),
            key=lambda m: abs(m.at - point),
        )

    def _around(self, point: complex, reach: float) -> Iterator[Mark]:
        side = 2.0 ** math.ceil(math.log2(max(reach, 1)))
        if side not in self._by_square:
            squares = self._by_square[side] = defaultdict(list)
            for mark in self.all:
                squares[int(mark.at.real // side), int(mark.at.imag // side)].append(mark)
        x, y = int(point.real // side), int(point.imag // side)
        for square in ((x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)):
            yield from self._by_square[side].get(square, ())


def in_steps(vector: complex, across: complex, down: complex) -> complex:
    """A vector as so many steps across, and so many down."""
    area = (across.conjugate() * down).imag
    return complex((vector.conjugate() * down).imag, (across.conjugate() * vector).imag) / area
