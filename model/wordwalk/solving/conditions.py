"""A user's constraint, in any form that python-constraint takes, as tests of numbered variables."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations
from operator import ne
from typing import Any, NamedTuple

from wordwalk.errors import InputError, some_of
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.house_rules import failure

Known = dict[int, Any]  # The values of some variables.
_SUMS = library.ExactSumConstraint, library.MaxSumConstraint, library.MinSumConstraint


class Added(NamedTuple):
    """A constraint as the user gave it."""

    name: str
    test: Any
    variables: Sequence[Hashable] | None

    def scope(self, names: Mapping[Hashable, Any]) -> list[Hashable]:
        """Its variables, which are all of them if none were given."""
        for variable in (scope := list(self.variables or names)):
            if variable not in names:
                known = some_of(map(repr, names), str) or "none"
                cause = f"is on the variable {variable!r}, but the problem has {known}"
                raise InputError(f"the constraint '{self.name}' {cause}")
        return scope

    def guarded(self, test: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*values: Any) -> Any:
            try:
                return test(*values)
            except Exception as error:
                raise failure(f"the constraint '{self.name}'", error, values) from error

        return guarded


class Condition(NamedTuple):
    name: str
    variables: tuple[int, ...]
    """No variable comes twice."""
    holds: Callable[..., object]
    may_hold: Callable[[Known], object] | None = None
    """A test of the values so far, if it has one."""
    summary: Callable[[Known], Hashable] | None = None
    """What it keeps of those, if less than all."""


def conditions_of(
    added: Added, numbers: Mapping[Hashable, int], domain: Callable[[int], list[Any]]
) -> Iterator[Condition]:
    """`numbers` has each variable's number, and `domain` gives that variable's values."""
    if not isinstance(added.test, str | list):
        stated = [(added.test, added.scope(numbers))]
    else:
        texts = [added.test] if isinstance(added.test, str) else added.test
        domains = {name: domain(n) for name, n in numbers.items() if isinstance(name, str)}
        compiled = added.guarded(lambda texts: library.compile_to_constraints(texts, domains))
        stated = [
            (test, added._replace(variables=s).scope(numbers)) for test, s, _ in compiled(texts)
        ]
    for test, names in stated:
        scope = [numbers[name] for name in names]
        if type(test) is library.AllDifferentConstraint:
            yield from (_plain(added.name, ne, pair) for pair in combinations(scope, 2))
        elif isinstance(test, library.Constraint):
            yield from _of_the_library(added, test, names, numbers, domain)
        else:
            yield _plain(added.name, added.guarded(test), scope)


def _plain(name: str, test: Callable[..., object], scope: Sequence[int]) -> Condition:
    if len(different := tuple(dict.fromkeys(scope))) == len(scope):
        return Condition(name, different, test)
    places = list(map(different.index, scope))
    return Condition(name, different, lambda *values: test(*(values[at] for at in places)))


def _of_the_library(
    added: Added,
    test: library.Constraint,
    names: list[Hashable],
    numbers: Mapping[Hashable, int],
    domain: Callable[[int], list[Any]],
) -> Iterator[Condition]:
    """Such a constraint first cuts down its domains, after which it may have nothing to test."""
    name_of = {numbers[name]: name for name in names}
    domains = {name: library.Domain(domain(n)) for n, name in name_of.items()}
    left = [(test, names)]
    if all(domains.values()):
        on_each = {name: left * names.count(name) for name in names}
        added.guarded(lambda _: test.preProcess(names, domains, left, on_each))(names)
    for n, name in name_of.items():
        yield Condition(added.name, (n,), _is_among(domains[name]))
    if not (left and all(domains.values())):
        return
    tested = added.guarded(lambda given: test(names, domains, given, False))
    weights = getattr(test, "_multipliers", None) or [1] * len(names)

    def holds(*values: Any) -> object:
        return tested(dict(zip(name_of.values(), values, strict=True)))

    def may_hold(known: Known) -> object:
        return tested({name_of[n]: value for n, value in known.items()})

    def total(known: Known) -> Hashable:
        return sum(known.get(numbers[name], 0) * w for name, w in zip(names, weights, strict=False))

    yield Condition(
        added.name, tuple(name_of), holds, may_hold, total if type(test) in _SUMS else None
    )


def _is_among(values: list[Any]) -> Callable[[Any], bool]:
    try:
        return set(values).__contains__
    except TypeError:  # python-constraint allows values that cannot be hashed.
        return values.__contains__
