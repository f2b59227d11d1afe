"""The picture of a grid, with the paths of words on it."""

import math
from collections.abc import Sequence
from functools import partial

from wordwalk.export.svg.arrows import Step
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.geometry import TILE_PITCH, cell_centre
from wordwalk.export.svg.tiles_picture import tiles_canvas
from wordwalk.grid.grid import Grid, tiles_of
from wordwalk.grid.moves import Cell, Placed
from wordwalk.grid.rules import Rule, move_made, name_geometry

SMALL_PITCH, GAP = 44, 22  # Of the small grids.
FEW_WORDS = 8
TANGLED = 2.5  # Letters of the words, for each cell.
MOST_TILES = 100_000  # In all the small grids.
AROUND_A_LETTER = 34  # How far a step bows to pass the letters between its ends.


def grid_svg(grid: Grid, rule: Rule, found: Sequence[Placed], edges: bool = False) -> str:
    """Draw the words on one grid, or on a small one each if their paths would be a tangle."""
    cells = grid.height * grid.width
    letters = sum(len(path) for _, path in found)
    if edges or not (FEW_WORDS < len(found) <= MOST_TILES / cells and letters > TANGLED * cells):
        return _canvas(grid, rule, found, edges).svg()
    canvas = Canvas(f"{grid.height} x {grid.width} grid, with {len(found)} words")
    across = math.ceil(math.sqrt(len(found) * grid.height / grid.width))
    box = complex(grid.width, grid.height + 1) * SMALL_PITCH
    for n, placed in enumerate(sorted(found, key=lambda pair: -len(pair[0]))):  # They score most.
        corner = complex(n % across * (box.real + GAP), n // across * (box.imag + GAP))
        canvas.place(_canvas(grid, rule, [placed], False), corner, box)
    return canvas.svg()


def _canvas(grid: Grid, rule: Rule, found: Sequence[Placed], edges: bool) -> Canvas:
    title = f"{grid.height} x {grid.width} grid"
    graph = rule.graph(grid) if edges else None
    lines = partial(_lines, grid, rule)
    canvas = tiles_canvas(title, dict(tiles_of(grid)), cell_centre, lines, graph, found)
    if geometry := name_geometry(rule):
        canvas.caption(geometry)
    return canvas


def _lines(grid: Grid, rule: Rule, one: Cell, other: Cell) -> list[Step]:
    """Return the lines that show a step. One that wraps has two, to and from ghosts of its ends."""
    down, across = move_made(rule, grid, one, other)
    # Whole turns of the torus would only put the ghosts far away.
    down = int(math.fmod(down, grid.height))
    across = int(math.fmod(across, grid.width))
    detour = AROUND_A_LETTER if math.gcd(down, across) > 1 else 0
    way = complex(across, down) * TILE_PITCH
    starts = dict.fromkeys([cell_centre(one), cell_centre(other) - way])
    return [Step(start, start + way, detour) for start in starts]
