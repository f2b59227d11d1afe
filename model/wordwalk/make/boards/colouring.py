"""Putting letters on sides: colouring the graph of adjacent letters, with equal colour classes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

import networkx as nx

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import may_step
from wordwalk.boxed.constraints import RULES, CrossesSides
from wordwalk.solving.pyconstraint import BacktrackingSolver, Constraint, Problem


def boards_for(
    words: Sequence[str], sides: int, side_length: int, random: Random, on_step: Callable[[], None]
) -> Iterator[Board]:
    """Yield each board that has the words' letters, and on which every word is a walk."""
    adjacent: nx.Graph[str] = nx.Graph()
    adjacent.add_nodes_from("".join(words))
    adjacent.add_edges_from(step for word in words for step in pairwise(word))

    problem = Problem(BacktrackingSolver())
    for letter in adjacent:
        problem.addVariable(letter, random.sample(range(sides), sides))
    for edge in adjacent.edges if CrossesSides in RULES else ():
        problem.addConstraint(may_step, edge)
    problem.addConstraint(_SideSizes(side_length, on_step))

    for side_of in problem.getSolutionIter():
        letters = random.sample(sorted(side_of), len(side_of))
        order = random.sample(range(sides), sides)
        yield Board("".join(c for c in letters if side_of[c] == side) for side in order)


@dataclass(eq=False)
class _SideSizes(Constraint):  # type: ignore[misc]
    """No side has too many letters. Sides are begun in order, so no board is met twice."""

    side_length: int
    on_step: Callable[[], None]

    def __call__(self, variables: Any, domains: Any, side_of: dict[str, int], *_: Any) -> bool:
        self.on_step()
        sizes = Counter(side_of.values())
        return max(sizes.values()) <= self.side_length and max(sizes) == len(sizes) - 1
