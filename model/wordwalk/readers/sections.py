"""Telling a grid's rows from the title, size line, word list and key around them."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from wordwalk.readers.rows import BARE, Line, is_row

_SIZE = re.compile(r'[\s"]*([0-9]{1,9})(?:[\s,;x×"]+([0-9]{1,9}))?[\s,;"]*', re.IGNORECASE)
_HEADING = re.compile(r"\b(words?|keys?|answers?|solutions?|find|clues?)\b|:\W*$", re.IGNORECASE)


class Sections(NamedTuple):
    size: Line | None
    above: list[Line]
    rows: list[Line]
    below: list[Line]


def find_sections(lines: list[Line], separator: str) -> Sections:
    size = _size_line(lines, separator)
    lines = [line for line in lines if line is not size]
    if (start := _first_row(lines, separator, size)) is None:
        return Sections(size, lines, [], [])
    end = _end_of_rows(lines, start, separator, shape(size)[0] if size else None)
    return Sections(size, lines[:start], lines[start:end], lines[end:])


def _size_line(lines: list[Line], separator: str) -> Line | None:
    """The line of one or two numbers before the first row, unless the tiles are numbers too."""
    for line, following in pairwise(lines):
        alike = len(line.cells) == len(following.cells)
        if _SIZE.fullmatch(line.text):
            return None if alike and "".join(following.cells).isdigit() else line
        if alike and any(line.cells) and is_row(line, separator):
            return None
    return None


def shape(size: Line) -> tuple[int, int]:
    numbers = [int(number) for number in re.findall("[0-9]+", size.text)]
    return numbers[0], numbers[-1]


def _first_row(lines: list[Line], separator: str, size: Line | None) -> int | None:
    for index, line in enumerate(lines):
        if (size and line.number < size.number) or not any(line.cells):
            continue
        following = lines[index + 1 : index + 4]
        if _belongs(line, following[:1], separator) and not _is_title(line, following, separator):
            # Empty rows are holes, but a spreadsheet's padded title takes its spacer rows along.
            empty = sum(1 for _ in takewhile(lambda row: not any(row.cells), lines[:index][::-1]))
            padded_title = index > empty and len(lines[index - empty - 1].cells) == len(line.cells)
            return index if padded_title else index - empty
    # No line looks like letters, yet even rows of long tiles are a grid all the same.
    even = len(lines) > 1 and len({len(line.cells) for line in lines}) == 1
    return 0 if even and separator != BARE else None


def _is_title(line: Line, following: list[Line], separator: str) -> bool:
    """Whether a line that could be a row is set apart from the rows, by a gap or by its case."""
    if len(following) < 2:
        return False
    first, second = following[:2]
    in_title_case = line.text.istitle() and not (first.text.istitle() or second.text.istitle())
    gap = first.number - line.number > second.number - first.number
    if len(line.cells) == len(first.cells):
        return separator == BARE and in_title_case and (gap or first.text.isupper())
    return gap or (separator == BARE and in_title_case)


def _belongs(line: Line, neighbours: list[Line], separator: str) -> bool:
    """Whether a line is a row on its own looks, or fits beside a neighbour that is."""
    return is_row(line, separator) or (
        separator != BARE
        and min(map(len, filter(None, line.cells))) <= 2
        and max(map(len, line.cells)) <= 4
        and any(len(row.cells) == len(line.cells) and is_row(row, separator) for row in neighbours)
    )


def _end_of_rows(lines: list[Line], start: int, separator: str, height: int | None) -> int:
    """Where the text below begins. A doubtful line counts as a row, to be refused if ragged."""
    if not any(is_row(line, separator) for line in lines[start:]):
        return len(lines)
    width = len(lines[start].cells)
    for index in range(start + 1, len(lines)):
        previous, line = lines[index - 1 : index + 1]
        gap = line.number - previous.number > lines[start + 1].number - lines[start].number
        may_be_words = gap and (separator == BARE or max(map(len, line.cells)) > 2)
        if not _belongs(line, [previous], separator):
            if _HEADING.search(line.text) or not _interrupts(lines, index, width, separator, gap):
                return index
        elif may_be_words and (
            index - start == height or not _mostly_of_width(lines, index, width)
        ):
            return index
    return len(lines)


def _interrupts(lines: list[Line], index: int, width: int, separator: str, gap: bool) -> bool:
    """Whether a line that looks like no row has rows after it, or is a mistyped last row."""
    if index + 1 == len(lines):
        return not gap and len("".join("".join(lines[index].cells).split())) == width
    # A word of a list can pass for a bare row, so there only the very next line is evidence.
    later = lines[index + 1 : index + (5 if separator != BARE else 1 if gap else 2)]
    return any(len(r.cells) == width and any(r.cells) and is_row(r, separator) for r in later)


def _mostly_of_width(lines: list[Line], first: int, width: int) -> bool:
    """Whether the paragraph that begins at `first` holds more rows of this width than others."""
    balance = 0
    for index in range(first, len(lines)):
        if lines[index].number - lines[first].number != index - first:
            break
        balance += 1 if len(lines[index].cells) == width else -1
    return balance > 0
