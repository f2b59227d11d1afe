"""A puzzle made ready for export, as a graph and as a picture."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import link
from wordwalk.boxed.check import require_legal, with_supplied_words
from wordwalk.boxed.puzzle import Puzzle, spelled_as_listed, walker
from wordwalk.boxed.statement import playable_words, rules_of
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.content.puzzles import MadeBoard, MadeGrid
from wordwalk.errors import Impossible, InputError, quoted, some_of
from wordwalk.export.graphs.dot import to_dot
from wordwalk.export.graphs.puzzle_graphs import (
    NamedGraph,
    board_graph,
    grid_graph,
    tile_graph,
    word_graph,
)
from wordwalk.export.graphs.xml_and_json import to_gexf, to_graphml, to_json
from wordwalk.export.svg.board_picture import board_canvas, word_graph_svg
from wordwalk.export.svg.geometry import Walk
from wordwalk.export.svg.graph_picture import graph_svg, places_of
from wordwalk.export.svg.grid_picture import grid_svg
from wordwalk.files import FileName, format_of, write_whole
from wordwalk.grid.check import checked_paths
from wordwalk.grid.find import first_path
from wordwalk.grid.grid import Grid, sought
from wordwalk.grid.rules import Rule, as_rule, name_rule, state_walk
from wordwalk.grid.tiles import TileGraph
from wordwalk.limits import MAX_EXPORTED_CELLS, MAX_EXPORTED_EDGES
from wordwalk.solving.house_rules import under
from wordwalk.words.spelling import several

if TYPE_CHECKING:
    from wordwalk.export.print.fonts import Fonts

FORMATS = ("svg", "dot", "graphml", "gexf", "json", "pdf", "png")
BINARY = ("pdf", "png")


class Drawing:
    """A graph and its picture, as made by `draw_board`, `draw_grid` or `draw_words`."""

    def __init__(self, graph: Callable[[], NamedGraph], svg: Callable[[], str]) -> None:
        self._graph = graph
        self._svg = svg

    def _repr_svg_(self) -> str:
        return self._svg()

    @cached_property
    def graph(self) -> NamedGraph:
        """The networkx graph, with labels and positions."""
        return self._graph()

    def render(self, format: str = "svg") -> str:
        """Return the text of an svg, dot, graphml, gexf or json file."""
        if format not in FORMATS:
            raise InputError(f"unknown format {quoted(format)}; choose from {', '.join(FORMATS)}")
        if format in BINARY:
            raise InputError(f"a {format} is no text; use save")
        if format == "svg":
            return self._svg()
        writers = {"dot": to_dot, "graphml": to_graphml, "gexf": to_gexf, "json": to_json}
        return writers[format](self.graph)

    def save(
        self, path: FileName, format: str | None = None, *, font: FileName | None = None
    ) -> None:
        """Write a file, whole or not at all, in this format or that of its extension."""
        write_whole(path, content_of(self, format or format_of(path, FORMATS), font))


def content_of(drawing: Drawing, format: str, font: FileName | None = None) -> bytes:
    """Return the bytes of the drawing as a file in this format."""
    if format not in BINARY:
        return drawing.render(format).encode()
    from wordwalk.export.print.fonts import Fonts

    return printed([drawing.render()], format, Fonts(font))[0]


def printed(svgs: Sequence[str], format: str, fonts: Fonts, dpi: int | None = None) -> list[bytes]:
    """Return one PDF of all the pictures, or else a PNG or SVG file for each."""
    if format == "pdf":
        from wordwalk.export.print.pdf import to_pdf

        return [to_pdf(svgs, fonts)]
    if format == "png":
        from wordwalk.export.print.png import to_png

        return [to_png(svg, fonts, dpi) for svg in svgs]
    return [svg.encode() for svg in svgs]


def draw_board(puzzle: Puzzle, words: Sequence[str] = (), *, edges: bool = False) -> Drawing:
    """Draw the board, with an answer or the beginning of one. An illegal word raises Impossible.

    With `edges`, the picture shows every edge of the graph.

    >>> draw_board(Puzzle(Board("abc"), ["cab"]), ["cab"]).graph.number_of_edges()
    5
    """
    puzzle = with_supplied_words(puzzle, words)
    chain = spelled_as_listed(puzzle, words)
    require_legal(rules := rules_of(puzzle), chain)
    walks = _walks(puzzle, chain)

    return Drawing(
        lambda: board_graph(puzzle.board, rules.steps, walks),
        lambda: board_canvas(puzzle.board, walks, rules.steps if edges else ()).svg(),
    )


def draw_grid(
    grid: Grid | TileGraph,
    words: Sequence[str] = (),
    *,
    paths: Iterable[Any] = (),
    rule: Rule | str = "revisit",
    edges: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Drawing:
    """Draw the grid, with each word's first path, and then the `paths` that you give.

    Those may be a problem's solutions. A word that is not there, or a path that breaks the rule,
    raises Impossible. With `edges`, the picture shows every edge of the graph. A networkx graph is
    drawn with its edges, and with its nodes at their `pos`, if they have one. Many words that
    cover the same cells get a small picture each.

    >>> "CAT" in draw_grid(Grid(["ca", "xt"]), paths=[[(1, 1), (1, 2), (2, 2)]]).render()
    True
    """
    found, missing, chosen, clock = [], [], as_rule(rule), Clock(timeout)
    walk = state_walk(grid, chosen)
    if not _is_drawable(walk.tiles.grid):
        raise InputError(f"the grid is over the export limit of {MAX_EXPORTED_CELLS:,} cells")
    if edges and isinstance(grid, Grid):
        _require_few_edges(grid, chosen)
    for word in (sought(walk.tiles.grid, text) for text in several(words) if text.strip()):
        if path := first_path(walk, word, clock):
            found.append((word, path))
        else:
            missing.append(word)
    if missing:
        are = "are" if missing[1:] else "is"
        rules = name_rule(chosen) + under(chosen.also)
        raise Impossible(f"{some_of(missing)} {are} not in the grid under {rules}")
    found += checked_paths(walk, paths)
    if not isinstance(grid, Grid):
        at = places_of(walk.graph)
        return Drawing(
            lambda: tile_graph(walk.graph, at, found), lambda: graph_svg(walk.graph, at, found)
        )

    def graph() -> NamedGraph:
        _require_few_edges(grid, chosen)
        return grid_graph(grid, chosen, found)

    return Drawing(graph, lambda: grid_svg(grid, chosen, found, edges))


def draw_words(puzzle: Puzzle, *, min_length: int = 1) -> Drawing:
    """Draw the word graph, in which each playable word leads from its first letter to its last.

    >>> list(draw_words(Puzzle(Board("abc"), ["cab"])).graph.edges(data="word"))
    [('c', 'b', 'cab')]
    """
    walked = _walks(puzzle, playable_words(puzzle, min_length=min_length))
    ends = [(word, letters[0] + link("".join(letters))) for word, letters in walked]
    return Drawing(
        lambda: word_graph(puzzle.board, ends), lambda: word_graph_svg(puzzle.board, ends)
    )


def plain_picture(puzzle: object) -> str | None:
    """Return the SVG that a notebook shows for a board, a grid or a puzzle, with no answer."""
    match puzzle:
        case (Board() as board) | Puzzle(board=board) | MadeBoard(board=board):
            return board_canvas(board, ()).svg()
        case (Grid() as grid) | MadeGrid(grid=grid) if _is_drawable(grid):
            return grid_svg(grid, Rule(), ())
    return None


def _walks(puzzle: Puzzle, words: Sequence[str]) -> list[Walk]:
    return [(word, walker(puzzle)(word)) for word in words]


def _require_few_edges(grid: Grid, rule: Rule) -> None:
    if (edges := grid.height * grid.width * len(rule.moves)) > MAX_EXPORTED_EDGES:
        raise InputError(
            f"{len(rule.moves)} moves from each cell make up to {edges:,} edges, "
            f"which is over the export limit of {MAX_EXPORTED_EDGES:,}"
        )


def _is_drawable(grid: Grid) -> bool:
    return grid.height * grid.width <= MAX_EXPORTED_CELLS
