"""A file as rows of cells. One separator is chosen for the whole of it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordwalk.errors import InputError
from wordwalk.readers.files.cells import BULLET, Row, Sheet, plain_cell
from wordwalk.readers.files.json_data import looks_like_json
from wordwalk.readers.files.text import numbered_lines, require_not_markup
from wordwalk.readers.lists.from_json import json_cells
from wordwalk.readers.lists.headings import MOST_TITLES, heading_row, known_heading
from wordwalk.readers.lists.separators import BARS, NONE, USUAL, Lines, Separator, separator_named

SAMPLE = 200  # Lines that are enough to judge a list by.

_BLANK_OR_RULE = r'[\s|:=\-_,;"]*$'
_NO_CONTENT = re.compile(rf'\s*(#(?![,;\t]| *\|)|//|"?sep=."?[,;]*$|```\w*\s*$)|{_BLANK_OR_RULE}')


class Choices(NamedTuple):
    """What the user has said of how to read a list. A column is a heading or a number."""

    separator: str | None = None
    headings: bool | None = None
    column: str | None = None
    clue_column: str | None = None
    theme_column: str | None = None

    @property
    def heading(self) -> str | None:
        """The name of a chosen column, by which the row of headings can be found."""
        names = (self.column, self.clue_column, self.theme_column)
        return next((name for name in names if name and not name.isdecimal()), None)


NO_CHOICES = Choices()


@dataclass
class Rows:
    """The rows of a file that hold something, and what the file itself says of them."""

    rows: list[Row]
    separator: Separator = NONE
    has_headings: bool | None = None
    """Whether the first row is headings, or None if the file does not say."""
    skipped: Sequence[str] = ()
    """The title, and any text outside a framed table."""


def mostly(found: Iterable[object]) -> bool:
    flags = list(map(bool, found))
    return sum(flags) > len(flags) / 2


def content_lines(text: str) -> Lines:
    """Return the numbered lines of a text that are not blank, comments or rules."""
    return [(n, line) for n, line in numbered_lines(text) if not _NO_CONTENT.match(line)]


def rows_of(sheet: Sheet, choices: Choices, tried: Sequence[Separator] = USUAL) -> Rows:
    """Split a file into rows of cells, at the separator that was chosen or one of those `tried`."""
    require_not_markup(text := sheet.text)
    if looks_like_json(text):
        cells, has_headings = json_cells(text)
        return Rows([Row(0, row) for row in cells if any(row)], has_headings=has_headings)
    if not (lines := content_lines(text)):
        return Rows([])
    first = lines[0][0]
    top = text.split("\n", first + 1)
    is_apart = _is_set_apart(lines, top)
    declared = dict(
        re.findall(r'(?m)^(?:#|"?(?=sep=))([a-z ]+)[:=](.+?)"?$', "\n".join(top[:first]))
    )
    if mark := choices.separator or declared.get("separator") or declared.get("sep", "")[:1]:
        separator = separator_named(mark)
    else:
        separator = NONE if sheet.tab else _likeliest(lines[:SAMPLE], is_apart, choices, tried)
    read = Rows([], separator)
    if separator is BARS:
        read.skipped = [line for _, line in lines if not BARS.is_in(line)]
        lines = [(number, line) for number, line in lines if BARS.is_in(line)]
    if sheet.rows and separator is (NONE if sheet.tab else BARS):
        rows = [r._replace(cells=list(map(plain_cell, r.cells))) for r in sheet.rows_on(lines)]
    else:
        rows = _split_whole(lines, separator)
    read.rows = [row for row in rows if any(row.cells)]
    _obey_anki(read, declared)
    if is_apart and read.rows[1:] and read.rows[0].line == first:
        _set_first_row_apart(read, choices)
    bullets = [number for number, line in lines[:SAMPLE] if BULLET.match(line)]
    if 2 * len(bullets) > len(lines[:SAMPLE]) and heading_row(read.rows, choices.heading) is None:
        above = [" ".join(row.filled) for row in read.rows[:SAMPLE] if row.line < bullets[0]]
        if not choices.headings and not read.has_headings:
            read.skipped = [*read.skipped, *above]
            read.rows = read.rows[len(above) :]
    return read


def _is_set_apart(lines: Lines, top: list[str]) -> bool:
    """Return whether a blank line or a rule is under the first line, and not under every line."""
    if len(lines) < 2 or not re.match(_BLANK_OR_RULE, top[lines[0][0]]):
        return False
    return len(lines) == 2 or lines[1][0] - lines[0][0] > lines[2][0] - lines[1][0]


def _set_first_row_apart(read: Rows, choices: Choices) -> None:
    """Take an underlined first row for headings in a frame. Otherwise it may be a title."""
    first, second = (row.filled for row in read.rows[:2])
    if read.separator is BARS:
        read.has_headings = True
    elif heading_row(read.rows, choices.heading) != 0 and (
        len(first) < max(len(second), 2) or read.separator.is_before_a_clue
    ):
        read.skipped = [" ".join(read.rows.pop(0).filled)]


def _likeliest(
    lines: Lines, has_a_title: bool, choices: Choices, tried: Sequence[Separator]
) -> Separator:
    """Return the separator that parts known headings, or else the first that most lines have."""
    for separator in (*USUAL, *map(separator_named, "|=#/")):
        candidates = [line for line in lines if separator is not BARS or BARS.is_in(line[1])]
        rows = [row for row in separator.split(candidates[: 2 * MOST_TITLES]) if row.filled]
        top = heading_row(rows, choices.heading)
        if top is not None and rows[top].cells[1:]:
            return separator
    texts = [line for _, line in lines[has_a_title:] if not known_heading(line).holds]
    return next((one for one in tried if mostly(map(one.is_in, texts))), NONE)


def _split_whole(lines: Lines, separator: Separator) -> list[Row]:
    """Split the lines, and refuse an open quotation mark, which would swallow the rest."""
    added = lines[-1][0] + 1
    *rows, last = [Row(lines[0][0], []), *separator.split([*lines, (added, "end")])]
    if last.line != added:
        raise InputError(f"line {last.line}: a quotation mark from here on is not closed")
    return rows


def _obey_anki(read: Rows, declared: dict[str, str]) -> None:
    """Use the column names that an Anki export declares, and empty the columns that are its own."""
    if "separator" in declared and "columns" in declared:
        read.rows[:0] = read.separator.split([(0, declared["columns"])])
        read.has_headings = True
    own = [int(n) for key, n in declared.items() if key.endswith(" column") and n.isdecimal()]
    for row in read.rows if own else ():
        row.cells[:] = ["" if n in own else cell for n, cell in enumerate(row.cells, 1)]
