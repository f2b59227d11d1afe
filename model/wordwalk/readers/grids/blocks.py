"""The blocks of lines that one layout can read as a grid."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from wordwalk.grid.moves import Size
from wordwalk.readers.grids.layouts import Bare, RowLayout
from wordwalk.readers.grids.lines import Line, Lines, is_heading
from wordwalk.readers.grids.tile_rows import TileRows
from wordwalk.readers.printed import KEY_HEADING, LIST_HEADING

_SIZE = re.compile(r'[\s"]*([0-9]{1,9})(?:[\s,;x×"]+([0-9]{1,9}))?[\s,;"]*', re.IGNORECASE)


@dataclass
class Block:
    """The lines from `start` up to `end`, as one layout reads them."""

    layout: RowLayout
    start: int
    end: int
    table: TileRows
    notes: list[str] = field(default_factory=list)

    def is_under(self, heading: re.Pattern[str], lines: Lines) -> bool:
        """Return whether the block's paragraph has a line above it that matches `heading`."""
        for n in reversed(range(max(self.start - 50, 0), self.start)):
            if heading.search(lines[n].text):
                return True
            if lines[n].gap or lines[n + 1].gap:
                break
        return False


def stated_size(lines: Lines) -> tuple[Line, Size] | None:
    """Return the first line of just one or two numbers, and the height and width that it gives."""
    for line in lines:
        found = _SIZE.fullmatch(line.text[:80])
        column_labels = re.findall("[0-9]+", line.text[:80]) in (["0", "1"], ["1", "2"])
        if found and not (column_labels and lines[-1] is line):
            return line, (int(found[1]), int(found[2] or found[1]))
    return None


def blocks_of(layout: RowLayout, lines: Lines) -> Iterator[Block]:
    sure = [
        not line.is_title and layout.is_row(line, lines[max(n - 1, 0) : n] + lines[n + 1 : n + 2])
        for n, line in enumerate(lines)
    ]
    if not any(sure):
        return
    spacing = _spacing(layout, lines, sure)
    previous = None
    for start, end in _paragraphs(layout, lines, sure, spacing):
        if rows := [n for n in range(start, end) if sure[n]]:
            block = _widened(layout, lines, range(rows[0], rows[-1] + 1), range(start, end))
            if previous and _continues(previous, block, lines):
                joined = f"read on past the blank line above line {lines[block.start].number}"
                table = layout.table(lines[previous.start : block.end])
                block = Block(layout, previous.start, block.end, table, [*previous.notes, joined])
            elif previous:
                yield previous
            previous = block
    if previous:
        yield previous


def _spacing(layout: RowLayout, lines: Lines, sure: list[bool]) -> int:
    """Return the usual number of blank lines between two rows."""
    pairs = (pair for n, pair in enumerate(pairwise(lines[:200])) if sure[n] and sure[n + 1])
    gaps = Counter(
        b.gap for a, b in pairs if len(layout.cells(a.text)) == len(layout.cells(b.text))
    )
    usual = (gap for gap, seen in gaps.items() if seen > 1)
    return min(usual, key=lambda gap: (-gaps[gap], gap), default=0)


def _paragraphs(layout: RowLayout, lines: Lines, sure: list[bool], spacing: int) -> Iterator[Size]:
    start = 0
    for n, (above, line) in enumerate(pairwise(lines), 1):
        if (
            line.gap > spacing
            or above.is_title
            or line.is_title
            or above.numbered != line.numbered
            or (not sure[n] and is_heading(line))
            or (not sure[n] and _is_empty(layout, above) and not _is_empty(layout, line))
        ):
            yield start, n
            start = n
    yield start, len(lines)


def _widened(layout: RowLayout, lines: Lines, rows: range, paragraph: range) -> Block:
    """Return the block of these `rows`, with the lines around them that fit it."""
    start = rows.start
    end = rows.stop
    table = layout.table(lines[start:end])
    while start > paragraph.start and layout.joins(lines[start - 1], table):
        start -= 1
    # Empty rows are holes, but a spreadsheet's padded title takes its spacer rows along.
    if start and len(layout.cells(lines[start - 1].text)) == len(layout.cells(lines[start].text)):
        while _is_empty(layout, lines[start]) and not lines[start].numbered:
            start += 1
    while end < paragraph.stop and layout.joins(lines[end], table):
        end += 1
    # A last line with just a row's letters is a row typed differently, and will be refused.
    if end + 1 == len(lines) == paragraph.stop and not lines[end].numbered:
        above, last = (line.text for line in lines[-2:])
        is_as_wide = len(re.sub(r"[\s,;]", "", last)) == table.usual_width[0]
        is_text = is_heading(lines[end]) or re.search("[0-9]", last)
        if is_as_wide and last.isupper() == above.isupper() and not is_text:
            end += 1
    if range(start, end) != rows:
        table = layout.table(lines[start:end])
    return Block(layout, start, end, table)


def _continues(one: Block, other: Block, lines: Lines) -> bool:
    """Return whether two blocks are one grid, which only a stray blank line parts."""
    if one.end != other.start or lines[one.start].numbered != lines[other.start].numbered:
        return False
    is_announced = any(one.is_under(heading, lines) for heading in (LIST_HEADING, KEY_HEADING))
    is_bare = isinstance(one.layout, Bare)
    if one.table.fault or (is_bare and is_announced):
        return False
    first = len(one.table.rows)
    second = len(other.table.rows)
    width = one.table.usual_width[0]
    other_width, even = other.table.usual_width
    if not is_bare:  # Holes at the ends of the rows count here.
        width, other_width = (len(one.layout.cells(lines[b.start].text)) for b in (one, other))
    if width != other_width or even <= 0.5:
        return second == 1 < first and not is_bare  # A ragged last row.
    if size := stated_size(lines[: min(one.start, 50)]):
        return first < size[1][0]
    if lines[one.start].text.istitle() != lines[other.start].text.istitle() and first == 1:
        return not is_bare
    looks_whole = width in (first, second) or first == second
    return first + second == width or not (looks_whole and max(first, second) > 1)


def _is_empty(layout: RowLayout, line: Line) -> bool:
    return not any(layout.cells(line.text))
