"""A grid whose letters differ in width, so that its columns do not line up."""

from itertools import pairwise
from statistics import median

from wordwalk.readers.pictures.lattice import Lattice, Spot, without_rules
from wordwalk.readers.pictures.marks import Mark, Marks

FEWEST = 5  # Rows, and columns. Anything smaller could be a few words of one length.


def uneven_lattice(marks: Marks) -> Lattice:
    """Return the lattice of the most rows in a run that have equally many letters, or {}."""
    rows = sorted(filter(_is_unbroken, _rows(marks)), key=lambda row: row[0].at.imag)
    best: list[list[Mark]] = []
    for first, row in enumerate(rows):
        run = [row]
        for other in rows[first + 1 :]:
            step = other[0].at - run[-1][0].at
            size = run[-1][0].size
            if (
                len(other) == len(row)
                and size < step.imag < 3.5 * size
                and abs(step.real) < 2 * size
            ):
                run.append(other)
        best = max(best, run, key=lambda run: sum(map(len, run)))
    steps = [(b[0].at - a[0].at).imag for a, b in pairwise(best)]
    if len(best) < FEWEST or max(steps) > 1.7 * min(steps):  # Then a row was passed over.
        return {}
    down = 1j * median(steps)
    lattice: Lattice = {}
    for r, row in enumerate(best):
        across = (row[-1].at - row[0].at) / (len(row) - 1)
        lattice |= {(r, c): Spot(mark.at, across, down, mark) for c, mark in enumerate(row)}
    return without_rules(lattice)


def _rows(marks: Marks) -> list[list[Mark]]:
    following = {}
    for mark in marks.all:
        onward = ((m, m.at - mark.at) for m in marks.near(mark.at, 3 * mark.size, mark.size))
        level = (m for m, step in onward if step.real > 0 and abs(step.imag) < 0.45 * mark.size)
        following[mark] = next(level, None)
    rows = [[mark] for mark in following.keys() - set(following.values())]
    for row in rows:
        while after := following[row[-1]]:
            row.append(after)
    return rows


def _is_unbroken(row: list[Mark]) -> bool:
    gaps = [(b.at - a.at).real - (a.width + b.width) / 2 for a, b in pairwise(row)]
    size = median(mark.size for mark in row)
    return len(row) >= FEWEST and max(gaps) < 1.25 * median(gaps) + 0.3 * size
