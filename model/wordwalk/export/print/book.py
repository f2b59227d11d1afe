"""A book: a title page, the rules, a puzzle on each page, and the keys at the back."""

from collections.abc import Iterator, Sequence

from wordwalk.clock import Clock
from wordwalk.errors import counted, quoted, some_of
from wordwalk.export.print.letters import TooLarge, draw_letters
from wordwalk.export.print.page import MARGIN, Page, Style
from wordwalk.export.print.sheets import draw_puzzle, key_entries
from wordwalk.export.svg.palette import BLACK
from wordwalk.made import instructions as told
from wordwalk.made.puzzles import MadeGrid

Titled = tuple[str, MadeGrid]

KEY_BOXES = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # Across and down.
FRONT_PAGES = 2
OUTER_MARGIN = 32
# The inner margins, in inches, that print-on-demand services ask for up to so many pages.
BINDINGS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
THICKEST_BINDING, THUMB = 0.875, 0.3


def book_pages(
    puzzles: Sequence[Titled], title: str, style: Style, bank: str, keys_per_page: int
) -> list[str]:
    numbered = [(f"{n}. {name}", puzzle) for n, (name, puzzle) in enumerate(puzzles, 1)]
    keys = [numbered[n : n + keys_per_page] for n in range(0, len(numbered), keys_per_page)]
    total = FRONT_PAGES + len(numbered) + len(keys)
    pages, svgs = _blank_pages(title, style, total), []

    _title_page(page := next(pages), title, len(puzzles))
    svgs.append(page.svg())
    _rules_page(page := next(pages), puzzles, bank, total - len(keys) + 1)
    svgs.append(page.svg())
    misfits = {}
    for name, puzzle in Clock().counting(numbered, "pages drawn"):
        (page := next(pages)).title(name, 22)
        try:
            draw_puzzle(page, puzzle, bank)
        except TooLarge as error:
            misfits[name] = error
        svgs.append(page.svg())
    if misfits:
        (name, cause), *others = misfits.items()
        also = f" (likewise {some_of(name for name, _ in others)})" * bool(others)
        raise TooLarge(f"{cause}, in {quoted(name)}{also}")
    for some in Clock().counting(keys, "pages of keys drawn"):
        page = next(pages)
        page.style = style._replace(smallest=0)
        page.title("Keys", 14)
        for part, (name, puzzle) in zip(
            page.parts(*KEY_BOXES[keys_per_page], 14), some, strict=False
        ):
            _key(part, name, puzzle, bank)
        svgs.append(page.svg())
    return svgs


def _blank_pages(title: str, style: Style, total: int) -> Iterator[Page]:
    """Odd pages lie on the right, so that their binding is on the left."""
    binding = next((inches for most, inches in BINDINGS.items() if total <= most), THICKEST_BINDING)
    inner = 72 * (binding + THUMB)
    for number in range(1, total + 1):
        is_odd = number % 2
        margins = (inner, OUTER_MARGIN) if is_odd else (OUTER_MARGIN, inner)
        page = Page(title, style._replace(margins=margins))
        if number > 1:
            at = complex(page.left + page.width * is_odd, page.bottom + MARGIN * 0.35)
            anchor = "end" if is_odd else "start"
            page.canvas.text(at, str(number), 10, BLACK, text_anchor=anchor, font_weight=400)
        yield page


def _title_page(page: Page, title: str, puzzles: int) -> None:
    page.top = 0.33 * page.bottom
    page.title(title, 38)
    page.top += 12
    page.paragraph(counted(puzzles, "puzzle"), 16)


def _rules_page(page: Page, puzzles: Sequence[Titled], bank: str, first_key: int) -> None:
    page.top = 0.2 * page.bottom
    page.title("How to play", 22)
    rules = dict.fromkeys(told.instructions(puzzle.rule) for _, puzzle in puzzles)
    remarks = told.remarks(puzzles[0][1], "words" if bank == "none" else bank)
    for text in [*rules, *remarks, f"The keys begin on page {first_key}."]:
        page.top += 6
        page.paragraph(text, 13)


def _key(part: Page, name: str, puzzle: MadeGrid, bank: str) -> None:
    room = part.bottom - part.top
    part.title(name, round(min(16, max(9, room / 25))))
    lines = [", ".join(key_entries(puzzle, bank)), *filter(None, [puzzle.message])]
    size = min(11, max(7, room / 36))
    while (
        below := sum(part.height_of(line, size) + size / 2 for line in lines)
    ) > 0.3 * room and size > 2:
        size *= 0.92
    draw_letters(part, puzzle, part.bottom - part.top - below - 5, told.listed_order(puzzle, bank))
    part.top += 5
    for line in lines:
        part.paragraph(line, size)
