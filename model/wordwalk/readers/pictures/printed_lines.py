"""The lines of ordinary text in a picture, around its grid."""

import cv2
import numpy as np

from wordwalk.clock import Clock
from wordwalk.readers.pictures import recogniser
from wordwalk.readers.pictures.ink import Pixels, colours_around
from wordwalk.readers.pictures.lattice import Lattice
from wordwalk.readers.pictures.marks import Printed, PrintedLine

FLAT_SIDE = 2000  # Pixels.
SEARCHED_AREA = 1_100_000  # Pixels. Finding the lines takes most of the time.
MOST_LINES = 250


def printed_lines(picture: Pixels, lattice: Lattice) -> Printed:
    """Return the lines of text, with their boxes on the page as it would lie flat and upright."""
    flat = _flattened(picture, lattice) if lattice else picture
    scale = min(2, (SEARCHED_AREA / (flat.shape[0] * flat.shape[1])) ** 0.5)
    boxes = recogniser.text_boxes(flat, scale)
    grey = cv2.cvtColor(flat, cv2.COLOR_RGB2GRAY)
    lines = []
    for box in Clock().counting(boxes[:MOST_LINES], "lines read"):
        if text := _text_in(grey, box.astype(np.float32)):
            height = float(np.linalg.norm(box[3] - box[0]))
            middle = float(box[:, 1].mean())
            left = float(box[:, 0].min())
            right = float(box[:, 0].max())
            lines.append(PrintedLine(text, left, middle - height / 2, right, middle + height / 2))
    return lines


def _flattened(picture: Pixels, lattice: Lattice) -> Pixels:
    """Return the picture as seen from straight above, with the grid painted out."""
    spots = [(place, spot) for place, spot in lattice.items() if spot.mark]
    across, down = np.median([(abs(s.across), abs(s.down)) for _, s in spots], axis=0)
    seen = np.array([(spot.at.real, spot.at.imag) for _, spot in spots], np.float32)
    flat = np.array([(c * across, r * down) for (r, c), _ in spots], np.float32)
    turn = cv2.findHomography(seen, flat)[0]

    # Where the picture's edge lies, though no further than a page is likely to reach.
    height, width = picture.shape[:2]
    points = np.mgrid[0:width:12j, 0:height:12j].reshape(2, -1).T
    edge = cv2.perspectiveTransform(points[None], turn)[0]
    reach = max(2.2 * float(flat.max()), 22 * down)
    low = np.maximum(edge.min(axis=0), -reach)
    high = np.minimum(edge.max(axis=0), flat.max(axis=0) + reach)
    scale = min(FLAT_SIDE / (high - low).max(), 2)
    shift = np.array([[scale, 0, -low[0] * scale], [0, scale, -low[1] * scale], [0, 0, 1]])

    page = picture.copy()
    for at, right, below, _ in (spot for _, spot in spots):
        corners = [
            at + 0.6 * (x * right + y * below) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        paper = np.median(colours_around(picture, at, abs(below)), axis=0)
        cv2.fillConvexPoly(
            page, np.array([(c.real, c.imag) for c in corners], np.int32), paper.tolist()
        )
    size = np.maximum((high - low) * scale, 1).astype(int).tolist()
    around = np.median(picture[::16, ::16], axis=(0, 1)).tolist()
    return cv2.warpPerspective(page, shift @ turn, size, None, cv2.INTER_CUBIC, borderValue=around)


def _text_in(grey: Pixels, box: Pixels) -> str:
    width, height = (float(np.linalg.norm(box[n] - box[0])) for n in (1, 3))
    if not 1.1 * height < width < 60 * height:
        return ""
    size = round(width), round(height)
    target = np.array([(0, 0), (size[0], 0), size, (0, size[1])], np.float32)
    turn = cv2.getPerspectiveTransform(box, target)
    line = cv2.warpPerspective(grey, turn, size, None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
    size = round(width * recogniser.HEIGHT / height), recogniser.HEIGHT
    line = cv2.resize(
        line, size, interpolation=cv2.INTER_AREA if height > size[1] else cv2.INTER_CUBIC
    )
    line = cv2.normalize(line, line, 0, 255, cv2.NORM_MINMAX)
    scores = recogniser.scores(np.pad(line, [(0, 0), (4, 12)], constant_values=np.median(line)))
    best = scores.argmax(axis=1)
    is_new = (np.diff(best, prepend=0) != 0) & (best > 0)
    if not is_new.any() or scores.max(axis=1)[is_new].mean() < 0.7:
        return ""
    return "".join(recogniser.characters()[n] for n in best[is_new]).strip()
