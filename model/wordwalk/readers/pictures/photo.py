"""The puzzle in a picture that has only pixels."""

import math
import re
from collections import Counter
from functools import partial
from random import Random
from statistics import median

import cv2
import numpy as np
from PIL import Image

from wordwalk.clock import Clock
from wordwalk.errors import quoted, some_of
from wordwalk.grid.grid import rows_of
from wordwalk.grid.moves import Cell
from wordwalk.readers.pictures.board import read_board
from wordwalk.readers.pictures.glyphs import Glyph, glyphs_of
from wordwalk.readers.pictures.ink import MOST_TILES, Pixels, View, ways_to_see
from wordwalk.readers.pictures.lattice import (
    Lattice,
    Place,
    centres_of,
    lattices,
    marks_in,
    size_of,
    turned,
)
from wordwalk.readers.pictures.letters import SURE, UNREAD, Odds, OddsByPlace, read_letters
from wordwalk.readers.pictures.printed_lines import printed_lines
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.pictures.settling import settle
from wordwalk.readers.pictures.tiles import any_way_up, drawn_over, have_ink, whole_tray
from wordwalk.readers.pictures.uneven import uneven_lattice
from wordwalk.readers.pictures.word_list import in_reading_order, printed_words

SMALLEST_SIDE = 1100  # Pixels. A smaller picture is enlarged, so that thin strokes hold together.
LEGIBLE = 0.6  # The mean odds of a sample of a grid's letters.
SOLID = 0.7  # Marks that fill more of their boxes are the tiles, and not the letters on them.
MOST_TRIED = 8  # Lattices.

_THEME_WORDS = re.compile(r"of ?([1-9][0-9]?) ?theme ?words", re.IGNORECASE)  # As Strands shows.


def read_photo(image: Image.Image, scale: float) -> Reading | None:
    """Return the puzzle in a picture, or None. `scale` is the image's size against the file's."""
    zoom = max(1, SMALLEST_SIDE / max(image.size))
    picture = cv2.resize(np.asarray(image), None, None, zoom, zoom, cv2.INTER_CUBIC)
    if min(picture.shape[:2]) < 32:
        return None
    Clock().report(0, 1, "pictures looked over")
    seen = list(ways_to_see(picture))
    found = _likeliest_grid(seen)
    # A board may have a keyboard under it, which would pass for a grid of three rows.
    if (not found or size_of(found[0])[0] < 4) and (board := read_board(seen)):
        return board
    if not found:
        return None
    lattice, dark, is_uneven = found
    if are_tiles := _are_tiles(lattice):
        lattice = whole_tray(lattice, picture)
    glyphs = glyphs_of(lattice, dark, is_uneven)
    odds = dict(zip(glyphs, read_letters(list(glyphs.values())), strict=True))
    if dice := any_way_up(lattice, dark, odds) if are_tiles else None:
        lattice, odds = dice
    drawn = drawn_over(lattice, picture) if are_tiles else []
    if not (dice or drawn):  # Or else a row that reads badly is no row of labels.
        lattice, odds = _without_labels(lattice, odds)
    inked = set(odds)
    odds = {p: o for p, o in odds.items() if o.total() > (0.02 if lattice[p].mark else 0.4)}
    if dice or _is_rectangle(lattice, len(odds)):  # Then a letter that cannot be read is no hole.
        odds = {p: odds.get(p, UNREAD) for p in lattice if lattice[p].mark or p in inked}
    if are_tiles:
        odds = dict.fromkeys(have_ink(lattice, picture), UNREAD) | odds
        odds |= {place: odds.get(place, UNREAD).doubted() for place in drawn}
    reading = _grid(lattice, odds, picture)
    reading.places = {cell: at / (zoom * scale) for cell, at in reading.places.items()}
    return reading


def read_text_of(image: Image.Image) -> list[str]:
    return [line.text for line in in_reading_order(printed_lines(np.asarray(image), {}))]


def _is_rectangle(lattice: Lattice, cells: int) -> bool:
    return cells > 0.9 * len(lattice)


def _likeliest_grid(seen: list[View]) -> tuple[Lattice, Pixels, bool] | None:
    """Return the largest lattice whose marks read as varied letters, or None.

    With it come the picture in which its marks are dark, and whether its columns are uneven.
    """
    found = [(lattice, grey, False) for grey, marks in seen for lattice in lattices(marks)]
    found += [(lattice, grey, True) for grey, marks in seen if (lattice := uneven_lattice(marks))]

    def merit(lattice: Lattice, is_uneven: bool) -> float:
        """Return a lattice's worth. Gaps count against it, since ordinary text gives many."""
        marks = len(marks_in(lattice))
        return marks * math.sqrt(marks / len(lattice)) - is_uneven / 2

    found.sort(key=lambda one: -merit(one[0], one[2]))
    best = None
    best_merit = 0.0
    for lattice, grey, is_uneven in found[:MOST_TRIED]:
        if merit(lattice, is_uneven) <= 1.02 * best_merit or not _could_be_a_grid(lattice):
            continue
        clarity, lattice = _upright(lattice, grey, is_uneven)
        # Between clear readings, a difference in the odds is only the luck of the sample.
        worth = merit(lattice, is_uneven) * min(clarity / 0.94, 1) ** 3
        if clarity > LEGIBLE and worth > best_merit:
            best = (lattice, grey, is_uneven)
            best_merit = worth
    return best


def _could_be_a_grid(lattice: Lattice) -> bool:
    """Return whether a lattice is spaced as a grid is, or else fills its rectangle."""
    spots = [spot for spot in lattice.values() if spot.mark]
    is_even = 0.6 < median(abs(spot.across / spot.down) for spot in spots) < 1.66
    is_roomy = _room(lattice) > (1.3 if len(spots) > 20 else 1.8)
    return _is_rectangle(lattice, len(spots)) or (is_even and is_roomy)


def _are_tiles(lattice: Lattice) -> bool:
    return len(lattice) <= MOST_TILES and _room(lattice) > 1.5


def _room(lattice: Lattice) -> float:
    """Return the width of a cell, in sizes of a mark."""
    return median(abs(spot.across) / spot.mark.size for spot in lattice.values() if spot.mark)


def _upright(lattice: Lattice, grey: Pixels, is_tight: bool) -> tuple[float, Lattice]:
    """Return how well a sample of the letters reads, and the lattice turned to read best."""
    glyphs = list(glyphs_of(_sample(lattice, 60), grey, is_tight).values())
    if not glyphs or (median(g.fill for g in glyphs) > SOLID and _room(lattice) < 1.5):
        return 0, lattice
    if is_tight:
        return _clarity(lattice, grey, is_tight), lattice
    if _is_sideways(lattice, glyphs):
        lattice = turned(lattice)
    as_it_is = _clarity(lattice, grey, False)
    upside_down = turned(turned(lattice))
    if as_it_is < 0.95 and (other := _clarity(upside_down, grey, False)) > as_it_is + 0.04:
        return other, upside_down
    return as_it_is, lattice


def _is_sideways(lattice: Lattice, glyphs: list[Glyph]) -> bool:
    """Return whether letters lie on their sides, by their shapes. The recogniser cannot tell."""
    # Small letters that are upright lie above the middle, as b does, or below it, as p does.
    marked = [(mark, at, across / abs(across)) for at, across, _, mark in lattice.values() if mark]
    offsets = np.array([(mark.at - at) / right / mark.size for mark, at, right in marked])
    if abs(offsets.imag).mean() > max(0.03, 1.5 * abs(offsets.real).mean()):
        return False
    # Other upright letters are tall, and vary more in width than in height.
    widths, heights = np.array([(g.pixels.shape[1] - 2, g.height) for g in glyphs]).T
    in_height = heights.std() / heights.mean()
    in_width = widths.std() / widths.mean()
    return bool(in_height * np.median(widths / heights) ** 3 > 1.15 * in_width)


def _sample(lattice: Lattice, size: int) -> Lattice:
    marked = [place for place, spot in sorted(lattice.items()) if spot.mark]
    return {place: lattice[place] for place in Random(0).sample(marked, min(size, len(marked)))}


def _clarity(lattice: Lattice, grey: Pixels, is_tight: bool) -> float:
    """Return the mean odds of some letters, or 0 if they are all alike, as bullets are."""
    sample = _sample(lattice, 24)
    odds = read_letters(list(glyphs_of(sample, grey, is_tight).values()), again=False)
    seen = Counter(one.likeliest() for one in odds if one)
    are_few_but_mixed = sum(times >= 3 for times in seen.values()) >= 3
    is_varied = len(seen) >= min(5, len(sample) // 2) or are_few_but_mixed
    return sum(map(Odds.best, odds)) / len(sample) if is_varied else 0


def _without_labels(lattice: Lattice, odds: OddsByPlace) -> tuple[Lattice, OddsByPlace]:
    """Return the lattice and odds without an outer line of numbers, bullets, or A, B, C."""
    height, width = size_of(lattice)

    def is_labels(places: list[Place]) -> bool:
        seen = [odds.get(place, Odds()) for place in places if lattice[place].mark or place in odds]
        text = "".join(one.likeliest() for one in seen if one.total() > 0.4)
        are_alike = max(map(text.count, text), default=0) > 0.8 * len(text)
        return len(seen) >= 5 and (len(text) < 0.7 * len(seen) or are_alike or "abcde" in text)

    rows, columns = (
        [
            n
            for n in range(size)
            if 0 < n < size - 1 or not is_labels([p for p in lattice if p[axis] == n])
        ]
        for axis, size in enumerate((height, width))
    )
    moved = {(r, c): (r - rows[0], c - columns[0]) for r in rows for c in columns}
    return {moved[p]: lattice[p] for p in moved}, {moved[p]: odds[p] for p in moved if p in odds}


def _grid(lattice: Lattice, by_place: OddsByPlace, picture: Pixels) -> Reading:
    odds = {Cell(row + 1, column + 1): one for (row, column), one in by_place.items()}
    tiles = {cell: one.likeliest() for cell, one in odds.items()}

    rows = partial(rows_of, tiles, *size_of(lattice))
    lines = printed_lines(picture, lattice)
    words = printed_words(lines, rows(), is_exact=False)
    count = _THEME_WORDS.search(" ".join(line.text for line in lines))
    settled = settle(odds, words)
    notes = []
    for cell, (letter, word) in sorted(settled.items()):
        if letter != tiles[cell]:
            notes.append(
                f"read {cell} as {letter}, not {tiles[cell]}, since {quoted(word)} needs it"
            )
            tiles[cell] = letter
    unsettled = sorted(odds.keys() - settled.keys())
    doubtful = [cell for cell in unsettled if odds[cell][tiles[cell]] < SURE]
    if 2 * len(doubtful) > len(odds):  # In so poor a picture, a sure reading may be luck.
        doubtful = unsettled
    unsure = {cell: odds[cell].runners_up() for cell in doubtful}
    if unsure:
        notes.append(f"unsure of {some_of((f'{c} ({tiles[c]})' for c in unsure), str)}")
    return Reading(
        rows(), [], words, unsure, centres_of(lattice), notes, count=count and int(count[1])
    )
