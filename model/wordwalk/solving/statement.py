"""A question, stated as named constraints. Variable `i` is value `i` of a solution."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeVar

from wordwalk.errors import InputError
from wordwalk.solving.constraint import Constraint, OnEach

K = TypeVar("K", bound=Constraint)
T = TypeVar("T")
Kinds = Collection[type[Constraint]]
Summaries = tuple[Any, ...]  # One for each constraint.


@dataclass(frozen=True)
class Statement:
    """Constraints that must all hold. Stating them does no solving."""

    constraints: tuple[Constraint, ...]

    def broken_by(self, values: Sequence[Any]) -> Constraint | None:
        """Return the first constraint that these values break, or None."""
        return next((c for c in self.constraints if not c.accepts(values)), None)

    def blank(self) -> Summaries:
        return tuple(constraint.blank() for constraint in self.constraints)

    def after(self, summaries: Summaries, value: Any) -> Summaries | None:
        """Return every constraint's summary after one more value, or None if it breaks one."""
        following = []
        for constraint, summary in zip(self.constraints, summaries, strict=True):
            if (summary := constraint.after(summary, value)) is None:
                return None
            following.append(summary)
        return tuple(following)

    def unmet(self, summaries: Summaries) -> Constraint | None:
        """Return the first constraint by which a solution may not end here, or None."""
        pairs = zip(self.constraints, summaries, strict=True)
        return next((c for c, summary in pairs if not c.is_met(summary)), None)

    def is_final(self, summaries: Summaries) -> bool:
        return any(c.is_final(s) for c, s in zip(self.constraints, summaries, strict=True))

    def of_kind(self, kind: type[K]) -> list[K]:
        """Return the constraints of exactly this class.

        A subclass may test otherwise, so is left out.
        """
        return [c for c in self.constraints if isinstance(c, kind) and type(c) is kind]

    def has(self, *kinds: type[Constraint]) -> bool:
        return all(map(self.of_kind, kinds))

    def beyond(self, kinds: Kinds) -> list[Constraint]:
        return [c for c in self.constraints if type(c) not in kinds]

    @property
    def on_each(self) -> list[Constraint]:
        """The constraints that test each value alone."""
        return [c for c in self.constraints if isinstance(c, OnEach)]

    @property
    def on_several(self) -> list[Constraint]:
        """The constraints that test values together."""
        return [c for c in self.constraints if not isinstance(c, OnEach)]

    def only(self, constraints: Iterable[Constraint]) -> Self:
        return replace(self, constraints=tuple(constraints))

    @property
    def rules(self) -> list[Constraint]:
        """The puzzle's own constraints, with any house rules."""
        return [c for c in self.constraints if not c.option]

    @property
    def wishes(self) -> list[Constraint]:
        """The constraints that were asked for by an option."""
        return [c for c in self.constraints if c.option]

    def sentences(self) -> Iterator[str]:
        return map(str, self.constraints)


class Shortcut(NamedTuple):
    """The statements that an engine is for."""

    assumes: Kinds
    """The kinds of constraint that the engine takes for granted, and cannot run without."""
    knows: Kinds = ()
    """The kinds that the engine also keeps, where a statement has them."""

    def applies_to(self, statement: Statement) -> bool:
        return statement.has(*self.assumes)

    def unknown_in(self, statement: Statement) -> list[Constraint]:
        """Return the constraints that the engine does not keep, so that something else must."""
        return statement.beyond([*self.assumes, *self.knows])

    def settles(self, statement: Statement) -> bool:
        return self.applies_to(statement) and not self.unknown_in(statement)

    def require(self, statement: Statement, job: str) -> None:
        """Raise InputError if the statement lacks a rule that `job` cannot be done without."""
        if missing := [kind.__name__ for kind in self.assumes if not statement.has(kind)]:
            raise InputError(f"{job} needs the rule {missing[0]}")


def culprits(suspects: Sequence[T], is_possible: Callable[[list[T]], bool]) -> list[T]:
    """Return some suspects that cannot hold together, none of them needless.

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
    """Return a problem in words, with a line for each variable and each constraint."""
    parts = [["Variables:", *variables], ["Constraints:", *constraints]]
    return "\n".join(map("\n  ".join, parts))
