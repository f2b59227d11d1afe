"""A table's cells, whatever file they came from."""

import html
import re
from typing import NamedTuple

from wordwalk.words.spelling import squeezed

INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
BULLET = re.compile(
    r"(?m)^\s*(?:(?:[-+*–—]|_+|\[[ x]\])\s+|[•·◦▪●○☐□✓\uf0b7]\s*|[0-9]+[.)](?![0-9])\s*)++"
)

_LINE_BREAK = re.compile(r"(?i)</?(br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"(?i)</?[a-z]+[1-6]?(\s[^<>]*)?/?>|\[sound:[^\[\]]*\]")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)([^\s*_`](?:[^*_`]*[^\s*_`])?)\1(?![\w*])")
_QUOTED = re.compile(r"""^\s*(["“'])([^"“”]+)(?:\1|”)\s*$""")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """A cell may have several lines."""
    merged: tuple[range, ...] = ()
    """The columns that a cell is merged across. Its text is in the first of them."""

    def over(self, column: int) -> str:
        """Return the cell that covers a column, unless it is a title across the whole row."""
        at = column
        for span in self.merged:
            if column in span and len(span) < len(self.cells):
                at = span[0]
        return self.cells[at] if at < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Sheet(NamedTuple):
    """What a file holds, or one tab of a workbook."""

    text: str
    rows: list[Row] | None = None
    """Its tables, if the file keeps their cells apart. They are in the text too."""
    tab: str = ""

    def rows_on(self, lines: list[tuple[int, str]]) -> list[Row]:
        """Return the filled rows that stand on these numbered lines of the text."""
        kept = dict(lines)
        return [row for row in self.rows or () if row.filled and row.line in kept]


def tidy_cell(text: str) -> str:
    """Return a cell without blank lines and stray spaces."""
    lines = map(squeezed, INVISIBLE.sub("", text).splitlines())
    return "\n".join(filter(None, lines))


def plain_cell(text: str) -> str:
    """Return a list's cell without HTML, bullets, numbering, emphasis and quotation marks."""
    if text.isalnum():
        return text
    if re.search("[<&]|sound:", text):
        text = _TAG.sub("", _LINE_BREAK.sub("\n", text))
        text = re.sub(r"&#?\w{1,9};", lambda entity: html.unescape(entity[0]), text)
    return undressed(text)


def undressed(text: str) -> str:
    """Return an entry without bullets, numbering, emphasis and surrounding quotation marks."""
    return tidy_cell(BULLET.sub("", _QUOTED.sub(r"\2", _EMPHASIS.sub(r"\2", text))))


def on_one_line(cell: str) -> str:
    return cell.replace("\n", " ")
