"""The picture of a grid, with the paths of words on it."""

import cmath
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from wordwalk.export.arrows import step_curves
from wordwalk.export.canvas import Canvas
from wordwalk.export.layout import TILE_PITCH, Point, cell_centre, unit
from wordwalk.export.palette import INK, MUTED, TILE, colour_of, text_colour_of
from wordwalk.grid.grid import Cell, Grid, Path, split_letters
from wordwalk.grid.overlay import step_labels

TILE_SIZE = TILE_PITCH - 5
LETTER_RADIUS = 15
LABEL_PLACES = [-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j, -1j, 1j, -1, 1]  # Corners, then edges.


def grid_svg(grid: Grid, found: Sequence[tuple[str, Path]]) -> str:
    """Each word's tiles are tinted and numbered, and a ring marks its first."""
    canvas = Canvas(" ".join([f"{grid.height} x {grid.width} grid", *(w for w, _ in found)]))
    canvas.cover(complex(grid.width, grid.height) * TILE_PITCH)
    rows, columns = range(1, grid.height + 1), range(1, grid.width + 1)
    cells = [Cell(row, column) for row in rows for column in columns if grid[row, column]]
    paths = [path for _, path in found]
    for cell in cells:
        _tile(canvas, cell, fill=TILE)
    for index, path in enumerate(paths):
        for cell in dict.fromkeys(path):
            _tile(canvas, cell, fill=colour_of(index), opacity="0.2")

    walks = [list(map(cell_centre, path)) for path in paths]
    for index, curve in step_curves(walks, lane=21, clearance=LETTER_RADIUS + 1):
        canvas.arrow(curve, index, width=2.5)
    canvas.start_marks([walk[0] for walk in walks], LETTER_RADIUS + 1, spacing=3.5)

    visited = {cell for path in paths for cell in path}
    for cell in cells:
        tile = grid[cell]
        size = 22 / max(1, len(split_letters(tile)) * 0.6)
        dim = bool(paths) and cell not in visited
        shown = tile.capitalize() if len(tile.capitalize()) == len(tile) else tile
        weight = 400 if dim else 700
        canvas.text(cell_centre(cell), shown, size, MUTED if dim else INK, font_weight=weight)
    _number_steps(canvas, paths)
    canvas.legend([(word.upper(), f"from {path[0]}") for word, path in found])
    return canvas.svg()


def _tile(canvas: Canvas, cell: Cell, **style: object) -> None:
    corner = cell_centre(cell) - complex(TILE_SIZE, TILE_SIZE) / 2
    canvas.add(
        "rect", x=corner.real, y=corner.imag, width=TILE_SIZE, height=TILE_SIZE, rx=9, **style
    )


def _number_steps(canvas: Canvas, paths: Sequence[Path]) -> None:
    """Put each word's numbers on the part of the tile that arrows and other numbers leave free."""
    busy: dict[Cell, list[Point]] = defaultdict(list)
    for one, other in (step for path in paths for step in pairwise(path)):
        heading = unit(cell_centre(other) - cell_centre(one))
        busy[one].append(heading)
        busy[other].append(-heading)
    for index, path in enumerate(paths):
        for cell, label in step_labels(path).items():
            room = {
                place: min((abs(cmath.phase(place / h)) for h in busy[cell]), default=1)
                for place in LABEL_PLACES
            }
            place = max(room, key=lambda place: min(round(room[place], 2), 0.7))
            busy[cell].append(place)
            anchor = {-1: "start", 0: "middle", 1: "end"}[int(place.real)]
            at = cell_centre(cell) + complex(place.real * 26, place.imag * 22)
            canvas.text(at, label, 11, text_colour_of(index), text_anchor=anchor)
