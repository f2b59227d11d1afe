"""Which grids to try for some words, and when a grid is surely too small."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from wordwalk.clock import Clock
from wordwalk.errors import Impossible, quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Size
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.limits import MAX_MADE_SIDE
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.outline import BLANK, Word, blank_grid, cells_in

COMFORT, SNUG = 0.45, 0.8  # Letters for each cell: at the default size, and at most to fit a page.
SMALLEST_SIDE = 8
SMALLEST_SHAPE = 5
GROWTH = 1.04  # From one tight grid's cells to the next one's.
WIDEST = 1.34  # A tight grid's columns for each row.
CROSSED = 0.15  # The share of a tight grid's letters that lie on those of another word.


def roomy_grids(
    words: Sequence[Word], rule: Rule, shape: str | None, most: int, clock: Clock
) -> Iterator[Grid]:
    """Yield ever larger blank squares, from the first in which the words have ample room.

    If that would have over `most` rows, begin there, or else where the words just have room.
    """
    letters = sum(map(len, words))
    for side in range(max(SMALLEST_SIDE, math.isqrt(letters)), MAX_MADE_SIDE + 1):
        blank = blank_grid(side, side, shape)
        wanted = letters / (COMFORT if side < most - bool(shape) else SNUG)
        # A pointed shape needs a middle column.
        if (
            cells_in(blank) >= wanted
            and (side % 2 or not shape)
            and _fits(words, blank, rule, clock)
        ):
            yield blank


def tight_grids(
    words: Sequence[Word], message: Word, rule: Rule, shape: str | None, clock: Clock
) -> Iterator[Grid]:
    """Yield ever larger blank grids, from one that barely holds the words and the message."""
    wanted = sum(map(len, words)) * (1 - CROSSED) + len(message)
    for height, width in _tight_sizes(max(map(len, words)) if rule.straight else 1, shape):
        if height * width >= wanted:
            blank = blank_grid(height, width, shape)
            if cells_in(blank) >= wanted and _fits(words, blank, rule, clock):
                yield blank
                wanted = cells_in(blank) * GROWTH + 1


def _tight_sizes(line: int, shape: str | None) -> Iterator[Size]:
    """Yield heights and widths that are nearly square, and hold a row of `line` cells."""
    for height in range(SMALLEST_SHAPE if shape else 2, MAX_MADE_SIDE + 1):
        if shape:  # A pointed shape needs a middle column, and so an odd width.
            yield height, min(height | 1, MAX_MADE_SIDE)
        else:
            widest = min(height * WIDEST, MAX_MADE_SIDE)
            widths = {max(width, line) for width in (height, height + 1)}
            yield from ((height, width) for width in sorted(widths) if width <= widest)


def require_room(layout: Layout, phrases: Sequence[str], clock: Clock) -> None:
    """Raise Impossible if the grid is plainly too small. `phrases` are the words as typed."""
    words = layout.words
    blank = layout.blank
    rule = layout.rule
    size = f"{blank.height} x {blank.width}"
    longest = max(words, key=len)
    if not _fits(words, blank, rule, clock):
        need = f"; it needs a line of {len(longest)} cells" if rule.straight else ""
        raise Impossible(
            f"{quoted(phrases[words.index(longest)])} does not fit in this {size} grid{need}"
        )
    # However the words cross, each letter needs as many cells as one word has of it.
    needed = reduce(or_, map(Counter, words)).total() + len(layout.message)
    if needed > cells_in(blank):
        side = math.isqrt(needed - 1) + 1
        what = "words and the message" if layout.message else "words"
        raise Impossible(
            f"the {what} need at least {needed} cells, such as {side} x {side}, "
            f"but this {size} grid has {cells_in(blank)}"
        )


def _fits(words: Sequence[Word], blank: Grid, rule: Rule, clock: Clock) -> bool:
    longest = max(map(len, words))
    walk = state_walk(blank, rule)
    return longest <= cells_in(blank) and bool(find.first_path(walk, BLANK * longest, clock))
