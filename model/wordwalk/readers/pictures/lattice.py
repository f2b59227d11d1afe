"""The marks that stand in rows and columns.

A lattice grows from one mark to its neighbours, and carries the local steps along. So a slant or a
curved page does no harm.
"""

import cmath
import math
from collections import Counter, deque
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple

import numpy as np
from more_itertools import split_at

from wordwalk.connected import connected_groups
from wordwalk.grid.moves import MOVES, Cell, moved
from wordwalk.readers.pictures.marks import Mark, Marks, in_steps

Place = tuple[int, int]  # Row and column.

SLACK = 0.3  # How far a mark may lie from its place, in steps.
IN_A_WORD = 0.72  # The letters of a word are closer than this, in steps.
WIDER = 1.22  # A gap that is this much wider than the next is not one between cells.
SHORTEST_LIST = 4  # Marks. Fewer beyond a gap are strays, which `_trimmed` deals with.
MOST_SEEDS = 400
MOST_BESIDE = 5  # Marks along three cells of a row: their letters, and the rules between them.
MOST_GROWN = 4_000  # Spots, in all the lattices that are tried.
FEWEST = 8  # Marks.


class Spot(NamedTuple):
    """A place of the lattice, with the steps to the next column and the next row."""

    at: complex
    across: complex
    down: complex
    mark: Mark | None


Lattice = dict[Place, Spot]


def lattices(marks: Marks) -> list[Lattice]:
    """Return the two best lattices of the marks, with a spot for each cell of a rectangle."""
    found = []
    tried: list[Lattice] = []
    taken: Counter[Mark] = Counter()
    for seed, start in _starts(marks):
        if sum(map(len, tried)) > MOST_GROWN:
            break
        # A poor start can spoil a lattice, so each mark gets a second chance.
        if taken[seed] < 2:
            tried.append(grown := _grown(start, marks))
            taken.update(marks_in(grown))
            grown = _without_a_list(without_rules(grown), marks)
            grown = _up_to_a_gap(_up_to_a_gap(grown, 0), 1)
            lattice = _trimmed(_without_prose(_without_prose(grown, marks, 0), marks, 1))
            is_cut_text = abs(start.across) < 1.3 * seed.size and len(lattice) < 0.95 * len(grown)
            if len(lattice) >= FEWEST and not is_cut_text and _is_regular(lattice):
                taken.update(marks_in(grown))
                found.append(lattice)
    return [_filled(lattice) for lattice in sorted(found, key=len, reverse=True)[:2]]


def size_of(lattice: Lattice) -> Place:
    return max(row for row, _ in lattice) + 1, max(column for _, column in lattice) + 1


def marks_in(lattice: Lattice) -> list[Mark]:
    return [spot.mark for spot in lattice.values() if spot.mark]


def letter_size(lattice: Lattice) -> float:
    return median(mark.size for mark in marks_in(lattice))


def centres_of(lattice: Lattice) -> dict[Cell, complex]:
    return {Cell(row + 1, column + 1): spot.at for (row, column), spot in lattice.items()}


def turned(lattice: Lattice) -> Lattice:
    """Return the lattice as it is read after a quarter turn of the picture."""
    width = size_of(lattice)[1]
    return {
        (width - 1 - column, row): Spot(at, down, -across, mark)
        for (row, column), (at, across, down, mark) in lattice.items()
    }


def _starts(marks: Marks) -> list[tuple[Mark, Spot]]:
    """Return the marks to grow from. Those whose steps most others share come first."""
    seeds = marks.all[:: len(marks.all) // MOST_SEEDS + 1]
    starts = [(seed, spot) for seed in seeds if (spot := _first_spot(seed, marks))]
    steps = np.array([spot[1:3] for _, spot in starts]).reshape(-1, 2)
    votes = (abs(steps[:, None] / steps - 1) < 0.12).all(axis=2).sum(axis=1)
    return [starts[n] for n in np.argsort(-votes, kind="stable")]


def _first_spot(seed: Mark, marks: Marks) -> Spot | None:
    """Return a spot for a mark that has neighbours evenly on all four sides, or else None."""
    offsets = [m.at - seed.at for m in marks.near(seed.at, 7 * seed.size, seed.size)[1:13]]
    even = [
        (one - other) / 2
        for one, other in product(offsets, repeat=2)
        if abs(one + other) < SLACK * abs(one) and abs(one) > seed.size / 2
    ]
    for other in even:
        if abs(cmath.phase(other / even[0]) - cmath.pi / 2) < 0.6 and abs(other / even[0]) < 2.6:
            one = even[0]
            frames = [(one, other), (other, -one), (-one, -other), (-other, one)]
            across, down = min(frames, key=lambda frame: abs(cmath.phase(frame[0])))
            return Spot(seed.at, across, down, seed)
    return None


def _grown(start: Spot, marks: Marks) -> Lattice:
    """Return the lattice that grows from one spot, by stepping to its neighbours."""
    lattice = {(0, 0): start}
    used = {start.mark}
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    jumps = [(1, 1), (1, -1), (-1, 1), (-1, -1), *((2 * r, 2 * c) for r, c in steps)]
    size = {(0, 0): start.mark.size if start.mark else 0}
    # A jump over a missed letter is tried only when no plain step is left.
    near = deque([(0, 0)])
    far = deque[Place]()
    while near or far:
        moves, here = (steps, near.popleft()) if near else (jumps, far.popleft())
        if moves is steps:
            far.append(here)
        at, across, down, _ = lattice[here]
        for rows, columns in moves:
            place = moved(here, (rows, columns))
            aim = at + columns * across + rows * down
            if place in lattice or not (mark := _mark_at(aim, across, down, size[here], marks)):
                continue
            if mark not in used:
                error = mark.at - aim
                share = 0.2 / (rows**2 + columns**2)
                across_now = across + share * columns * error
                down_now = down + share * rows * error
                lattice[place] = Spot(aim + 0.6 * error, across_now, down_now, mark)
                size[place] = 0.8 * size[here] + 0.2 * mark.size
                used.add(mark)
                near.append(place)
    return lattice


def _mark_at(
    aim: complex, across: complex, down: complex, size: float, marks: Marks
) -> Mark | None:
    """Return the mark near `aim`, unless others crowd it as the letters of a word do."""
    around = marks.near(aim, max(abs(across), abs(down)), size)
    for mark in around[:1]:
        offset = in_steps(mark.at - aim, across, down)
        others = (in_steps(other.at - mark.at, across, down) for other in around[1:])
        is_crowded = any(
            max(abs(o.real), abs(o.imag)) < 0.62
            and min(abs(o.real * across), abs(o.imag * down)) < size / 2
            for o in others
        )
        if max(abs(offset.real), abs(offset.imag)) < SLACK and not is_crowded:
            return mark
    return None


def without_rules(lattice: Lattice) -> Lattice:
    """Return the lattice without faint rules or gaps that passed for I's in every other column."""
    widths = [
        [s.mark.width for (_, c), s in lattice.items() if c % 2 == odd and s.mark] for odd in (0, 1)
    ]
    for odd in (0, 1) if all(widths) else ():
        usual = median(widths[odd])
        others = widths[1 - odd]
        if sum(width < 0.55 * usual for width in others) > 0.8 * len(others):
            kept = ((r, c, spot) for (r, c), spot in lattice.items() if c % 2 == odd)
            return {(r, c // 2): spot._replace(across=2 * spot.across) for r, c, spot in kept}
    return lattice


def _without_a_list(lattice: Lattice, marks: Marks) -> Lattice:
    """Return the lattice without a list beside it, whose letters lie closer than cells do."""
    # A lattice that has grown into a list has taken on its step, so go by the wider cells.
    shape = np.percentile([abs(spot.across / spot.down) for spot in lattice.values()], 70)

    def is_in_a_word(spot: Spot) -> bool:
        if not (mark := spot.mark):
            return False
        near = marks.near(mark.at, IN_A_WORD * shape * abs(spot.down), mark.size)[1:]
        return any(abs(((m.at - mark.at) / spot.across).imag) < 0.2 for m in near)

    def is_words(column: int) -> bool:
        return median(is_in_a_word(spot) for (_, c), spot in lattice.items() if c == column) > 0

    columns = sorted({column for _, column in lattice})
    kept = max(split_at(columns, is_words), key=len)
    return {p: lattice[p] for p in lattice if p[1] in kept or 2 * len(kept) <= len(columns)}


def _up_to_a_gap(lattice: Lattice, axis: int) -> Lattice:
    """Return the lattice without a list in spaced letters, which lies beyond a wider gap.

    The gaps are between rows for `axis` 0, and between columns for 1.
    """
    lines: dict[int, dict[int, complex]] = {}
    for place, spot in sorted(lattice.items(), key=lambda item: item[0][axis]):
        lines.setdefault(place[axis], {})[place[1 - axis]] = (spot.mark or spot).at
    gaps = [
        median([abs(one[n] - other[n]) for n in one if n in other] or [math.inf])
        for one, other in pairwise(lines.values())
    ]
    blocks = [[*lines][:1]]
    for n, line in enumerate([*lines][1:]):
        if gaps[n] > WIDER * min(gaps[max(n - 1, 0) : n + 2]):
            blocks.append([])
        blocks[-1].append(line)
    block = max(blocks, key=lambda block: sum(len(lines[line]) for line in block))
    kept = {place: spot for place, spot in lattice.items() if place[axis] in block}
    length = max(len(lines[line]) for line in block)
    is_grid = len(kept) > max(0.9 * length * len(block), 0.45 * len(lattice))
    is_ragged = (
        SHORTEST_LIST <= len(lattice) - len(kept) < 0.85 * length * (len(lines) - len(block))
    )
    return kept if is_grid and is_ragged else lattice


def _without_prose(lattice: Lattice, marks: Marks, axis: int) -> Lattice:
    """Return the lattice without a sentence near its top or bottom, or the rows beyond that.

    With `axis` 1 the same is done to columns, since the picture may be sideways.
    """

    def beside(spot: Spot) -> int:
        along, off = (spot.down, spot.across) if axis else (spot.across, spot.down)
        near = marks.near(spot.at, 1.5 * abs(along), 0.75 * spot.mark.size if spot.mark else 0)
        return sum(abs(in_steps(mark.at - spot.at, along, off).imag) < 0.35 for mark in near)

    def is_prose(row: int) -> bool:
        return median(beside(lattice[p]) for p in lattice if p[axis] == row) > MOST_BESIDE

    rows = sorted({place[axis] for place in lattice})
    above = max(filter(is_prose, rows[:3]), default=rows[0] - 1)
    below = min(filter(is_prose, rows[-3:]), default=rows[-1] + 1)
    return {place: lattice[place] for place in lattice if above < place[axis] < below} or lattice


def _trimmed(lattice: Lattice) -> Lattice:
    """Return the lattice without marks of a title or list that happen to lie in line with it."""
    parts = sorted(connected_groups(lattice, _around), key=len, reverse=True)
    kept = set(parts[0])
    while kept:
        rows, columns = (sorted({place[axis] for place in kept}) for axis in (0, 1))
        edges = [[(row, c) for c in columns] for row in (rows[0], rows[-1])]
        edges += [[(r, column) for r in rows] for column in (columns[0], columns[-1])]
        emptiest = min(edges, key=lambda edge: len(kept.intersection(edge)) / len(edge))
        if len(kept.intersection(emptiest)) > 0.55 * len(emptiest):
            break
        kept.difference_update(emptiest)
    # A heart or a circle has thin edges too, but what is left of it has no corners.
    corners = product((rows[0], rows[-1]), (columns[0], columns[-1]))
    is_rectangle = len(kept.intersection(corners)) >= 3 and len(kept) > 0.7 * len(parts[0])
    places = (
        kept if is_rectangle else {p for part in parts for p in part if _is_shape(part, parts[0])}
    )
    top, left = (min(place[axis] for place in places) for axis in (0, 1))
    return {(row - top, column - left): lattice[row, column] for row, column in places}


def _is_shape(part: list[Place], largest: list[Place]) -> bool:
    """Return whether a part that lies by itself is a solid piece of a shaped grid, and no list."""
    rows, columns = (len({place[axis] for place in part}) for axis in (0, 1))
    return part is largest or (min(rows, columns) > 2 and len(part) > 0.7 * rows * columns)


def _around(place: Place) -> list[Cell]:
    return [moved(place, move) for move in MOVES["king"]]


def _is_regular(lattice: Lattice) -> bool:
    """Return whether marks lie midway between their neighbours, unlike those of ordinary text."""
    at = {place: spot.mark.at for place, spot in lattice.items() if spot.mark}
    errors = [
        abs(in_steps(at[r, c - 1] + at[r, c + 1] - 2 * at[r, c], *lattice[r, c][1:3]).real)
        for r, c in at
        if (r, c - 1) in at and (r, c + 1) in at
    ]
    height, width = size_of(lattice)
    is_solid = min(height, width) >= 3 and len(at) > 0.3 * height * width
    return is_solid and len(errors) > len(at) / 5 and median(errors) < 0.16


def _filled(lattice: Lattice) -> Lattice:
    """Return the lattice with a spot for every cell, each fitted to the marks around it."""
    marked = [(1, *place, spot.mark.at) for place, spot in lattice.items() if spot.mark]
    table = np.array(marked)
    filled = {}
    known = table[:, :3].real
    points = table[:, 3]
    height, width = size_of(lattice)
    for place in product(range(height), range(width)):
        offsets = known - (0, *place)
        apart = offsets[:, 1] ** 2 + offsets[:, 2] ** 2
        weighted = offsets.T / (3 + apart) ** 3
        at, down, across = np.linalg.solve(weighted @ offsets, weighted @ points).tolist()
        filled[place] = Spot(at, across, down, lattice[place].mark if place in lattice else None)
    return filled
