"""One line of a grid file: what separates its cells, and whether it looks like a row."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from wordwalk.readers.text import numbered_lines
from wordwalk.words.spelling import split_letters

BARE = ""  # Each letter is a cell.
_SEPARATORS = [",", ";", "\t", " "]
_SAMPLE_LINES, _SAMPLE_WIDTH = 60, 400


class Line(NamedTuple):
    number: int
    text: str
    cells: Sequence[str]


def split_row(text: str, separator: str) -> Sequence[str]:
    text = unicodedata.normalize("NFC", text)
    if separator == BARE:
        return split_letters(text.strip())
    if separator == " ":
        return text.split()
    cells = text.split(separator)
    if '"' in text:
        with suppress(csv.Error):  # Then the quotation mark is a tile.
            cells = next(csv.reader([text.strip(" ")], delimiter=separator, strict=True))
    return list(map(str.strip, cells))


def is_row(line: Line, separator: str) -> bool:
    """Whether this looks like tiles, as opposed to words."""
    if separator == BARE:
        return not re.search(r"[\s,;]|:$", line.text.strip())
    if max(map(len, line.cells)) <= 2:
        return True
    sizes = [len(split_letters(cell)) for cell in line.cells if cell]
    return max(sizes) <= 2 or sizes.count(1) > len(sizes) / 2


def choose_separator(text: str) -> str:
    """The separator under which two lines in a row first look like rows of one grid."""
    sample = [
        (number, line[:_SAMPLE_WIDTH])
        for number, line in islice(numbered_lines(text), _SAMPLE_LINES)
    ]
    # A size line may be written either way, so it is no evidence.
    sample = [(n, line) for n, line in sample if not re.fullmatch(r"[\d\s,;x]+", line)] or sample
    evidence = {mark: _evidence(sample, mark) for mark in [*_SEPARATORS, BARE]}
    best = max(evidence, key=evidence.__getitem__)
    if evidence[best][0]:
        return best
    if any(is_row(Line(n, line, line), BARE) for n, line in sample):
        return BARE
    return next((mark for mark in _SEPARATORS if all(mark in line for _, line in sample)), BARE)


def _evidence(sample: list[tuple[int, str]], separator: str) -> tuple[int, int]:
    """How strongly the lines speak for a separator (0 to 2), and then how early."""
    lines = [Line(number, text, split_row(text, separator)) for number, text in sample]

    def divided(line: Line) -> bool:
        return len(line.cells) > 1 and is_row(line, separator) and any(line.cells)

    for one, other in pairwise(lines):
        if separator == BARE:
            if divided(one) and divided(other) and len(one.cells) == len(other.cells):
                return 2, -one.number
        elif divided(one) and is_row(other, separator) and _inside(separator, one, other):
            return 2, -one.number
    if separator == BARE:
        return 0, 0
    return next(
        ((1, -row.number) for row in lines if divided(row) and _inside(separator, row)), (0, 0)
    )


def _inside(separator: str, *lines: Line) -> bool:
    """Whether the separator stands between tiles, rather than astray at the end of a line."""
    return separator in ",;" or any(sum(map(bool, line.cells)) > 1 for line in lines)
