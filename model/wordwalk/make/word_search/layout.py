"""Hiding words in a grid, as a python-constraint problem.

Variable `i` is word `i`, and its value is the path that it takes through the empty cells.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from wordwalk.clock import Clock
from wordwalk.errors import counted, quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule, extra_constraints
from wordwalk.make.word_search.free_places import Placer, Word
from wordwalk.make.word_search.outline import BLANK, cells_in
from wordwalk.solving.model import Model
from wordwalk.solving.problem import plain_problem
from wordwalk.solving.pyconstraint import Problem, Solver
from wordwalk.solving.statement import Constraint, OnEach, Statement

__all__ = ["LayingSolver", "Layout", "LayoutSolver", "Objection", "Word"]

Objection = Callable[[dict[Cell, str], dict[Cell, str]], bool]  # To new letters, given the others.


@dataclass(frozen=True)
class MayCross(Constraint):
    words: Sequence[Word]
    pair: tuple[int, int]
    clock: Clock

    def scopes(self, size: int) -> Iterable[Sequence[int]]:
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
    """A constraint on paths, for every word's place."""

    constraint: Constraint

    def holds(self, path: Path) -> bool:
        return self.constraint.accepts(path)

    def __str__(self) -> str:
        return f"in each word, {self.constraint}"


@dataclass(frozen=True)
class LeavesRoom(Constraint):
    cells: int
    message: Word

    def scopes(self, size: int) -> Iterable[Sequence[int]]:
        return [range(size)]

    def holds(self, *paths: Path) -> bool:
        return self.cells - len(set().union(*paths)) >= len(self.message)

    def __str__(self) -> str:
        return f"the words leave {counted(len(self.message), 'cell')} for the message"


@dataclass(frozen=True)
class _Places(Model[Statement]):
    places: Sequence[Callable[[], Iterable[Path]]]

    @property
    def size(self) -> int:
        return len(self.places)

    def domain(self, variable: int) -> Callable[[], Iterable[Path]]:
        return self.places[variable]


@dataclass(frozen=True)
class Layout:
    """What is to be laid where. Every word must have some place in the blank grid."""

    words: Sequence[Word]
    blank: Grid
    rule: Rule
    """It should be `distinct`."""
    message: Word = ()

    @property
    def letters(self) -> int:
        return sum(map(len, [*self.words, self.message]))

    @property
    def density(self) -> float:
        """Letters for each cell. Above 1, the words must cross."""
        return self.letters / cells_in(self.blank)

    def problem(self, clock: Clock) -> Problem:
        words, blank, rule = self.words, self.blank, self.rule
        # The placer keeps to the moves and to straight lines, but knows no other constraint.
        stated: list[Constraint] = list(map(EachPath, extra_constraints(rule)))
        stated += [MayCross(words, pair, clock) for pair in combinations(range(len(words)), 2)]
        if self.message:
            stated.append(LeavesRoom(cells_in(blank), self.message))
        places = [partial(find.paths, blank, BLANK * len(word), rule, clock) for word in words]
        return plain_problem(_Places(Statement(tuple(stated)), places), clock)


class LayoutSolver(Solver):  # type: ignore[misc]
    """Local search. It keeps its layout, so only a word that is rejected afterward is laid anew.

    A solution of None means only that it gave up for now.
    """

    def __init__(self, layout: Layout, objects_to: Objection, random: Random, clock: Clock) -> None:
        self._layout, self._objects_to, self._random, self._clock = (
            layout,
            objects_to,
            random,
            clock,
        )
        self.placer = Placer(layout.blank, layout.rule, random, layout.letters)

    def reject(self, index: int) -> None:
        """Lift a word, and keep it from that place for a while, though it may seem the best."""
        raise NotImplementedError

    def _is_allowed(self, domains: Any, vconstraints: Any, index: int, path: Path) -> bool:
        new = dict(zip(path, self._layout.words[index], strict=True))
        if self._objects_to(new, self.placer.letters):
            return False
        laid = self.placer.paths | {index: path}
        return all(holds(among, domains, laid, False) for holds, among in vconstraints[index])


class LayingSolver(LayoutSolver):
    """Lay the longest word first, and where one has no room, lift those in its way."""

    def __init__(self, layout: Layout, objects_to: Objection, random: Random, clock: Clock) -> None:
        super().__init__(layout, objects_to, random, clock)
        self._rejected: deque[tuple[int, Path]] = deque(maxlen=2 * len(layout.words))

    def reject(self, index: int) -> None:
        self._rejected.append((index, self.placer.paths[index]))
        self.placer.lift(index)

    def getSolution(self, domains: Any, constraints: Any, vconstraints: Any) -> Any:
        placer, words = self.placer, self._layout.words
        stuck = None
        for _ in range(30 * len(words)):
            self._clock.check()
            if not (waiting := [n for n in range(len(words)) if n not in placer.paths]):
                return dict(placer.paths)
            index = max(waiting, key=lambda n: (n == stuck, len(words[n])))
            places = (p for p in placer.places(words[index]) if (index, p) not in self._rejected)
            allowed = (p for p in places if self._is_allowed(domains, vconstraints, index, p))
            if path := next(allowed, None):
                placer.lay(index, words[index], path)
                stuck = None
            else:
                self._rejected.clear()
                placer.make_room(words[stuck := index])
        return None
