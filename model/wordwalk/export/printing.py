"""wordwalk's own SVG as PNG or PDF, so that one layout serves every format."""

import io
import json
import math
import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import groupby
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from wordwalk.clock import Clock
from wordwalk.errors import InputError, quoted
from wordwalk.export.fonts import Fonts, needs_shaping
from wordwalk.export.rendering import rendered

ZOOM = 2.5
MOST_PIXELS = 40_000_000
LONG_SVG = 200_000  # Characters. Such a picture takes a second or more.
LARGEST_PAGE = 14_400  # Points; PDF readers go no further.


def to_png(svg: str, fonts: Fonts) -> bytes:
    root = ElementTree.fromstring(svg)
    for text in root.iterfind(".//{*}text"):
        fonts.for_text(text.text or "", bold=False)
    _, _, width, height = _numbers(root.attrib["viewBox"])
    zoom = min(ZOOM, math.sqrt(MOST_PIXELS / (width * height)))
    order = {
        "svg_string": re.sub('font-family="[^"]*"', 'font-family="sans-serif"', svg, count=1),
        "width": round(width * zoom),
        "dpi": 72,
        "skip_system_fonts": True,
        "font_files": fonts.files,
        "sans_serif_family": fonts.family,
    }
    return (_rendered_apart if len(svg) > LONG_SVG else rendered)(order)


def _rendered_apart(order: dict[str, Any]) -> bytes:
    """In another process, since resvg cannot be interrupted, and stops every thread meanwhile."""
    import subprocess

    clock, pipe = Clock(), subprocess.PIPE
    clock.stage = "drawing the picture"
    argv = [sys.executable, "-P", "-m", "wordwalk.export.rendering"]
    child = subprocess.Popen(argv, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
    with ThreadPoolExecutor(1) as waiter:
        png = waiter.submit(child.communicate, json.dumps(order).encode())
        try:
            while not wait([png], 0.1).done:
                clock.check()
        finally:
            child.kill()
    if child.returncode:
        raise InputError("the picture could not be drawn, perhaps for lack of memory")
    return png.result()[0]


def to_pdf(svgs: Sequence[str], fonts: Fonts) -> bytes:
    """A page for each picture, of its size, with real text in an embedded font."""
    from reportlab.pdfgen.canvas import Canvas

    plain = fonts.for_text("", bold=False).fontName
    pdf = Canvas(file := io.BytesIO(), invariant=True, initialFontName=plain)
    roots = list(map(ElementTree.fromstring, svgs))
    pdf.setTitle(roots[0].findtext("{*}title"))
    pdf.setCreator("wordwalk")
    pdf.setAuthor("")
    pdf.setSubject("")
    for root in Clock().counting(roots, "pages printed"):
        left, top, width, height = _numbers(root.attrib["viewBox"])
        scale = min(1, LARGEST_PAGE / max(width, height))
        pdf.setPageSize((width * scale, height * scale))
        pdf.transform(scale, 0, 0, -scale, -left * scale, (top + height) * scale)
        pdf.setLineCap(1)
        pdf.setLineJoin(1)
        _draw(pdf, root, root.attrib, fonts)
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def _draw(pdf: Any, group: Element, inherited: dict[str, str], fonts: Fonts) -> None:
    for tag, elements in groupby(group, lambda element: element.tag.rpartition("}")[2]):
        if tag == "text":
            _texts(pdf, [(text.text or "", inherited | text.attrib) for text in elements], fonts)
            continue
        for element in elements:
            pdf.saveState()
            if tag == "g":
                x, y, scale = _numbers(element.attrib["transform"])
                pdf.transform(scale, 0, 0, scale, x, y)
                _draw(pdf, element, inherited, fonts)
            elif tag != "title":
                _shape(pdf, tag, element.attrib)
            pdf.restoreState()


def _texts(pdf: Any, texts: list[tuple[str, dict[str, str]]], fonts: Fonts) -> None:
    """In one text object, and upright again. An object for each letter takes thrice as long."""
    pdf.saveState()
    pdf.scale(1, -1)
    writer, last_font, last_fill = pdf.beginText(), None, None
    for text, style in texts:
        font = fonts.for_text(text, bold=style["font-weight"] == "700")
        size, fill = float(style["font-size"]), style["fill"]
        if needs_shaping(text):
            raise InputError(
                f"a PDF cannot set the script of {quoted(text)}; write a PNG or an SVG"
            )
        if (font, size) != last_font:
            writer.setFont(font.fontName, size)
        if fill != last_fill:
            writer.setFillColorRGB(*(channel / 255 for channel in bytes.fromhex(fill[1:])))
        last_font, last_fill = (font, size), fill
        shift = {"start": 0, "middle": 0.5, "end": 1}[style["text-anchor"]]
        writer.setTextOrigin(
            float(style["x"]) - shift * font.stringWidth(text, size), -float(style["y"])
        )
        writer.textLine(text)
    pdf.drawText(writer)
    pdf.restoreState()


def _shape(pdf: Any, tag: str, style: dict[str, str]) -> None:
    def numbers(*names: str) -> Iterator[float]:
        return (float(style.get(name, 0)) for name in names)

    fill, stroke = (style.get(name, "none") != "none" for name in ("fill", "stroke"))
    opacity = float(style.get("opacity", 1))
    if fill:
        pdf.setFillColor(style["fill"], opacity)
    if stroke:
        pdf.setStrokeColor(style["stroke"], opacity)
        pdf.setLineWidth(float(style.get("stroke-width", 1)))
        pdf.setDash(_numbers(style.get("stroke-dasharray", "")))
    path = pdf.beginPath()
    if tag == "rect":
        path.roundRect(*numbers("x", "y", "width", "height", "rx"))
    elif tag == "circle":
        path.circle(*numbers("cx", "cy", "r"))
    elif tag == "path":  # One quadratic curve.
        x0, y0, x1, y1, x2, y2 = _numbers(style["d"])
        path.moveTo(x0, y0)
        path.curveTo(
            (x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3, x2, y2
        )
    else:
        first, *rest = map(_numbers, style["points"].split())
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if tag == "polygon":
            path.close()
    pdf.drawPath(path, stroke=stroke, fill=fill)


def _numbers(text: str) -> list[float]:
    return list(map(float, re.findall(r"-?[0-9.]+(?:e[+-]?[0-9]+)?", text)))
