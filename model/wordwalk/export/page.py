"""A sheet of paper, filled from the top down. Lengths are points."""

from collections.abc import Sequence

from wordwalk.errors import InputError, quoted
from wordwalk.export.canvas import Canvas
from wordwalk.export.fonts import Fonts
from wordwalk.export.palette import BLACK, MUTED

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
MARGIN = 42
LEADING = 1.35


class Page:
    def __init__(self, title: str, paper: str, fonts: Fonts) -> None:
        if paper not in PAPERS:
            raise InputError(f"unknown paper {quoted(paper)}; choose from {', '.join(PAPERS)}")
        self.canvas, self._fonts, self._size = Canvas(title), fonts, PAPERS[paper]
        self.left, self.top = float(MARGIN), float(MARGIN)
        self.width, self.bottom = self._size[0] - 2.0 * MARGIN, self._size[1] - float(MARGIN)
        # A long title shrinks, and then takes more lines.
        sizes = (s for s in range(26, 12, -1) if len(self._wrapped(title, s, True)) <= 1 + (s < 19))
        self.paragraph(title, next(sizes, 12), bold=True)

    def svg(self) -> str:
        return self.canvas.page_svg(*self._size)

    def paragraph(self, text: str, size: float, bold: bool = False) -> None:
        for line in self._wrapped(text, size, bold):
            centre = complex(self.left + self.width / 2, self.top + size / 2)
            self.canvas.text(centre, line, size, BLACK, font_weight=700 if bold else 400)
            self.top += size * LEADING
        self.top += 8

    def name_line(self) -> None:
        self.top += 10
        self.blank("Name", self.left, self.width * 0.62)
        self.blank("Date", self.left + self.width * 0.66, self.width * 0.34)
        self.top += 24

    def blank(self, label: str, left: float, width: float) -> None:
        """A label, and a line to write on."""
        self._text(complex(left, self.top), label, 10)
        start = complex(left + self._fonts.width(label, 10) + 6, self.top + 5)
        self.canvas.line([start, complex(left + width, start.imag)], stroke=MUTED, stroke_width=0.6)

    def bank_shape(self, entries: Sequence[str]) -> tuple[float, int, float]:
        """The largest type in which the entries take under a third of the page: its size, the
        columns and the height."""
        widest = max(self._fonts.width(entry, 1) for entry in entries) + 2.6  # With the tick box.
        size = 14.5
        while True:
            size *= 0.96
            most = min(int(self.width // (widest * size)), max(4, len(entries) // 8))
            rows = -(-len(entries) // max(most, 1))
            if most and (height := rows * size * 1.5) <= (self.bottom - MARGIN) * 0.27:
                return size, -(-len(entries) // rows), height

    def bank(self, entries: Sequence[str]) -> None:
        size, columns, _ = self.bank_shape(entries)
        rows = -(-len(entries) // columns)
        widest = max(self._fonts.width(entry, size) for entry in entries) + 1.2 * size
        pitch = min(widest + 4 * size, (self.width - widest) / max(columns - 1, 1))
        left = self.left + (self.width - pitch * (columns - 1) - widest) / 2
        for index, entry in enumerate(entries):
            at = complex(left + index // rows * pitch, self.top + (index % rows + 0.5) * size * 1.5)
            box = {
                "x": at.real,
                "y": at.imag - 0.35 * size,
                "width": 0.7 * size,
                "height": 0.7 * size,
            }
            self.canvas.add("rect", **box, rx=1, fill="none", stroke=MUTED, stroke_width=0.6)
            self._text(at + 1.2 * size, entry, size)

    def _text(self, at: complex, text: str, size: float) -> None:
        self.canvas.text(at, text, size, BLACK, text_anchor="start", font_weight=400)

    def _wrapped(self, text: str, size: float, bold: bool) -> list[str]:
        def fits(line: str) -> bool:
            return self._fonts.width(line, size, bold) <= self.width

        lines = [""]
        for word in text.split():
            if fits(longer := f"{lines[-1]} {word}".strip()):
                lines[-1] = longer
                continue
            lines.append("")
            for letter in word:  # Only a word wider than the page is broken.
                lines += [""] * (not fits(lines[-1] + letter))
                lines[-1] += letter
        return list(filter(None, lines))
