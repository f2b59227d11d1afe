"""A statement as a python-constraint problem, which can be read, changed and questioned."""

import sys
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from functools import partial
from inspect import isfunction
from itertools import groupby, islice
from typing import Any, NamedTuple

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import InputError, counted
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.constraint import Constraint, OnStretches
from wordwalk.solving.house_rules import HouseRule, name_of_test
from wordwalk.solving.model import Model, Values
from wordwalk.solving.solver import Assignments, GuidedSolver, Unlisted
from wordwalk.solving.statement import culprits, described


class Added(NamedTuple):
    """A user's constraint, in any form that python-constraint takes."""

    name: str
    test: Any
    variables: Sequence[Hashable] | None


class Problem(library.Problem):  # type: ignore[misc]
    """A `constraint.Problem` that can also be printed, counted, ranked, and asked why it fails.

    Those questions go to wordwalk's solver, whichever one is set, since it keeps a time limit.
    """

    def __init__(self, model: Model[Any]) -> None:
        super().__init__(GuidedSolver(model, Clock()))
        self._model: Model[Any] | None = model
        self._added: list[Added] = []
        self._added_variables: dict[Hashable, list[Any]] = {}
        for variable in range(model.size):  # So that these names are taken.
            super().addVariable(variable, [None])

    def addVariable(self, variable: Hashable, domain: Any) -> None:
        super().addVariable(variable, values := list(domain))
        self._added_variables[variable] = values

    def addConstraint(
        self, constraint: Any, variables: Sequence[Hashable] | None = None, name: str | None = None
    ) -> None:
        """`name` is what `str` and `conflict` call it."""
        super().addConstraint(constraint, variables)
        name = name or _default_name(constraint, len(self._added) + 1)
        self._added.append(Added(name, constraint, variables))

    def _getArgs(self, picklable: bool = False) -> Any:
        """From a new problem each time, since python-constraint narrows its domains for good."""
        problem = self._restated(self._model, self._added, self.getSolver())
        return problem._getArgs(picklable)  # noqa: SLF001

    def reset(self) -> None:
        """Remove every variable and constraint, the puzzle's too."""
        is_guided = isinstance(solver := self.getSolver(), GuidedSolver)
        super().__init__(GuidedSolver(None, Clock()) if is_guided else solver)
        self._model, self._added, self._added_variables = None, [], {}

    def __str__(self) -> str:
        variables = list(self._model.variable_lines()) if self._model else []
        for name, values in self._added_variables.items():
            variables.append(f"{name}: from {counted(len(values), 'value')}")
        lines = list(self._model.statement.sentences()) if self._model else []
        for name, _, among in self._added:
            lines.append(name + (f" (on {', '.join(map(str, among))})" if among else ""))
        return described(variables, lines)

    def count(self, timeout: float | None = DEFAULT_TIMEOUT) -> int:
        """The number of solutions. Raises OutOfTime rather than return a part of it."""
        clock = Clock(timeout)
        is_as_stated = not (self._added or self._added_variables)
        total = self._model.count(clock) if self._model and is_as_stated else None
        return (
            sum(1 for _ in self._solve(self._model, self._added, clock)) if total is None else total
        )

    def best(self, limit: int = 10, timeout: float | None = DEFAULT_TIMEOUT) -> list[Values]:
        """The best solutions, each as a tuple of the variables' values. Raises OutOfTime."""
        if limit < 1:
            raise InputError(f"the limit must be at least 1, not {limit}")
        found = self._solve(self._model, self._added, Clock(timeout), ranked=True)
        return list(islice(found, min(limit, sys.maxsize)))

    def conflict(self, timeout: float | None = DEFAULT_TIMEOUT) -> list[str]:
        """The names of constraints that cannot hold together, none of them needless.

        They are the request's and the user's. If the puzzle alone has no solution, it is the rule
        to blame. If there is a solution, the list is empty. Raises OutOfTime.
        """
        clock, whole = Clock(timeout), self._model
        stated = whole.statement.constraints if whole else ()
        rules = [c for c in stated if c.option is None and not isinstance(c, HouseRule)]

        def is_possible(kept: Sequence[Constraint | Added]) -> bool:
            added = [one for one in kept if isinstance(one, Added)]
            model = whole and whole.only(one for one in kept if isinstance(one, Constraint))
            known = model.is_possible(clock) if model and not added else None
            return any(self._solve(model, added, clock)) if known is None else known

        suspects: list[Constraint | Added] = [c for c in stated if c not in rules]
        suspects += self._added
        if is_possible([*rules, *suspects]):
            return []
        if is_possible(rules) or not rules:
            guilty = culprits(suspects, lambda kept: is_possible([*rules, *kept]))
            return [one.name if isinstance(one, Added) else str(one) for one in guilty]
        return [next(str(rule) for n, rule in enumerate(rules, 1) if not is_possible(rules[:n]))]

    def _solve(
        self, model: Model[Any] | None, added: list[Added], clock: Clock, ranked: bool = False
    ) -> Iterator[Values]:
        return solutions(self._restated(model, added, GuidedSolver(model, clock, ranked)))

    def _restated(
        self, model: Model[Any] | None, added: list[Added], solver: library.Solver
    ) -> library.Problem:
        # Other solvers read every domain. So may python-constraint's own kinds of constraint.
        is_guided = isinstance(solver, GuidedSolver)
        if is_guided and all(isfunction(one.test) and one.variables for one in added):
            listed = {one.variables[0] for one in added if one.variables and not one.variables[1:]}
        else:
            listed = set(range(model.size if model else 0))
        problem = plain_problem(model, solver, listed) if model else library.Problem(solver)
        for variable, values in self._added_variables.items():
            problem.addVariable(variable, values)
        for _, test, variables in added:
            problem.addConstraint(test, variables)
        return problem


def plain_problem(
    model: Model[Any], solver: library.Solver, listed: Container[Hashable] = ()
) -> library.Problem:
    """A model's variables and constraints. Only the `listed` variables have domains to read."""
    problem = library.Problem(solver)
    for variable in range(model.size):
        if variable in listed and (values := list(model.domain(variable))):
            problem.addVariable(variable, values)
        else:
            problem.addVariable(variable, Unlisted(partial(model.domain, variable)))
            if variable in listed:  # python-constraint refuses an empty domain, but may empty one.
                problem.addConstraint(lambda _: False, [variable])
    for constraint in model.to_test():
        for scope in constraint.scopes(model.size):
            if len(scope) == 1 or isinstance(constraint, OnStretches):
                problem.addConstraint(_OnAssigned(constraint.holds), scope)
            elif scope:
                problem.addConstraint(constraint.holds, scope)
            elif not constraint.holds():
                problem.addConstraint(_OnAssigned(lambda _: False), [0])
    return problem


def solutions(problem: library.Problem) -> Iterator[Values]:
    return (tuple(found.values()) for found in problem.getSolutionIter())


def solve_model(model: Model[Any], clock: Clock, ranked: bool = False) -> Iterator[Values]:
    return solutions(plain_problem(model, GuidedSolver(model, clock, ranked)))


class _OnAssigned(library.Constraint):  # type: ignore[misc]
    """Tests each stretch of variables that have values, in whatever order a solver gives them."""

    def __init__(self, holds: Callable[..., bool]) -> None:
        self._holds = holds

    def __call__(self, variables: Iterable[int], _: Any, given: Assignments, *__: Any) -> bool:
        for has_values, stretch in groupby(variables, given.__contains__):
            if has_values and not self._holds(*map(given.__getitem__, stretch)):
                return False
        return True

    def preProcess(self, *_: Any) -> None:
        """Leave even a lone variable's domain unlisted."""


def _default_name(constraint: Any, number: int) -> str:
    if isinstance(constraint, str | list):
        return constraint if isinstance(constraint, str) else " and ".join(constraint)
    return name_of_test(constraint, None, f"added constraint {number}")
