"""How a page is shared between a grid, its list and its message."""

from collections.abc import Sequence
from typing import NamedTuple

from wordwalk.content import instructions as told
from wordwalk.content.puzzles import MadeGrid, MadeStrands
from wordwalk.export.print.columns import Columns, draw_list, lowest_columns
from wordwalk.export.print.letters import FRAME, draw_letters, is_looped, smallest_cell
from wordwalk.export.print.page import Page

LIST_SHARE, CLUES_SHARE = 0.27, 0.42  # Of a page's height, at most.
USUAL_TYPE, LARGEST_TYPE = 14, 22  # Of a list.
TYPE_PER_CELL = 0.45  # A list's type grows with the grid's cells.
GAP = 18
ABOVE = 6
WRITING_LINE = "_" * 22


class Layout(NamedTuple):
    grid_height: float
    columns: Columns


class Sheet:
    """A word search or its key, to be drawn on the rest of a page."""

    def __init__(self, page: Page, puzzle: MadeGrid, is_key: bool = False) -> None:
        self.page = page
        self.puzzle = puzzle
        bank = page.style.wording.bank
        self._key = told.listed_order(puzzle, bank) if is_key else None
        self.has_clues = bank == "clues" and not is_key
        self.entries = key_entries(puzzle, bank) if is_key else _entries(puzzle, bank)
        self._message = puzzle.message if is_key else told.message_blanks(puzzle, "__")
        below = page.height_of(self._message, USUAL_TYPE) + GAP if self._message else 0
        self.room = page.bottom - page.top - ABOVE - GAP - below
        """The height that the grid and the list have between them."""

    def draw(self, layout: Layout | None = None) -> None:
        """Draw it in this layout, or in its own. If it raises TooLarge, it has drawn nothing."""
        page = self.page
        height, columns = layout or layout_for([self])
        draw_letters(page, self.puzzle, height, self._key, ABOVE)
        page.top += GAP
        draw_list(page, self.entries, columns)
        if self._message:
            page.top += GAP
            page.paragraph(self._message, USUAL_TYPE)


def layout_for(sheets: Sequence[Sheet]) -> Layout:
    """Return one layout for all these sheets, whose pages are equally wide.

    The list's type is larger than usual where the grids leave room, and smaller where the list
    would take more than its share.
    """
    page = sheets[0].page
    has_clues = sheets[0].has_clues
    room = min(one.room for one in sheets)
    grids = [one.puzzle.grid for one in sheets]
    smallest = max(page.style.smallest, 2)
    pitch = page.width / (max(grid.width for grid in grids) + FRAME)
    spare = room - pitch * (max(grid.height for grid in grids) + FRAME)
    share = min((CLUES_SHARE if has_clues else LIST_SHARE) * page.bottom, 0.55 * room)
    size = min(max(TYPE_PER_CELL * pitch, USUAL_TYPE, smallest), LARGEST_TYPE)
    while True:
        columns = lowest_columns(page, [one.entries for one in sheets], size, has_clues)
        if columns.height <= (spare if size > USUAL_TYPE else share) or size <= smallest:
            return Layout(room - columns.height, columns)
        size = max(0.95 * size, USUAL_TYPE if size > USUAL_TYPE else 0, smallest)


def largest_side(sheets: Sequence[Sheet]) -> int:
    """Return the rows of the largest square grid that these sheets have room for."""
    length = min(layout_for(sheets).grid_height, sheets[0].page.width)
    return int(length / max(smallest_cell(one.page, one.puzzle, False) for one in sheets) - FRAME)


def key_entries(puzzle: MadeGrid, bank: str) -> list[str]:
    words = [puzzle.words[n] for n in told.listed_order(puzzle, bank)]
    return words if is_looped(puzzle.rule) and bank != "clues" else _numbered(words)


def _entries(puzzle: MadeGrid, bank: str) -> list[str]:
    if bank == "none":
        return [WRITING_LINE for _ in puzzle.words if isinstance(puzzle, MadeStrands)]
    entries = [told.entry(puzzle, n, bank) for n in told.listed_order(puzzle, bank)]
    return _numbered([f"{one} {WRITING_LINE}" for one in entries]) if bank == "clues" else entries


def _numbered(entries: list[str]) -> list[str]:
    return [f"{number}.{told.NO_BREAK}{entry}" for number, entry in enumerate(entries, 1)]
