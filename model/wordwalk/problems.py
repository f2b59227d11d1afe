"""What both puzzles need from python-constraint: a solver that an engine can guide.

The library's own solvers give the same solutions, but they list every domain, try every value at
each step, and have no time limit.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from wordwalk.clock import Clock
from wordwalk.pyconstraint import Constraint, Domain, NotInSetConstraint, Problem, Solver

Assignments = dict[Hashable, Any]
Narrowed = dict[int, set[Any]]  # The domains that a user's constraints may have cut down.


class Guide:
    """An engine's advice on variables 0, 1, 2... It may leave out only what breaks the rules."""

    patience: float = math.inf
    """The dead ends to bear, with no solution among them, before `worth_keeping` is asked."""

    def options(self, walk: list[Any]) -> Iterable[Any]:
        """The values worth trying after these."""
        raise NotImplementedError

    def worth_keeping(self, walk: list[Any]) -> int:
        """How many of these values may still lead to a solution."""
        return len(walk)


class GuidedSolver(Solver):  # type: ignore[misc]
    """Backtracks from left to right. The guide proposes, and the problem's constraints decide."""

    def __init__(self, length: int, guide: Callable[[Narrowed], Guide], clock: Clock) -> None:
        self._length, self._guide, self._clock = length, guide, clock

    def getSolution(self, *problem: Any) -> Assignments | None:
        return next(self.getSolutionIter(*problem), None)

    def getSolutions(self, *problem: Any) -> list[Assignments]:
        return list(self.getSolutionIter(*problem))

    def getSolutionIter(
        self, domains: dict[Any, Domain], constraints: Any, vconstraints: Any
    ) -> Iterator[Assignments]:
        guided = range(self._length)
        narrowed = {n: set(domains[n]) for n in guided if not isinstance(domains[n], _Unlisted)}
        guide = self._guide(narrowed)
        names = list(domains)  # Any that a user added come last, and get no guidance.
        assignments: Assignments = {}
        untried = [iter(guide.options([]))]
        dead_ends = 0

        while untried:
            self._clock.check()
            name = names[len(untried) - 1]
            for value in untried[-1]:
                assignments[name] = value
                if name not in narrowed or value in narrowed[name]:
                    for holds, among in vconstraints[name]:
                        if not holds(among, domains, assignments, False):
                            break
                    else:
                        break
                self._clock.check()
            else:
                untried.pop()
                dead_ends += 1
                if dead_ends > guide.patience and 0 < len(untried) <= self._length:
                    dead_ends = 0
                    kept = guide.worth_keeping(list(assignments.values())[: len(untried) - 1])
                    del untried[kept + 1 :]
                while len(assignments) > len(untried):
                    assignments.popitem()
                continue
            if len(untried) == len(names):
                dead_ends = 0
                yield dict(assignments)
            elif len(untried) < self._length:
                untried.append(iter(guide.options(list(assignments.values()))))
            else:
                untried.append(iter(list(domains[names[len(untried)]])))


def add_variable(problem: Problem, name: int, values: Callable[[], Iterable[Any]] | None) -> None:
    """Add a variable whose values are listed only if someone looks, or that has none."""
    if values:
        problem.addVariable(name, _Unlisted(values))
    else:  # python-constraint refuses an empty domain, but lets a constraint empty one.
        problem.addVariable(name, [None])
        problem.addConstraint(NotInSetConstraint([None]), [name])


class OnEveryStretch(Constraint):  # type: ignore[misc]
    """A test that the whole sequence must pass, and that every stretch of it then passes too.

    So it can be tried on the stretches assigned so far, in whatever order a solver works.
    """

    def __init__(self, test: Callable[[Sequence[Any]], bool]) -> None:
        self._test = test

    def __call__(self, variables: Any, domains: Any, assignments: Assignments, *_: Any) -> bool:
        for assigned, stretch in groupby(map(assignments.get, variables), bool):
            if assigned and not self._test(list(stretch)):
                return False
        return True

    def preProcess(self, *_: Any) -> None:
        """Leave even a lone variable's domain unlisted."""


def _listing_first(method: str) -> Callable[..., Any]:
    def call(domain: "_Unlisted", *arguments: Any) -> Any:
        domain.extend(domain.values())
        domain.__class__ = Domain
        return getattr(domain, method)(*arguments)

    return call


class _Unlisted(Domain):  # type: ignore[misc]
    """Turns into an ordinary domain when it is first read. A million cells seldom need to be."""

    def __init__(self, values: Callable[[], Iterable[Any]]) -> None:
        super().__init__(())
        self.values = values

    def __bool__(self) -> bool:
        return True

    def __deepcopy__(self, memo: object) -> "_Unlisted":
        return _Unlisted(self.values)


for _method in (
    *("__contains__", "__eq__", "__getitem__", "__iter__", "__len__", "__repr__", "__reversed__"),
    *("copy", "count", "hideValue", "index", "remove"),
):
    setattr(_Unlisted, _method, _listing_first(_method))
