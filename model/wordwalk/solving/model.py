"""What a puzzle tells the solver about a statement: its domains, and any engine's help."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from more_itertools import ilen

from wordwalk.clock import Clock
from wordwalk.errors import counted
from wordwalk.solving.constraint import Constraint, ValueFunction
from wordwalk.solving.statement import Statement

S = TypeVar("S", bound=Statement)
Values = tuple[Any, ...]
Narrowed = Mapping[int, Set[Any]]  # The domains that other constraints have cut down.
Followers = Callable[[Any], Iterable[Any]]
Index = tuple[Followers, type[Constraint]]  # What may follow a value, and by which rule.


class Guide:
    """An engine's part in the search: it offers the values of variables 0, 1, 2...

    This base class offers none, as suits a statement that plainly has no solution.
    """

    patience: float = math.inf
    """After this many dead ends without a solution, the solver asks `worth_keeping`."""

    def options(self, walk: list[Any]) -> Iterable[Any]:
        """Return the next values that keep the engine's constraints. Dead ends may be left out."""
        return ()

    def summary(self, walk: list[Any]) -> Hashable:
        """Return all that the engine's constraints need to remember of these values."""
        return None

    def worth_keeping(self, walk: list[Any]) -> int:
        """Return how many of these values may still lead to a solution."""
        return len(walk)


@dataclass(frozen=True)
class Model(Generic[S]):
    """A statement with its variables. The methods that may return None are shortcuts."""

    statement: S

    @property
    def size(self) -> int:
        """The number of variables."""
        return 0

    def meaning(self, variable: int) -> tuple[str, str]:
        """Return what a variable stands for and what its values are, as `letter 'c'` and `cell`."""
        raise NotImplementedError

    def domain(self, variable: int) -> Iterable[Any]:
        raise NotImplementedError

    def to_test(self) -> list[Constraint]:
        """Return the constraints that the domains do not already meet."""
        return self.statement.on_several

    def followers(self) -> Index | None:
        """Return a function that lists what may follow a value, and the rule that it keeps."""
        return None

    def beyond_the_guide(self) -> list[Constraint] | None:
        """Return the constraints that the guide does not keep, or None if there is no guide."""
        return None

    def guide(self, narrowed: Narrowed, clock: Clock) -> Guide:
        raise NotImplementedError

    def count(self, narrowed: Narrowed, clock: Clock) -> int | None:
        return None

    def is_possible(self, clock: Clock) -> bool | None:
        return None

    def merit(self) -> ValueFunction | None:
        """Return a sort key that puts the best solution first, or None for the domains' order."""
        return None

    def best_first(
        self, narrowed: Narrowed, may_begin: Callable[[Values], bool], clock: Clock
    ) -> Iterator[Values] | None:
        """Yield the guide's solutions in order of merit. `may_begin` can turn down a beginning."""
        return None

    def only(self, constraints: Iterable[Constraint]) -> Self:
        return replace(self, statement=self.statement.only(constraints))

    def variable_lines(self) -> Iterator[str]:
        for variable in range(self.size):
            meaning, noun = self.meaning(variable)
            yield f"{variable}: {meaning}, from {counted(ilen(self.domain(variable)), noun)}"

    def __deepcopy__(self, memo: object) -> Self:
        return self  # It never changes, and may hold a large word list.


NO_PUZZLE = Model(Statement(()))
