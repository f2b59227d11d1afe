"""Rules that anyone can add to a puzzle."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from wordwalk.errors import Impossible, InputError, OutOfTime, some_of
from wordwalk.solving.constraint import Constraint, OnEach, OnPairs


@dataclass(frozen=True)
class HouseRule(Constraint):
    test: Callable[..., object]
    name: str

    def holds(self, *values: Any) -> bool:
        try:
            return bool(self.test(*values))
        except Exception as error:
            raise failure(f"the rule '{self}'", error, values) from error

    def __str__(self) -> str:
        return self.name


class EachRule(HouseRule, OnEach):
    """A house rule on each word or cell."""


class PairRule(HouseRule, OnPairs):
    """A house rule on each two words or cells in a row."""


def on_each(test: Callable[[Any], object], name: str | None = None) -> HouseRule:
    """Return a rule that every word of an answer, or every cell of a path, must pass.

    >>> print(on_each(lambda word: len(word) > 3, name="no short words"))
    no short words
    """
    return EachRule(test, name_of_test(test, name, "an unnamed rule"))


def on_pairs(test: Callable[[Any, Any], object], name: str | None = None) -> HouseRule:
    """Return a rule that each two words in a row, or each two cells in a row, must pass.

    >>> on_pairs(lambda one, other: len(one) < len(other)).accepts(["a", "an", "ant"])
    True
    """
    return PairRule(test, name_of_test(test, name, "an unnamed rule on pairs"))


def name_of_test(test: object, given: str | None, usual: str) -> str:
    """Return the name that was given, or else the function's own, or for a lambda `usual`."""
    if not callable(test):
        raise InputError(f"a test is a function, not {test!r}")
    own = getattr(test, "__name__", type(test).__name__)
    return given or (own if own.isidentifier() and not own.startswith("__") else usual)


def failure(what: str, error: Exception, values: Iterable[object]) -> InputError:
    """Return the error for a user's test that raised, which names the test and its values."""
    return InputError(f"{what} raised {error!r} on {some_of(map(repr, values), str)}")


def as_rules(also: Iterable[Constraint]) -> tuple[Constraint, ...]:
    rules = tuple(also) if isinstance(also, Iterable) else (None,)
    if not all(isinstance(rule, Constraint) for rule in rules):
        raise InputError("`also` is a list of rules, such as [on_each(test), on_pairs(test)]")
    return tuple(filter(None, rules))


def under(rules: Sequence[Constraint]) -> str:
    """Return the end of a refusal, such as `, under the house rule 'no plurals'`."""
    names = " and ".join(f"'{rule}'" for rule in rules)
    return f", under the house {'rules' if rules[1:] else 'rule'} {names}" if rules else ""


@contextmanager
def naming(rules: Sequence[Constraint]) -> Iterator[None]:
    """Add these house rules to the message of any no in the block, unless it already blames one."""
    try:
        yield
    except (Impossible, OutOfTime) as error:
        if not any(str(error).endswith((f": {rule}", f"'{rule}'")) for rule in rules):
            error.args = (f"{error}{under(rules)}",)
        raise
