"""Several paths shown on one grid."""

from collections import defaultdict
from collections.abc import Iterable

from wordwalk.grid.grid import Cell, Path


def steps_by_cell(paths: Iterable[Path]) -> dict[Cell, list[int]]:
    """The step numbers that fall on each cell, each once, in rising order."""
    steps = defaultdict(set)
    for path in paths:
        for number, cell in enumerate(path, 1):
            steps[cell].add(number)
    return {cell: sorted(numbers) for cell, numbers in steps.items()}
