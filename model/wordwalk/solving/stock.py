"""Constraints as python-constraint's own solvers take them."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, groupby
from typing import Any

from wordwalk.solving import pyconstraint as library
from wordwalk.solving.added import ARITHMETIC, Added, conditions_of
from wordwalk.solving.conditions import ROUNDING, Sum
from wordwalk.solving.constraint import Constraint, OnStretches


def add_constraints(problem: library.Problem, constraints: Iterable[Constraint], size: int) -> None:
    """Add a statement's constraints to a problem whose variables are 0, 1, 2 and so on."""
    for constraint in constraints:
        for scope in constraint.scopes(size):
            if len(scope) == 1 or isinstance(constraint, OnStretches):
                problem.addConstraint(_OnAssigned(constraint.holds), scope)
            elif scope:
                problem.addConstraint(constraint.holds, scope)
            elif not constraint.holds():
                problem.addConstraint(lambda _: False, [0])


def for_stock_solvers(
    added: Added, domains: Mapping[Hashable, Sequence[Any]], picklable: bool
) -> Iterator[tuple[Any, list[Hashable]]]:
    """Yield a user's constraint for python-constraint, restated where that would misread it."""
    names = list(domains)
    test = added.test
    is_text = isinstance(test, str | list)
    if picklable or not (is_text or type(test) in ARITHMETIC):
        is_plain = not (is_text or isinstance(test, library.Constraint))
        yield added.guarded(test) if is_plain else test, added.scope(domains)
        return
    for one in conditions_of(added, dict(zip(names, count())), lambda n: domains[names[n]]):
        scope = [names[n] for n in one.variables]
        if not scope:
            yield lambda _, holds=one.holds: holds(), names[:1]
        else:
            if (
                isinstance(one, Sum)
                and one.most < math.inf
                and _only_grows(one, map(domains.get, scope))
            ):
                yield _AtMost(one.most + ROUNDING, one.weights), scope
            yield added.guarded(one.holds), scope


def _only_grows(total: Sum, domains: Iterable[Any]) -> bool:
    """Return whether a sum has no negative term, so that python-constraint may cut it off early."""
    return all(number >= 0 for number in chain(total.weights, *domains))


class _AtMost(library.stock.MaxSumConstraint):  # type: ignore[misc]
    """A limit on a sum, by which the library's solvers cut a search off early."""

    def preProcess(self, variables: Any, domains: Any, *rest: Any) -> None:
        if all(domains.values()):  # The library fails where another constraint has emptied one.
            super().preProcess(variables, domains, *rest)


class _OnAssigned(library.Constraint):  # type: ignore[misc]
    """Tests each stretch of variables that have values, in whatever order a solver gives them."""

    def __init__(self, holds: Callable[..., bool]) -> None:
        self._holds = holds

    def __call__(
        self, variables: Iterable[int], _: Any, given: Mapping[int, Any], *__: Any
    ) -> bool:
        for has_values, stretch in groupby(variables, given.__contains__):
            if has_values and not self._holds(*map(given.__getitem__, stretch)):
                return False
        return True

    def preProcess(self, *_: Any) -> None:
        """Leave every domain alone, since a domain may only be a stand-in for a solver's own."""
