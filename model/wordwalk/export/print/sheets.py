"""Sheets to hand out, and their keys. They are drawn for a black and white printer."""

from wordwalk.boxed.puzzle import Puzzle, walker
from wordwalk.boxed.statement import rules_of
from wordwalk.export.print.letters import TooLarge, draw_letters, is_looped
from wordwalk.export.print.page import Page, Style
from wordwalk.export.svg.board_picture import LETTER_SIZE, board_canvas
from wordwalk.export.svg.geometry import Walk
from wordwalk.made import instructions as told
from wordwalk.made.puzzles import MadeBoard, MadeGrid

LIST_SHARE, CLUES_SHARE = 0.27, 0.42  # Of a page's height, at most.
GAP = 18


def grid_sheet(puzzle: MadeGrid, title: str, style: Style, bank: str, key: bool) -> str:
    page = _titled(title, style, key)
    if key:
        order = told.listed_order(puzzle, bank)
        _grid_and_list(page, puzzle, key_entries(puzzle, bank), bank, order)
    else:
        page.paragraph(
            " ".join([told.instructions(puzzle.rule), *told.remarks(puzzle, bank)]), 10.5
        )
        draw_puzzle(page, puzzle, bank)
    return page.svg()


def draw_puzzle(page: Page, puzzle: MadeGrid, bank: str) -> None:
    """The grid, its list, and blanks for the message, on what is left of the page."""
    order = [] if bank == "none" else told.listed_order(puzzle, bank)
    entries = [told.entry(puzzle, n, bank) for n in order]
    _grid_and_list(page, puzzle, _numbered(entries) if bank == "clues" else entries, bank, None)


def key_entries(puzzle: MadeGrid, bank: str) -> list[str]:
    words = [puzzle.words[n] for n in told.listed_order(puzzle, bank)]
    return words if is_looped(puzzle.rule) and bank != "clues" else _numbered(words)


def _numbered(entries: list[str]) -> list[str]:
    return [f"{number}.{told.NO_BREAK}{entry}" for number, entry in enumerate(entries, 1)]


def _grid_and_list(
    page: Page, puzzle: MadeGrid, entries: list[str], bank: str, key: list[int] | None
) -> None:
    has_clues = bank == "clues" and not key
    share = CLUES_SHARE if has_clues else LIST_SHARE
    message = puzzle.message if key else told.blanks(puzzle.message, "__")
    below = page.height_of(message, 14) + GAP if message else 0
    gap = GAP if entries else 0
    room = page.bottom - page.top - 6 - below - gap
    # In large print, the grid's letters come before a larger type for the list.
    most = share * page.bottom * (0.8 if page.style.smallest else 1)
    columns = page.fit_list(entries, min(most, 0.55 * room), has_clues)
    page.top += 6
    draw_letters(page, puzzle, room - columns.height, key)
    page.top += gap
    page.draw_list(columns)
    if message:
        page.top += GAP
        page.paragraph(message, 14)


def board_sheet(made: MadeBoard, title: str, style: Style, key: bool) -> str:
    page, par = _titled(title, style, key), told.par_of(made)
    puzzle = Puzzle(made.board, (), ignore_accents=True, also=made.also)
    lines = 0 if key else par + 1
    if key:
        page.paragraph("One answer. There may be others.", 10.5)
    else:
        page.paragraph(told.board_rules(rules_of(puzzle)), 10.5)
        page.paragraph(told.par_line(made), 12, bold=True)
    room = page.bottom - page.top - 30
    spacing = max(min(28, 0.4 * room / max(lines, 1)), 1.4 * page.style.smallest)
    height = min(room - lines * spacing, 520 if key else 400)
    picture = board_canvas(
        made.board, [Walk(w, walker(puzzle)(w)) for w in made.answer] if key else ()
    )
    scale = page.canvas.place(
        picture, complex(page.left, page.top + 8), complex(page.width, height)
    )
    if scale * LETTER_SIZE < max(page.style.smallest, 4):
        raise TooLarge("no room for the board")
    page.top += height + 20
    for number in range(1, lines + 1):
        page.top += spacing
        page.blank(f"{number}.", page.left + 0.14 * page.width, 0.72 * page.width)
    return page.svg()


def _titled(title: str, style: Style, key: bool) -> Page:
    """A key is for the teacher, so it is never in large print."""
    title = f"{title}: key" if key else title
    page = Page(title, style._replace(smallest=0) if key else style)
    page.title(title)
    if not key:
        page.name_line()
    return page
