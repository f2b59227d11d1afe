"""What `wordsearch` prints. The drop-in writes it, and the grader expects it."""

from collections.abc import Iterable

from wordwalk.export.svg.step_numbers import steps_by_cell
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path

PROMPT = "Enter the word to search: "
FOUND = "Word found!"
NOT_FOUND = "Word not found!"
GRID_HEADING = "Printing puzzle before search:"
PATH_HEADING = "Printing the search path:"


def after_prompt(grid: Grid, paths: Iterable[Path]) -> str:
    lines = ["", GRID_HEADING, *(" ".join(tiles) + " " for tiles in grid.rows), ""]
    if not (steps := steps_by_cell(paths)):
        return "\n".join([*lines, NOT_FOUND, ""])
    comma = "," if max(numbers[-1] for numbers in steps.values()) >= 10 else ""
    shown = {cell: comma.join(map(str, reversed(numbers))) for cell, numbers in steps.items()}
    places = range(1, grid.width + 1)
    rows = (
        "".join(shown.get(Cell(row, column), "0") + "\t" for column in places) for row in places
    )
    return "\n".join([*lines, FOUND, PATH_HEADING, *rows, ""])
