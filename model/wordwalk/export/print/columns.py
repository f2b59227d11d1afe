"""Lists of words or clues in columns, each entry with a box to tick."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from wordwalk.export.print.page import FINE, Page
from wordwalk.words.spelling import is_right_to_left

ROW = 1.4  # Lengths are in sizes of the type.
BOX, GUTTER = 1.2, 1.4  # The room for a tick box, and between columns.
NARROWEST_WRAPPED = 13


class Columns(NamedTuple):
    """How lists are set: their number of columns, the size of their type, and their extent."""

    number: int
    size: float
    width: float
    """The width of one column."""
    height: float


def lowest_columns(
    page: Page, lists: Sequence[Sequence[str]], size: float, may_wrap: bool
) -> Columns:
    """Return the one setting, in type of this size, that keeps the tallest of the lists lowest."""
    widest = max((page.style.fonts.width(one, size) for each in lists for one in each), default=0)
    ways = []
    for number in range(1, max(4, max(map(len, lists)) // 8) + 1):
        room = (page.width - (number - 1) * GUTTER * size) / number - BOX * size
        if number == 1 or widest <= room or (may_wrap and room > NARROWEST_WRAPPED * size):
            way = Columns(number, size, min(widest, room) + BOX * size, 0)
            rows = (sum(map(_rows, part)) for each in lists for part in _dealt(page, each, way))
            ways.append(way._replace(height=size * max(rows)))
    return min(ways, key=lambda way: way.height)


def draw_list(page: Page, entries: Sequence[str], columns: Columns) -> None:
    """Draw a list at the top of what is left of the page. Hebrew and Arabic begin on the right."""
    number, size, width, height = columns
    pitch = min(width + 4 * size, (page.width - width) / max(number - 1, 1))
    way = -1 if is_right_to_left(entries) else 1
    first = page.left + page.width / 2 - way * (pitch * (number - 1) + width) / 2
    for n, column in enumerate(_dealt(page, entries, columns)):
        at = complex(first + way * n * pitch, page.top + size * ROW / 2)
        for lines in column:
            corner = at + 0.35 * size * complex(way - 1, -1)
            page.canvas.rect(corner, size * (0.7 + 0.7j), 1, fill="none", **FINE)
            for row, line in enumerate(lines):
                page.text(at + size * complex(way * BOX, row * 1.2), line, size, way)
            at += 1j * size * _rows(lines)
    page.top += height


def _dealt(page: Page, entries: Sequence[str], columns: Columns) -> list[list[list[str]]]:
    """Return, for each column, the lines of each of its entries."""
    room = columns.width - BOX * columns.size + 0.01  # The margin is for rounding errors.
    blocks = [page.wrapped(entry, columns.size, room) for entry in entries]
    tops = list(accumulate(map(_rows, blocks), initial=0))
    dealt: list[list[list[str]]] = [[] for _ in range(columns.number)]
    for top, lines in zip(tops, blocks, strict=False):
        dealt[int((top + 0.01) * columns.number / tops[-1])].append(lines)
    return dealt


def _rows(lines: list[str]) -> float:
    return ROW + 1.2 * (len(lines) - 1)
