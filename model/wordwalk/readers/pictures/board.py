"""A Letter Boxed board among the marks of a picture."""

import cmath
from collections.abc import Iterator
from itertools import chain, islice, product, starmap
from statistics import mean, median

import numpy as np

from wordwalk.errors import some_of
from wordwalk.grid.moves import Cell
from wordwalk.readers.pictures.glyphs import Glyph, glyphs_of
from wordwalk.readers.pictures.ink import Pixels, View, colours_around
from wordwalk.readers.pictures.lattice import Spot
from wordwalk.readers.pictures.letters import SURE, Odds, read_letters
from wordwalk.readers.pictures.marks import Mark, Marks
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.pictures.square import Sides, is_empty, squares, stands_alone

SIDES = range(1, 5)  # Each counts as a row of cells.
CLEAR = 0.85  # The mean odds of its letters. Anything less is not taken for a board.


def read_board(seen: list[View]) -> Reading | None:
    """Return the board in a picture, or None. A game in progress has light and dark letters."""
    for sides, grey_of in chain(_squares(seen[0:4:2]), _squares(seen[1:4:2])):
        top, marks = sides[0], list(chain(*sides))
        size = median(mark.size for mark in marks)
        across = cmath.rect(size, cmath.phase(top[-1].at - top[0].at))
        glyphs: list[Glyph] = []
        for mark in marks:
            spot = Spot(mark.at, 1.5 * across, 1.7j * across, mark._replace(size=size))
            glyphs += glyphs_of({(0, 0): spot}, grey_of[mark]).values()
        odds = read_letters(glyphs, again=False) if len(glyphs) == len(marks) else []
        if len({one.likeliest() for one in odds if one}) > 0.8 * len(marks):
            odds = read_letters(glyphs)
            if all(odds) and mean(map(Odds.best, odds)) > CLEAR:
                cells = starmap(Cell, product(SIDES, range(1, len(top) + 1)))
                return _as_board(dict(zip(cells, odds, strict=True)))
    return None


def _squares(views: list[View]) -> Iterator[tuple[Sides, dict[Mark, Pixels]]]:
    """Yield each empty square of marks, with the picture in which each mark is dark."""
    grey_of = {mark: grey for grey, marks in views for mark in marks.all}
    lone = [mark for _, marks in views for mark in marks.all[:300] if stands_alone(mark, marks)]

    def is_ink(mark: Mark) -> bool:
        return _stands_out(mark, grey_of[mark])

    letters = Marks(sorted(filter(is_ink, lone), key=lambda mark: -mark.size))
    every = Marks(grey_of)
    empty = (sides for sides in squares(letters) if is_empty(sides, every, is_ink))
    yield from ((sides, grey_of) for sides in islice(empty, 4))


def _stands_out(mark: Mark, grey: Pixels) -> bool:
    """Return whether a mark is darker than what is around it, unlike the inside of an O."""
    near, far = (colours_around(grey, mark.at, share * mark.size) for share in (0.5, 1))
    return bool(np.median(far) - np.percentile(near, 3) > 20)


def _as_board(odds: dict[Cell, Odds]) -> Reading:
    """Return the board of these letters. None comes twice, so the surest cells choose first."""
    letters = dict.fromkeys(odds, "")
    for cell, one in sorted(odds.items(), key=lambda pair: -pair[1].best()):
        letters[cell] = min(one.ranked(), key=lambda tile: tile in letters.values())
    sides = ["".join(letters[cell] for cell in odds if cell.row == side) for side in SIDES]
    unsure = {cell: one.runners_up() for cell, one in odds.items() if one[letters[cell]] < SURE}
    doubt = f", but unsure of {some_of(letters[cell] for cell in unsure)}" if unsure else ""
    return Reading(sides=sides, unsure=unsure, notes=[f"read as {'-'.join(sides)}{doubt}"])
