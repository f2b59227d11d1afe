"""The pages of a book that come before its puzzles."""

from collections.abc import Sequence

from more_itertools import consecutive_groups, map_reduce, minmax

from wordwalk.content import instructions as told
from wordwalk.content.puzzles import Titled
from wordwalk.export.print.letters import TooLarge
from wordwalk.export.print.page import LEADING, SMALLEST_TYPE, Page

COLUMN_GAP = 20
ROW = 1.55  # Of the contents, in sizes of their type.


def title_page(page: Page, cover: told.Cover, puzzles: int) -> None:
    page.top = 0.25 * page.bottom
    page.title(cover.title, 38)
    page.top += 8
    count = page.style.wording.language.count("{n} puzzle", "{n} puzzles", puzzles)
    page.paragraph(cover.subtitle or count, 16)
    page.top = max(page.top, 0.75 * page.bottom)
    page.paragraph(cover.author, 16, bold=True)


def back_of_the_title(page: Page, text: str) -> None:
    """Set the text in small print at the foot of the page, in the lines that were typed."""
    for size in (max(size, page.style.smallest) for size in (9, 8, SMALLEST_TYPE)):
        lines = [
            part
            for line in text.split("\n")
            for part in page.wrapped(line, size, page.width) or [""]
        ]
        if (top := page.bottom - len(lines) * size * LEADING) >= page.top:
            for n, line in enumerate(lines):
                page.text(complex(page.left, top + n * size * LEADING), line, size)
            return
    raise TooLarge("no room on one page for the text behind the title")


def rules_of_a_book(puzzles: Sequence[Titled], wording: told.Wording) -> list[str]:
    language, bank, _ = wording
    numbers = map_reduce(
        range(1, len(puzzles) + 1), lambda n: told.instructions(puzzles[n - 1][1].rule, language)
    )
    rules = [f"{_runs(own)}: {rule}" if len(numbers) > 1 else rule for rule, own in numbers.items()]
    remarks = told.remarks(puzzles[0][1], "words" if bank == "none" else bank, language)
    return wording.or_own(*rules, *remarks)


def _runs(numbers: list[int]) -> str:
    """Return rising numbers as text, such as `1–3, 7`."""
    runs = map(minmax, consecutive_groups(numbers))
    return ", ".join(f"{first}–{last}" if first < last else str(first) for first, last in runs)


def rules_page(page: Page, rules: list[str], first_key: int | None) -> None:
    page.top = 0.2 * page.bottom
    page.title(page.say("How to play"), 22)
    where = [page.say("The keys begin on page {page}.", page=first_key)] if first_key else []
    for text in [*rules, *where]:
        page.top += 6
        page.paragraph(text, 13)


class Contents:
    """A table of contents. It has one column if a page then holds it all, and otherwise two."""

    def __init__(self, names: Sequence[str], sample: Page) -> None:
        self._size = size = max(10, sample.style.smallest)
        self._heading(sample)
        self._rows = rows = int((sample.bottom - sample.top) / (size * ROW))
        self._across = 2 if len(names) > rows and sample.width > 30 * size else 1
        room = sample.parts(self._across, 1, COLUMN_GAP)[0].width - 3 * size
        self._lines = [
            (line, None if n else index)
            for index, name in enumerate(names)
            for n, line in enumerate(sample.wrapped(name, size, room))
        ]
        self.pages = -(-len(self._lines) // (rows * self._across))

    def draw(self, page: Page, number: int, first_page: int) -> None:
        """Draw page `number` of the contents, from 0. The first name listed is on `first_page`."""
        self._heading(page)
        for column, part in enumerate(page.parts(self._across, 1, COLUMN_GAP)):
            start = (number * self._across + column) * self._rows
            for row, (line, index) in enumerate(self._lines[start : start + self._rows]):
                at = complex(part.left, part.top + (row + 0.5) * self._size * ROW)
                part.text(at, line, self._size)
                if index is not None:
                    self._leader(part, at, line, str(first_page + index))

    def _heading(self, page: Page) -> None:
        page.title(page.say("Contents"), 22)

    def _leader(self, part: Page, at: complex, line: str, number: str) -> None:
        """Draw the dots that lead the eye from a name to its page number."""
        width = part.style.fonts.width
        free = part.width - width(f"{line}  {number}", self._size)
        dots = " ." * int(free / width(" .", self._size))
        part.text(at + part.width, f"{dots} {number}".strip(), self._size, way=-1)
