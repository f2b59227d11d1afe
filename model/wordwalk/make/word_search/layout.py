"""Hiding words in a grid, as a python-constraint problem.

Variable `i` is word `i`, and its value is the path that it takes through the empty cells.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from wordwalk.clock import Clock
from wordwalk.errors import counted, quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.grid.statement import ENGINE, WalkStatement
from wordwalk.make.word_search.outline import BLANK, Word, cells_in
from wordwalk.solving.constraint import Constraint, OnEach, Scopes
from wordwalk.solving.pyconstraint import Problem, Solver
from wordwalk.solving.stock import add_constraints


@dataclass(frozen=True)
class MayCross(Constraint):
    words: Sequence[Word]
    pair: tuple[int, int]
    clock: Clock

    def scopes(self, size: int) -> Scopes:
        return [self.pair]

    def holds(self, one_path: Path, other_path: Path) -> bool:
        if not (shared := set(one_path).intersection(other_path)):
            return True
        self.clock.check()  # A stock solver has no time limit of its own.
        one, other = (self.words[index] for index in self.pair)
        return len(shared) < min(len(one), len(other)) and all(
            one[one_path.index(cell)] == other[other_path.index(cell)] for cell in shared
        )

    def __str__(self) -> str:
        words = " and ".join(quoted("".join(self.words[index])) for index in self.pair)
        return f"{words} cross only at a letter that both have, and neither lies within the other"


@dataclass(frozen=True)
class EachPath(OnEach):
    """A constraint on one path, applied to the path of every word."""

    constraint: Constraint

    def holds(self, path: Path) -> bool:
        return self.constraint.accepts(path)

    def __str__(self) -> str:
        return f"in each word, {self.constraint}"


@dataclass(frozen=True)
class LeavesRoom(Constraint):
    cells: int
    message: Word

    def holds(self, *paths: Path) -> bool:
        return self.cells - len(set().union(*paths)) >= len(self.message)

    def __str__(self) -> str:
        return f"the words leave {counted(len(self.message), 'cell')} for the message"


@dataclass(frozen=True)
class Layout:
    """The words to lay, and the blank grid. Each word alone must fit somewhere in it."""

    words: Sequence[Word]
    blank: Grid
    rule: Rule
    """The rule by which words are laid, which must be `distinct`."""
    message: Word = ()
    inner_words: Sequence[Word] = ()
    """Words that lie within the others, and must have no further place."""

    @property
    def letters(self) -> int:
        return sum(map(len, [*self.words, self.message]))

    @property
    def density(self) -> float:
        """The number of letters for each cell. Above 1, the words must cross."""
        return self.letters / cells_in(self.blank)

    @cached_property
    def walk(self) -> WalkStatement:
        return state_walk(self.blank, self.rule)

    def problem(self, clock: Clock, solver: Solver, is_listed: bool = False) -> Problem:
        """Return the problem for this solver. A stock solver needs `is_listed`, for its domains."""
        words = self.words
        walk = self.walk
        stated: list[Constraint] = list(map(EachPath, ENGINE.unknown_in(walk)))
        stated += [MayCross(words, pair, clock) for pair in combinations(range(len(words)), 2)]
        if self.message:
            stated.append(LeavesRoom(cells_in(self.blank), self.message))
        problem = Problem(solver)
        for n, word in enumerate(words):
            places = find.paths_of(walk, BLANK * len(word), clock) if is_listed else [None]
            problem.addVariable(n, list(places))
        add_constraints(problem, stated, len(words))
        return problem
