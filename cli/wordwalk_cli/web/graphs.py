"""The graph of a board, of its words or of a grid: to look at, and in any export format."""

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import some_of
from wordwalk.export.drawing import FORMATS, Drawing, content_of, draw_board, draw_grid, draw_words
from wordwalk.grid.hunt import Hunt
from wordwalk.grid.rules import name_rule
from wordwalk.report.shapes import Shape
from wordwalk_cli.web import boards, form, grids
from wordwalk_cli.web.replies import blaming, note, reply


def show() -> Shape:
    drawing = _drawing()
    sizes = {"nodes": len(drawing.graph), "edges": drawing.graph.number_of_edges()}
    return reply(sizes, svg=drawing.render())


def file() -> bytes:
    drawing = _drawing()
    format = form.choice("format", FORMATS)
    return content_of(drawing, format, None)


def _drawing() -> Drawing:
    kind = form.choice("kind", ["board", "words", "grid"])
    edges = not form.flag("plain")
    if kind == "words":
        return draw_words(boards.puzzle_with(()))
    if kind == "board":
        with blaming("words"):
            words = form.words("words")
            return draw_board(boards.puzzle_with(words), words, edges=edges)
    given = grids.given_grid()
    clock = Clock(DEFAULT_TIMEOUT)
    grid = given.grid
    rule = grids.rule(given)
    hunt = Hunt(grid, grids.named_words(given, rule, clock), rule, clock)
    paths = [path for _, path in hunt.first_paths()]
    if hunt.missing:
        note(f"not there under {name_rule(rule)}, so not drawn: {some_of(hunt.missing)}")
    if hunt.unsettled:
        note(f"out of time, so not drawn: {some_of(hunt.unsettled)}")
    with blaming("moves"):
        return draw_grid(grid, paths=paths, rule=rule, edges=edges)
