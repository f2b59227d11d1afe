"""The numbers of a path's steps, for each cell that it visits."""

from collections import defaultdict
from collections.abc import Iterable

from wordwalk.grid.moves import Cell, Path

MOST_STEPS = 3  # In one label.


def steps_by_cell(paths: Iterable[Path]) -> dict[Cell, list[int]]:
    """Return the step numbers that fall on each cell, each once, in rising order."""
    steps = defaultdict(set)
    for path in paths:
        for number, cell in enumerate(path, 1):
            steps[cell].add(number)
    return {cell: sorted(numbers) for cell, numbers in steps.items()}


def step_labels(path: Path) -> dict[Cell, str]:
    """Return each cell's step numbers as text, cut short to fit beside its letter."""
    return {
        cell: ",".join(
            map(str, steps if len(steps) <= MOST_STEPS else [*steps[: MOST_STEPS - 1], "…"])
        )
        for cell, steps in steps_by_cell([path]).items()
    }
