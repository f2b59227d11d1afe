"""The puzzle on a page of a PDF, from the page's own text and where that lies."""

import math
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import chain, filterfalse
from random import Random
from statistics import median
from typing import Any

from more_itertools import all_unique

from wordwalk.readers.pictures.lattice import (
    Lattice,
    Spot,
    centres_of,
    lattices,
    letter_size,
    marks_in,
    size_of,
)
from wordwalk.readers.pictures.marks import Mark, Marks, Printed, PrintedLine
from wordwalk.readers.pictures.opening import page_scale
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.pictures.square import is_empty, squares
from wordwalk.readers.pictures.uneven import uneven_lattice
from wordwalk.readers.pictures.word_list import printed_words
from wordwalk.words.spelling import clusters, normalize

MOST_CHARACTERS = 60_000  # On a page. A grid of 100 x 100 has a third of this.
WORD_GAP, COLUMN_GAP = 0.12, 0.7  # In heights of a line.


def turn_upright(page: Any) -> None:
    """Turn a page so that its grid is likely upright, whatever turn the page asks for.

    A key is often upside down, and may be the longer text. So large, lone letters count most.
    """
    import pypdfium2.raw as pdfium

    def is_letter(index: int) -> bool:
        return chr(min(pdfium.FPDFText_GetUnicode(text, index), sys.maxunicode)).isalpha()

    text = page.get_textpage()
    votes = Counter[int]()
    sample = Random(0).sample(range(text.count_chars()), min(text.count_chars(), 400))
    for index in filter(is_letter, sample):
        left, bottom, right, top = text.get_charbox(index, loose=True)
        weight = 1 if is_letter(index - 1) or is_letter(index + 1) else 20
        quarters = -round(2 * pdfium.FPDFText_GetCharAngle(text, index) / math.pi) % 4
        votes[90 * quarters] += round(weight * (right - left) * (top - bottom))
    for rotation, _ in votes.most_common(1):
        page.set_rotation(rotation)


def characters_of(page: Any) -> Printed:
    """Return the page's characters, each with its box in pixels. A space has an empty text."""
    import pypdfium2.raw as pdfium

    text = page.get_textpage()
    scale = page_scale(page)
    turn = 1j ** (page.get_rotation() // 90)
    left, bottom, right, top = page.get_bbox()
    centre = complex(left + right, -bottom - top) / 2
    shown = complex(*page.get_size()) / 2
    found = []
    for index in range(min(text.count_chars(), MOST_CHARACTERS)):
        code = pdfium.FPDFText_GetUnicode(text, index)
        box = text.get_charbox(index, loose=True)
        a, b = (((complex(x, -y) - centre) * turn + shown) * scale for x, y in (box[:2], box[2:]))
        character = chr(code) if code < 0x110000 and chr(code).isprintable() else " "
        xs = sorted([a.real, b.real])
        ys = sorted([a.imag, b.imag])
        found.append(PrintedLine(character.strip(), xs[0], ys[0], xs[1], ys[1]))
    return found


def joined_lines(characters: Printed) -> Printed:
    return list(_joined(_joined(characters, WORD_GAP, ""), COLUMN_GAP, " "))


def read_page(characters: Printed) -> Reading | None:
    characters_in = _joined(characters, WORD_GAP, "")
    lines = _joined(characters_in, COLUMN_GAP, " ")
    # Looking for a grid among every letter of a long text would take most of the time.
    words = [word for line in filterfalse(_is_a_sentence, lines) for word in lines[line]]
    tiles = _marks(word for word in words if len(clusters(word.text)) <= 2)
    for sides in squares(tiles):
        board = ["".join(mark.text for mark in side) for side in sides]
        if is_empty(sides, tiles) and all_unique("".join(board)):
            return Reading(sides=board, is_exact=True)
    lattice = next(filterfalse(_is_prose, lattices(tiles)[:1]), {})
    lattice = lattice or uneven_lattice(_marks(chain(*map(characters_in.__getitem__, words))))
    return _grid(lattice, characters) if _is_varied(lattice) else None


def _is_a_sentence(line: PrintedLine) -> bool:
    lengths = [len(clusters(word)) for word in line.text.split()]
    return len(lengths) > 4 and median(lengths) > 2


def _is_prose(lattice: Lattice) -> bool:
    """Return whether a lattice is only a few short words of a long text that line up by chance."""
    texts = [mark.text for mark in marks_in(lattice)]
    words = sum(len(clusters(text)) > 1 and text.isascii() for text in texts)
    return len(texts) < len(lattice) and 4 * words > len(texts)


def _is_varied(lattice: Lattice) -> bool:
    """Return whether a lattice has enough different letters, unlike a quiz's A, B and C."""
    seen = {(column, spot.mark.text) for (_, column), spot in lattice.items() if spot.mark}
    letters = len({letter for _, letter in seen})
    return letters >= 4 or (letters == 3 and len(seen) > 2 * len(dict(seen)))


def _grid(lattice: Lattice, characters: Printed) -> Reading:
    height, width = size_of(lattice)
    letters = _marks(characters)
    size = letter_size(lattice)

    def mark_at(spot: Spot) -> Mark | None:
        """Return a spot's letter. Wide letters in a tight grid touch, and were taken for a word."""
        return spot.mark or next(iter(letters.near(spot.at, abs(spot.across) / 8, size)), None)

    marks = [[mark_at(lattice[row, column]) for column in range(width)] for row in range(height)]
    rows = [[mark.text if mark else "" for mark in row] for row in marks]
    taken = Marks(mark for row in marks for mark in row if mark)

    def is_in_the_grid(box: PrintedLine) -> bool:
        return bool(taken.near(_mark(box).at, 0.45 * box.height, _mark(box).size))

    around = [box._replace(text="") if is_in_the_grid(box) else box for box in characters]
    words = printed_words(joined_lines(around), rows, is_exact=True)
    return Reading(rows, words=words, places=centres_of(lattice), is_exact=True)


def _marks(boxes: Iterable[PrintedLine]) -> Marks:
    """Return the marks of the boxes that could be tiles."""
    return Marks(_mark(b) for b in boxes if b.text[:1].isalpha() and b.text[-1] not in ".,:;)")


def _mark(box: PrintedLine) -> Mark:
    at = complex(box.left + box.right, box.top + box.bottom) / 2
    return Mark(at, 0.65 * box.height, normalize(box.text), box.right - box.left)


def _joined(boxes: Iterable[PrintedLine], gap: float, between: str) -> dict[PrintedLine, Printed]:
    """Join the boxes that follow one another on a line, with less than `gap` between them.

    Return each joined box with its parts.
    """
    runs: dict[PrintedLine, Printed] = {}
    run = None
    for box in boxes:
        if run and run.text and run.height and box.text and _follows(box, run, gap):
            parts = runs.pop(run)
            edges = min(run.top, box.top), max(run.right, box.right), max(run.bottom, box.bottom)
            run = PrintedLine(run.text + between + box.text, run.left, *edges)
        else:
            parts = []
            run = box
        parts.append(box)
        runs[run] = parts
    return {run: parts for run, parts in runs.items() if run.text and run.height}


def _follows(box: PrintedLine, run: PrintedLine, gap: float) -> bool:
    height = max(run.height, box.height)  # The letters of a ligature, as in fish, have low boxes.
    is_level = abs(box.bottom - run.bottom) < 0.35 * height
    is_accent = unicodedata.category(box.text[0])[0] == "M"
    return is_accent or (is_level and -height < box.left - run.right < gap * height)
