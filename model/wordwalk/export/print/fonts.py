"""Text as a PDF or PNG sets it: which font each part takes, and its glyphs, by HarfBuzz."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz

from wordwalk.errors import InputError, MissingLetter
from wordwalk.files import FileName, read_whole
from wordwalk.words.spelling import has_right_to_left, script_of, split_letters

FontFile = FileName | bytes | None

FEATURES = {"liga": False}  # A list to tick off shows f and i as two letters.
_NEEDED_TABLES = {"head", "hhea", "hmtx", "maxp", "name", "post", "OS/2"}
_DIRECTION_MARKS = dict.fromkeys([0x200E, 0x200F])


class GlyphRun(NamedTuple):
    """Text in one font and one direction. Lengths are in units of the type's size."""

    text: str
    font: Any
    is_from_the_right: bool
    width: float

    @property
    def glyphs(self) -> list[tuple[int, complex]]:
        """Each glyph's number, and where it lies from the left end of the baseline."""
        buffer = _shaped(self.text, self.font, self.is_from_the_right)
        unit = self.font.face.upem
        glyphs = []
        pen = 0
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append((glyph.codepoint, complex(pen + place.x_offset, place.y_offset) / unit))
            pen += place.x_advance
        return glyphs

    @property
    def needs_shaping(self) -> bool:
        """Whether the text may differ from its letters set side by side, as by kerning."""
        if len(self.text) == 1:
            return not self.text.isalnum()
        plain = map(self.font.get_nominal_glyph, map(ord, self.text))
        side_by_side = sum(map(self.font.get_glyph_h_advance, plain)) / self.font.face.upem
        return self.is_from_the_right or not self.text.isascii() or self.width != side_by_side


class Fonts:
    """A user's font, if there is one, and then DejaVu Sans for whatever it lacks."""

    def __init__(self, own: FontFile = None) -> None:
        regular, bold = map(_shipped, ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"])
        first = [_own(own)] if own else []
        self._choices = {False: [*first, regular], True: [*first, bold, regular]}
        self.set = lru_cache(maxsize=20_000)(self._set)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return size * sum(run.width for run in self.set(text, bold))

    def for_printing(self, text: str, bold: bool) -> list[GlyphRun]:
        """Return the text's runs. Raises MissingLetter for a letter that no font has."""
        for run in (found := self.set(text, bold)):
            if not run.font:
                raise MissingLetter(split_letters(run.text)[0])
        return found

    def _set(self, text: str, bold: bool) -> list[GlyphRun]:
        return [
            GlyphRun(part, font, is_from_the_right, _width(part, font, is_from_the_right))
            for whole, is_from_the_right in runs(text)
            for parts in [list(self._by_font(whole.translate(_DIRECTION_MARKS), bold))]
            for font, part in parts[:: -1 if is_from_the_right else 1]
        ]

    def _by_font(self, text: str, bold: bool) -> Iterator[tuple[Any, str]]:
        """Yield the text in parts, each of one script and with the first font that has it."""
        chosen: list[tuple[tuple[Any, str], str]] = []
        for letter in split_letters(text):
            is_unseen = unicodedata.category(letter[0]) == "Cf"
            font = next((font for font in self._choices[bold] if _has(font, letter)), None)
            script = script_of(letter) if letter[0].isalpha() else ""
            last_font, last_script = chosen[-1][0] if chosen else (font, "LATIN")
            chosen.append(((last_font if is_unseen else font, script or last_script), letter))
        for (font, _), letters in groupby(chosen, lambda pair: pair[0]):
            yield font, "".join(letter for _, letter in letters)


def runs(text: str) -> list[tuple[str, bool]]:
    """Return the parts of a line from left to right, each with whether it is read from the right.

    >>> runs("to שלום 12 אב.")
    [('to ', False), (' אב', True), ('12', False), ('שלום ', True), ('.', False)]
    """
    if not has_right_to_left(text):
        return [(text, False)]
    from fpdf.bidi import BidiParagraph  # Unicode's bidirectional algorithm.

    # It drops the unseen marks that keep Persian letters apart, unless it is told not to.
    seen = BidiParagraph(text, preserve_bn_chars=True).get_reordered_characters()
    return [
        ("".join(one.character for one in part)[:: -1 if level % 2 else 1], level % 2 == 1)
        for level, part in groupby(seen, lambda one: one.embedding_level)
    ]


def subset(font: Any, text: str) -> bytes:
    """Return a font file that has only what this text needs."""
    order = uharfbuzz.SubsetInput()
    order.unicode_set.update(map(ord, text + unicodedata.normalize("NFD", text)))
    order.pin_all_axes_to_default(font.face)
    return bytes(uharfbuzz.subset(font.face, order).blob.data)


def _has(font: Any, characters: Iterable[str]) -> bool:
    return all(map(font.get_nominal_glyph, map(ord, characters)))


def _shaped(text: str, font: Any, is_from_the_right: bool) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if is_from_the_right else "ltr"
    uharfbuzz.shape(font, buffer, FEATURES)
    return buffer


def _width(text: str, font: Any, is_from_the_right: bool) -> float:
    """Return a text's width. A letter with no font is taken to be square, as an SVG may show it."""
    if not font:
        return len(text)
    places = _shaped(text, font, is_from_the_right).glyph_positions
    return float(sum(place.x_advance for place in places) / font.face.upem)


@cache
def _shipped(name: str) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face((files("wordwalk_data") / "fonts" / name).read_bytes()))


def _own(file: FileName | bytes) -> Any:
    """Return a user's font, or the first of a collection. One that cannot be used is refused."""
    name, data = (
        ("the file", file) if isinstance(file, bytes) else (os.fspath(file), read_whole(file))
    )
    face = uharfbuzz.Face(data)
    tables = {tag for tag in face.table_tags if face.reference_table(tag).data}
    if not (face.unicodes and tables & {"glyf", "CFF ", "CFF2"} and tables >= _NEEDED_TABLES):
        raise InputError(f"{name}: not a font, or a damaged one; give a .ttf, .otf or .ttc file")
    if face.reference_table("OS/2").data[8:10] == b"\0\2":
        raise InputError(f"{name}: its licence says that this font may not be embedded")
    return uharfbuzz.Font(face)
