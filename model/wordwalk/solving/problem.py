"""A statement as a python-constraint problem, which can be read, changed and questioned."""

import sys
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import InputError, counted
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.model import Model, Values
from wordwalk.solving.solver import Assignments, GuidedSolver, Unlisted
from wordwalk.solving.statement import Constraint, OnStretches, culprits, described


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
        state_in(self, model)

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

    def _getArgs(self, *args: Any, **kwargs: Any) -> Any:
        # The library adds a text's compiled constraints at each solve. They are not the user's.
        added = list(self._added)
        try:
            return super()._getArgs(*args, **kwargs)
        finally:
            self._added = added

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
        rules, wishes = (whole.statement.rules, whole.statement.wishes) if whole else ([], [])

        def is_possible(kept: Sequence[Constraint | Added]) -> bool:
            added = [one for one in kept if isinstance(one, Added)]
            model = whole and whole.only(one for one in kept if isinstance(one, Constraint))
            known = model.is_possible(clock) if model and not added else None
            return any(self._solve(model, added, clock)) if known is None else known

        suspects: list[Constraint | Added] = [*wishes, *self._added]
        if is_possible([*rules, *suspects]):
            return []
        if is_possible(rules) or not rules:
            guilty = culprits(suspects, lambda kept: is_possible([*rules, *kept]))
            return [one.name if isinstance(one, Added) else str(one) for one in guilty]
        return [next(str(rule) for n, rule in enumerate(rules, 1) if not is_possible(rules[:n]))]

    def _solve(
        self, model: Model[Any] | None, added: list[Added], clock: Clock, ranked: bool = False
    ) -> Iterator[Values]:
        """In a new problem, since solving one narrows its domains for good."""
        problem = plain_problem(model, clock, ranked)
        for variable, values in self._added_variables.items():
            problem.addVariable(variable, values)
        for _, test, variables in added:
            problem.addConstraint(test, variables)
        return solutions(problem)


def plain_problem(model: Model[Any] | None, clock: Clock, ranked: bool = False) -> library.Problem:
    problem = library.Problem(GuidedSolver(model, clock, ranked))
    if model:
        state_in(problem, model)
    return problem


def solutions(problem: library.Problem) -> Iterator[Values]:
    return (tuple(found.values()) for found in problem.getSolutionIter())


def state_in(problem: library.Problem, model: Model[Any]) -> None:
    """Add a model's variables and constraints, as the puzzle's and not as a user's."""
    add_variable, add = library.Problem.addVariable, library.Problem.addConstraint
    for variable in range(model.size):
        if values := model.domain(variable):
            add_variable(problem, variable, Unlisted(values))
        else:  # python-constraint refuses an empty domain, but lets a constraint empty one.
            add_variable(problem, variable, [None])
            add(problem, library.NotInSetConstraint([None]), [variable])
    for constraint in model.to_test():
        for scope in constraint.scopes(model.size):
            if len(scope) == 1 or isinstance(constraint, OnStretches):
                add(problem, _OnAssigned(constraint.holds), scope)
            elif scope:
                add(problem, constraint.holds, scope)
            elif not constraint.holds():
                add(problem, _OnAssigned(lambda _: False), [0])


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
    name = getattr(constraint, "__name__", type(constraint).__name__)
    return name if name.isidentifier() else f"added constraint {number}"
