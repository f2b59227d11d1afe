"""The numbers in a list's cells, and the column that says how often each word is used."""

import re
from collections.abc import Callable, Iterable
from itertools import count

from wordwalk.readers.files.cells import Row
from wordwalk.readers.lists.rows import mostly
from wordwalk.readers.lists.table import Table

NUMBER = r"[+-]?[0-9]+(?:[.,][0-9]+)*\.?(?:[eE][+-]?[0-9]+)?%?"

# A comma that marks no thousands, as in 12,5 and 0,125; or points that do, as in 1.234.567.
_DECIMAL_COMMA = re.compile(r"\d,(?!\d{3}\b)\d|(?<![\d,])0,\d|\d\.\d{3}[.,]\d")
_SPACE_IN_A_NUMBER = re.compile(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))")
_COUNT_HEADING = re.compile(r"(?i)count|freq|occurr|score|total|^n$")
_RANK_HEADING = re.compile(r"(?i)ran[gk]|\bid\b|index|len|#")


def number_in(text: str, decimal_commas: bool = False) -> float | None:
    """Return the number that a cell holds, or None. It may have marks between its thousands."""
    if text.isdecimal():
        return float(text)
    if not re.fullmatch(NUMBER, text := _SPACE_IN_A_NUMBER.sub("", text)):
        return None
    if decimal_commas or _DECIMAL_COMMA.search(text):
        text = text.replace(".", "").replace(",", ".")
    text = re.sub("[,%]", "", text)
    return float(text) if text.count(".") < 2 else None


def count_reader(table: Table) -> Callable[[Row], float | None] | None:
    """Return a function that gives a row's count, or None if the table has no counts."""
    columns = [
        column
        for column in table.columns
        if mostly(number_in(cell) is not None for cell in column.cells)
        and not (_RANK_HEADING.search(column.heading) or _is_numbering(column.cells))
    ]
    if not columns:
        return None
    counts = min(columns, key=lambda c: (not _COUNT_HEADING.search(c.heading), -len(c.cells[0])))
    decimal_commas = any(map(_DECIMAL_COMMA.search, counts.cells))
    return lambda row: number_in(counts.of(row) or "0", decimal_commas)


def _is_numbering(cells: Iterable[str]) -> bool:
    """Return whether the numbers run 1, 2, 3, which says nothing of how common a word is."""
    numbers = [number for number in map(number_in, cells) if number is not None]
    return numbers[0] <= 1 and all(a == b for a, b in zip(numbers, count(numbers[0]), strict=False))
