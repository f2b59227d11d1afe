"""Whether the step numbers that a program printed are walks on the grid's graph."""

from collections import Counter
from collections.abc import Sequence

import networkx as nx

from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell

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
    for step, cell in sorted(marks):
        if not 1 <= step <= len(word):
            return f"{cell} has step {step}, but the steps run from 1 to {len(word)}"
        if grid[cell] != word[step - 1]:
            return f"step {step} is at {cell}, which has {grid[cell]}, not {word[step - 1]}"
    if missing := set(range(1, len(word) + 1)) - {step for step, _ in marks}:
        return f"no cell has step {min(missing)}"
    graph = grid.graph
    steps: nx.DiGraph[Mark] = nx.DiGraph()
    steps.add_nodes_from(marks)
    steps.add_edges_from(
        ((step, cell), (step + 1, near))
        for step, cell in marks
        for near in graph[cell]
        if (step + 1, near) in marks
    )
    for mark in sorted(marks):
        step, cell = mark
        if step > 1 and not steps.pred[mark]:
            return f"step {step}, at {cell}, is next to no step {step - 1}"
        if step < len(word) and not steps.succ[mark]:
            return f"step {step}, at {cell}, is next to no step {step + 1}"
    if marks.total() > len(word) and not _are_one_path_for_each_start(marks, steps, len(word)):
        return "there are more steps than one path from each starting cell would have"
    return None


def _are_one_path_for_each_start(
    marks: Counter[Mark], steps: "nx.DiGraph[Mark]", last: int
) -> bool:
    """Decide by a network flow, since paths may meet and part: 1 from each start, to the end."""
    flow: nx.DiGraph[object] = nx.DiGraph()
    for mark, times in marks.items():
        flow.add_node((mark, "out"), demand=-times)
        if mark[0] > 1:
            flow.add_node((mark, "in"), demand=times)
            flow.add_edge((mark, "in"), (mark, "out"))
        elif times > 1:
            return False
        if mark[0] == last:
            flow.add_edge((mark, "out"), "end")
    flow.add_node("end", demand=sum(step == 1 for step, _ in marks))
    flow.add_edges_from(((one, "out"), (other, "in")) for one, other in steps.edges)
    try:
        nx.min_cost_flow(flow)
    except nx.NetworkXUnfeasible:
        return False
    return True
