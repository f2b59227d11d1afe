"""The words that were found, ringed on the picture that they were read from."""

import io
from collections.abc import Collection, Iterable
from statistics import median

import cv2
import numpy as np
from PIL import Image, ImageDraw

from wordwalk.grid.moves import MOVES, Cell, Path, moved
from wordwalk.readers.files.text import is_pdf
from wordwalk.readers.pictures.ink import Pixels
from wordwalk.readers.pictures.opening import open_image, page_image, pdf_pages
from wordwalk.readers.pictures.reading import Reading

CLOSE_UP = 90  # Pixels for a cell.
TINT = 0.2
DOUBT = (220, 40, 30)


def ringed(
    data: bytes,
    reading: Reading,
    paths: Iterable[tuple[Path, str]],
    doubted: Collection[Cell] = (),
    preview: int | None = None,
) -> bytes:
    """Return the picture with each path ringed in its colour.

    It is a PNG of the picture's own size, or a JPEG of `preview` pixels.
    """
    image, scale = _image(data, reading, preview)
    picture = np.array(image)
    at = {cell: place * scale for cell, place in reading.places.items()}

    def pitch(cells: Iterable[Cell]) -> float:
        """Return the distance between letters around these cells. It varies in a slanted photo."""
        around = ((cell, moved(cell, move)) for cell in cells for move in MOVES["orthogonal"])
        steps = sorted(abs(at[one] - at[other]) for one, other in around if other in at)
        return median(steps[: len(steps) // 2 + 1])

    for path, colour in paths:
        if all(cell in at for cell in path):
            _ring(picture, [at[cell] for cell in path], pitch(path), bytes.fromhex(colour[1:]))
    for cell in doubted:
        reach = pitch([cell]) * (0.5 + 0.5j)
        one, other = (_pixel(at[cell] + side * reach) for side in (-1, 1))
        cv2.rectangle(picture, one, other, DOUBT, max(2, round(reach.real / 7)))
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG" if preview else "PNG", quality=88, compress_level=2)
    return file.getvalue()


def close_up(data: bytes, reading: Reading, cell: Cell) -> bytes:
    """Return a JPEG of a cell in a box among its neighbours, turned as the grid was read."""
    image, scale = _image(data, reading, None)
    at = reading.places[cell] * scale
    way = 1 if moved(cell, (0, 1)) in reading.places else -1
    step = way * (reading.places[moved(cell, (0, way))] * scale - at) / CLOSE_UP
    corner = at - step * CLOSE_UP * (1.5 + 1.5j)
    turn = step.real, -step.imag, corner.real, step.imag, step.real, corner.imag
    part = image.transform(
        (3 * CLOSE_UP,) * 2,
        Image.Transform.AFFINE,
        turn,
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )
    ImageDraw.Draw(part).rectangle([CLOSE_UP] * 2 + [2 * CLOSE_UP] * 2, outline=DOUBT, width=3)
    part.save(file := io.BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def _image(data: bytes, reading: Reading, longest: int | None) -> tuple[Image.Image, float]:
    """Return the picture or the PDF's page as an image, and its size against the file's."""
    if not is_pdf(data):
        return open_image(data, longest)
    with pdf_pages(data, reading.page) as pages:
        _, page = next(pages)
        page.set_rotation(reading.rotation)
        return page_image(page), 1.0


def _ring(picture: Pixels, points: list[complex], pitch: float, colour: bytes) -> None:
    """Draw a tinted band with an edge along some points."""
    line = np.array(list(map(_pixel, [points[0], *points])), np.int32)
    corner = np.maximum(line.min(axis=0) - round(pitch), 0)
    right, bottom = line.max(axis=0) + round(pitch)
    part = picture[corner[1] : bottom, corner[0] : right]
    cover = np.zeros(part.shape, np.uint8)
    for level, width in ((1, 0.86 * pitch), (TINT, 0.86 * pitch - max(4, pitch / 7))):
        cv2.polylines(
            cover, [line - corner], False, [255 * level] * 3, max(1, round(width)), cv2.LINE_AA
        )
    part[:] = part + cover / 255 * (np.array(list(colour)) - part)


def _pixel(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)
