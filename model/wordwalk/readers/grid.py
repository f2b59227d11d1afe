"""Text to a grid."""

import re
from collections.abc import Callable
from itertools import islice, takewhile

from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid, require_size
from wordwalk.limits import MAX_GRID_CELLS
from wordwalk.readers.rows import BARE, Line, choose_separator, split_row
from wordwalk.readers.sections import find_sections, shape
from wordwalk.readers.source import inline_text
from wordwalk.readers.text import Source, name_of, read_content

LONGEST_TILE = 8


def read_grid(source: Source, *, on_skip: Callable[[str], object] | None = None) -> Grid:
    """The grid in inline rows or a file; `-` reads stdin. `on_skip` hears of text left out."""
    if (text := inline_text(source)) is not None:
        rows = re.split("[/\n]", text.strip().removesuffix("/"))
        separator = next((mark for mark in ",;\t " if mark in "".join(map(str.strip, rows))), BARE)
        lines = [Line(n, row, split_row(row, separator)) for n, row in enumerate(rows, 1)]
        return _build(lines, quoted(text), "row")

    name = name_of(source)
    text = read_content(source)
    separator = choose_separator(text)
    size, above, rows_found, below = find_sections(_split(text, separator, name), separator)
    if not rows_found:
        raise InputError(f"{name}: no rows of letters found")
    grid = _build(_without_padding(rows_found, size), name, "line")
    if size and (said := shape(size)) != (grid.height, grid.width):
        cause = f"says {said[0]} x {said[1]}, but the grid is {grid.height} x {grid.width}"
        raise InputError(f"{name}, line {size.number}: the size line {cause}")
    for lines, where in [(above, "above"), (below, "below")]:
        if on_skip and (lines := [line for line in lines if any(line.cells)]):
            first, last = lines[0], lines[-1]
            span = f"lines {first.number}-{last.number}" if lines[1:] else f"line {first.number}"
            on_skip(f"{name}: skipped {span} {where} the grid ({quoted(first.text.strip())})")
    return grid


def _split(text: str, separator: str, name: str) -> list[Line]:
    if text.count("\n") >= MAX_GRID_CELLS:  # Splitting so many lines would be slow.
        require_size(sum(1 for _ in islice(re.finditer(r"\S.*", text), MAX_GRID_CELLS + 1)), name)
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


def _without_padding(rows: list[Line], size: Line | None) -> list[Line]:
    """Drop the empty last rows and columns that spreadsheets add, but keep a stated size."""
    height, width = shape(size) if size else (1, 1)
    while len(rows) > height and not any(rows[-1].cells):
        rows = rows[:-1]
    for row in rows:
        empty = sum(1 for _ in takewhile(lambda cell: not cell, reversed(row.cells)))
        width = max(width, len(row.cells) - empty)
    # An empty line that is narrower than the grid is a blank line, not a row of holes.
    kept = [row for row in rows if any(row.cells) or len(row.cells) >= width]
    return [row._replace(cells=row.cells[:width]) for row in kept]


def _build(rows: list[Line], name: str, unit: str) -> Grid:
    widths = [len(row.cells) for row in rows]
    usual = max(dict.fromkeys(widths), key=widths.count)
    for row in rows:
        if len(row.cells) != usual:
            cause = f"this row has {len(row.cells)} cell(s), but others have {usual}"
            raise InputError(f"{name}, {unit} {row.number}: {cause}")
        if max(map(len, row.cells), default=0) > LONGEST_TILE:
            cause = f"{quoted(max(row.cells, key=len))} is among the rows, but is no tile"
            raise InputError(f"{name}, {unit} {row.number}: {cause}")
        if not "".join(row.cells).isprintable():
            raise InputError(f"{name}, {unit} {row.number}: this row has an unprintable character")
    try:
        return Grid(row.cells for row in rows)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
