"""The graph of a board, of its words or of a grid: to look at, and in any export format."""

from flask import Blueprint, Response

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.export.drawing import FORMATS, Drawing, content_of, draw_board, draw_grid, draw_words
from wordwalk.report.shapes import Shape
from wordwalk_cli.web import boards, form, grids
from wordwalk_cli.web.replies import blaming, download, reply

routes = Blueprint("graphs", __name__)


@routes.post("/graph")
def show() -> Shape:
    drawing = _drawing()
    graph = drawing.graph
    place = {name: (node["x"], node["y"]) for name, node in graph.nodes(data=True)}
    # A picture has the words' edges. The page adds the others, but not those across the page.
    links = [
        (place[one], place[other])
        for one, other, edge in graph.edges(data=True)
        if "word" not in edge and "wraps" not in edge
    ]
    sizes = {"nodes": len(graph), "edges": graph.number_of_edges()}
    return reply(sizes, svg=drawing.render(), links=links)


@routes.post("/graph/file")
def file() -> Response:
    drawing, format = _drawing(), form.choice("format", FORMATS)
    return download(lambda: content_of(drawing, format, None))


def _drawing() -> Drawing:
    kind = form.choice("kind", ["board", "words", "grid"])
    if kind == "words":
        return draw_words(boards.puzzle_with(()))
    if kind == "board":
        with blaming("words"):
            return draw_board(boards.puzzle_with(form.words("words")), form.words("words"))
    grid, rule = grids.given_grid().grid, grids.rule()
    with blaming("find"):
        return draw_grid(grid, grids.named_words(grid, rule, Clock(DEFAULT_TIMEOUT)), rule=rule)
