"""A book: its front matter, a puzzle on each page, and the keys at the back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordwalk.clock import Clock
from wordwalk.content.instructions import Cover
from wordwalk.content.puzzles import Titled
from wordwalk.errors import Tell, counted, quoted, some_of
from wordwalk.export.print import front_matter
from wordwalk.export.print.front_matter import Contents
from wordwalk.export.print.keys import key_pages
from wordwalk.export.print.layout import Layout, Sheet, layout_for
from wordwalk.export.print.letters import TooLarge
from wordwalk.export.print.page import MARGIN, SMALLEST_TYPE, Page, Style

OUTER_MARGIN = 32
# What print-on-demand services ask for: pages, and the inner margin in inches up to so many.
FEWEST_PAGES = 24
BINDINGS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
THICKEST_BINDING = 0.875
THUMB = 0.3


def book_pages(
    puzzles: Sequence[Titled], cover: Cover, style: Style, keys_per_page: int, on_note: Tell
) -> list[str]:
    """Return the pages of a book as SVG. With `keys_per_page` 0, it has no keys."""
    style = style._replace(smallest=max(style.smallest, SMALLEST_TYPE))
    binding = _binding(len(puzzles) + (keys_per_page and len(puzzles) // keys_per_page))
    while True:  # A wider margin may take more pages, and more pages a wider margin.
        book = _Book(cover, style, binding, [])
        pages = book.pages(numbered(puzzles), keys_per_page)
        if _binding(len(pages)) <= binding:
            break
        binding = _binding(len(pages))
    for note in book.notes:
        on_note(note)
    if len(pages) < FEWEST_PAGES:
        on_note(
            f"the book has {counted(len(pages), 'page')}; "
            f"a print-on-demand service may ask for {FEWEST_PAGES} or more"
        )
    return pages


def sample_sheets(puzzles: Sequence[Titled], style: Style) -> list[Sheet]:
    """Return the puzzles' sheets, undrawn, with the widest margins that their book can need."""
    book = _Book(Cover("", "", "", ""), style, _binding(2 * len(puzzles) + FEWEST_PAGES), [])
    return book.sheets(numbered(puzzles), 1)


def numbered(puzzles: Sequence[Titled]) -> list[Titled]:
    return [(f"{n}. {name}", puzzle) for n, (name, puzzle) in enumerate(puzzles, 1)]


def _binding(pages: int) -> float:
    return next((inches for most, inches in BINDINGS.items() if pages <= most), THICKEST_BINDING)


@dataclass
class _Book:
    cover: Cover
    style: Style
    binding: float
    notes: list[str]

    def pages(self, puzzles: list[Titled], keys_per_page: int) -> list[str]:
        pages = self._front_matter(puzzles, bool(keys_per_page))
        sheets = self.sheets(puzzles, len(pages) + 1)
        layout = layout_for(sheets)
        misfits = {}
        for (name, _), sheet in zip(puzzles, Clock().counting(sheets, "pages drawn"), strict=True):
            try:
                _draw(sheet, layout)
            except TooLarge as error:
                misfits[name] = error
            pages.append(sheet.page)
        if misfits:
            (name, cause), *others = misfits.items()
            also = f" (likewise {some_of(name for name, _ in others)})" if others else ""
            raise TooLarge(f"{cause}, in {quoted(name)}{also}")
        if keys_per_page:
            first = len(pages) + 1
            pages += key_pages(
                puzzles, keys_per_page, lambda n: self._page(first + n), self.notes.append
            )
        if small := [n for n, page in enumerate(pages, 1) if not page.style.smallest]:
            self.notes.append(
                f"page {some_of(map(str, small), str)}: type under {SMALLEST_TYPE} points, "
                "which a printer may refuse; choose larger paper, or fewer words"
            )
        return [page.svg() for page in pages]

    def _front_matter(self, puzzles: list[Titled], has_keys: bool) -> list[Page]:
        pages: list[Page] = []

        def new_page(is_numbered: bool = True) -> Page:
            pages.append(self._page(len(pages) + 1, is_numbered))
            return pages[-1]

        front_matter.title_page(new_page(False), self.cover, len(puzzles))
        if self.cover.front:
            front_matter.back_of_the_title(new_page(False), self.cover.front)
        keys = [self.style.wording.language.say("Keys")] if has_keys else []
        contents = Contents([*(name for name, _ in puzzles), *keys], self._page(1))
        rules = front_matter.rules_of_a_book(puzzles, self.style.wording)
        first = len(pages) + contents.pages + bool(rules) + 1
        for number in range(contents.pages):
            contents.draw(new_page(), number, first)
        if rules:
            front_matter.rules_page(new_page(), rules, first + len(puzzles) if has_keys else None)
        if any(page.top > page.bottom + MARGIN / 2 for page in pages):
            raise TooLarge("no room for so long a title page, or for such long instructions")
        return pages

    def sheets(self, puzzles: list[Titled], first_page: int) -> list[Sheet]:
        sheets = []
        for number, (name, puzzle) in enumerate(puzzles, first_page):
            (page := self._page(number)).title(name, 22)
            sheets.append(Sheet(page, puzzle))
        return sheets

    def _page(self, number: int, is_numbered: bool = True) -> Page:
        """Return a blank page with its margins.

        Odd pages lie on the right, and are bound on the left.
        """
        inner = 72 * (self.binding + THUMB)
        is_odd = number % 2
        margins = (inner, OUTER_MARGIN) if is_odd else (OUTER_MARGIN, inner)
        page = Page("", self.style._replace(margins=margins))  # A name would become metadata.
        if is_numbered:
            at = complex(
                page.left + page.width if is_odd else page.left, page.bottom + MARGIN * 0.35
            )
            page.text(at, str(number), max(10, self.style.smallest), way=-1 if is_odd else 1)
        return page


def _draw(sheet: Sheet, layout: Layout) -> None:
    """Draw a sheet in the book's layout if it fits, or else in its own, or else in smaller type."""
    for one in (layout, None):
        with suppress(TooLarge):
            return sheet.draw(one)
    if not sheet.page.style.is_large_print:
        sheet.page.style = sheet.page.style._replace(smallest=0)
    return sheet.draw()
