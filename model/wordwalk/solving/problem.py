"""A python-constraint problem that can also be read, counted, ranked and asked why it fails."""

import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import count, islice
from typing import Any, TypeGuard

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import BrokenInstall, InputError, counted
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.added import Added, as_a_domain
from wordwalk.solving.constraint import Constraint, ValueFunction
from wordwalk.solving.house_rules import HouseRule, name_of_test
from wordwalk.solving.model import NO_PUZZLE, Model, Values
from wordwalk.solving.search import Solution
from wordwalk.solving.solver import GuidedSolver, Question
from wordwalk.solving.statement import culprits, described
from wordwalk.solving.stock import add_constraints, for_stock_solvers

ROWS = "a list of rows is no constraint; give one_of(rows)"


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
        values = as_a_domain(domain) if isinstance(domain, library.Domain) else list(domain)
        if not values:
            raise InputError(f"the variable {variable!r} has an empty domain")
        self._own[variable] = values

    def addConstraint(
        self, constraint: Any, variables: Iterable[Hashable] | None = None, name: str | None = None
    ) -> None:
        """Add a function, a constraint or an expression. Messages and `conflict` use its `name`."""
        is_named = True
        if isinstance(constraint, str):
            name = name or constraint
        elif isinstance(constraint, list) and all(isinstance(text, str) for text in constraint):
            if variables is not None and all(map(str.isalnum, constraint)):
                raise InputError(ROWS)
            name = name or " and ".join(constraint)
        elif isinstance(constraint, Iterable) and not callable(constraint):
            raise InputError(ROWS)
        else:
            is_named = bool(name)
            name = name_of_test(constraint, name, f"added constraint {len(self._added) + 1}")
        if not isinstance(variables, Iterable | None):
            raise InputError(
                f"the constraint '{name}' needs a list of variables, as in [{variables!r}]"
            )
        self._added.append(
            Added(name, constraint, None if variables is None else list(variables), is_named)
        )

    def reset(self) -> None:
        """Remove every variable and constraint, the puzzle's too."""
        self._model = NO_PUZZLE
        self._added = []
        self._own = {}

    def getSolution(self, timeout: float | None = None) -> Solution | None:
        """Return any solution, the same each time, or None. Only wordwalk's solver has a limit."""
        if not isinstance(self.getSolver(), GuidedSolver):
            return super().getSolution()  # type: ignore[no-any-return]
        return self._question(timeout).any_solution()

    def count(self, timeout: float | None = DEFAULT_TIMEOUT) -> int:
        """Return the number of solutions. Raises OutOfTime rather than return a part of it."""
        return self._question(timeout).count()

    def best(
        self,
        limit: int = 10,
        timeout: float | None = DEFAULT_TIMEOUT,
        *,
        cost: ValueFunction | Mapping[Hashable, ValueFunction] | None = None,
    ) -> list[Values]:
        """Return the best solutions, each as a tuple of the variables' values. Raises OutOfTime.

        With a `cost`, they are the cheapest, by the sum of `cost(value)`. A dict gives a function
        for each variable that counts.
        """
        if limit < 1:
            raise InputError(f"the limit must be at least 1, not {limit}")
        question = self._question(timeout)
        if cost is None:
            return list(islice(question.best_first(), min(limit, sys.maxsize)))
        costs = cost if isinstance(cost, Mapping) else dict.fromkeys(question.names, cost)
        numbers = dict(zip(question.names, count()))
        named = Added("cost", None, list(costs))
        named.scope(numbers)
        return question.cheapest({numbers[v]: named.guarded(f) for v, f in costs.items()}, limit)

    def domains(self, timeout: float | None = DEFAULT_TIMEOUT) -> dict[Hashable, list[Any]]:
        """Return each variable's values, less those that are ruled out without a search.

        That is by constraints on one or two variables, `one_of`, all-different and sums.
        """
        question = self._question(timeout)
        return dict(zip(question.names, question.domains(), strict=True))

    def conflict(self, timeout: float | None = DEFAULT_TIMEOUT) -> list[str]:
        """Return the names of constraints that cannot hold together, none of them needless.

        They are house rules, the request's and the user's. If the puzzle alone has no solution, it
        is the rule to blame. If there is a solution, the list is empty. Raises OutOfTime.
        """
        clock = Clock(timeout)
        stated = self._model.statement.constraints
        rules = [c for c in stated if not (c.option or isinstance(c, HouseRule))]
        suspects = [*(c for c in stated if c not in rules), *self._added]

        def is_possible(kept: Sequence[Constraint | Added]) -> bool:
            added = [one for one in kept if isinstance(one, Added)]
            model = self._model.only(one for one in kept if isinstance(one, Constraint))
            known = None if added else model.is_possible(clock)
            if known is not None:
                return known
            return Question(model, clock, self._own, added).any_solution() is not None

        if is_possible([*rules, *suspects]):
            return []
        if not rules or is_possible(rules):
            guilty = culprits(suspects, lambda kept: is_possible([*rules, *kept]))
            return [one.name if self._is_told_by_name(one) else str(one) for one in guilty]
        return [next(str(rule) for n, rule in enumerate(rules, 1) if not is_possible(rules[:n]))]

    def to_cpmpy(self) -> tuple[Any, Callable[[], Solution | None]]:
        """Return a `cpmpy.Model` with the same solutions, and a function to read one from it."""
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
        return described(variables, [*self._model.statement.sentences(), *map(str, self._added)])

    def _is_told_by_name(self, one: Constraint | Added) -> TypeGuard[Added]:
        """Return whether a constraint's name is enough. Others of its kind may share it."""
        return isinstance(one, Added) and (
            one.is_named or sum(other.name == one.name for other in self._added) == 1
        )

    def _question(self, timeout: float | None) -> Question:
        return Question(self._model, Clock(timeout), self._own, self._added)

    def _getArgs(self, picklable: bool = False) -> Any:
        """Return what python-constraint hands to a solver. It is new, since solvers alter it."""
        model = self._model
        names = dict.fromkeys(range(model.size), ()) | self._own
        if isinstance(self.getSolver(), GuidedSolver):
            self.setSolver(GuidedSolver(model))
            return names, list(self._added), {}
        stock = library.Problem()
        domains = {n: list(model.domain(n)) for n in range(model.size)}
        for variable, values in (domains | self._own).items():
            if not values:
                return None, None, None
            stock.addVariable(variable, values)
        add_constraints(stock, model.to_test(), model.size)
        for added in self._added:
            for test, variables in for_stock_solvers(added, domains | self._own, picklable):
                stock.addConstraint(test, variables)
        return stock._getArgs(picklable)  # noqa: SLF001


def problem_of(model: Model[Any]) -> Problem:
    problem = Problem(GuidedSolver(model))
    problem._model = model  # noqa: SLF001
    return problem
