"""Sheets to hand out, and their keys. They are drawn for a black and white printer."""

from wordwalk.boxed.puzzle import walker
from wordwalk.boxed.statement import rules_of
from wordwalk.content import instructions as told
from wordwalk.content.puzzles import MadeBoard, MadeGrid, puzzle_of
from wordwalk.export.print.layout import Sheet
from wordwalk.export.print.letters import FRAME, TooLarge, draw_letters
from wordwalk.export.print.page import Page, Style
from wordwalk.export.svg.board_picture import LETTER_SIZE, board_canvas
from wordwalk.export.svg.canvas import Canvas

BARE_CELL, BARE_BOARD, LARGEST_BARE = 36, 360, 1440  # Half an inch, 5 inches and 20.
EDGE = 2.4  # Around a bare picture, so that its frame is whole.


def grid_sheet(puzzle: MadeGrid, title: str, style: Style, key: bool) -> str:
    (sheet := headed_sheet(puzzle, title, style, key)).draw()
    return sheet.page.svg()


def headed_sheet(puzzle: MadeGrid, title: str, style: Style, key: bool = False) -> Sheet:
    """Return a sheet that has only its title and its instructions so far."""
    page = _titled(title, style, key)
    if not key:
        page.paragraph(style.wording.of_grid(puzzle), 10.5)
    return Sheet(page, puzzle, key)


def bare_grid(puzzle: MadeGrid, title: str, style: Style, key: bool) -> str:
    """Return the SVG of the letters alone, on a page that just holds them."""
    across = puzzle.grid.width + FRAME
    down = puzzle.grid.height + FRAME
    pitch = min(BARE_CELL, LARGEST_BARE / max(across, down))
    page = _bare(title, style, pitch * across, pitch * down)
    order = told.listed_order(puzzle, style.wording.bank) if key else None
    draw_letters(page, puzzle, pitch * down, order)
    return page.svg()


def board_sheet(made: MadeBoard, title: str, style: Style, key: bool) -> str:
    page = _titled(title, style, key)
    par = told.par_of(made)
    lines = 0 if key else par + 1
    if key:
        page.paragraph(page.say("One answer. There may be others."), 10.5)
    else:
        rules = style.wording.of_board(made, rules_of(puzzle_of(made, ())))
        for text, size, is_bold in zip(rules, (10.5, 12), (False, True), strict=False):
            page.paragraph(text, size, is_bold)
    room = page.bottom - page.top - 30
    spacing = max(min(28, 0.4 * room / max(lines, 1)), 1.4 * page.style.smallest)
    height = min(room - lines * spacing, 520 if key else 400)
    scale = page.canvas.place(
        _board(made, key), complex(page.left, page.top + 8), complex(page.width, height)
    )
    if scale * LETTER_SIZE < max(page.style.smallest, 4):
        raise TooLarge("no room for the board")
    page.top += height + 20
    for number in range(1, lines + 1):
        page.top += spacing
        page.blank(f"{number}.", 0.14, 0.86)
    return page.svg()


def bare_board(made: MadeBoard, title: str, style: Style, key: bool) -> str:
    page = _bare(title, style, BARE_BOARD, BARE_BOARD)
    page.canvas.place(_board(made, key), complex(page.left, page.top), BARE_BOARD * (1 + 1j))
    return page.svg()


def _board(made: MadeBoard, key: bool) -> Canvas:
    walks = [(word, walker(puzzle_of(made, ()))(word)) for word in made.answer]
    return board_canvas(made.board, walks if key else ())


def _bare(title: str, style: Style, width: float, height: float) -> Page:
    size = round(width + 2 * EDGE, 1), round(height + 2 * EDGE, 1)
    page = Page(title, style._replace(size=size, margins=(EDGE, EDGE), smallest=0))
    page.top = EDGE
    return page


def _titled(title: str, style: Style, key: bool) -> Page:
    """Return a new page with its title and, unless it is a key, a line for a name."""
    title = style.wording.language.say("{title}: key", title=title) if key else title
    page = Page(title, style.for_keys() if key else style)
    page.title(title)
    if not key:
        page.name_line()
    return page
