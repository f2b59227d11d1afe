"""A sheet of paper, or a part of one, filled from the top down. Lengths are points."""

import copy
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from wordwalk.content.instructions import Wording
from wordwalk.export.print.fonts import Fonts
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.palette import BLACK, MUTED
from wordwalk.words.spelling import clusters, is_right_to_left

MARGIN = 42
LARGE_PRINT = 16
SMALLEST_TYPE, THINNEST_LINE = 7, 0.75  # What print-on-demand services accept.
LEADING = 1.35
ROW = 1.4  # Of a list, in sizes of its type.
BOX, GUTTER = 1.2, 1.4  # The room for a tick box, and between columns.
_FINE = {"stroke": MUTED, "stroke_width": THINNEST_LINE}


class Style(NamedTuple):
    size: tuple[float, float]
    fonts: Fonts
    smallest: float = 0
    """The size below which no type may be."""
    margins: tuple[float, float] = MARGIN, MARGIN
    """The left margin and the right one."""
    wording: Wording = Wording()

    @property
    def is_large_print(self) -> bool:
        return self.smallest >= LARGE_PRINT


class Columns(NamedTuple):
    """A list as it is to be set. `entries` has, for each column, the lines of each entry."""

    entries: list[list[list[str]]]
    size: float
    width: float

    @property
    def height(self) -> float:
        return self.size * max((sum(map(_rows, column)) for column in self.entries), default=0)


class Page:
    def __init__(self, name: str, style: Style) -> None:
        self.canvas, self.style, (width, height) = Canvas(name), style, style.size
        self.left, self.top = style.margins[0], float(MARGIN)
        self.width, self.bottom = width - sum(style.margins), height - float(MARGIN)

    def svg(self) -> str:
        return self.canvas.page_svg(*self.style.size)

    def parts(self, across: int, down: int, gap: float) -> list["Page"]:
        """Return the rest of the page, cut into equal boxes."""
        width, height = (self.width + gap) / across, (self.bottom - self.top + gap) / down
        parts = [copy.copy(self) for _ in range(across * down)]
        for n, part in enumerate(parts):
            part.left, part.top = self.left + n % across * width, self.top + n // across * height
            part.width, part.bottom = width - gap, part.top + height - gap
        return parts

    def title(self, text: str, largest: int = 26) -> None:
        """Set a title. A long one shrinks, and then takes more lines."""
        for size in range(largest, largest // 2 - 2, -1):
            if len(self.wrapped(text, size, self.width, True)) <= 1 + (size < 0.73 * largest):
                break
        self.paragraph(text, size, bold=True)

    def paragraph(self, text: str, size: float, bold: bool = False) -> None:
        size = max(size, self.style.smallest)
        for line in self.wrapped(text, size, self.width, bold):
            centre = complex(self.left + self.width / 2, self.top + size / 2)
            self.canvas.text(centre, line, size, BLACK, font_weight=700 if bold else 400)
            self.top += size * LEADING
        self.top += min(8, size / 2)

    def height_of(self, text: str, size: float) -> float:
        size = max(size, self.style.smallest)
        return len(self.wrapped(text, size, self.width)) * size * LEADING

    def name_line(self) -> None:
        self.top += 10
        self.blank(self.style.wording.language.say("Name"), self.left, self.width * 0.62)
        self.blank(
            self.style.wording.language.say("Date"),
            self.left + self.width * 0.66,
            self.width * 0.34,
        )
        self.top += 24

    def blank(self, label: str, left: float, width: float) -> None:
        """Draw a label, and a line to write on after it."""
        size = max(10, self.style.smallest)
        self.text(complex(left, self.top), label, size)
        start = complex(left + self.style.fonts.width(label, size) + 6, self.top + 5)
        self.canvas.line([start, complex(left + width, start.imag)], **_FINE)

    def fit_list(self, entries: Sequence[str], most_height: float, may_wrap: bool) -> Columns:
        """Return a list in the largest type that keeps to the height, or the smallest allowed."""
        size = max(14, 1.15 * self.style.smallest)
        while True:
            counts = range(1, min(max(4, len(entries) // 8), len(entries)) + 1)
            ways = filter(
                None, (self._in_columns(entries, count, size, may_wrap) for count in counts)
            )
            best = min(ways, key=lambda way: way.height, default=Columns([], size, 0))
            if best.height <= most_height or size <= max(self.style.smallest, 2):
                return best
            size = max(0.95 * size, self.style.smallest)

    def draw_list(self, columns: Columns) -> None:
        """Draw a list with a box to tick for each entry. Hebrew and Arabic begin on the right."""
        entries, size, width = columns
        pitch = min(width + 4 * size, (self.width - width) / max(len(entries) - 1, 1))
        way = -1 if is_right_to_left(line for c in entries for lines in c for line in lines) else 1
        first = self.left + self.width / 2 - way * (pitch * (len(entries) - 1) + width) / 2
        for n, column in enumerate(entries):
            at = complex(first + way * n * pitch, self.top + size * ROW / 2)
            for lines in column:
                side, corner = 0.7 * size, at + 0.35 * size * complex(way - 1, -1)
                box = {"x": corner.real, "y": corner.imag, "width": side, "height": side}
                self.canvas.add("rect", **box, rx=1, fill="none", **_FINE)
                for row, line in enumerate(lines):
                    self.text(at + size * complex(way * BOX, row * 1.2), line, size, way)
                at += 1j * size * _rows(lines)
        self.top += columns.height

    def wrapped(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        def fits(line: str) -> bool:
            return self.style.fonts.width(line, size, bold) <= width

        if fits(text):
            return list(filter(None, [text]))
        lines = [""]
        for word in text.split(" "):
            if fits(longer := f"{lines[-1]} {word}".strip(" ")):
                lines[-1] = longer
            elif fits(word):
                lines.append(word)
            else:
                lines.append("")
                for letter in clusters(word):
                    if not fits(lines[-1] + letter):
                        lines.append("")
                    lines[-1] += letter
        return list(filter(None, lines))

    def _in_columns(
        self, entries: Sequence[str], count: int, size: float, may_wrap: bool
    ) -> Columns | None:
        room = (self.width - (count - 1) * GUTTER * size) / count - BOX * size
        widest = max(self.style.fonts.width(entry, size) for entry in entries)
        if count > 1 and widest > room and not (may_wrap and room > 13 * size):
            return None
        blocks = [self.wrapped(entry, size, room) for entry in entries]
        tops = list(accumulate(map(_rows, blocks), initial=0))
        columns: list[list[list[str]]] = [[] for _ in range(count)]
        for top, lines in zip(tops, blocks, strict=False):
            columns[int((top + 0.01) * count / tops[-1])].append(lines)
        return Columns(list(filter(None, columns)), size, min(widest, room) + BOX * size)

    def text(self, at: complex, text: str, size: float, way: int = 1) -> None:
        anchor = "start" if way > 0 else "end"
        self.canvas.text(at, text, size, BLACK, text_anchor=anchor, font_weight=400)


def _rows(lines: list[str]) -> float:
    return ROW + 1.2 * (len(lines) - 1)
