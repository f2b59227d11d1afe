"""The picture of some tiles, of a grid or of any graph, with the paths of words on them."""

from __future__ import annotations

import cmath
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from wordwalk.export.svg.arrows import Step, step_curves
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.geometry import TILE_PITCH, Point
from wordwalk.export.svg.palette import FAINT, TILE, colour_of, text_colour_of
from wordwalk.export.svg.step_numbers import step_labels
from wordwalk.grid.moves import Placed
from wordwalk.grid.tiles import TileGraph

TILE_SIZE = (TILE_PITCH - 5) * (1 + 1j)
LETTER_RADIUS = 15
LABEL_PLACES = [-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j, -1j, 1j, -1, 1]  # Corners, then edges.
CLEAR = 0.7  # The angle by which a label should miss an arrow.


def tiles_canvas(
    title: str,
    tiles: Mapping[Any, str],
    at: Callable[[Any], Point],
    lines: Callable[[Any, Any], list[Step]],
    edges: TileGraph | None,
    found: Sequence[Placed],
) -> Canvas:
    """Draw tiles and any `edges`. A word's tiles are tinted and numbered, and its first is ringed.

    `at` gives a node's place, and `lines` what shows a step between two nodes. A line that ends
    away from every tile gets a ghost of its tile there.
    """
    canvas = Canvas(" ".join([title, *(word for word, _ in found)]))
    paths = [path for _, path in found]
    letters = {at(node): tile for node, tile in tiles.items()}
    for point in letters:
        _tile(canvas, point, fill=TILE)
    for index, path in enumerate(paths):
        for node in dict.fromkeys(path):
            _tile(canvas, at(node), fill=colour_of(index), opacity="0.2")

    def with_ghosts(*ends: Any) -> Iterator[Step]:
        for line in lines(*ends):
            for point, node in zip(line, ends, strict=False):
                if point not in letters:
                    letters[point] = tiles[node]
                    _tile(canvas, point, fill="none", stroke=FAINT, stroke_dasharray="4 4")
            yield line

    steps = [
        line._replace(word_index=index)
        for index, path in enumerate(paths)
        for ends in pairwise(path)
        for line in with_ghosts(*ends)
    ]
    if edges:
        drawn = set()
        for one, other in edges.edges():
            if (other, one) in drawn:  # A directed graph lists a two-way edge twice.
                continue
            drawn.add((one, other))
            for start, end, detour, _ in with_ghosts(one, other):
                canvas.edge(start, end, LETTER_RADIUS + 2, detour, not edges.has_edge(other, one))
    for index, curve in step_curves(steps, lane=21, clearance=LETTER_RADIUS + 1):
        canvas.arrow(curve, index, width=2.5)
    canvas.start_marks([at(path[0]) for path in paths], LETTER_RADIUS + 1, spacing=3.5)
    visited = {at(node) for path in paths for node in path}
    for point, tile in letters.items():
        canvas.tile(point, tile, bool(paths) and point not in visited)
    busy = _arrows_seen_from_tiles(steps)
    for index, path in enumerate(paths):
        for node, label in step_labels(path).items():
            _number(canvas, at(node), label, index, busy[at(node)])
    canvas.legend([(word.upper(), f"from {path[0]}") for word, path in found])
    return canvas


def _tile(canvas: Canvas, centre: Point, **style: object) -> None:
    canvas.rect(centre - TILE_SIZE / 2, TILE_SIZE, 9, **style)


def _number(canvas: Canvas, centre: Point, label: str, word_index: int, busy: list[Point]) -> None:
    """Write a label on the part of a tile that the `busy` directions leave free, and take it."""
    place = max(LABEL_PLACES, key=lambda p: min([CLEAR, *(abs(cmath.phase(p / b)) for b in busy)]))
    busy.append(place)
    anchor = ("middle", "end", "start")[int(place.real)]
    at = centre + complex(place.real * 26, place.imag * 22)
    canvas.text(at, label, 11, text_colour_of(word_index), text_anchor=anchor)


def _arrows_seen_from_tiles(steps: Sequence[Step]) -> dict[Point, list[Point]]:
    """Return, for each tile's centre, the directions in which arrows lie."""
    busy = defaultdict(list)
    for start, end, detour, _ in steps:
        turn = 1 - 0.6j if detour else 1  # A bowed arrow sets off to its left.
        busy[start].append((end - start) * turn)
        busy[end].append((start - end) / turn)
    return busy
