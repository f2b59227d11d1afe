"""Reading back the SVG that a `Canvas` wrote, so that one layout serves every format."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wordwalk.export.print.fonts import Fonts, GlyphRun

_LEFT_OF_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def placed_runs(
    element: Element, root: Element, fonts: Fonts
) -> Iterator[tuple[complex, float, GlyphRun]]:
    """Yield a text's runs of glyphs, each after the left end of its baseline and its size."""
    style = root.attrib | element.attrib
    runs = fonts.for_printing(element.text or "", style["font-weight"] == "700")
    size = float(style["font-size"])
    at = complex(float(style["x"]), float(style["y"]))
    at -= _LEFT_OF_ANCHOR[style["text-anchor"]] * size * sum(run.width for run in runs)
    for run in runs:
        yield at, size, run
        at += size * run.width


def numbers(text: str) -> list[float]:
    return list(map(float, re.findall(r"-?[0-9.]+(?:e[+-]?[0-9]+)?", text)))
