"""SVG shapes on a page that grows to hold them, with a legend below."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from wordwalk.export.svg.arrows import Curve, bent
from wordwalk.export.svg.geometry import Point, unit
from wordwalk.export.svg.palette import EDGE, FAINT, INK, MUTED, PAPER, colour_of, dashes_of
from wordwalk.words.spelling import clusters, has_right_to_left

MARGIN = 22 + 22j
LEGEND_ROW = 28


class Canvas:
    def __init__(self, title: str) -> None:
        self._title = title
        self._parts: list[str] = []
        self._low = self._high = 0j

    def add(self, tag: str, text: str = "", /, **attributes: object) -> None:
        pairs = [f'{name.replace("_", "-")}="{_value(v)}"' for name, v in attributes.items()]
        ending = f">{escape(text)}</{tag}>" if text else "/>"
        self._parts.append(f"<{tag} {' '.join(pairs)}{ending}")

    def cover(self, centre: Point, reach: float = 0) -> None:
        """Grow the page to hold a square around this point."""
        x, y, low, high = centre.real, centre.imag, self._low, self._high
        self._low = complex(min(low.real, x - reach), min(low.imag, y - reach))
        self._high = complex(max(high.real, x + reach), max(high.imag, y + reach))

    def text(self, centre: Point, text: str, size: float, fill: str = INK, **style: object) -> None:
        # The baseline is worked out here, since not every renderer knows dominant-baseline.
        y = centre.imag + 0.35 * size
        if text[1:] and has_right_to_left(text):
            style["style"] = "unicode-bidi:plaintext"
        self.add("text", text, x=centre.real, y=y, font_size=size, fill=fill, **style)
        self.cover(centre, size / 2)

    def tile(self, centre: Point, tile: str, is_dim: bool) -> None:
        """Write the letters of a tile, in smaller type if there are several."""
        shown = tile.capitalize() if len(tile.capitalize()) == len(tile) else tile  # Not ß as Ss.
        self.letter(centre, shown, 22 / max(1, len(clusters(tile)) * 0.6), is_dim)

    def letter(self, centre: Point, text: str, size: float, is_dim: bool) -> None:
        self.text(centre, text, size, MUTED if is_dim else INK, font_weight=400 if is_dim else 700)

    def rect(self, corner: Point, size: Point, radius: float, **style: object) -> None:
        box = {"x": corner.real, "y": corner.imag, "width": size.real, "height": size.imag}
        self.add("rect", **box, rx=radius, **style)
        self.cover(corner)
        self.cover(corner + size)

    def circle(self, centre: Point, radius: float, **style: object) -> None:
        self.add("circle", cx=centre.real, cy=centre.imag, r=radius, **style)
        self.cover(centre, radius)

    def polygon(self, corners: Sequence[Point], **style: object) -> None:
        self.add("polygon", points=" ".join(map(_pair, corners)), **style)
        for corner in corners:
            self.cover(corner)

    def line(self, points: Sequence[Point], **style: object) -> None:
        self.add("polyline", points=" ".join(map(_pair, points)), fill="none", **style)

    def place(self, other: "Canvas", corner: Point, box: Point) -> float:
        """Draw another picture, as large as fits, in the middle of a box. Return its scale."""
        low, size, parts = other._low, other._high - other._low, other._parts  # noqa: SLF001
        scale = min(box.real / size.real, box.imag / size.imag)
        origin = corner + (box - size * scale) / 2 - low * scale
        self.cover(corner + box)
        self._parts += [
            f'<g transform="translate({_pair(origin)}) scale({scale:.4f})">',
            *parts,
            "</g>",
        ]
        return scale

    def curve(self, curve: Curve, **style: object) -> None:
        start, control, end = curve
        self.add("path", d=f"M{_pair(start)} Q{_pair(control)} {_pair(end)}", fill="none", **style)

    def arrow(
        self, curve: Curve, word_index: int, width: float = 3, colour: str = "", **style: object
    ) -> None:
        """Draw an arrow in the colour of its word, unless another colour is given."""
        start, control, tip = curve
        heading = unit(tip - control)
        base = tip - heading * (5 + 2 * width)
        wing = heading * 1j * (2.2 + width)
        colour = colour or colour_of(word_index)
        line = {"stroke": colour, "stroke_width": width, "stroke_dasharray": dashes_of(word_index)}
        self.curve(Curve(start, control, base), **line, **style)
        self.polygon([tip, base + wing, base - wing], fill=colour, **style)
        self.cover(curve.at(0.5))

    def edge(
        self, start: Point, end: Point, clearance: float, bend: float = 0, head: bool = False
    ) -> None:
        """Draw a graph's edge faintly, short of what is at each end. A one-way one has a `head`."""
        curve = bent(start, end, bend, clearance)
        if head:
            self.arrow(curve, 0, width=1, colour=EDGE)
        else:
            self.curve(curve, stroke=EDGE, stroke_width=1)

    def start_marks(self, starts: Sequence[Point], radius: float, spacing: float) -> None:
        """Draw a ring where each word starts. Words that start together get wider rings."""
        rings: Counter[Point] = Counter()
        for index, start in enumerate(starts):
            self._ring(start, radius + spacing * min(rings[start], 2), index)
            rings[start] += 1

    def _ring(self, centre: Point, radius: float, word_index: int) -> None:
        self.circle(centre, radius, fill="none", stroke=colour_of(word_index), stroke_width=3)

    def legend(self, entries: Sequence[tuple[str, str]]) -> None:
        """Draw a legend below, with each word's start mark and arrow, its name and a remark."""
        if not entries:
            return
        name_width = 12 * max(len(name) for name, _ in entries)
        width = 78 + name_width + 7.5 * max(len(remark) for _, remark in entries)
        available = (self._high - self._low).real
        columns = min(len(entries), max(1, int(available // width)))
        rows = -(-len(entries) // columns)
        left = self._low.real + max(0, available - -(-len(entries) // rows) * width + 18) / 2
        top = self._high.imag + LEGEND_ROW + 4
        for index, (name, remark) in enumerate(entries):
            at = complex(left + index // rows * width, top + index % rows * LEGEND_ROW)
            self._ring(at + 8, 6, index)
            self.arrow(Curve(at + 15, at + 25, at + 42), index)
            self.text(at + 50, name, 15, text_anchor="start")
            self.text(at + 58 + name_width, remark, 12, MUTED, text_anchor="start", font_weight=400)
            self.cover(at + width - 18)

    def caption(self, text: str) -> None:
        centre = complex((self._low + self._high).real / 2, self._high.imag + LEGEND_ROW)
        self.text(centre, text, 13, MUTED, font_weight=400)
        for side in (-1, 1):
            self.cover(centre + side * 3.5 * len(text))

    def svg(self) -> str:
        corner = self._low - MARGIN
        size = self._high - self._low + 2 * MARGIN
        x, y, width, height = map(round, (corner.real, corner.imag, size.real, size.imag))
        card = (
            f'<rect x="{x + 1}" y="{y + 1}" width="{width - 2}" height="{height - 2}" rx="14"'
            f' fill="{PAPER}" stroke="{FAINT}"/>'
        )
        frame = f'width="{width}" height="{height}" viewBox="{x} {y} {width} {height}"'
        return self._document(frame, "Helvetica, Arial", card)

    def page_svg(self, width: float, height: float) -> str:
        """Return the picture as a sheet of paper of so many points."""
        paper = f'<rect x="0" y="0" width="{width}" height="{height}" rx="0" fill="{PAPER}"/>'
        frame = f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"'
        return self._document(frame, "DejaVu Sans, Verdana", paper)

    def _document(self, frame: str, fonts: str, background: str) -> str:
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {frame} role="img" font-weight="700"'
            f' font-family="{fonts}, sans-serif" text-anchor="middle"'
            ' stroke-linecap="round" stroke-linejoin="round">',
            f"<title>{escape(self._title)}</title>",
            background,
            *self._parts,
            "</svg>\n",
        ]
        return "\n".join(lines)


def _value(value: object) -> str:
    return f"{round(value, 1) + 0.0:g}" if isinstance(value, float) else str(value)


def _pair(point: Point) -> str:
    return f"{_value(point.real)},{_value(point.imag)}"
