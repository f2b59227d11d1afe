"""What a puzzle tells the solver about a statement: its domains, and any engine's help."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from wordwalk.clock import Clock
from wordwalk.errors import counted
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.statement import Statement

S = TypeVar("S", bound=Statement)
Values = tuple[Any, ...]
Narrowed = dict[int, set[Any]]  # The domains that a user's constraints may have cut down.


class Guide:
    """An engine's advice on variables 0, 1, 2... It may leave out only what breaks the rules."""

    patience: float = math.inf
    """After this many dead ends without a solution, the solver asks `worth_keeping`."""

    def options(self, walk: list[Any]) -> Iterable[Any]:
        """The values worth trying after these."""
        raise NotImplementedError

    def worth_keeping(self, walk: list[Any]) -> int:
        """How many of these values may still lead to a solution."""
        return len(walk)


@dataclass(frozen=True)
class Model(Generic[S]):
    """A statement with its variables. The methods that may give None are shortcuts."""

    statement: S

    @property
    def size(self) -> int:
        """The number of variables."""
        raise NotImplementedError

    def meaning(self, variable: int) -> tuple[str, str]:
        """What a variable stands for, and what its values are, such as `letter 'c'` and `cell`."""
        raise NotImplementedError

    def domain(self, variable: int) -> Iterable[Any]:
        raise NotImplementedError

    def to_test(self) -> Iterable[Constraint]:
        """The constraints that the domains do not already meet."""
        return self.statement.constraints

    def guide(self, narrowed: Narrowed, clock: Clock) -> Guide | None:
        return None

    def count(self, clock: Clock) -> int | None:
        return None

    def is_possible(self, clock: Clock) -> bool | None:
        return None

    def best_first(
        self, unranked: Iterator[Values], may_begin: Callable[[Values], bool], clock: Clock
    ) -> Iterable[Values]:
        """The solutions in order of merit. `may_begin` tests the first values of one."""
        return unranked

    def only(self, constraints: Iterable[Constraint]) -> Self:
        return replace(self, statement=self.statement.only(constraints))

    def variable_lines(self) -> Iterator[str]:
        for variable in range(self.size):
            (meaning, noun), size = self.meaning(variable), sum(1 for _ in self.domain(variable))
            yield f"{variable}: {meaning}, from {counted(size, noun)}"
