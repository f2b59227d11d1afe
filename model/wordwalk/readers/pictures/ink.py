"""The marks of a picture: connected patches of ink that are shaped like letters."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wordwalk.readers.pictures.marks import Mark

Pixels = NDArray[Any]

SMALLEST = 7  # Pixels.
FAINTEST = 14  # Grey levels between ink and its paper.
MOST_MARKS = 12_000


def ways_to_see(grey: Pixels) -> Iterator[tuple[Pixels, list[Mark]]]:
    """The marks under several thresholds, each with the picture in which they are dark.

    The first two are of dark ink, and the next two of light ink.
    """
    for dark in (grey, 255 - grey):
        depth = _depth(cv2.GaussianBlur(dark, (3, 3), 0.6))  # This keeps hairlines.
        yield dark, _marks(depth > 0.85 * _level(depth))
        depth = _depth(cv2.medianBlur(dark, 3))  # This drops specks, so faint ink can be kept.
        nearby = 0.6 * cv2.dilate(depth, _square(max(grey.shape) // 70))
        yield dark, _marks(depth > np.maximum(nearby, max(_level(depth) / 3, FAINTEST)))
    if np.median(grey) < 80:  # A game in dark colours shows found letters dark on light discs.
        for light, black in [(150, 60), (230, 140)]:  # For a grid that fills the picture, or not.
            discs = cv2.morphologyEx(grey, cv2.MORPH_OPEN, _square(max(grey.shape) // light))
            discs = cv2.morphologyEx(discs, cv2.MORPH_CLOSE, _square(max(grey.shape) // black))
            either = cv2.absdiff(grey, discs)
            yield 255 - either, _marks(either > _level(either))


def _depth(grey: Pixels) -> Pixels:
    """How much darker each pixel is than the paper around it. A shadow changes nothing."""
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _square(max(grey.shape) // 30))
    return cv2.divide(cv2.subtract(paper, grey), np.maximum(paper, 60), scale=255)


def _level(depth: Pixels) -> float:
    return max(cv2.threshold(depth, 0, 255, cv2.THRESH_OTSU)[0], FAINTEST)


def _square(side: int) -> Pixels:
    return np.ones((side | 1, side | 1), np.uint8)


def _marks(ink: Pixels) -> list[Mark]:
    boxes = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2]
    left, top, width, height, area = boxes[1:].T
    size, fill = np.maximum(width, height), area / (width * height)
    is_solid = (fill > 0.9) & (width > 0.6 * height)  # A tile or a bullet, and no I.
    fits = (height >= SMALLEST) & (size < min(ink.shape) / 3) & (width < 2.3 * height)
    kept = np.flatnonzero(fits & (fill > 0.1) & ~is_solid)
    kept = kept[np.argsort(-size[kept], kind="stable")[:MOST_MARKS]]
    centres = left + width / 2 + 1j * (top + height / 2)
    return [Mark(complex(centres[n]), float(size[n]), "", float(width[n])) for n in kept]
