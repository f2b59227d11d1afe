"""Whether the step numbers that a program printed are walks on the grid's graph."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

import networkx as nx

from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell
from wordwalk.grid.tiles import TileGraph

Mark = tuple[int, Cell]  # A step's number, and where it lies.


def marks_in(rows: Sequence[Sequence[str]]) -> Counter[Mark]:
    """Return the steps that rows of numbers show. Each digit is a step, but a lone 0 is none."""
    return Counter(
        (int(digit), Cell(row, column))
        for row, numbers in enumerate(rows, 1)
        for column, number in enumerate(numbers, 1)
        for digit in (number if number != "0" else "")
    )


def objection(marks: Counter[Mark], grid: Grid, word: str) -> str | None:
    """Say why the marks are not one path from each cell that has a 1, or return None."""
    last = len(word)
    graph = grid.graph
    for step, cell in sorted(marks):
        if not 1 <= step <= last:
            return f"{cell} has step {step}, but the steps run from 1 to {last}"
        if grid[cell] != word[step - 1]:
            return f"step {step} is at {cell}, which has {grid[cell]}, not {word[step - 1]}"
    if missing := set(range(1, last + 1)) - {step for step, _ in marks}:
        return f"no cell has step {min(missing)}"
    for (step, cell), way in product(sorted(marks), (-1, 1)):
        if 1 <= step + way <= last and not _beside((step, cell), way, marks, graph):
            return f"step {step}, at {cell}, is next to no step {step + way}"
    if marks.total() > last and not _are_one_path_for_each_start(marks, graph, last):
        return "there are more steps than one path from each starting cell would have"
    return None


def _are_one_path_for_each_start(marks: Counter[Mark], graph: TileGraph, last: int) -> bool:
    """Decide by a network flow, since paths may meet and part: 1 from each start, to the end."""
    flow: nx.DiGraph[object] = nx.DiGraph()
    for mark, times in marks.items():
        flow.add_node(mark, demand=-times)
        if mark[0] > 1:
            flow.add_node((mark, "in"), demand=times)
            flow.add_edge((mark, "in"), mark)
        onward = [(other, "in") for other in _beside(mark, 1, marks, graph)]
        flow.add_edges_from(product([mark], ["end"] if mark[0] == last else onward))
    flow.add_node("end", demand=sum(step == 1 for step, _ in marks))
    try:
        nx.min_cost_flow(flow)
    except nx.NetworkXUnfeasible:  # As it is if a start has its 1 twice.
        return False
    return True


def _beside(mark: Mark, way: int, marks: Counter[Mark], graph: TileGraph) -> set[Mark]:
    """Return the marks next to this one whose step is one later, or for `way` -1 one earlier."""
    return marks.keys() & product([mark[0] + way], graph[mark[1]])
