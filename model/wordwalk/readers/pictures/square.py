"""The marks that stand around an empty square, as the letters of a Letter Boxed board do."""

import cmath
from collections.abc import Callable, Iterator

from wordwalk.readers.pictures.marks import Mark, Marks

SLACK = 0.22  # Of the distance between two letters of a side.
MOST_MARKS = 150  # A board has few large ones. They come first.
SIDE_LENGTHS = (5, 4, 3, 2)

Sides = list[list[Mark]]  # Top, right, bottom and left.


def squares(marks: Marks) -> list[Sides]:
    """Return each square of marks. The largest is first, as letters lie outside their dots."""
    found = []
    for length in SIDE_LENGTHS:
        rows = list(_even_rows(marks, length))
        found += [s for top in rows for bottom in rows if (s := _square(top, bottom, marks))]
    return sorted(found, key=lambda sides: (-len(sides[0]), -abs(sides[2][0].at - sides[0][0].at)))


def _even_rows(marks: Marks, length: int) -> Iterator[list[Mark]]:
    """Yield level rows of `length` marks that are far apart, with no others between them."""
    lone = marks.all[:MOST_MARKS]
    for first in lone:
        steps = (m.at - first.at for m in lone if 0.58 < m.size / first.size < 1.7)
        level = [s for s in steps if s and abs(cmath.phase(s)) < 0.3 and abs(s) > 1.8 * first.size]
        if step := min(level, key=abs, default=0):
            aims = (first.at + n * step for n in range(length))
            row = [m for aim in aims for m in marks.near(aim, SLACK * abs(step), first.size)[:1]]
            if len(row) == length:
                yield row


def stands_alone(mark: Mark, marks: Marks) -> bool:
    """Return whether a mark is no part of a word."""
    steps = (
        other.at - mark.at for other in marks.near(mark.at, 1.15 * mark.size, 0.85 * mark.size)
    )
    return not any(abs(step.real) > 0.4 * mark.size > abs(step.imag) for step in steps)


def is_empty(sides: Sides, marks: Marks, is_ink: Callable[[Mark], bool] = bool) -> bool:
    """Return whether few marks of its letters' size lie inside a square. A grid would have more."""
    top, _, bottom, _ = sides
    ends = (top[0].at + top[-1].at, bottom[0].at + bottom[-1].at)
    size = top[0].size
    near = marks.near(sum(ends) / 4, 0.15 * abs(ends[1] - ends[0]), size)
    return sum(is_ink(mark) for mark in near if 0.8 < mark.size / size < 1.25) < len(top)


def _square(top: list[Mark], bottom: list[Mark], marks: Marks) -> Sides | None:
    last = len(top) - 1
    size = top[0].size
    step, below = ((row[-1].at - row[0].at) / last for row in (top, bottom))
    down = (bottom[0].at + bottom[-1].at - top[0].at - top[-1].at) / 2
    steps_down = down / (1j * step)
    is_square = abs(cmath.phase(steps_down)) < 0.15 and last + 0.7 < abs(steps_down) < last + 4.5
    if not (is_square and abs(below / step - 1) < 0.25 and 0.58 < bottom[0].size / size < 1.7):
        return None
    centre = (top[0].at + top[-1].at + down) / 2
    step = (step + below) / 2
    sides = []
    for outward in (1, -1):
        middle = centre + outward * step * abs(steps_down) / 2
        aims = (middle + (n - last / 2) * down / abs(steps_down) for n in range(last + 1))
        near = (marks.near(aim, 1.4 * SLACK * abs(step), size)[:1] for aim in aims)
        sides.append([mark for found in near for mark in found])
    if any(len(side) <= last for side in sides):
        return None
    return [top, sides[0], bottom, sides[1]]
