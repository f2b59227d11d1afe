"""Reading back the SVG that a `Canvas` wrote, so that one layout serves every format."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wordwalk.export.print.fonts import Fonts, GlyphRun

_LEFT_OF_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


class Text(NamedTuple):
    size: float
    fill: str
    runs: list[tuple[complex, GlyphRun]]
    """The text's runs of glyphs, each with the left end of its baseline."""


def placed_text(element: Element, root: Element, fonts: Fonts) -> Text:
    style = root.attrib | element.attrib
    runs = fonts.for_printing(element.text or "", style["font-weight"] == "700")
    size, at, placed = float(style["font-size"]), complex(float(style["x"]), float(style["y"])), []
    at -= _LEFT_OF_ANCHOR[style["text-anchor"]] * size * sum(run.width for run in runs)
    for run in runs:
        placed.append((at, run))
        at += size * run.width
    return Text(size, style["fill"], placed)


def numbers(text: str) -> list[float]:
    return list(map(float, re.findall(r"-?[0-9.]+(?:e[+-]?[0-9]+)?", text)))
