"""One cell's letter, cut out: upright, black on white, and without the rules around it."""

from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from wordwalk.readers.pictures.ink import Pixels
from wordwalk.readers.pictures.lattice import Lattice, Place, Spot
from wordwalk.readers.pictures.recogniser import HEIGHT

LETTER = 26  # The height of a capital, in pixels.
NEAR = 0.3 * LETTER  # How far from a letter its accent, or the u of a Qu, may lie.


class Glyph(NamedTuple):
    pixels: Pixels
    contrast: float
    height: int
    fill: float
    """The share of its box that is ink."""
    pieces: int
    """How many letters seem to stand side by side."""
    has_accent: bool
    has_a_small_letter: bool = False
    """Whether something shaped like the u of a die's Qu stands low beside it."""


def glyphs_of(lattice: Lattice, grey: Pixels, is_tight: bool = False) -> dict[Place, Glyph]:
    """Cut each cell's letter out of a picture whose ink is dark. A hole gets no glyph.

    With `is_tight`, only the cell's own mark is taken.
    """
    # Of small letters, only the taller ones are as tall as a capital.
    shares = [s.mark.size / abs(s.down) for s in lattice.values() if s.mark]
    share = float(np.percentile(shares, 75))
    size = share * median(abs(spot.down) for spot in lattice.values())
    if size > 1.5 * LETTER:  # Warping alone would skip pixels.
        grey = cv2.GaussianBlur(grey, (0, 0), size / LETTER / 2.5)
    cut = {p: _glyph(grey, spot, share * abs(spot.down), is_tight) for p, spot in lattice.items()}
    usual = median([g.contrast for p, g in cut.items() if g and lattice[p].mark] or [0])
    return {p: g for p, g in cut.items() if g and (lattice[p].mark or g.contrast > usual / 2.5)}


def _glyph(grey: Pixels, spot: Spot, size: float, is_tight: bool) -> Glyph | None:
    scale = size / LETTER
    across, down = (step / abs(step) * scale for step in (spot.across, spot.down))
    # Where there is room, the cell's edge is left out, since a rule may run along it.
    room = [max(0.84 * abs(step), min(abs(step), 1.35 * size)) for step in (spot.across, spot.down)]
    wide = spot.mark.width + 4 * scale if spot.mark and is_tight else room[0]
    width = max(4, min(round(wide / scale), 64))
    height = max(4, min(round(room[1] / scale), HEIGHT))
    corner = spot.at - across * (width - 1) / 2 - down * (height - 1) / 2 - (0.5 + 0.5j)
    frame = np.array([[across.real, down.real, corner.real], [across.imag, down.imag, corner.imag]])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    cell = cv2.warpAffine(grey, frame, (width, height), None, flags, cv2.BORDER_REPLICATE)

    rows, columns = (slice(max(0, n // 2 - 15), n // 2 + 15) for n in (height, width))
    paper, black = np.percentile(cell[rows, columns], [80, 1.5])
    if paper - black < 8:
        return None
    shade = np.clip((paper - cell) / (paper - black), 0, 1)
    ink = shade > 0.35
    # A line right across the cell is a rule, even if it touches the letter.
    if min(room) > 1.3 * size and not is_tight:
        ink[ink.mean(axis=1) > 0.9], ink[:, ink.mean(axis=0) > 0.92] = False, False
    if not (letter := _letter_in(ink, is_tight)):
        return None
    kept = letter[0]
    shade *= cv2.dilate(kept.astype(np.uint8), np.ones((3, 3), np.uint8))
    used = np.flatnonzero(kept.any(axis=0))
    shade = shade[:, max(used[0] - 1, 0) : used[-1] + 2]
    shade = np.pad(shade, [((HEIGHT - height) // 2, (HEIGHT - height + 1) // 2), (0, 0)])
    tall = int(kept.any(axis=1).sum())
    fill = kept.sum() / (len(used) * tall)
    return Glyph((255 - 255 * shade).astype(np.uint8), 1 - black / paper, tall, fill, *letter[1:])


def _letter_in(ink: Pixels, is_tight: bool) -> tuple[Pixels, int, bool, bool] | None:
    """Return the ink of a cell's letter, and then the last three fields of its `Glyph`."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    rows, columns = ink.shape
    left, top, width, height, area = boxes.T
    right = left + width
    bottom = top + height
    off_across = abs(left + right - columns) / 2  # From the middle of the cell.
    off_down = abs(top + bottom - rows) / 2
    at_a_side = (left == 0) | (right == columns)
    is_frame = (height >= rows - 1) & (rows > 1.5 * LETTER)
    is_frame |= (width >= columns - 1) & (columns > 1.6 * LETTER) & (not is_tight)
    # The corner of two rules is mostly empty.
    is_frame |= (at_a_side | (top == 0) | (bottom == rows)) & (area < 0.14 * width * height)
    is_inside = ~(is_frame | at_a_side & (off_across > 0.33 * columns))
    is_inside[0] = False  # That patch is the paper.
    is_letter = (
        is_inside
        & (height > 0.45 * LETTER)
        & (off_down < 0.4 * LETTER)
        & (off_across < 0.8 * LETTER)
    )
    if not is_letter.any():
        return None
    start = left[is_letter].min()
    end = right[is_letter].max()
    head = top[is_letter].min()
    foot = bottom[is_letter].max()
    is_mark = is_inside & (area > 5)
    is_over = is_mark & (left > start - NEAR) & (right < end + NEAR)
    is_over &= (bottom > head - NEAR) & (top < foot + 2) & ~is_letter
    is_accent = is_over & (bottom <= head + 1) & (top > 0)
    is_part = is_over & (bottom > head + 1) & (left >= start - 2) & (right <= end + 2)
    is_part |= is_mark & (off_across < 0.45 * LETTER) & (off_down < 0.5 * LETTER)
    kept = (is_letter | is_accent | is_part)[labels]
    # A tile's score is narrower, or further off.
    is_small = (left > (start + end) / 2) & (left < end + NEAR) & (top + bottom > rows) & ~is_frame
    is_small &= (height > 0.25 * LETTER) & (height < 0.8 * LETTER) & (top < foot - 0.2 * LETTER)
    is_small &= (width > 0.7 * height) | (right == columns)
    return kept, is_letter.sum(), is_accent.any(), is_small.any()
