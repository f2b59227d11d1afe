"""Choosing among the blocks that the layouts propose, and accounting for the other lines."""

import re
from dataclasses import dataclass, field, replace
from operator import not_
from string import ascii_uppercase

from more_itertools import ilen, rstrip, sliced

from wordwalk.errors import InputError, quoted
from wordwalk.grid.moves import Size
from wordwalk.readers.grids import margins
from wordwalk.readers.grids.blocks import Block, blocks_of, stated_size
from wordwalk.readers.grids.layouts import Bare, Delimited, layouts_for
from wordwalk.readers.grids.lines import Line, Lines, Remark, is_heading
from wordwalk.readers.grids.tile_rows import Cells, TileRows
from wordwalk.readers.printed import KEY_HEADING, LIST_HEADING


@dataclass
class GridText:
    """A grid's rows, the text around them, and how they were read."""

    rows: list[Cells]
    notes: list[str] = field(default_factory=list)
    above: Lines = field(default_factory=list)
    beside: list[Remark] = field(default_factory=list)
    below: Lines = field(default_factory=list)
    separated: bool = False
    """Whether the tiles were set apart, so that the rows cannot be a list of words."""


def read_as_rows(lines: Lines, unit: str) -> GridText:
    """Read lines that are all known to be rows, in the layout that suits them best."""
    table = _whole(lines).table
    table.require_sound(unit)
    return GridText(table.rows, table.remarks(), beside=table.beside)


def read_among_text(lines: Lines) -> GridText:
    """Find the grid among other lines, such as a title, a list and a key."""
    if counted := _read_by_counts(lines):
        return counted
    block = _likeliest(lines)
    if block is None or _is_a_stray_word(block, lines):
        # No line looks like letters, yet even rows of long tiles are a grid all the same.
        block = _whole(lines) if len(lines) > 1 else None
        if not (block and isinstance(block.layout, Delimited) and not block.table.fault):
            raise InputError("no rows of letters found")
    above = lines[: block.start]
    below = lines[block.end :]
    table = block.table
    if above:
        table = margins.cut_lettered_rows(table, block.layout.cells(above[-1].text))
    size = stated_size(above)
    rows = _fitted(table, size[1] if size else (1, 1))
    if rows != table.rows:
        table = replace(table, lines=table.lines[: len(rows)], rows=rows)
    table.require_sound("line")
    notes = [*block.notes, *table.remarks(), *_doubts(table, not _is_bare(block))]
    if size:
        above.remove(size[0])
        rows = _of_size(rows, *size)
    above, below = ([o for o in part if re.search(r'[^\s,;|"]', o.text)] for part in (above, below))
    return GridText(rows, notes, above, table.beside, below, separated=not _is_bare(block))


def _is_a_stray_word(block: Block, lines: Lines) -> bool:
    """Return whether the block is one bare row that no size or heading marks as a grid."""
    if len(block.table.rows) > 1 or len(lines) <= 3 or not _is_bare(block):
        return False
    return not (stated_size(lines[: block.start]) or any(map(is_heading, lines[block.end :][:1])))


def _whole(lines: Lines) -> Block:
    blocks = (Block(layout, 0, len(lines), layout.table(lines)) for layout in layouts_for(lines))
    return max(blocks, key=lambda block: block.table.weight)


def _read_by_counts(lines: Lines) -> GridText | None:
    """Read a file whose numbers count its rows, columns and words, or return None."""
    rest = [line for line in lines if not re.fullmatch(r"[\s,0-9]{1,30}", line.text)]
    if not 0 < len(lines) - len(rest) <= 3:
        return None
    numbers = " ".join(line.text for line in lines if re.fullmatch(r"[\s,0-9]{1,30}", line.text))
    counts = sorted(map(int, re.findall("[0-9]+", numbers)))
    for n in (n for n in counts[:3] if 0 < n < len(rest) - 1):
        for words, rows in ((rest[:n], rest[n:]), (rest[-n:], rest[:-n])):
            table = _whole(rows).table
            size = [len(rows), table.usual_width[0]]
            fits = counts in (sorted([n, *size]), sorted([n, *set(size)]))
            if fits and not table.fault and not table.long_tiles and size[1] > 1:
                above, below = (words, []) if words[0] is rest[0] else ([], words)
                return GridText(table.rows, table.remarks(), above, [], below, separated=True)
    return None


def _likeliest(lines: Lines) -> Block | None:
    """Return the block that is the grid.

    Each rule in turn keeps the blocks that pass it, unless none does. Then the first block wins.
    """
    if not (blocks := _fullest_readings(lines)):
        return None

    def has_several_rows(block: Block) -> bool:
        return len(block.table.rows) > 1

    def is_no_ragged_list(block: Block) -> bool:
        return not _is_bare(block) or block.table.usual_width[1] > 2 / 3

    def is_no_key(block: Block) -> bool:
        return not block.is_under(KEY_HEADING, lines)

    def is_no_announced_list(block: Block) -> bool:
        is_square = block.table.usual_width[0] == len(block.table.rows)
        return is_square or not (_is_bare(block) and block.is_under(LIST_HEADING, lines))

    def has_a_quarter_of_the_most_letters(block: Block) -> bool:
        return 4 * block.table.weight >= largest.table.weight

    def has_separated_tiles(block: Block) -> bool:
        return not _is_bare(block)

    for rule in (
        has_several_rows,
        is_no_ragged_list,
        is_no_key,
        is_no_announced_list,
        has_a_quarter_of_the_most_letters,
        has_separated_tiles,
    ):
        largest = max(blocks, key=lambda block: block.table.weight)
        blocks = list(filter(rule, blocks)) or blocks
    return min(blocks, key=lambda block: block.start)


def _fullest_readings(lines: Lines) -> list[Block]:
    """Return the proposed blocks. Of two that overlap, the one with more letters stays."""
    proposed = [block for layout in layouts_for(lines) for block in blocks_of(layout, lines)]
    taken = bytearray(len(lines))
    kept = []
    for block in sorted(proposed, key=lambda block: -block.table.weight):
        if block.table.rows and not any(taken[block.start : block.end]):
            taken[block.start : block.end] = b"\1" * (block.end - block.start)
            kept.append(block)
    return kept


def _is_bare(block: Block) -> bool:
    """Return whether the block's rows are unbroken runs of letters, as words are."""
    return isinstance(block.layout, Bare) and block.table.usual_width[0] > 1


def _fitted(table: TileRows, size: Size) -> list[Cells]:
    """Return the rows without a spreadsheet's empty last ones, but with a stated size's holes."""
    height, width = size
    filled = ilen(rstrip(map(any, table.rows), not_))
    rows = table.rows[: max(filled, height)]
    missing = width - table.usual_width[0]
    padded = all(re.search(r"[,;\t]\s*$", line.text) for line in table.lines[: len(rows)])
    return [[*row, *[""] * missing] for row in rows] if missing > 0 and padded else rows


def _of_size(rows: list[Cells], line: Line, size: Size) -> list[Cells]:
    height, width = size
    if len(rows) == 1 and len(rows[0]) == height * width:
        return list(sliced(rows[0], width))
    if size != (len(rows), len(rows[0])):
        raise InputError(
            f"line {line.number}: the size line says {height} x {width}, "
            f"but the grid is {len(rows)} x {len(rows[0])}"
        )
    return rows


def _doubts(table: TileRows, separated: bool) -> list[str]:
    """Return notes on what may have been misread in a table that has no fault."""
    doubts = ["skipped the numbers that label the rows"] if table.lines[0].numbered else []
    for line, row in zip(table.lines[1:], table.rows[1:], strict=True):
        if not any(row):
            doubts.append(f"read line {line.number} as a row of holes, and read on past it")
            break
    first, second = ("".join(row).upper() for row in [*table.rows, ""][:2])
    runs_on = not second or ord(second[0]) == ord(first[-1:] or " ") + 1
    if separated and len(first) > 2 and first == ascii_uppercase[: len(first)] and not runs_on:
        doubts.append(f"read {quoted(first)} as a row of tiles, not as column labels")
    return doubts
