"""The font of a PDF or PNG: which letters it has, and how wide they are."""

import os
import struct
import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from wordwalk.errors import InputError, quoted
from wordwalk.files import read_whole

FontFile = str | os.PathLike[str] | None


class MissingLetter(InputError):
    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.cause = f"the font has no {quoted(letter)}"
        super().__init__(f"{self.cause}; give one that has it with --font FILE")


class Fonts:
    """A user's font, if there is one, and then DejaVu Sans for whatever it lacks."""

    def __init__(self, own: FontFile = None) -> None:
        shipped = [
            str(files("wordwalk_data") / "fonts" / f"DejaVuSans{s}.ttf") for s in ("", "-Bold")
        ]
        self.files = [*([os.fspath(own)] if own else []), *shipped]
        *self._own, self._regular, self._bold = map(_load, self.files)

    @property
    def family(self) -> str:
        return str([*self._own, self._regular][0].face.familyName.decode("latin-1"))

    def for_text(self, text: str, bold: bool) -> TTFont:
        """A letter that no font has would be drawn as a box, so it is refused."""
        fonts = [*self._own, *[self._bold] * bold, self._regular]
        for font in fonts:
            if not _lacking(font, text):
                return font
        raise MissingLetter(_lacking(fonts[0], text))

    def width(self, text: str, size: float, bold: bool = False) -> float:
        """A letter that the fonts lack is taken to be square, since an SVG may still show it."""
        fonts = [*self._own, self._bold if bold else self._regular]
        widths = (
            next((f.face.charWidths[ord(c)] for f in fonts if not _lacking(f, c)), 1000)
            for c in text
        )
        return float(sum(widths) * size / 1000)


def needs_shaping(text: str) -> bool:
    """Whether its letters join, reorder, or run from right to left."""
    return len(text) > 1 and any(
        unicodedata.bidirectional(c) in ("R", "AL") or "\u0900" <= c <= "\u0dff" for c in text
    )


def _lacking(font: TTFont, text: str) -> str:
    return next((c for c in text if not font.face.charToGlyph.get(ord(c))), "")


@cache
def _load(path: str) -> TTFont:
    file = BytesIO(read_whole(path))
    try:
        font = TTFont(f"font{_load.cache_info().currsize}", file)
    except (TTFError, struct.error, ValueError, LookupError):
        raise InputError(
            f"{path}: not a TrueType font that may be embedded; give a .ttf file"
        ) from None
    pdfmetrics.registerFont(font)
    return font
