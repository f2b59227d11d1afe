"""A word search's letters on a page, and on its key the places of the words."""

import cmath
import math
from collections.abc import Callable
from itertools import chain

from wordwalk.content.message import message_of
from wordwalk.content.puzzles import MadeGrid, MadeStrands
from wordwalk.export.print.page import SMALLEST_TYPE, THINNEST_LINE, Page
from wordwalk.export.svg.geometry import Point, cell_centre, unit
from wordwalk.export.svg.palette import BLACK, GHOST, PAPER, SHADE
from wordwalk.grid.grid import tiles_of
from wordwalk.grid.moves import MOVES, Cell
from wordwalk.grid.rules import Rule, unbroken

# The largest type that a cell holds, as a share of its side.
FULLEST, IN_A_LOOP, IN_A_CIRCLE, BESIDE_A_NUMBER = 0.84, 0.75, 0.64, 0.38
FRAME = 0.4  # The cells that the frame adds to the width, and to the height.


class TooLarge(Exception):
    """The page has no room for what is to be drawn. The message says what it has room for."""


def draw_letters(
    page: Page, puzzle: MadeGrid, height: float, key: list[int] | None, above: float = 0
) -> None:
    """Draw the grid as large as fits in `height`. For a key, `key` has the words' order."""
    grid = puzzle.grid
    is_large = page.style.is_large_print
    pitch = min(page.width / (grid.width + FRAME), height / (grid.height + FRAME))
    if pitch < (least := smallest_cell(page, puzzle, bool(key))):
        rows, columns = (max(0, int(length / least - FRAME)) for length in (height, page.width))
        room = f"room for {rows} x {columns} cells, not {grid.height} x {grid.width}"
        raise TooLarge(room if rows > 2 else "no room for a grid beside so long a list")
    usual = 0.5 if key else FULLEST if is_large else 0.6
    size = max(pitch * _share(page, puzzle, usual, bool(key)), page.style.smallest)
    page.top += above
    border = complex(FRAME, FRAME) * pitch / 2
    corner = complex(page.left + (page.width - pitch * grid.width) / 2, page.top + border.imag)

    def centre(cell: Cell) -> Point:
        return corner + cell_centre(cell, pitch)

    if all(map(all, grid.rows)):
        inside = complex(grid.width, grid.height) * pitch
        page.canvas.rect(corner - border, inside + 2 * border, 6, fill="none", stroke=BLACK)
    hidden = set(chain(*puzzle.paths))
    message = message_of(puzzle)
    if key:
        for cell in message:
            page.canvas.circle(centre(cell), 0.4 * pitch, fill=SHADE)
        _outline_words(page, puzzle, [puzzle.paths[n][0] for n in key], centre, pitch)
    for cell, tile in tiles_of(grid):
        ink = GHOST if key and cell not in hidden and cell not in message else BLACK
        is_bold = cell in hidden if key else is_large
        page.canvas.text(centre(cell), tile, size, ink, font_weight=700 if is_bold else 400)
    page.top += pitch * (grid.height + FRAME)


def smallest_cell(page: Page, puzzle: MadeGrid, is_key: bool) -> float:
    """Return the side of the smallest cell that holds the smallest type that the page allows."""
    if not is_key:
        share = FULLEST
    elif is_looped(puzzle.rule):
        share = IN_A_LOOP
    else:  # A key in large print does without the numbers, sooner than have small letters.
        share = IN_A_CIRCLE if page.style.smallest > SMALLEST_TYPE else BESIDE_A_NUMBER
    return max(page.style.smallest, 1) / _share(page, puzzle, share, is_key)


def _share(page: Page, puzzle: MadeGrid, wanted: float, is_key: bool) -> float:
    """Return the `wanted` size of type, as a share of a cell, or less if some tile is wide."""
    is_bold = is_key or page.style.is_large_print
    tiles = set[str]().union(*puzzle.grid.rows)
    return min(wanted, 0.95 / max(page.style.fonts.width(tile, 1, is_bold) for tile in tiles))


def _outline_words(
    page: Page,
    puzzle: MadeGrid,
    starts: list[Cell],
    centre: Callable[[Cell], Point],
    pitch: float,
) -> None:
    """Mark each word on a key: a straight one with a loop, a bent one with linked circles."""
    rule = puzzle.rule
    width = max(THINNEST_LINE, pitch / 28)
    runs = [[centre(c) for c in run] for path in puzzle.paths for run in unbroken(path, rule)]
    if is_looped(rule):
        for run in runs:
            loop = _loop(run[0], run[-1], pitch * 0.38)
            page.canvas.polygon(loop, fill="none", stroke=BLACK, stroke_width=width)
        return
    for run in runs:
        page.canvas.line(run, stroke=BLACK, stroke_width=width * 1.8)
    for cell in sorted(set(chain(*puzzle.paths))):
        weight = width * (2.4 if cell in starts else 1)
        is_spangram = isinstance(puzzle, MadeStrands) and cell in puzzle.paths[0]
        page.canvas.circle(
            centre(cell),
            pitch * 0.36,
            fill=SHADE if is_spangram else PAPER,
            stroke=BLACK,
            stroke_width=weight,
        )
    if pitch * BESIDE_A_NUMBER < page.style.smallest:
        return
    for cell in dict.fromkeys(starts):
        numbers = ",".join(str(n) for n, start in enumerate(starts, 1) if start == cell)
        size = max(pitch * 0.2, page.style.smallest)
        at = centre(cell) - complex(1, 1) * min(1.8 * size, pitch / 2)
        half = max(0.1, page.style.fonts.width(numbers, size, True) / 2 - 0.35 * size)
        page.canvas.line([at - half, at + half], stroke=BLACK, stroke_width=1.4 * size)
        page.canvas.text(at, numbers, size, PAPER)


def is_looped(rule: Rule) -> bool:
    return rule.straight and set(rule.moves) <= set(MOVES["king"])


def _loop(start: Point, end: Point, radius: float) -> list[Point]:
    heading = unit(end - start)
    arc = [heading * cmath.rect(radius, math.pi * (n / 12 - 0.5)) for n in range(13)]
    return [*(end + point for point in arc), *(start - point for point in arc)]
