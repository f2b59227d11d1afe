"""A python-constraint problem that can also be read, counted, ranked and asked why it fails."""

import sys
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import Any

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import BrokenInstall, InputError, counted
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.conditions import Added
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.house_rules import HouseRule, name_of_test
from wordwalk.solving.model import NO_PUZZLE, Model, Values
from wordwalk.solving.solver import GuidedSolver, Question
from wordwalk.solving.statement import culprits, described
from wordwalk.solving.stock import add_constraints


class Problem(library.Problem):  # type: ignore[misc]
    """A `constraint.Problem` for any puzzle, with a time limit on each question that it adds.

    Those questions go to wordwalk's solver, whichever one is set.

    >>> problem = Problem()
    >>> problem.addVariables("xyz", range(4))
    >>> problem.addConstraint(lambda x, y: x < y, "xy")
    >>> problem.count(), problem.best(1), problem.domains()["y"]
    (24, [(0, 1, 0)], [1, 2, 3])
    """

    def __init__(self, solver: library.Solver | None = None) -> None:
        super().__init__(solver or GuidedSolver(NO_PUZZLE))
        self._model: Model[Any] = NO_PUZZLE
        self._added: list[Added] = []
        self._own: dict[Hashable, list[Any]] = {}

    def addVariable(self, variable: Hashable, domain: Iterable[Any]) -> None:
        if variable in self._own or variable in range(self._model.size):
            raise InputError(f"the problem already has the variable {variable!r}")
        if not (values := list(domain)):
            raise InputError(f"the variable {variable!r} has an empty domain")
        self._own[variable] = values

    def addConstraint(
        self, constraint: Any, variables: Iterable[Hashable] | None = None, name: str | None = None
    ) -> None:
        """`name` is what `str`, `conflict` and messages call it."""
        if isinstance(constraint, str | list):
            name = name or (constraint if isinstance(constraint, str) else " and ".join(constraint))
        else:
            name = name_of_test(constraint, name, f"added constraint {len(self._added) + 1}")
        if not isinstance(variables, Iterable | None):
            raise InputError(
                f"the constraint '{name}' needs a list of variables, as in [{variables!r}]"
            )
        self._added.append(Added(name, constraint, None if variables is None else list(variables)))

    def reset(self) -> None:
        """Remove every variable and constraint, the puzzle's too."""
        self._model, self._added, self._own = NO_PUZZLE, [], {}

    def count(self, timeout: float | None = DEFAULT_TIMEOUT) -> int:
        """The number of solutions. Raises OutOfTime rather than return a part of it."""
        return self._question(timeout).count()

    def best(self, limit: int = 10, timeout: float | None = DEFAULT_TIMEOUT) -> list[Values]:
        """The best solutions, each as a tuple of the variables' values. Raises OutOfTime."""
        if limit < 1:
            raise InputError(f"the limit must be at least 1, not {limit}")
        return list(islice(self._question(timeout).best_first(), min(limit, sys.maxsize)))

    def domains(self, timeout: float | None = DEFAULT_TIMEOUT) -> dict[Hashable, list[Any]]:
        """Each variable's values, less those that constraints on one or two variables rule out."""
        question = self._question(timeout)
        return dict(zip(question.names, question.domains(), strict=True))

    def conflict(self, timeout: float | None = DEFAULT_TIMEOUT) -> list[str]:
        """The names of constraints that cannot hold together, none of them needless.

        They are house rules, the request's and the user's. If the puzzle alone has no solution, it
        is the rule to blame. If there is a solution, the list is empty. Raises OutOfTime.
        """
        clock, stated = Clock(timeout), self._model.statement.constraints
        rules = [c for c in stated if c.option is None and not isinstance(c, HouseRule)]
        suspects: list[Constraint | Added] = [*(c for c in stated if c not in rules), *self._added]

        def is_possible(kept: Sequence[Constraint | Added]) -> bool:
            added = [one for one in kept if isinstance(one, Added)]
            model = self._model.only(one for one in kept if isinstance(one, Constraint))
            known = None if added else model.is_possible(clock)
            return (
                Question(model, clock, self._own, added).is_possible() if known is None else known
            )

        if is_possible([*rules, *suspects]):
            return []
        if not rules or is_possible(rules):
            guilty = culprits(suspects, lambda kept: is_possible([*rules, *kept]))
            return [one.name if isinstance(one, Added) else str(one) for one in guilty]
        return [next(str(rule) for n, rule in enumerate(rules, 1) if not is_possible(rules[:n]))]

    def to_cpmpy(self) -> tuple[Any, Callable[[], dict[Hashable, Any] | None]]:
        """A `cpmpy.Model` with the same solutions, and a function that reads one after a solve."""
        try:
            from wordwalk.solving.cpmpy_model import translate
        except ImportError as error:
            advice = 'in the clone of wordwalk, run: pip install ".[cpmpy]"'
            raise BrokenInstall(f"to_cpmpy needs the extra cpmpy ({error}); {advice}") from None
        return translate(self._question(None))

    def __repr__(self) -> str:
        variables = list(self._model.variable_lines())
        variables += [
            f"{name}: from {counted(len(own), 'value')}" for name, own in self._own.items()
        ]
        lines = list(self._model.statement.sentences())
        for name, _, among in self._added:
            lines.append(name + (f" (on {', '.join(map(str, among))})" if among else ""))
        return described(variables, lines)

    def _question(self, timeout: float | None) -> Question:
        return Question(self._model, Clock(timeout), self._own, self._added)

    def _getArgs(self, picklable: bool = False) -> Any:
        """What python-constraint hands to the solver. It is made afresh, since solvers alter it."""
        model, names = self._model, dict.fromkeys(range(self._model.size), ()) | self._own
        if isinstance(self.getSolver(), GuidedSolver):
            self.setSolver(GuidedSolver(model))
            return names, list(self._added), {}
        stock, domains = library.Problem(), {n: list(model.domain(n)) for n in range(model.size)}
        for variable, values in (domains | self._own).items():
            if not values:
                return None, None, None
            stock.addVariable(variable, values)
        add_constraints(stock, model.to_test(), model.size)
        for added in self._added:
            is_plain = callable(added.test) and not isinstance(added.test, library.Constraint)
            stock.addConstraint(
                added.guarded(added.test) if is_plain else added.test, added.scope(names)
            )
        return stock._getArgs(picklable)  # noqa: SLF001


def problem_of(model: Model[Any]) -> Problem:
    problem = Problem(GuidedSolver(model))
    problem._model = model  # noqa: SLF001
    return problem
