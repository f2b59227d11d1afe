"""A question, stated as named constraints on a sequence of values.

A solution is such a sequence: the words of an answer, or the cells of a path. Variable `i` is its
value `i`. Each constraint has its test, `holds`, and its sentence, `str`.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, TypeVar

K = TypeVar("K", bound="Constraint")
T = TypeVar("T")


class Constraint:
    """A condition on a whole solution. The subclasses below are conditions on its parts."""

    is_local: ClassVar[bool] = False
    """Every stretch of a solution passes too, so a search can test it before the end."""

    def holds(self, *values: Any, **_: Any) -> bool:
        raise NotImplementedError

    def scopes(self, size: int) -> Iterable[Sequence[int]]:
        """Each group of variables whose values `holds` is given."""
        return [range(size)]

    @property
    def option(self) -> str | None:
        """The option that asks for it, as typed. A puzzle's own rule has none."""
        return None

    def accepts(self, values: Sequence[Any]) -> bool:
        return all(self.holds(*(values[i] for i in scope)) for scope in self.scopes(len(values)))


class OnStretches(Constraint):
    """A condition on a whole solution that every stretch of it meets too."""

    is_local = True


class OnEach(Constraint):
    """A condition on each value alone."""

    is_local = True

    def scopes(self, size: int) -> Iterable[Sequence[int]]:
        return [[i] for i in range(size)]


class OnPairs(Constraint):
    """A condition on each two values in a row."""

    is_local = True

    def scopes(self, size: int) -> Iterable[Sequence[int]]:
        return [[i, i + 1] for i in range(size - 1)]


@dataclass(frozen=True)
class Statement:
    """Constraints that must all hold. Stating them does no solving."""

    constraints: tuple[Constraint, ...]

    def accepts(self, values: Sequence[Any]) -> bool:
        return all(constraint.accepts(values) for constraint in self.constraints)

    def of_kind(self, kind: type[K]) -> list[K]:
        """A subclass may have another test, so it is another kind."""
        return [c for c in self.constraints if isinstance(c, kind) and type(c) is kind]

    def beyond(self, kinds: Collection[type[Constraint]]) -> list[Constraint]:
        """The constraints that an engine for these kinds would not know."""
        return [c for c in self.constraints if type(c) not in kinds]

    def only(self, constraints: Iterable[Constraint]) -> Self:
        return replace(self, constraints=tuple(constraints))

    @property
    def rules(self) -> list[Constraint]:
        """The puzzle's own constraints."""
        return [c for c in self.constraints if c.option is None]

    @property
    def wishes(self) -> list[Constraint]:
        """Those that were asked for."""
        return [c for c in self.constraints if c.option is not None]

    def sentences(self) -> Iterator[str]:
        return map(str, self.constraints)

    def __deepcopy__(self, memo: object) -> Self:
        return self  # It never changes, and may hold a large word list.


def culprits(suspects: Sequence[T], is_possible: Callable[[list[T]], bool]) -> list[T]:
    """Of suspects that cannot all hold, some that still cannot, and none of them needless.

    Each is dropped in turn, from the last, and stays out if there is still no solution.

    >>> culprits([3, 8, 1, 9], lambda numbers: sum(numbers) <= 10)
    [3, 8]
    """
    kept = list(suspects)
    for index in reversed(range(len(kept))):
        if not is_possible(rest := kept[:index] + kept[index + 1 :]):
            kept = rest
    return kept


def described(variables: Iterable[str], constraints: Iterable[str]) -> str:
    """A problem in words, with a line for each variable and each constraint."""
    parts = [["Variables:", *variables], ["Constraints:", *constraints]]
    return "\n".join(map("\n  ".join, parts))
