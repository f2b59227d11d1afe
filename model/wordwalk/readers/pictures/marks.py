"""A mark is something that may be a letter. This finds the marks that lie near a point."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple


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
        self._from_the_top = sorted(self.all, key=lambda mark: mark.at.imag)
        self._heights = [mark.at.imag for mark in self._from_the_top]

    def near(self, point: complex, reach: float, like: float) -> list[Mark]:
        """Return the marks within `reach` that are of about the size `like`, the nearest first."""
        start = bisect_left(self._heights, point.imag - reach)
        end = bisect_right(self._heights, point.imag + reach)
        least = 0.58 * like
        most = 1.7 * like
        found = [
            mark
            for mark in self._from_the_top[start:end]
            if abs(mark.at - point) <= reach and least < mark.size < most
        ]
        return sorted(found, key=lambda mark: abs(mark.at - point))


def in_steps(vector: complex, across: complex, down: complex) -> complex:
    """Return a vector as so many steps across, and so many down."""
    area = (across.conjugate() * down).imag
    return complex((vector.conjugate() * down).imag, (across.conjugate() * vector).imag) / area
