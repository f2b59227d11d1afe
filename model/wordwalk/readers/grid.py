"""Text to a grid: finding the rows among titles, size lines, word lists and keys."""

import re
from collections.abc import Callable
from itertools import pairwise, takewhile

from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid, require_size
from wordwalk.limits import MAX_GRID_CELLS
from wordwalk.readers.rows import BARE, Line, choose_separator, is_row, split_row
from wordwalk.readers.source import inline_text
from wordwalk.readers.text import Source, name_of, read_content

_SIZE = re.compile(r'[\s"]*([0-9]{1,9})(?:[\s,;x×"]+([0-9]{1,9}))?[\s,;"]*', re.IGNORECASE)
_HEADING = re.compile(r":|\b(words?|keys?|answers?|solutions?|find|clues?)\b", re.IGNORECASE)


def read_grid(source: Source, *, on_skip: Callable[[str], object] | None = None) -> Grid:
    """The grid in inline rows or a file; `-` reads stdin. `on_skip` hears of text left out."""
    if (text := inline_text(source)) is not None:
        rows = re.split("[/\n]", text.strip().removesuffix("/"))
        separator = next((mark for mark in ",;\t " if mark in "".join(map(str.strip, rows))), BARE)
        lines = [Line(n, row, split_row(row, separator)) for n, row in enumerate(rows, 1)]
        return _build(lines, f"{quoted(text)}, row")

    name = name_of(source)
    size, above, rows_found, below = _divide(read_content(source), name)
    grid = _build(_without_padding(rows_found, size), f"{name}, line")
    if size and _shape(size) != (grid.height, grid.width):
        said = "{} x {}".format(*_shape(size))
        cause = f"the size line says {said}, but the grid is {grid.height} x {grid.width}"
        raise InputError(f"{name}, line {size.number}: {cause}")
    for lines, where in [(above, "above"), (below, "below")]:
        if on_skip and (lines := [line for line in lines if any(line.cells)]):
            first, last = lines[0], lines[-1]
            span = f"lines {first.number}-{last.number}" if lines[1:] else f"line {first.number}"
            on_skip(f"{name}: skipped {span} {where} the grid ({quoted(first.text.strip())})")
    return grid


def _divide(text: str, name: str) -> tuple[Line | None, list[Line], list[Line], list[Line]]:
    """The size line, the text above the grid, its rows, and the text below."""
    separator = choose_separator(text)
    lines = _split(text, separator, name)
    size = _size_line(lines, separator)
    lines = [line for line in lines if line is not size]
    start = _first_row(lines, separator, size)
    if start is None:
        raise InputError(f"{name}: no rows of letters found")
    end = _end_of_rows(lines, start, separator)
    return size, lines[:start], lines[start:end], lines[end:]


def _split(text: str, separator: str, name: str) -> list[Line]:
    lines, cells = [], 0
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() or (separator == "\t" and "\t" in line):
            if separator == BARE:  # Refuse an outsize row before spending memory on it.
                require_size(len(line) // 4, name)
            lines.append(Line(number, line, split_row(line, separator)))
            # Room is left for text around the grid; the grid itself is measured later.
            if (cells := cells + len(lines[-1].cells)) > MAX_GRID_CELLS * 1.1:
                require_size(cells, name)
    return lines


def _size_line(lines: list[Line], separator: str) -> Line | None:
    """The line of one or two numbers before the first row, unless the tiles are numbers too."""
    for line, following in pairwise(lines):
        alike = len(line.cells) == len(following.cells)
        if _SIZE.fullmatch(line.text):
            return None if alike and "".join(following.cells).isdigit() else line
        if alike and any(line.cells) and is_row(line, separator):
            return None
    return None


def _shape(size: Line) -> tuple[int, int]:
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
        return separator == BARE and in_title_case and gap
    return gap or (separator == BARE and in_title_case)


def _belongs(line: Line, neighbours: list[Line], separator: str) -> bool:
    """Whether a line is a row on its own looks, or fits beside a neighbour that is."""
    return is_row(line, separator) or (
        separator != BARE
        and min(map(len, filter(None, line.cells))) <= 2
        and max(map(len, line.cells)) <= 4
        and any(len(row.cells) == len(line.cells) and is_row(row, separator) for row in neighbours)
    )


def _end_of_rows(lines: list[Line], start: int, separator: str) -> int:
    """Where the text below begins. A doubtful line counts as a row, to be refused if ragged."""
    if not any(is_row(line, separator) for line in lines[start:]):
        return len(lines)
    width = len(lines[start].cells)
    for index in range(start + 1, len(lines)):
        previous, line = lines[index - 1 : index + 1]
        gap = line.number - previous.number > lines[start + 1].number - lines[start].number
        could_be_words = gap and (separator == BARE or max(map(len, line.cells)) > 2)
        if not _belongs(line, [previous], separator):
            set_apart = gap or not any(previous.cells) or _HEADING.search(line.text)
            if set_apart or not _is_mistyped(line, lines[index + 1 : index + 2], width, separator):
                return index
        elif could_be_words and not _mostly_of_width(lines, index, width):
            return index
    return len(lines)


def _is_mistyped(line: Line, following: list[Line], width: int, separator: str) -> bool:
    """Whether a line that looks like no row has a row after it, or is last and a row long."""
    if not following:
        return len("".join("".join(line.cells).split())) == width
    [row] = following
    return len(row.cells) == width and any(row.cells) and is_row(row, separator)


def _mostly_of_width(lines: list[Line], first: int, width: int) -> bool:
    """Whether the paragraph that begins at `first` holds more rows of this width than others."""
    balance = 0
    for index in range(first, len(lines)):
        if lines[index].number - lines[first].number != index - first:
            break
        balance += 1 if len(lines[index].cells) == width else -1
    return balance > 0


def _without_padding(rows: list[Line], size: Line | None) -> list[Line]:
    """Drop the empty last rows and columns that spreadsheets add, but keep a stated size."""
    height, width = _shape(size) if size else (1, 1)
    while len(rows) > height and not any(rows[-1].cells):
        rows = rows[:-1]
    for row in rows:
        empty = sum(1 for _ in takewhile(lambda cell: not cell, reversed(row.cells)))
        width = max(width, len(row.cells) - empty)
    return [
        row._replace(cells=row.cells[:width] if any(row.cells) else [""] * width) for row in rows
    ]


def _build(rows: list[Line], where: str) -> Grid:
    widths = [len(row.cells) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            cause = f"this row has {len(row.cells)} cell(s), but others have {usual}"
            raise InputError(f"{where} {row.number}: {cause}")
        if not "".join(row.cells).isprintable():
            raise InputError(f"{where} {row.number}: this row has an unprintable character")
    try:
        return Grid(row.cells for row in rows)
    except InputError as error:
        raise InputError(f"{where.rpartition(',')[0]}: {error}") from None
