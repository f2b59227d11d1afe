"""wordwalk's own SVG as the pages of a PDF, with real text in embedded fonts."""

import tempfile
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fpdf import FPDF
from fpdf.drawing_primitives import Transform
from fpdf.fonts import TTFFont
from fpdf.output import OutputProducer

from wordwalk.clock import Clock
from wordwalk.content.puzzles import Fields
from wordwalk.export.print.fonts import FEATURES, Fonts, GlyphRun, subset
from wordwalk.export.print.svg_parts import numbers, placed_runs

LARGEST_PAGE = 14_400  # Points; PDF readers go no further.
CELL_BASELINE = 0.3  # How far below the middle of a cell fpdf2 sets it, in sizes of the type.


def to_pdf(svgs: Sequence[str], fonts: Fonts) -> bytes:
    """Return a PDF that has a page for each picture, of that picture's size."""
    characters = "".join({*"&<>\"'"}.union(*svgs))
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(_Printer(fonts, characters, Path(folder))) as printer,
    ):
        for svg in Clock().counting(svgs, "pages printed"):
            printer.print(ElementTree.fromstring(svg))
        return bytes(printer.pdf.output(output_producer_class=_Undated))


class _Undated(OutputProducer):
    """Writes a PDF without the date that fpdf2 insists on, as print-on-demand services ask."""

    def _add_info(self) -> Any:
        info: Any = super()._add_info()
        info.creation_date = None
        return info


class _Printer:
    def __init__(self, fonts: Fonts, characters: str, folder: Path) -> None:
        self._fonts = fonts
        self._characters = characters
        self._folder = folder
        self._names: dict[Any, str] = {}
        self.pdf = pdf = FPDF(unit="pt")
        # The date goes into the file's identifier, and a seed is to give the same bytes.
        pdf.set_creation_date(datetime.fromtimestamp(0, UTC))
        pdf.alias_nb_pages("")  # Or "{nb}" in a title would become the number of pages.
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0

    def print(self, root: Element) -> None:
        left, top, width, height = numbers(root.attrib["viewBox"])
        scale = min(1, LARGEST_PAGE / max(width, height))
        if not self.pdf.page:
            self.pdf.set_title(root.findtext("{*}title", ""))
        self.pdf.add_page(format=(width * scale, height * scale))
        with self.pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
            self._draw(root, root, -left * scale, -top * scale, scale)

    def close(self) -> None:
        """Close the fonts' files, which fpdf2 leaves open if the PDF is never finished."""
        for font in self.pdf.fonts.values():
            if isinstance(font, TTFFont):
                font.close()

    def _draw(self, group: Element, root: Element, x: float, y: float, scale: float) -> None:
        """Draw the elements of a group, which is scaled and then moved by `x` and `y`."""
        ink = None  # Setting it for each letter takes long.
        with self.pdf.transform(Transform.scaling(scale).translate(x, y)):
            for element in group:
                match tag := element.tag.rpartition("}")[2]:
                    case "g":
                        self._draw(element, root, *numbers(element.attrib["transform"]))
                    case "text":
                        if element.attrib["fill"] != ink:
                            self.pdf.set_text_color(ink := element.attrib["fill"])
                        for placed in placed_runs(element, root, self._fonts):
                            self._write(*placed)
                    case "rect" | "circle" | "path" | "polygon" | "polyline":
                        self._shape(tag, element.attrib)

    def _write(self, at: complex, size: float, run: GlyphRun) -> None:
        pdf = self.pdf
        if run.font not in self._names:
            # fpdf2 takes seconds over a whole Chinese font.
            name = self._names[run.font] = f"font{len(self._names)}"
            (path := self._folder / f"{name}.ttf").write_bytes(subset(run.font, self._characters))
            pdf.add_font(name, fname=path)
        pdf.set_font(self._names[run.font], size=size)
        if not run.needs_shaping:  # Forty times as fast.
            pdf.text(at.real, at.imag, run.text)
            return
        direction = "rtl" if run.is_from_the_right else "ltr"
        pdf.set_text_shaping(features=FEATURES, direction=direction)
        pdf.x = at.real
        pdf.y = at.imag - (CELL_BASELINE + 0.5) * size
        pdf.cell(w=run.width * size + 1, h=size, text=run.text)
        pdf.set_text_shaping(False)

    def _shape(self, tag: str, style: dict[str, str]) -> None:
        def lengths(*names: str) -> list[Any]:
            return numbers(" ".join(style.get(name, "") for name in names))

        look: Fields = {}
        paint = ""
        if "stroke" in style:
            paint = "D"
            look.update(draw_color=style["stroke"], line_width=float(style.get("stroke-width", 1)))
        if style["fill"] != "none":
            paint += "F"
            look["fill_color"] = style["fill"]
        if dashes := lengths("stroke-dasharray"):
            look["dash_pattern"] = {"dash": dashes[0], "gap": dashes[1]}
        if "opacity" in style:
            look["fill_opacity"] = look["stroke_opacity"] = float(style["opacity"])
        listed = lengths("points", "d")
        points = list(zip(listed[::2], listed[1::2], strict=True))
        with self.pdf.local_context(**look):
            if tag == "circle":
                x, y, radius = lengths("cx", "cy", "r")
                self.pdf.circle(x, y, radius, paint)
            elif tag == "rect":
                x, y, width, height, radius = lengths("x", "y", "width", "height", "rx")
                self.pdf.rect(x, y, width, height, paint, radius > 0, radius)
            elif tag == "path":
                self.pdf.bezier(points, style=paint)
            else:
                self.pdf.polyline(points, polygon=tag == "polygon", style=paint)
