"""The general solver: propagate, and then search. It is a python-constraint solver.

The library's own give the same solutions. But they list every domain, know no engine, cannot count
without listing, and have no time limit.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from wordwalk.clock import Clock
from wordwalk.limits import MAX_TABULATED
from wordwalk.solving.conditions import Added, Condition, conditions_of
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.model import Model, Values
from wordwalk.solving.network import Network
from wordwalk.solving.pyconstraint import Solver
from wordwalk.solving.search import Search
from wordwalk.solving.statement import Statement
from wordwalk.solving.steps import Steps, Struggling

PATIENCE = 3_000  # Steps of a puzzle's search, before its domains are listed for propagation.


class Groups(NamedTuple):
    """A question's constraints, by how many variables they read. Those on one are already met."""

    network: Network
    pairs: dict[tuple[int, int], list[Condition]]
    wide: list[Condition]
    running: list[Constraint]
    """The puzzle's constraints on a whole solution."""


class Question:
    """A puzzle's model, with a user's own variables and constraints."""

    def __init__(
        self,
        model: Model[Any],
        clock: Clock,
        own: Mapping[Hashable, Sequence[Any]] | None = None,
        added: Sequence[Added] = (),
    ) -> None:
        self.model, self._clock, self._own, self._added = model, clock, own or {}, added
        self.names: list[Hashable] = [*range(model.size), *self._own]
        beyond = model.beyond_the_guide()
        self._is_guided = beyond is not None
        self._stated = model.to_test() if beyond is None else beyond

    def solutions(self) -> Iterator[Values]:
        """In the order of the domains."""
        for search in self._searches(self.grouped(self._stated)):
            with suppress(Struggling):  # Only before the first solution.
                yield from search.solutions()
                return

    def is_possible(self) -> bool:
        if self.model.size:
            return next(self.solutions(), None) is not None
        return any(search.count(is_one_enough=True) for search in self._searches(self.grouped([])))

    def count(self) -> int:
        groups = self.grouped(self._stated)
        if not (self._own or groups.pairs or groups.wide):
            total = self.model.count(groups.network.narrowed, self._clock)
            if total is not None:
                return total if all(groups.network.domains.values()) else 0
        for search in self._searches(groups):
            with suppress(Struggling):
                # A guide sees a hopeless search sooner when it looks for just one solution.
                if (
                    self._is_guided
                    and search.steps.patience == math.inf
                    and not any(search.solutions())
                ):
                    return 0
                return search.count()
        return 0

    def best_first(self) -> Iterator[Values]:
        for search in self._searches(self.grouped(self._stated)):
            with suppress(Struggling):
                return self._ranked(search) if any(search.solutions()) else iter(())
        return iter(())

    def domains(self, most_tests: float = math.inf) -> list[list[Any]]:
        """Arc consistent, apart from the arcs that would take over `most_tests`."""
        index, kind = self.model.followers() or (None, None)
        stated = [c for c in self.model.to_test() if type(c) is not kind]
        groups = self.grouped(stated, is_short=self.model.size <= 2)
        for variable in range(self.model.size - 1) if index else ():
            groups.pairs.setdefault((variable, variable + 1), [])
        self._join(groups, True, most_tests)
        return [groups.network.listed(n) for n in range(groups.network.size)]

    def grouped(self, stated: list[Constraint], is_short: bool = False) -> Groups:
        """If it `is_short`, a constraint on the whole is one on one or two variables."""
        network, size = Network(self.model, list(self._own.values()), self._clock), self.model.size
        groups, conditions = Groups(network, defaultdict(list), [], []), []
        for constraint in stated:
            if constraint.is_on_the_whole and not is_short:
                groups.running.append(constraint)
            else:
                name, scopes = str(constraint), constraint.scopes(size)
                conditions += [Condition(name, tuple(scope), constraint.holds) for scope in scopes]
        numbers = {name: n for n, name in enumerate(self.names)} if self._added else {}
        for added in self._added:
            conditions += conditions_of(added, numbers, network.listed)
        for condition in conditions:
            match sorted(condition.variables):
                case [] if network.size and not condition.holds():
                    network.narrow(Condition(condition.name, (0,), lambda _: False))
                case [_]:
                    network.narrow(condition)
                case [one, other]:
                    groups.pairs[one, other].append(condition)
                case [_, _, *_]:
                    groups.wide.append(condition)
        return groups

    def _searches(self, groups: Groups) -> Iterator[Search]:
        """Each is to be tried until one does not struggle. There is none if a domain is empty.

        Most of a puzzle's questions are easy, so the first lists no domain for propagation.
        """
        network, running = groups.network, Statement(tuple(groups.running))
        for is_thorough in [False, True] if self.model.size and groups.pairs else [True]:
            loose = self._join(groups, is_thorough, MAX_TABULATED)
            if network.size and all(network.domains.values()):
                guide = self.model.guide(network.narrowed, self._clock) if self._is_guided else None
                patience = math.inf if is_thorough else PATIENCE
                yield Search(Steps(network, [*groups.wide, *loose], running, guide, patience))

    def _join(self, groups: Groups, is_thorough: bool, most_tests: float) -> list[Condition]:
        """Make the network's arcs. Gives the conditions on pairs that are too large for one."""
        network, size, loose = groups.network, self.model.size, []
        network.arcs_from = [[] for _ in range(network.size)]
        index, _ = self.model.followers() or (None, None)
        for (one, other), tests in groups.pairs.items():
            if index and one + 1 == other < size:
                network.join(one, other, tests, index)
            elif one >= size or (
                is_thorough and len(network.domain(one)) * len(network.domain(other)) <= most_tests
            ):
                network.join(one, other, tests, None)
            else:
                loose += tests
        if is_thorough and groups.pairs:
            network.make_consistent(most_tests)
        return loose

    def _ranked(self, search: Search) -> Iterator[Values]:
        def may_begin(start: Values) -> bool:
            return any(search.solutions(start))

        ranked = self.model.best_first(search.steps.network.narrowed, may_begin, self._clock)
        if ranked is not None:  # Any variables of the user's own still need their values.
            return chain.from_iterable(map(search.solutions, ranked))
        if merit := self.model.merit():
            size = self.model.size
            return iter(sorted(search.solutions(), key=lambda found: merit(found[:size])))
        return search.solutions()


class GuidedSolver(Solver):  # type: ignore[misc]
    """What `getSolutions` and its like use by default. The model brings its own constraints."""

    def __init__(self, model: Model[Any]) -> None:
        self._model = model

    def getSolution(self, *problem: Any) -> dict[Hashable, Any] | None:
        return next(self.getSolutionIter(*problem), None)

    def getSolutions(self, *problem: Any) -> list[dict[Hashable, Any]]:
        return list(self.getSolutionIter(*problem))

    def getSolutionIter(
        self, domains: Any, constraints: Any, _: Any
    ) -> Iterator[dict[Hashable, Any]]:
        own = dict(list(domains.items())[self._model.size :])
        added = [c if isinstance(c, Added) else Added(type(c[0]).__name__, *c) for c in constraints]
        question = Question(self._model, Clock(), own, added)
        return map(dict, map(partial(zip, question.names), question.solutions()))
