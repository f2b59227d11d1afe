"""Several paths shown on one grid."""

from collections import defaultdict
from collections.abc import Iterable

from wordwalk.grid.moves import Cell, Path

MOST_STEPS = 3  # In one label.


def steps_by_cell(paths: Iterable[Path]) -> dict[Cell, list[int]]:
    """The step numbers that fall on each cell, each once, in rising order."""
    steps = defaultdict(set)
    for path in paths:
        for number, cell in enumerate(path, 1):
            steps[cell].add(number)
    return {cell: sorted(numbers) for cell, numbers in steps.items()}


def step_labels(path: Path) -> dict[Cell, str]:
    """Each cell's step numbers, cut short where they would not fit beside its letter."""
    return {
        cell: ",".join(
            map(str, steps if len(steps) <= MOST_STEPS else [*steps[: MOST_STEPS - 1], "…"])
        )
        for cell, steps in steps_by_cell([path]).items()
    }
