"""A graph's own edges, drawn faintly beneath any words."""

from wordwalk.export.svg.arrows import bent
from wordwalk.export.svg.canvas import Canvas
from wordwalk.export.svg.geometry import Point
from wordwalk.export.svg.palette import EDGE


def draw_edge(
    canvas: Canvas, start: Point, end: Point, clearance: float, bend: float = 0, head: bool = False
) -> None:
    """Draw an edge that stops short of what is at each end. A one-way edge gets a `head`."""
    curve = bent(start, end, bend, clearance)
    if head:
        canvas.arrow(curve, 0, width=1, colour=EDGE)
    else:
        canvas.curve(curve, stroke=EDGE, stroke_width=1)
