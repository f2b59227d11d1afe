"""The curve of each step, bent so that steps between the same two places all show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordwalk.export.svg.geometry import Point, unit


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: Point
    control: Point
    end: Point

    def at(self, t: float) -> Point:
        return (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.control + t**2 * self.end


def bent(start: Point, end: Point, bend: float, clearance: float) -> Curve:
    """Return a curve that bows to its left, and stops short of the two places that it joins."""
    control = (start + end) / 2 - unit(end - start) * 1j * bend
    return Curve(
        start + unit(control - start) * clearance, control, end + unit(control - end) * clearance
    )


class Step(NamedTuple):
    start: Point
    end: Point
    detour: float = 0  # The least bend, for a step that must go around something.
    word_index: int = 0


def step_curves(
    steps: Sequence[Step], lane: float, clearance: float
) -> Iterator[tuple[int, Curve]]:
    """Yield each step's word index and curve. Steps between the same places get a lane each."""
    total = Counter((step.start, step.end) for step in steps)
    drawn: Counter[tuple[Point, Point]] = Counter()
    for start, end, detour, index in steps:
        if total[end, start] or detour:
            lanes = drawn[start, end] + 0.5
        else:
            lanes = drawn[start, end] - (total[start, end] - 1) / 2
        drawn[start, end] += 1
        # Many repeats share the room of three, rather than swing across the picture.
        bend = detour + lanes * lane * min(1, 3 / total[start, end])
        yield index, bent(start, end, bend, clearance)
