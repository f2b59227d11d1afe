"""The empty grid in which words are to be hidden."""

from collections.abc import Callable, Sequence

from wordwalk.errors import InputError
from wordwalk.grid.grid import HOLE, Grid
from wordwalk.limits import MAX_MADE_SIDE

Word = Sequence[str]  # Its letters, one for each cell.

BLANK = "a"  # The tile of every empty cell, so that a word's places are the paths of a's.


def _in_heart(x: float, y: float) -> bool:
    """Return whether a point is in a heart: two round lobes, and a wedge below them."""
    in_lobe = (abs(x) - 0.5) ** 2 + (y + 0.48) ** 2 <= 0.52**2
    return in_lobe or (y > -0.4 and abs(x) <= min(1, (1.02 - y) * 0.95))


# Whether a point is inside, where x and y run from -1 to 1, and y grows downward.
SHAPES: dict[str, Callable[[float, float], bool]] = {
    "circle": lambda x, y: x * x + y * y <= 1,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.0001,
    "heart": _in_heart,
}


def blank_grid(height: int, width: int, shape: str | None) -> Grid:
    _require_size(height, width)
    if shape is None:
        return Grid([BLANK * width] * height)
    ys, xs = ([(2 * n + 1) / size - 1 for n in range(size)] for size in (height, width))
    return Grid([BLANK if SHAPES[shape](x, y) else HOLE for x in xs] for y in ys)


def blank_like(mask: Grid) -> Grid:
    """Return a blank grid with a cell for each tile of the mask. Among 0s and 1s, 0 is a hole."""
    _require_size(mask.height, mask.width)
    marks = {tile for row in mask.rows for tile in row if tile}
    holes = {"", "0"} if marks == {"0", "1"} else {""}
    return Grid([HOLE if tile in holes else BLANK for tile in row] for row in mask.rows)


def cells_in(blank: Grid) -> int:
    return sum(row.count(BLANK) for row in blank.rows)


def _require_size(height: int, width: int) -> None:
    if not (1 <= height <= MAX_MADE_SIDE and 1 <= width <= MAX_MADE_SIDE):
        raise InputError(
            f"a new grid has 1 to {MAX_MADE_SIDE} rows and columns, not {height} x {width}"
        )
