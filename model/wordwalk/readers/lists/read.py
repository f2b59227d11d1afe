"""The one reader of entries. The first form that fits a text is the one that is read."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordwalk.errors import Tell, notes_on, some_of
from wordwalk.readers.files.cells import Row, Sheet
from wordwalk.readers.files.json_data import looks_like_json
from wordwalk.readers.files.text import (
    has_letter,
    numbered_lines,
    require_not_markup,
)
from wordwalk.readers.lists import lines as by_line
from wordwalk.readers.lists.entry import BULLET, Entry, Lines, split_line, with_clue
from wordwalk.readers.lists.from_json import json_entries
from wordwalk.readers.lists.lines import SAMPLE, mostly
from wordwalk.readers.lists.rows import has_only_headings, heading_row, likeliest_mark, split_rows
from wordwalk.readers.lists.table import Asked, Table

_COMMENT = re.compile(r"\s*(#(?![,;\t]| *\|)|//|sep=.$|```\w*\s*$)|[\s|:=\-_,;]*$")
_ONLY_HEADINGS = re.compile(r"(?i)\W*words?([,;\t](count|freq\w*|clue|definition))+\W*")
_TABLE_NAME = re.compile(r"\.(csv|tsv|xls[xmb]?|ods)(\.gz)?$", re.IGNORECASE)
NONE_ASKED = Asked()


class ParsedList(NamedTuple):
    entries: list[Entry]
    columns: list[str]
    """The heading or first cell of each column, if the list is a table."""


def list_lines(text: str) -> Lines:
    """The lines that are not blank, comments or rules."""
    return [(number, line) for number, line in numbered_lines(text) if not _COMMENT.match(line)]


def is_named_as_a_table(name: str) -> bool:
    return _TABLE_NAME.search(name) is not None


def is_hunspell(sample: list[str], name: str) -> bool:
    has_flags = any(re.match(r"[^\s/]+/\w", line) for line in sample)
    return sample[0].strip().isdigit() and (has_flags or name.lower().endswith((".dic", ".dic.gz")))


def parse_entries(
    sheet: Sheet, name: str, on_note: Tell, remedy: str, asked: Asked = NONE_ASKED
) -> ParsedList:
    """The entries of JSON, a table or lines. `remedy` tells the user how to choose a column."""
    require_not_markup(text := sheet.text, name)
    tell = notes_on(name, on_note)
    columns = []
    if looks_like_json(text):
        entries = list(json_entries(text, name, asked.word))
    elif not (lines := list_lines(text)) or _ONLY_HEADINGS.fullmatch(text):
        entries = []
    elif is_hunspell([line for _, line in lines[:SAMPLE]], name):
        tell("a Hunspell dictionary; only its stems are read, not their inflections")
        entries = [Entry(re.split(r"[/\t]| \w\w:", t)[0].strip(), line=n) for n, t in lines[1:]]
    elif not any(asked) and (counted := by_line.read_counted(lines)):
        entries = counted
    elif rows := _as_rows(sheet, lines, name, asked, tell):
        table = Table(rows, asked, name)
        entries = [] if has_only_headings(rows) else list(table.entries())
        columns = [column.label for column in table.columns]
        table.explain(entries, tell, remedy)
    else:
        entries = by_line.read_lines(_below_a_heading(lines, tell), tell)
    if (asked.clue or asked.theme) and not columns:
        tell("it is no table, so it has no column of clues or themes to choose")
    if _is_numbering(entries):
        entries = [entry._replace(uses=None) for entry in entries]
    return ParsedList(entries, columns)


def _as_rows(sheet: Sheet, lines: Lines, name: str, asked: Asked, tell: Tell) -> list[Row] | None:
    """The rows of the table that these lines are or hold, if any. Only text needs guessing."""
    column, heading, cells = any(asked), asked.heading, sheet.rows_on(lines)
    if sheet.tab:  # A lone column of plain cells is a list of lines, perhaps with bullets.
        is_plain = not any(row.cells[1:] or re.search("[,\n]", row.cells[0]) for row in cells)
        if column or not is_plain:
            return cells
    framed = [(number, line) for number, line in lines if line.lstrip().startswith("|")]
    if framed and (column or 3 * len(framed) > len(lines) or likeliest_mark(framed, None)[1]):
        if around := [line.strip() for _, line in lines if not line.lstrip().startswith("|")]:
            tell(f"skipped {some_of(around)}, outside the table")
        return cells or split_rows(framed, "|", name)
    mark, is_headed = likeliest_mark(lines, heading)
    if (
        column
        or is_headed
        or (is_named_as_a_table(name) and (mark or any("," in t for _, t in lines)))
    ):
        return split_rows(lines, mark or ",", name)
    if (
        mark
        and lines[1:]
        and not mostly(_is_a_line_of_its_own(line, mark) for _, line in lines[:SAMPLE])
    ):
        return split_rows(lines, mark, name)
    return None


def _is_a_line_of_its_own(line: str, mark: str) -> bool:
    """Whether the mark only parts bullets, or comes before a clue or inside one."""
    first, *rest = line.strip().split(mark)
    if mark == "\t":  # As flash cards are saved.
        return len(rest) == 1 and has_letter(first) and has_letter(rest[0])
    return bool(BULLET.match(first) or with_clue(first).is_cut or first.endswith(":"))


def _below_a_heading(lines: Lines, tell: Tell) -> Lines:
    rows = [Row(number, [line]) for number, line in lines[:SAMPLE]]
    if (top := heading_row(rows, None)) is None or split_line(lines[top][1])[1:]:
        return lines
    tell(f"skipped {some_of(line.strip() for _, line in lines[: top + 1])}, as a heading")
    return lines[top + 1 :]


def _is_numbering(entries: list[Entry]) -> bool:
    """1, 2, 3... says nothing of how common a word is."""
    numbers = [entry.uses for entry in entries[:20] if entry.uses is not None]
    return numbers[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))
