"""A picture that a grid was read from: its doubts, and the words ringed on it."""

import re

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import ignore
from wordwalk.grid.grid import Grid
from wordwalk.grid.hunt import Hunt
from wordwalk.grid.moves import Cell
from wordwalk.readers.files.chosen import PAGE, choosing
from wordwalk.readers.files.text import Content
from wordwalk.readers.pictures.picture import read_picture
from wordwalk.readers.pictures.reading import Reading
from wordwalk.report.finding import ringed_picture
from wordwalk.report.shapes import Shape
from wordwalk.words.spelling import normalize
from wordwalk_cli.web import form, grids, uploads
from wordwalk_cli.web.opening import MOST_PAGES
from wordwalk_cli.web.replies import Refusal, reply

PREVIEW = 1400  # Pixels.


def doubts() -> Shape:
    grid = grids.given_grid().grid
    _, reading = _picture(grid)
    return reply({"unsure": {str(cell): reading.unsure[cell] for cell in _unsure(reading, grid)}})


def around_a_cell() -> bytes:
    picture = _picture(grid := grids.given_grid().grid)
    cell = Cell(form.number("row", grid.height) or 1, form.number("column", grid.width) or 1)
    from wordwalk.readers.pictures.rings import close_up

    return close_up(picture[0].data, picture[1], cell)


def file() -> bytes:
    given = grids.given_grid()
    picture = _picture(given.grid)
    clock = Clock(DEFAULT_TIMEOUT)
    rule = grids.rule(given)
    colours = re.findall("#[0-9a-f]{6}", form.text("colours"))
    hunt = Hunt(given.grid, grids.named_words(given, rule, clock) if colours else (), rule, clock)
    paths = [path for _, path in hunt.first_paths()]
    preview = (_unsure(picture[1], given.grid), PREVIEW) if form.flag("preview") else ((), None)
    return ringed_picture(picture, paths, rule, colours, *preview)


def _picture(grid: Grid) -> tuple[Content, Reading]:
    """Return the picture and its reading, if the user's corrected `grid` still fits it."""
    file = uploads.file_in("picture")
    with choosing(PAGE, form.number("page", MOST_PAGES)):
        reading = file and read_picture(file, ignore)
    if not (file and reading and reading.rows):
        raise Refusal("that is no picture of a grid")
    if (grid.height, grid.width) != (len(reading.rows), len(reading.rows[0])):
        raise Refusal("the grid no longer has the picture's rows and columns, so it is not shown")
    return file, reading


def _unsure(reading: Reading, grid: Grid) -> list[Cell]:
    """Return the cells in doubt that the user has not changed."""
    return [
        c for c in reading.unsure if normalize(grid[c]) == reading.rows[c.row - 1][c.column - 1]
    ]
