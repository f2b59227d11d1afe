"""A word search's letters on a page, and on its key the places of the words."""

import cmath
import math
from collections.abc import Callable

from wordwalk.content.message import message_of
from wordwalk.content.puzzles import MadeGrid, MadeStrands
from wordwalk.export.print.page import THINNEST_LINE, Page
from wordwalk.export.svg.geometry import Point, unit
from wordwalk.export.svg.palette import BLACK, GHOST, PAPER, SHADE
from wordwalk.grid.moves import MOVES, Cell
from wordwalk.grid.rules import Rule, unbroken

LARGEST_CELL = 50
FRAME = 0.4  # The cells that the frame adds to the width, and to the height.


class TooLarge(Exception):
    """The page has no room for what is to be drawn. The message says what it has room for."""


def draw_letters(page: Page, puzzle: MadeGrid, height: float, key: list[int] | None) -> None:
    """Draw the grid as large as fits in `height`. For a key, `key` has the words' order."""
    grid, fonts = puzzle.grid, page.style.fonts
    pitch = min(page.width / (grid.width + FRAME), height / (grid.height + FRAME), LARGEST_CELL)
    # A wide tile, such as a Hindi syllable, needs a larger cell.
    widest = max(fonts.width(tile, 1, bool(key)) for tile in set().union(*grid.rows))
    fullest = min(_fullest(puzzle.rule, bool(key)), 0.95 / widest)
    if pitch < (least := max(page.style.smallest, 1) / fullest):
        rows, columns = (max(0, int(length / least - FRAME)) for length in (height, page.width))
        room = f"room for {rows} x {columns} cells, not {grid.height} x {grid.width}"
        raise TooLarge(room if rows > 2 else "no room for a grid beside so long a list")
    size = max(pitch * min(0.5 if key else 0.6, 0.95 / widest), page.style.smallest)
    border = complex(FRAME, FRAME) * pitch / 2
    corner = complex(page.left + (page.width - pitch * grid.width) / 2, page.top + border.imag)

    def centre(cell: Cell) -> Point:
        return corner + complex(cell.column - 0.5, cell.row - 0.5) * pitch

    if all(map(all, grid.rows)):
        frame = {"x": (corner - border).real, "y": page.top}
        frame |= {"width": pitch * (grid.width + FRAME), "height": pitch * (grid.height + FRAME)}
        page.canvas.add("rect", **frame, rx=6, fill="none", stroke=BLACK, stroke_width=1)
    hidden = {cell for path in puzzle.paths for cell in path}
    message = message_of(puzzle)
    if key:
        for cell in message:
            page.canvas.circle(centre(cell), 0.4 * pitch, fill=SHADE)
        _outline_words(page, puzzle, [puzzle.paths[n][0] for n in key], centre, pitch)
    for r, row in enumerate(grid.rows, 1):
        for c, tile in enumerate(row, 1):
            is_word = (cell := Cell(r, c)) in hidden
            ink = GHOST if key and not is_word and cell not in message else BLACK
            if tile:
                page.canvas.text(
                    centre(cell), tile, size, ink, font_weight=700 if key and is_word else 400
                )
    page.top += pitch * (grid.height + FRAME)


def _fullest(rule: Rule, is_key: bool) -> float:
    """Return the largest type that a cell holds, as a share of its side."""
    if not is_key:
        return 0.84
    return 0.75 if is_looped(rule) else 0.38


def _outline_words(
    page: Page,
    puzzle: MadeGrid,
    starts: list[Cell],
    centre: Callable[[Cell], Point],
    pitch: float,
) -> None:
    """Mark each word on a key: a straight one with a loop, a bent one with linked circles."""
    rule, width = puzzle.rule, max(THINNEST_LINE, pitch / 28)
    runs = [[centre(c) for c in run] for path in puzzle.paths for run in unbroken(path, rule)]
    if is_looped(rule):
        for run in runs:
            loop = _loop(run[0], run[-1], pitch * 0.38)
            page.canvas.polygon(loop, fill="none", stroke=BLACK, stroke_width=width)
        return
    for run in runs:
        page.canvas.line(run, stroke=BLACK, stroke_width=width * 1.8)
    for cell in sorted({cell for path in puzzle.paths for cell in path}):
        weight = width * (2.4 if cell in starts else 1)
        is_spangram = isinstance(puzzle, MadeStrands) and cell in puzzle.paths[0]
        page.canvas.circle(
            centre(cell),
            pitch * 0.36,
            fill=SHADE if is_spangram else PAPER,
            stroke=BLACK,
            stroke_width=weight,
        )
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
