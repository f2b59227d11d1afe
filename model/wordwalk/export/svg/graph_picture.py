"""The picture of any graph of tiles, with the paths of words on it."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import networkx as nx

from wordwalk.errors import InputError, quoted
from wordwalk.export.svg.arrows import Step, step_curves
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.geometry import Point
from wordwalk.export.svg.palette import MUTED, TILE, colour_of, text_colour_of
from wordwalk.export.svg.step_numbers import step_labels, take_the_freest
from wordwalk.grid.moves import Placed
from wordwalk.grid.tiles import TileGraph
from wordwalk.limits import MAX_ARRANGED_NODES

RADIUS = 22
WAYS = [cmath.rect(1, -n * math.pi / 12) for n in range(1, 25)]  # In which a label may lie.
SPACING = 84  # Between most nodes and the nearest that they are joined to.


def places_of(graph: TileGraph) -> dict[Any, Point]:
    """Return each node's place, from its `pos`, in which y grows upward, or else by a layout."""
    given = {node: _point(node, pos) for node, pos in nx.get_node_attributes(graph, "pos").items()}
    if len(given) < len(graph):
        if len(graph) > MAX_ARRANGED_NODES:
            raise InputError(f"give each node a 'pos' to draw over {MAX_ARRANGED_NODES} of them")
        known = {node: (point.real, point.imag) for node, point in given.items()} or None
        arranged = nx.spring_layout(
            nx.Graph(graph), pos=known, fixed=known, iterations=500, weight=None, seed=1
        )
        given = {node: complex(*arranged[node]) for node in graph}
    steps = list(graph.edges()) or list(pairwise(graph))
    lengths = sorted(filter(None, (abs(given[one] - given[other]) for one, other in steps))) or [1]
    scale = SPACING / lengths[len(lengths) // 10]
    left = min(p.real for p in given.values())
    top = max(p.imag for p in given.values())
    origin = complex(left, top)
    return {node: ((at - origin) * scale).conjugate() for node, at in given.items()}


def _point(node: object, pos: Any) -> Point:
    try:
        x, y = map(float, pos)
        if math.isfinite(x + y):
            return complex(x, y)
    except (TypeError, ValueError):
        pass
    raise InputError(f"the 'pos' of the node {quoted(str(node))} must be two numbers, x and y")


def graph_svg(graph: TileGraph, at: dict[Any, Point], found: Sequence[Placed]) -> str:
    """Draw a graph of tiles with its edges, and the paths of words on it."""
    canvas = Canvas(" ".join([f"A graph of {len(graph)} tiles", *(word for word, _ in found)]))
    paths = [path for _, path in found]
    for one, other in graph.edges():
        if at[one] == at[other]:
            canvas.circle(at[one] - 1j * RADIUS, RADIUS / 2, fill="none", stroke=MUTED)
        else:
            canvas.edge(at[one], at[other], RADIUS, head=not graph.has_edge(other, one))
    for point in at.values():
        canvas.circle(point, RADIUS, fill=TILE)
    for index, path in enumerate(paths):
        for node in dict.fromkeys(path):
            canvas.circle(at[node], RADIUS, fill=colour_of(index), opacity="0.2")
    steps = [Step(n, at[a], at[b]) for n, path in enumerate(paths) for a, b in pairwise(path)]
    for index, curve in step_curves([s for s in steps if s.start != s.end], 21, RADIUS + 2):
        canvas.arrow(curve, index, width=2.5)
    canvas.start_marks([at[path[0]] for path in paths], RADIUS, spacing=3.5)
    visited = {node for path in paths for node in path}
    for node, tile in nx.get_node_attributes(graph, "tile").items():
        canvas.tile(at[node], tile, bool(paths) and node not in visited)
    taken = {  # A loop is drawn upward.
        node: [at[other] - at[node] or -1j for other in nx.all_neighbors(graph, node)]
        for node in visited
    }
    for index, path in enumerate(paths):
        for node, label in step_labels(path).items():
            way = take_the_freest(WAYS, taken[node])
            canvas.text(at[node] + way * (RADIUS + 12), label, 11, text_colour_of(index))
    canvas.legend([(word.upper(), "") for word, _ in found])
    return canvas.svg()
