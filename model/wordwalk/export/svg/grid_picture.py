"""The picture of a grid, with the paths of words on it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordwalk.export.svg.arrows import Step, step_curves
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.geometry import TILE_PITCH, Point, cell_centre
from wordwalk.export.svg.palette import FAINT, TILE, colour_of, text_colour_of
from wordwalk.export.svg.step_numbers import step_labels, take_the_freest
from wordwalk.grid.grid import Grid, tiles_of
from wordwalk.grid.moves import Cell, Path, Placed, moved, offset_between
from wordwalk.grid.rules import Rule, move_made, name_geometry

Hop = tuple[Cell, Cell]  # Either may lie beyond the grid's edge.

TILE_SIZE = (TILE_PITCH - 5) * (1 + 1j)
SMALL_PITCH, GAP = 44, 22  # Of the small grids.
FEW_WORDS = 8
TANGLED = 2.5  # Letters of the words, for each cell.
MOST_TILES = 100_000  # In all the small grids.
LETTER_RADIUS = 15
LABEL_PLACES = [-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j, -1j, 1j, -1, 1]  # Corners, then edges.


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
    """Draw a grid. Each word's tiles are tinted and numbered, and a ring marks its first."""
    canvas = Canvas(" ".join([f"{grid.height} x {grid.width} grid", *(w for w, _ in found)]))
    canvas.cover(complex(grid.width, grid.height) * TILE_PITCH)
    cells = [cell for cell, _ in tiles_of(grid)]
    paths = [path for _, path in found]
    for cell in cells:
        _tile(canvas, cell, fill=TILE)
    for index, path in enumerate(paths):
        for cell in dict.fromkeys(path):
            _tile(canvas, cell, fill=colour_of(index), opacity="0.2")

    hops = [
        (index, hop)
        for index, path in enumerate(paths)
        for one, other in pairwise(path)
        for hop in _hops(grid, rule, one, other)
    ]
    steps = [Step(index, cell_centre(a), cell_centre(b), _detour(a, b)) for index, (a, b) in hops]
    links = list(_links(grid, rule)) if edges else []
    ghosts = sorted({cell for _, hop in [*hops, *links] for cell in hop} - set(cells))
    for ghost in ghosts:
        _tile(canvas, ghost, fill="none", stroke=FAINT, stroke_dasharray="4 4")
    for is_one_way, (one, other) in links:
        ends = cell_centre(one), cell_centre(other)
        canvas.edge(*ends, LETTER_RADIUS + 2, _detour(one, other), head=is_one_way)
    for index, curve in step_curves(steps, lane=21, clearance=LETTER_RADIUS + 1):
        canvas.arrow(curve, index, width=2.5)
    canvas.start_marks([cell_centre(path[0]) for path in paths], LETTER_RADIUS + 1, spacing=3.5)

    visited = {cell for path in paths for cell in path}
    for cell in [*cells, *ghosts]:
        tile = grid[(cell.row - 1) % grid.height + 1, (cell.column - 1) % grid.width + 1]
        canvas.tile(cell_centre(cell), tile, bool(paths) and cell not in visited)
    _number_steps(canvas, paths, [hop for _, hop in hops])
    canvas.legend([(word.upper(), f"from {path[0]}") for word, path in found])
    if geometry := name_geometry(rule):
        canvas.caption(geometry)
    return canvas


def _links(grid: Grid, rule: Rule) -> Iterator[tuple[bool, Hop]]:
    """Yield every edge of the grid's graph once, with whether it has no reverse."""
    graph = rule.graph(grid)
    for one, other in graph.edges:
        is_one_way = not graph.has_edge(other, one)
        if is_one_way or one < other or not graph.is_directed():
            yield from ((is_one_way, hop) for hop in _hops(grid, rule, one, other))


def _hops(grid: Grid, rule: Rule, one: Cell, other: Cell) -> list[Hop]:
    """Return the lines that show a step. One that wraps has two, to and from copies of its ends."""
    move = move_made(rule, grid, one, other)
    # Whole turns of the torus would only put the ghosts far away.
    down = int(math.fmod(move[0], grid.height))
    across = int(math.fmod(move[1], grid.width))
    if (landing := moved(one, (down, across))) == other:
        return [(one, other)]
    return [(one, landing), (moved(other, (-down, -across)), other)]


def _detour(one: Cell, other: Cell) -> float:
    """Return how far a step must bow to pass around the letters between its ends."""
    return 2 * LETTER_RADIUS + 4 if math.gcd(*offset_between(one, other)) > 1 else 0


def _tile(canvas: Canvas, cell: Cell, **style: object) -> None:
    canvas.rect(cell_centre(cell) - TILE_SIZE / 2, TILE_SIZE, 9, **style)


def _number_steps(canvas: Canvas, paths: Sequence[Path], hops: Sequence[Hop]) -> None:
    """Put each word's numbers on the part of the tile that arrows and other numbers leave free."""
    busy = _arrows_seen_from_tiles(hops)
    for index, path in enumerate(paths):
        for cell, label in step_labels(path).items():
            place = take_the_freest(LABEL_PLACES, busy[cell], enough=0.7)
            anchor = {-1: "start", 0: "middle", 1: "end"}[int(place.real)]
            at = cell_centre(cell) + complex(place.real * 26, place.imag * 22)
            canvas.text(at, label, 11, text_colour_of(index), text_anchor=anchor)


def _arrows_seen_from_tiles(hops: Sequence[Hop]) -> dict[Cell, list[Point]]:
    """Return, for each cell, the directions from its centre in which arrows lie."""
    busy = defaultdict(list)
    for one, other in hops:
        step = cell_centre(other) - cell_centre(one)
        turn = 1 - 0.6j if _detour(one, other) else 1  # A bowed arrow sets off to its left.
        busy[one].append(step * turn)
        busy[other].append(-step / turn)
    return busy
