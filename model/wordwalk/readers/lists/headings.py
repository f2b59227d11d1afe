"""The headings that wordwalk knows, and the row of a table that holds them."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordwalk.files import data_lines
from wordwalk.readers.files.cells import Row, on_one_line
from wordwalk.words.accents import without_accents

MOST_TITLES = 20  # Rows above the headings.

_plain = without_accents("")


class Known(NamedTuple):
    holds: str = ""
    """What a column holds: `word`, `clue`, `theme` or `language`; or "" if that is not known."""
    rank: int = 0
    """Of two columns of words, the one with the lower rank is read."""


def known_heading(cell: str) -> Known:
    """Return what a heading says of its column. `Spelling words (week 3):` holds words."""
    words = re.sub(r"\(.*\)|\b(key|list|bank)\b|:$", " ", cell[:60].lower()).split()
    found = [_known().get(_stem(word)) for word in words]
    return (all(found) and found and found[-1]) or _known().get(_stem("".join(words)), Known())


def heading_row(rows: list[Row], name: str | None) -> int | None:
    """Return the index of the row that has the heading `name`, or else known headings, or None."""
    for at, row in enumerate(rows[:MOST_TITLES]):
        if name and any(is_named(cell, name) for cell in row.cells):
            return at
    # Titles stand above the first row of several cells.
    at = next((at for at, row in enumerate(rows[:MOST_TITLES]) if row.filled[1:]), 0)
    if not rows or (rows[at + 1 :] and not any(row.filled[1:] for row in rows[at + 1 : at + 3])):
        at = 0
    elif at and not rows[at - 1].cells[0] and known_heading(rows[at - 1].filled[0]).holds == "word":
        at -= 1  # A column of row numbers has no heading.
    return at if rows and _are_headings(rows[at].filled, is_alone=not rows[1:]) else None


def is_named(cell: str, name: str) -> bool:
    return on_one_line(cell).casefold() == name.casefold()


def _are_headings(cells: list[str], is_alone: bool) -> bool:
    kinds = [known_heading(cell).holds for cell in cells]
    if len(cells) == 1:  # A list of one column holds words, so its first may well be `clue`.
        return kinds[0] in ("word", "language")
    is_a_sentence = any(cell.count(" ") > 3 for cell in cells)
    return all(kinds) or (any(kinds) and not is_alone and not is_a_sentence)


def _stem(word: str) -> str:
    return _plain(word).removesuffix("s")


@cache
def _known() -> dict[str, Known]:
    rows = map(str.split, data_lines(files("wordwalk_data") / "headings.txt"))
    return {_stem(name): Known(row[0], n) for n, row in enumerate(rows) for name in row[1:]}
