"""A small picture of a grid for each word, where their paths on one would be a tangle."""

import math
from collections.abc import Sequence
from itertools import pairwise

from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.palette import INK, MUTED, PAPER, TILE, colour_of
from wordwalk.grid.grid import Grid, tiles_of
from wordwalk.grid.moves import Cell, Path, Placed
from wordwalk.words.spelling import clusters

PITCH, GAP, CAPTION = 30, 22, 26
FEW_WORDS = 8
TANGLED = 2.5  # Letters of the words, for each cell.
MOST_TILES = 100_000  # In all the pictures.


def is_tangled(grid: Grid, found: Sequence[Placed]) -> bool:
    cells, letters = grid.height * grid.width, sum(len(path) for _, path in found)
    return FEW_WORDS < len(found) <= MOST_TILES / cells and letters > TANGLED * cells


def small_pictures_svg(grid: Grid, found: Sequence[Placed]) -> str:
    """Draw a small grid for each word. The longest come first, as they score most."""
    canvas = Canvas(f"{grid.height} x {grid.width} grid, with {len(found)} words")
    across = math.ceil(math.sqrt(len(found) * grid.height / grid.width))
    width, height = grid.width * PITCH + GAP, grid.height * PITCH + GAP + CAPTION
    for n, (word, path) in enumerate(sorted(found, key=lambda pair: -len(pair[0]))):
        _picture(canvas, grid, word, path, complex(n % across * width, n // across * height))
    return canvas.svg()


def _picture(canvas: Canvas, grid: Grid, word: str, path: Path, corner: complex) -> None:
    def centre(cell: Cell) -> complex:
        return corner + complex(cell.column - 0.5, cell.row - 0.5) * PITCH + CAPTION * 1j

    width, height = grid.width * PITCH, grid.height * PITCH
    size = min(15, 1.3 * width / len(word))
    canvas.text(corner + complex(width, CAPTION) / 2, word.upper(), float(size))
    box = {"x": corner.real, "y": corner.imag + CAPTION, "width": width, "height": height}
    canvas.add("rect", **box, rx=8, fill=TILE)
    canvas.cover(corner + complex(width, height + CAPTION))
    for step in pairwise(path):
        canvas.line(list(map(centre, step)), stroke=colour_of(5), stroke_width=9)
    canvas.circle(centre(path[0]), 0.42 * PITCH, fill=colour_of(0))
    for cell, tile in tiles_of(grid):
        ink = PAPER if cell == path[0] else INK if cell in path else MUTED
        size, weight = 16 / max(1, len(clusters(tile)) * 0.6), 700 if cell in path else 400
        canvas.text(centre(cell), tile.capitalize(), size, ink, font_weight=weight)
