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
from wordwalk.errors import quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule, extra_constraints
from wordwalk.make.placing import Placer, Word
from wordwalk.solving.model import Model
from wordwalk.solving.problem import plain_problem
from wordwalk.solving.pyconstraint import Problem, Solver
from wordwalk.solving.statement import Constraint, OnEach, Statement

__all__ = ["BLANK", "LayingSolver", "Word", "placement_problem"]

Objection = Callable[[dict[Cell, str], dict[Cell, str]], bool]  # To new letters, given the others.

BLANK = "a"  # The tile of every empty cell, so that a word's places are the paths of a's.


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
class _Layout(Model[Statement]):
    places: Sequence[Callable[[], Iterable[Path]]]

    @property
    def size(self) -> int:
        return len(self.places)

    def domain(self, variable: int) -> Callable[[], Iterable[Path]]:
        return self.places[variable]


def placement_problem(words: Sequence[Word], blank: Grid, rule: Rule, clock: Clock) -> Problem:
    """The rule should be `distinct`. Every word must have some place in the blank grid."""
    # The placer keeps to the moves and to straight lines, but knows no other constraint.
    stated: list[Constraint] = list(map(EachPath, extra_constraints(rule)))
    stated += [MayCross(words, pair, clock) for pair in combinations(range(len(words)), 2)]
    places = [partial(find.paths, blank, BLANK * len(word), rule, clock) for word in words]
    return plain_problem(_Layout(Statement(tuple(stated)), places), clock)


class LayingSolver(Solver):  # type: ignore[misc]
    """Local search: lay the longest word first, and where one has no room, lift those in its way.

    It keeps its layout, so only a word that is rejected afterward is laid anew.
    None means only that it gave up for now.
    """

    def __init__(
        self,
        words: Sequence[Word],
        blank: Grid,
        rule: Rule,
        objects_to: Objection,
        random: Random,
        clock: Clock,
    ) -> None:
        self._words, self._objects_to, self._clock = words, objects_to, clock
        self._rejected: deque[tuple[int, Path]] = deque(maxlen=2 * len(words))
        self.placer = Placer(blank, rule, random, sum(map(len, words)))

    def reject(self, index: int) -> None:
        """Lift a word, and keep it from that place for a while, though it may seem the best."""
        self._rejected.append((index, self.placer.paths[index]))
        self.placer.lift(index)

    def getSolution(self, domains: Any, constraints: Any, vconstraints: Any) -> Any:
        placer, words = self.placer, self._words

        def is_allowed(index: int, path: Path) -> bool:
            if (index, path) in self._rejected:
                return False
            if self._objects_to(dict(zip(path, words[index], strict=True)), placer.letters):
                return False
            laid = placer.paths | {index: path}
            return all(holds(among, domains, laid, False) for holds, among in vconstraints[index])

        stuck = None
        for _ in range(30 * len(words)):
            self._clock.check()
            if not (waiting := [n for n in range(len(words)) if n not in placer.paths]):
                return dict(placer.paths)
            index = max(waiting, key=lambda n: (n == stuck, len(words[n])))
            places = filter(partial(is_allowed, index), placer.places(words[index]))
            if path := next(places, None):
                placer.lay(index, words[index], path)
                stuck = None
            else:
                self._rejected.clear()
                placer.make_room(words[stuck := index])
        return None
