"""The marks of a picture: connected patches of ink that are shaped like letters."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordwalk.readers.pictures.marks import Mark, Marks

Pixels = NDArray[Any]
View = tuple[Pixels, Marks]  # Marks, with the picture in which they are dark.

SMALLEST = 7  # Pixels.
FAINTEST = 14  # Grey levels between ink and its paper.
MOST_MARKS = 12_000
FEWEST_TILES = 8
MOST_TILES = 49
COLOURED = 30  # Levels between the strongest and the weakest of red, green and blue.


def ways_to_see(picture: Pixels) -> Iterator[View]:
    """Yield the marks under several thresholds, each with the picture in which they are dark.

    The first two are of dark ink, and the next two of light ink.
    """
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    gaps, on_tiles = _tiles(grey)
    for dark in (grey, 255 - grey):
        may_be_ink = ~gaps if dark is grey else True
        depth = _depth(cv2.GaussianBlur(dark, (3, 3), 0.6))  # This keeps hairlines.
        yield dark, _marks((depth > 0.85 * _level(depth)) & may_be_ink)
        depth = _depth(cv2.medianBlur(dark, 3))  # This drops specks, so faint ink can be kept.
        nearby = 0.6 * cv2.dilate(depth, _square(max(grey.shape) // 70))
        faintest = max(_level(depth) / 3, FAINTEST)
        yield dark, _marks((depth > np.maximum(nearby, faintest)) & may_be_ink)
    if on_tiles:
        yield grey, Marks(on_tiles)
    if np.median(grey) < 80 and (either := _without_discs(picture, grey)) is not None:
        yield 255 - either, _marks(either > _level(either))


def colours_around(picture: Pixels, at: complex, reach: float) -> Pixels:
    """Return the colours of some pixels around a point, or in a grey picture their shades."""
    side = max(1, int(2 * reach))
    patch = cv2.getRectSubPix(picture, (side, side), (at.real, at.imag))
    return np.concatenate(patch[::2, ::2])


def _tiles(grey: Pixels) -> tuple[Pixels, list[Mark]]:
    """Find light tiles in a dark tray. Return the gaps between them, and the mark on each.

    A gap would pass for an I, and an I that lies on its side for no letter.
    """
    is_light = (grey > _level(grey)).astype(np.uint8)
    outlines, tree = cv2.findContours(is_light, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = defaultdict(list)
    for outline, (*_, parent) in zip(outlines, tree[0] if outlines else (), strict=True):
        holes[parent].append(outline)
    faces = np.zeros_like(grey)
    marks = []
    sides = []
    for face in (n for n in holes if n >= 0):
        side, other = sorted(cv2.minAreaRect(outlines[face])[1])
        left, top, width, height = cv2.boundingRect(max(holes[face], key=cv2.contourArea))
        is_square = cv2.contourArea(outlines[face]) > 0.65 * other**2
        if is_square and max(SMALLEST, side / 5) < max(width, height) < 0.8 * side:
            cv2.drawContours(faces, outlines, face, 1, cv2.FILLED)
            centre = complex(left + width / 2, top + height / 2)
            marks.append(Mark(centre, max(width, height) - 2, "", width - 2))
            sides.append(side)
    if not FEWEST_TILES <= len(marks) <= MOST_TILES:
        return np.zeros(grey.shape, bool), []
    tray = cv2.dilate(faces, _square(int(np.median(sides) / 2)))
    return tray > np.maximum(faces, is_light), marks


def _without_discs(picture: Pixels, grey: Pixels) -> Pixels | None:
    """Return a dark game's picture with all letters light, though found ones lie on discs."""
    is_light = grey > _level(grey)
    discs = (is_light & (np.ptp(picture, axis=2) > COLOURED)).astype(np.uint8)
    if not (discs := cv2.morphologyEx(discs, cv2.MORPH_OPEN, _square(3))).any():
        return None
    # A letter's strokes are about as thin as a disc's rim, and a gap between discs is wider.
    rim = np.percentile(cv2.distanceTransform(discs, cv2.DIST_L2, 3)[discs > 0], 97)
    solid = cv2.morphologyEx(discs, cv2.MORPH_CLOSE, _square(int(1.5 * rim)))
    _, patches = cv2.connectedComponents((~is_light).astype(np.uint8))
    letters = ~is_light & ~np.isin(patches, np.unique(patches[solid == 0]))
    paper = np.median(grey[discs > 0])
    inside = np.clip(paper - grey, 0, 255) * cv2.dilate(letters.astype(np.uint8), _square(3))
    outside = cv2.subtract(grey, np.median(grey))
    return np.where(cv2.dilate(solid, _square(7)), inside, outside).astype(np.uint8)


def _depth(grey: Pixels) -> Pixels:
    """Return how much darker each pixel is than the paper around it. A shadow changes nothing."""
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _square(max(grey.shape) // 30))
    return cv2.divide(cv2.subtract(paper, grey), np.maximum(paper, 60), scale=255)


def _level(depth: Pixels) -> float:
    return max(cv2.threshold(depth, 0, 255, cv2.THRESH_OTSU)[0], FAINTEST)


def _square(side: int) -> Pixels:
    return np.ones((side | 1, side | 1), np.uint8)


def _marks(ink: Pixels) -> Marks:
    boxes = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2]
    left, top, width, height, area = boxes[1:].T
    size = np.maximum(width, height)
    fill = area / (width * height)
    is_solid = (fill > 0.9) & (width > 0.6 * height)  # A tile or a bullet, and no I.
    fits = (height >= SMALLEST) & (size < min(ink.shape) / 3) & (width < 2.3 * height)
    kept = np.flatnonzero(fits & (fill > 0.1) & ~is_solid)
    kept = kept[np.argsort(-size[kept], kind="stable")[:MOST_MARKS]]
    centres = left + width / 2 + 1j * (top + height / 2)
    return Marks(Mark(complex(centres[n]), float(size[n]), "", float(width[n])) for n in kept)
