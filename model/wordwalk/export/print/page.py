"""A sheet of paper, or a part of one, filled from the top down. Lengths are points."""

import copy
from typing import NamedTuple

from wordwalk.content.instructions import Wording
from wordwalk.export.print.fonts import Fonts
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.palette import BLACK, MUTED
from wordwalk.words.spelling import clusters

MARGIN = 42
LARGE_PRINT = 16
LARGE_KEYS = 12
SMALLEST_TYPE, THINNEST_LINE = 7, 0.75  # What print-on-demand services accept.
LEADING = 1.35
FINE = {"stroke": MUTED, "stroke_width": THINNEST_LINE}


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

    def for_keys(self, smallest: float = 0) -> "Style":
        """Return the style of keys. Their type may go down to `smallest`, except in large print."""
        return self._replace(smallest=LARGE_KEYS if self.is_large_print else smallest)


class Page:
    def __init__(self, name: str, style: Style) -> None:
        self.canvas = Canvas(name)
        self.style = style
        width, height = style.size
        self.left = style.margins[0]
        self.top = float(MARGIN)
        self.width = width - sum(style.margins)
        self.bottom = height - MARGIN
        self.say = style.wording.language.say

    def svg(self) -> str:
        return self.canvas.page_svg(*self.style.size)

    def parts(self, across: int, down: int, gap: float) -> list["Page"]:
        """Return the rest of the page, cut into equal boxes."""
        width = (self.width + gap) / across
        height = (self.bottom - self.top + gap) / down
        parts = [copy.copy(self) for _ in range(across * down)]
        for n, part in enumerate(parts):
            part.left = self.left + n % across * width
            part.top = self.top + n // across * height
            part.width = width - gap
            part.bottom = part.top + height - gap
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
        self.blank(self.say("Name"), 0, 0.62)
        self.blank(self.say("Date"), 0.66, 1)
        self.top += 24

    def blank(self, label: str, start: float, end: float) -> None:
        """Draw a label and a line to write on, between two shares of the page's width."""
        size = max(10, self.style.smallest)
        edge = complex(self.left, self.top)
        self.text(at := edge + start * self.width, label, size)
        line = [at + self.style.fonts.width(label, size) + 6 + 5j, edge + end * self.width + 5j]
        self.canvas.line(line, **FINE)

    def wrapped(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        def fits(line: str) -> bool:
            return self.style.fonts.width(line, size, bold) <= width

        if fits(text):
            return list(filter(None, [text]))
        lines = [""]
        for word in text.split(" "):
            for piece in [f" {word}"] if fits(word) else clusters(f" {word}"):
                if fits(longer := (lines[-1] + piece).lstrip(" ")):
                    lines[-1] = longer
                else:
                    lines.append(piece.lstrip(" "))
        return list(filter(None, lines))

    def text(self, at: complex, text: str, size: float, way: int = 1) -> None:
        anchor = "start" if way > 0 else "end"
        self.canvas.text(at, text, size, BLACK, text_anchor=anchor, font_weight=400)
