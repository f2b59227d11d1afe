"""A statement's constraints, as python-constraint's own solvers take them."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any

from wordwalk.solving import pyconstraint as library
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
