"""Sheets to hand out, and their keys. They are drawn for a black and white printer."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from wordwalk.boxed.board import Board
from wordwalk.export.board_picture import board_canvas
from wordwalk.export.fonts import Fonts
from wordwalk.export.layout import Point, Walk, unit
from wordwalk.export.page import Page
from wordwalk.export.palette import BLACK, GHOST, PAPER
from wordwalk.grid.moves import COMPASS, MOVES, Cell, Path, name_moves, offset_between
from wordwalk.grid.rules import Rule
from wordwalk.words.accents import without_accents
from wordwalk.words.spelling import fold

if TYPE_CHECKING:
    from wordwalk.make.made import WordSearch

LARGEST_CELL = 50
DIRECTIONS = {
    "e": "right",
    "s": "down",
    "se": "diagonally down to the right",
    "ne": "diagonally up to the right",
    "w": "left",
    "n": "up",
    "sw": "diagonally down to the left",
    "nw": "diagonally up to the left",
}
BOARD_RULES = (
    "Join letters to spell words. Letters in a row must come from different sides, and may be used "
    "again. Each word begins with the last letter of the one before. Use every letter."
)


def instructions(rule: Rule) -> str:
    ways = [words for point, words in DIRECTIONS.items() if COMPASS[point] in rule.moves]
    if rule.moves == MOVES["king"]:
        how = "in any direction, also backward and diagonally"
    elif rule.moves == MOVES["knight"]:
        how = "by knight's moves: two squares one way, and one to the side"
    elif len(ways) == len(rule.moves):
        how = " or ".join(filter(None, [", ".join(ways[:-1]), ways[-1]]))
    else:
        how = f"by these moves (rows down:columns right): {name_moves(rule.moves)}"
    if rule.straight:
        text = f"Find each word. It runs in a straight line: {how}."
    else:
        text = f"Find each word. It may bend, but uses no letter twice. Each step goes {how}."
    return text + " A word may leave at one edge and go on from the opposite one." * rule.wrap


def grid_sheet(puzzle: WordSearch, title: str, paper: str, fonts: Fonts, key: bool) -> str:
    page = Page(f"{title}: key" if key else title, paper, fonts)
    if not key:
        page.name_line()
        page.paragraph(instructions(puzzle.rule), 10.5)
    grid, plain = puzzle.grid, without_accents("")
    entries = sorted(puzzle.words, key=lambda word: plain(fold(word)))
    starts = [puzzle.paths[puzzle.words.index(word)][0] for word in entries]
    if key and not _is_looped(puzzle.rule):
        entries = [f"{number} {word}" for number, word in enumerate(entries, 1)]
    room = page.bottom - page.top - page.bank_shape(entries)[2] - 34
    pitch = min(page.width / (grid.width + 0.4), room / (grid.height + 0.4), LARGEST_CELL)
    corner = complex(page.left + (page.width - pitch * grid.width) / 2, page.top + 6 + pitch * 0.2)

    def centre(cell: Cell) -> Point:
        return corner + complex(cell.column - 0.5, cell.row - 0.5) * pitch

    if all(map(all, grid.rows)):
        frame = {"x": corner.real - pitch * 0.2, "y": corner.imag - pitch * 0.2}
        frame |= {"width": pitch * (grid.width + 0.4), "height": pitch * (grid.height + 0.4)}
        page.canvas.add("rect", **frame, rx=6, fill="none", stroke=BLACK, stroke_width=1)
    hidden = {cell for path in puzzle.paths for cell in path}
    if key:
        _outline_words(page, puzzle, starts, centre, pitch)
    for r, row in enumerate(grid.rows, 1):
        for c, tile in enumerate(row, 1):
            faint = key and (r, c) not in hidden
            ink, weight = GHOST if faint else BLACK, 700 if key and not faint else 400
            if tile:
                page.canvas.text(
                    centre(Cell(r, c)), tile, pitch * (0.5 if key else 0.6), ink, font_weight=weight
                )
    page.top = corner.imag + pitch * (grid.height + 0.2) + 24
    page.bank(entries)
    return page.svg()


def _outline_words(
    page: Page,
    puzzle: WordSearch,
    starts: list[Cell],
    centre: Callable[[Cell], Point],
    pitch: float,
) -> None:
    """A straight word gets a loop. A bent one gets beads on a string, and a number."""
    rule, width = puzzle.rule, max(0.5, pitch / 28)
    runs = [[centre(c) for c in run] for path in puzzle.paths for run in _unbroken(path, rule)]
    if _is_looped(rule):
        for run in runs:
            loop = _loop(run[0], run[-1], pitch * 0.38)
            page.canvas.polygon(loop, fill="none", stroke=BLACK, stroke_width=width)
        return
    for run in runs:
        page.canvas.line(run, stroke=BLACK, stroke_width=width * 1.8)
    for cell in sorted({cell for path in puzzle.paths for cell in path}):
        weight = width * (2.4 if cell in starts else 0.8)
        page.canvas.circle(
            centre(cell), pitch * 0.36, fill=PAPER, stroke=BLACK, stroke_width=weight
        )
    for cell in dict.fromkeys(starts):
        numbers = ",".join(str(n) for n, start in enumerate(starts, 1) if start == cell)
        at = centre(cell) - complex(0.36, 0.36) * pitch
        page.canvas.circle(at, pitch * 0.1 * (1 + len(numbers) ** 0.5 / 1.6), fill=BLACK)
        page.canvas.text(at, numbers, pitch * 0.2, PAPER)


def _is_looped(rule: Rule) -> bool:
    return rule.straight and set(rule.moves) <= set(MOVES["king"])


def _unbroken(path: Path, rule: Rule) -> Iterator[list[Cell]]:
    """The parts of a path between its steps over an edge."""
    run = [path[0]]
    for one, other in pairwise(path):
        if offset_between(one, other) not in rule.moves:
            yield run
            run = []
        run.append(other)
    yield run


def _loop(start: Point, end: Point, radius: float) -> list[Point]:
    heading = unit(end - start) if end != start else 1
    arc = [heading * cmath.rect(radius, math.pi * (n / 12 - 0.5)) for n in range(13)]
    return [*(end + point for point in arc), *(start - point for point in arc)]


def board_sheet(
    board: Board, answer: list[Walk[str]], par: int, title: str, paper: str, fonts: Fonts, key: bool
) -> str:
    page = Page(f"{title}: key" if key else title, paper, fonts)
    lines = 0 if key else par + 1
    if key:
        page.paragraph("One answer. There may be others.", 10.5)
    else:
        page.name_line()
        page.paragraph(BOARD_RULES, 10.5)
        page.paragraph(f"Par: {par} words. It can be done in {len(answer)}.", 12, bold=True)
    spacing = min(28, 200 / max(lines, 1))
    height = min(page.bottom - page.top - lines * spacing - 30, 520 if key else 400)
    picture = board_canvas(board, answer if key else ())
    page.canvas.place(picture, complex(page.left, page.top + 8), complex(page.width, height))
    page.top += height + 20
    for number in range(1, lines + 1):
        page.top += spacing
        page.blank(f"{number}.", page.left + 70, page.width - 140)
    return page.svg()
