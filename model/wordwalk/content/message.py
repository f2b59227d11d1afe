"""A message in the cells that no word uses."""

from collections.abc import Iterable, Sequence

from wordwalk.content.puzzles import MadeGrid, as_in_the_grid
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path
from wordwalk.words.spelling import bare_letters, is_right_to_left


def message_cells(grid: Grid, paths: Iterable[Path], letters: Sequence[str]) -> list[Cell]:
    """Return a cell for each letter: the first unused ones, in its script's reading order.

    >>> print(*message_cells(Grid(["cat", "hix"]), [[(1, 1), (1, 2), (1, 3)]], "hi"))
    r2c1 r2c2
    """
    used = {cell for path in paths for cell in path}
    columns = range(1, grid.width + 1)[:: -1 if is_right_to_left(letters) else 1]
    cells = (Cell(row, column) for row in range(1, grid.height + 1) for column in columns)
    return [cell for cell in cells if grid[cell] and cell not in used][: len(letters)]


def message_of(made: MadeGrid) -> list[Cell]:
    return message_cells(made.grid, made.paths, bare_letters(as_in_the_grid(made, made.message)))
