"""A word in a grid as a python-constraint problem.

There is a variable for each letter. Its values are spots: a cell, and how far into that cell's
tile the letter lies, which is 0 except in a tile such as `Qu`.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from constraint import AllDifferentConstraint, Constraint, Problem

from wordwalk.clock import Clock
from wordwalk.grid.bitboards import Bitboards
from wordwalk.grid.domains import consistent_domains
from wordwalk.grid.graph import move_graph
from wordwalk.grid.grid import Path
from wordwalk.grid.lookahead import Lookahead
from wordwalk.grid.rules import Rule
from wordwalk.grid.solver import Assignments, Spot, Spots, WalkSolver


def solve_paths(
    boards: Bitboards, word: str, rule: Rule, clock: Clock, *, one_per_start: bool = False
) -> Iterator[Path]:
    """The paths that spell a folded word, in row-major order."""
    domains = consistent_domains(boards, word, rule, clock)
    lookahead = None
    if rule.all_different and domains[0]:
        lookahead = Lookahead(boards, word, domains, rule.moves, clock)
        domains = lookahead.domains
    if not domains[0]:
        return
    graph = move_graph(boards, rule.moves)

    def onward(spot: Spot) -> list[Spot]:
        """The next letter of the tile, or else the first letter of each neighbour."""
        cell, depth = spot
        if depth + 1 < boards.tile_size(cell):
            return [(cell, depth + 1)]
        return [(neighbour, 0) for neighbour in graph.neighbors(cell)]

    def edge(one: Spot, other: Spot) -> bool:
        return other[0] == one[0] if other[1] else graph.has_edge(one[0], other[0])

    letters = range(len(word))
    problem = Problem(WalkSolver(onward, clock, lookahead, one_per_start))
    for letter in letters:
        problem.addVariable(letter, Spots(domains, letter))
    for neighbours in pairwise(letters):
        problem.addConstraint(edge, neighbours)
    if rule.all_different and len(word) > 1:
        problem.addConstraint(AllDifferentConstraint())
    if rule.one_direction and len(word) > 1:
        problem.addConstraint(OneDirection())

    for solution in problem.getSolutionIter():
        yield tuple(boards.cell(cell) for cell, depth in solution.values() if not depth)


class OneDirection(Constraint):  # type: ignore[misc]
    """The latest step from cell to cell repeats the step before it."""

    def __call__(self, variables: Any, domains: Any, assignments: Assignments, *_: Any) -> bool:
        cells = (cell for cell, depth in reversed(assignments.values()) if not depth)
        latest = list(islice(cells, 3))
        return len(latest) < 3 or latest[0] - latest[1] == latest[1] - latest[2]
