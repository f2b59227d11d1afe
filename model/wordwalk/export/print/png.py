"""wordwalk's own SVG as a PNG, by resvg.

Text goes in as outlines. resvg would set a Hebrew or Arabic sentence from the left, and the static
site's PNGs are drawn by a browser that lacks the fonts.
"""

import math
import struct
import zlib
from functools import cache
from xml.etree import ElementTree

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from wordwalk.errors import InputError
from wordwalk.export.print.fonts import Fonts, GlyphRun
from wordwalk.export.print.svg_parts import numbers, placed_runs

ZOOM = 2.5
MOST_PIXELS = 40_000_000
HEADER = 33  # The bytes of a PNG's signature and first chunk.
UNITS = 1000  # In the size of the type.


def to_png(svg: str, fonts: Fonts, dpi: int | None = None) -> bytes:
    """Return a PNG that records its resolution. With no `dpi`, a vast picture gets a lower one."""
    root = ElementTree.fromstring(svg)
    outline = cache(_outline)
    for element in list(root.iterfind(".//{*}text")):
        for at, size, run in placed_runs(element, root, fonts):
            move = f"translate({at.real},{at.imag}) scale({size / UNITS})"
            ElementTree.SubElement(element, "path", d=outline(run), transform=move)
        element.tag = "g"
    _, _, width, height = numbers(root.attrib["viewBox"])
    finest = math.sqrt(MOST_PIXELS / (width * height))
    if (zoom := dpi / 72 if dpi else min(ZOOM, finest)) > finest:
        raise InputError(
            f"at {dpi} dpi the picture is over the limit of {MOST_PIXELS:,} pixels; "
            f"it can have up to {int(72 * finest)} dpi"
        )
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    root.set("xmlns", "http://www.w3.org/2000/svg")
    from resvg_py import svg_to_bytes  # The static site puts the browser in its place.

    png = svg_to_bytes(
        svg_string=ElementTree.tostring(root, "unicode"),
        width=round(width * zoom),
        dpi=72,
        skip_system_fonts=True,
    )
    return _with_resolution(bytes(png), zoom)


def _with_resolution(png: bytes, pixels_per_point: float) -> bytes:
    per_metre = round(pixels_per_point * 72 / 0.0254)
    chunk = struct.pack(">4sIIB", b"pHYs", per_metre, per_metre, 1)
    return png[:HEADER] + struct.pack(">I13sI", 9, chunk, zlib.crc32(chunk)) + png[HEADER:]


def _outline(run: GlyphRun) -> str:
    path = SVGPathPen(None, lambda number: f"{number:.0f}")
    scale = UNITS / run.font.face.upem
    for glyph, at in run.glyphs:
        pen = TransformPen(path, (scale, 0, 0, -scale, at.real * UNITS, -at.imag * UNITS))
        run.font.draw_glyph_with_pen(glyph, pen)
    return str(path.getCommands())
