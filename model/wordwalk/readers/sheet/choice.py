"""Choosing among the blocks that the layouts propose, and accounting for the other lines."""

import re
from dataclasses import dataclass, field, replace
from itertools import takewhile
from string import ascii_uppercase

from wordwalk.errors import InputError, quoted
from wordwalk.readers.sheet import margins
from wordwalk.readers.sheet.blocks import Block, blocks_of, stated_size
from wordwalk.readers.sheet.layouts import Bare, Delimited, layouts_for
from wordwalk.readers.sheet.lines import Line, is_heading
from wordwalk.readers.sheet.table import Cells, Table

HEAD_START = 4  # A later block must be this many times likelier than an earlier one.


@dataclass
class Reading:
    """A grid's rows, the text around them, and how they were read."""

    rows: list[Cells]
    notes: list[str] = field(default_factory=list)
    above: list[Line] = field(default_factory=list)
    beside: list[tuple[Line, str]] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)
    separated: bool = False
    """The tiles were set apart, so the rows cannot be a list of words."""


def read_as_rows(lines: list[Line], name: str, unit: str) -> Reading:
    """Where every line is known to be a row, only the layout is in question."""
    table = _whole(lines).table
    table.require_sound(name, unit)
    return Reading(table.rows, table.remarks(), beside=table.beside)


def read_among_text(lines: list[Line], name: str) -> Reading:
    block = _likeliest(lines)
    if block is None or _is_a_stray_word(block, lines):
        # No line looks like letters, yet even rows of long tiles are a grid all the same.
        block = _whole(lines) if len(lines) > 1 else None
        if not (block and isinstance(block.layout, Delimited) and not block.table.fault):
            raise InputError(f"{name}: no rows of letters found")
    above, below = lines[: block.start], lines[block.end :]
    table = block.table
    if above:
        table = margins.cut_lettered_rows(table, block.layout.cells(above[-1].text))
    size = stated_size(above)
    rows = _fitted(table, size[1] if size else (1, 1))
    if rows != table.rows:
        table = replace(table, lines=table.lines[: len(rows)], rows=rows)
    table.require_sound(name, "line")
    notes = [*block.notes, *table.remarks(), *_doubts(table, not _is_bare(block))]
    if size:
        above.remove(size[0])
        rows = _of_size(rows, *size, name)
    above, below = ([o for o in part if re.search(r'[^\s,;|"]', o.text)] for part in (above, below))
    return Reading(rows, notes, above, table.beside, below, separated=not _is_bare(block))


def _is_a_stray_word(block: Block, lines: list[Line]) -> bool:
    """One bare row among other text is no grid, unless a size or a heading marks it off."""
    if len(block.table.rows) > 1 or len(lines) <= 3 or not _is_bare(block):
        return False
    return not (stated_size(lines[: block.start]) or any(map(is_heading, lines[block.end :][:1])))


def _whole(lines: list[Line]) -> Block:
    blocks = (Block(layout, 0, len(lines), layout.table(lines)) for layout in layouts_for(lines))
    return max(blocks, key=lambda block: block.table.weight)


def _likeliest(lines: list[Line]) -> Block | None:
    """Of the readings of the same lines, the fullest; of those that remain, the first likely."""
    proposed = [block for layout in layouts_for(lines) for block in blocks_of(layout, lines)]
    taken, rivals = bytearray(len(lines)), []
    for block in sorted(proposed, key=lambda block: -block.table.weight):
        if block.table.rows and not any(taken[block.start : block.end]):
            taken[block.start : block.end] = b"\1" * (block.end - block.start)
            rivals.append((block.start, _likelihood(block, lines), block))
    best = max((likelihood for _, likelihood, _ in rivals), default=0)
    likely = (r for r in rivals if r[1] * (1 if _could_be_words(r[2]) else HEAD_START) >= best)
    return min(likely, default=(0, 0, None))[2]


def _could_be_words(block: Block) -> bool:
    return _is_bare(block) and len(block.table.rows) < 4 and block.start > 0


def _likelihood(block: Block, lines: list[Line]) -> float:
    """Bare rows could be a title or a list of words, unless they are even and near a square."""
    (width, even), height = block.table.usual_width, len(block.table.rows)
    likelihood = block.table.weight * (3 if width == height > 1 else 1)
    if _is_bare(block):
        likelihood *= even**2 / 3
    if height == 1:
        likelihood /= 20
    if block.is_under_a_heading(lines):
        likelihood /= 30 if _is_bare(block) else 10
    return likelihood


def _is_bare(block: Block) -> bool:
    """Whether its rows are runs of letters, as words are."""
    return isinstance(block.layout, Bare) and block.table.usual_width[0] > 1


def _fitted(table: Table, size: tuple[int, int]) -> list[Cells]:
    """Without the empty last rows that spreadsheets add, but with the holes of a stated size."""
    height, width = size
    empty = sum(1 for _ in takewhile(lambda row: not any(row), reversed(table.rows)))
    rows = table.rows[: max(len(table.rows) - empty, height)]
    missing = width - table.usual_width[0]
    padded = all(re.search(r"[,;\t]\s*$", line.text) for line in table.lines[: len(rows)])
    return [[*row, *[""] * missing] for row in rows] if missing > 0 and padded else rows


def _of_size(rows: list[Cells], line: Line, size: tuple[int, int], name: str) -> list[Cells]:
    height, width = size
    if len(rows) == 1 and len(rows[0]) == height * width:
        return [rows[0][start : start + width] for start in range(0, height * width, width)]
    if size != (len(rows), len(rows[0])):
        cause = f"says {height} x {width}, but the grid is {len(rows)} x {len(rows[0])}"
        raise InputError(f"{name}, line {line.number}: the size line {cause}")
    return rows


def _doubts(table: Table, separated: bool) -> list[str]:
    """What a sound table may still have got wrong."""
    doubts = ["skipped the numbers that label the rows"] * table.lines[0].numbered
    for line, row in zip(table.lines[1:], table.rows[1:], strict=True):
        if not any(row):
            doubts.append(f"read line {line.number} as a row of holes, and read on past it")
            break
    first, second = ("".join(row).upper() for row in [*table.rows, ""][:2])
    runs_on = not second or ord(second[0]) == ord(first[-1:] or " ") + 1
    if separated and len(first) > 2 and first == ascii_uppercase[: len(first)] and not runs_on:
        doubts.append(f"read {quoted(first)} as a row of tiles, not as column labels")
    return doubts
