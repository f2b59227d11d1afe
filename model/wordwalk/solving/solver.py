"""A python-constraint solver that an engine can guide.

The library's own solvers give the same solutions, but they list every domain, try every value at
each step, and have no time limit.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from wordwalk.clock import Clock
from wordwalk.solving.model import Guide, Model, Values
from wordwalk.solving.pyconstraint import Domain, Solver

Assignments = dict[Hashable, Any]


class GuidedSolver(Solver):  # type: ignore[misc]
    """Backtracks from left to right. The guide proposes, and the problem's constraints decide.

    Without a model or a guide, it tries each variable's whole domain.
    """

    def __init__(self, model: Model[Any] | None, clock: Clock, ranked: bool = False) -> None:
        self._model, self._clock, self._ranked = model, clock, ranked

    def getSolution(self, *problem: Any) -> Assignments | None:
        return next(self.getSolutionIter(*problem), None)

    def getSolutions(self, *problem: Any) -> list[Assignments]:
        return list(self.getSolutionIter(*problem))

    def getSolutionIter(
        self, domains: dict[Any, Domain], constraints: Any, vconstraints: Any
    ) -> Iterator[Assignments]:
        model, clock = self._model, self._clock
        size = model.size if model else 0
        narrowed = {n: set(domains[n]) for n in range(size) if type(domains[n]) is not Unlisted}

        def backtrack(guide: Guide | None, guided: int) -> Iterator[Assignments]:
            return _backtrack(domains, vconstraints, narrowed, guide or Guide(), guided, clock)

        def unranked() -> Iterator[Assignments]:
            guide = model.guide(narrowed, clock) if model else None
            yield from backtrack(guide, size if guide else 0)

        def may_begin(values: Values) -> bool:
            given = dict(enumerate(values))
            return all(given[n] in kept for n, kept in narrowed.items() if n in given) and all(
                holds(among, domains, given, False) for holds, among in constraints
            )

        if not (model and self._ranked):
            return unranked()
        best = model.best_first((tuple(found.values()) for found in unranked()), may_begin, clock)
        # Any variables that a user added still need their values.
        return (found for values in best for found in backtrack(_Only(values), len(values)))


class _Only(Guide):
    def __init__(self, values: Values) -> None:
        self._values = values

    def options(self, walk: list[Any]) -> Iterable[Any]:
        return [self._values[len(walk)]]


def _backtrack(
    domains: dict[Any, Domain],
    vconstraints: Any,
    narrowed: dict[Any, set[Any]],
    guide: Guide,
    guided: int,
    clock: Clock,
) -> Iterator[Assignments]:
    """The guide advises on the first `guided` variables."""
    names, dead_ends = list(domains), 0
    assignments: Assignments = {}

    def next_options() -> Iterator[Any]:
        if len(assignments) < guided:
            return iter(guide.options(list(assignments.values())))
        domain = domains[names[len(assignments)]]
        return iter(domain.values() if isinstance(domain, Unlisted) else domain)

    untried = [next_options()]
    while untried:
        clock.check()
        name = names[len(untried) - 1]
        for value in untried[-1]:
            assignments[name] = value
            if name not in narrowed or value in narrowed[name]:
                for holds, among in vconstraints[name]:
                    if not holds(among, domains, assignments, False):
                        break
                else:
                    break
            clock.check()
        else:
            untried.pop()
            dead_ends += 1
            if dead_ends > guide.patience and 0 < len(untried) <= guided:
                dead_ends = 0
                kept = guide.worth_keeping(list(assignments.values())[: len(untried) - 1])
                del untried[kept + 1 :]
            while len(assignments) > len(untried):
                assignments.popitem()
            continue
        if len(untried) == len(names):
            dead_ends = 0
            yield dict(assignments)
        else:
            untried.append(next_options())


class Unlisted(Domain):  # type: ignore[misc]
    """Stands in for a domain that only this solver will see. A guide spares it the listing."""

    def __init__(self, values: Callable[[], Iterable[Any]]) -> None:
        super().__init__([None])  # python-constraint takes an empty domain for a no.
        self.values = values

    def __deepcopy__(self, memo: object) -> "Unlisted":
        return self
