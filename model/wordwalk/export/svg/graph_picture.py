"""The picture of any graph of tiles, with the paths of words on it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import networkx as nx

from wordwalk.errors import InputError, quoted
from wordwalk.export.svg.arrows import Step
from wordwalk.export.svg.geometry import Point
from wordwalk.export.svg.palette import MUTED
from wordwalk.export.svg.tiles_picture import tiles_canvas
from wordwalk.grid.moves import Placed
from wordwalk.grid.tiles import TileGraph
from wordwalk.limits import MAX_ARRANGED_NODES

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

    def lines(one: object, other: object) -> list[Step]:
        return [Step(at[one], at[other])] if at[one] != at[other] else []

    title = f"A graph of {len(graph)} tiles"
    tiles = nx.get_node_attributes(graph, "tile")
    canvas = tiles_canvas(title, tiles, at.__getitem__, lines, graph, found)
    for node in nx.nodes_with_selfloops(graph):
        canvas.circle(at[node] - 28j, 11, fill="none", stroke=MUTED)
    return canvas.svg()
