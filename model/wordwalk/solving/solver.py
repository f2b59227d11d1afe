"""The general solver: propagate, and then search. It is a python-constraint solver.

The library's own list every domain, know no engine, cannot count without listing, and have no time
limit.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any

from wordwalk.clock import Clock
from wordwalk.limits import MAX_TABULATED
from wordwalk.solving.added import Added, conditions_of
from wordwalk.solving.bits import bits_of, members
from wordwalk.solving.cheapest import cheapest
from wordwalk.solving.conditions import Condition, Declared
from wordwalk.solving.constraint import Constraint, OnPairs, ValueFunction
from wordwalk.solving.model import Model, Narrowed, Values
from wordwalk.solving.network import FAILED, Network
from wordwalk.solving.pyconstraint import Solver
from wordwalk.solving.search import Search, Solution
from wordwalk.solving.statement import Statement
from wordwalk.solving.steps import Steps, Struggling

PATIENCE = 3_000  # Steps of a puzzle's search, before its domains are listed for propagation.
MANY_VALUES = 20_000  # A puzzle's domain with more is not worth listing for that.


class Question:
    """A puzzle's model, with a user's own variables and constraints."""

    def __init__(
        self,
        model: Model[Any],
        clock: Clock,
        own: Mapping[Hashable, Sequence[Any]] | None = None,
        added: Sequence[Added] = (),
    ) -> None:
        self.model = model
        self._clock = clock
        self.names: list[Hashable] = [*range(model.size), *(own or {})]
        self._listed = dict(enumerate((own or {}).values(), model.size))
        numbers = {name: n for n, name in enumerate(self.names)} if added else {}
        self._added = [
            condition
            for one in clock.each(added)
            for condition in clock.paced(conditions_of(one, numbers, self._domain))
        ]
        beyond = model.beyond_the_guide()
        self._is_guided = beyond is not None
        self._stated = model.to_test() if beyond is None else beyond

    def solutions(self) -> Iterator[Values]:
        """Yield the solutions in the order of the domains."""
        for search in self._searches():
            with suppress(Struggling):  # Only before the first solution.
                yield from search.solutions()
                return

    def every_solution(self) -> Iterable[Values]:
        """Return the solutions in the order of the domains, for a caller that takes them all."""
        if self.model.size:
            return self.solutions()
        return next(map(Search.every_solution, self._searches()), ())

    def named(self, solutions: Iterable[Values]) -> Iterator[Solution]:
        return map(dict, map(partial(zip, self.names), solutions))

    def any_solution(self) -> Solution | None:
        for search in self._searches():
            with suppress(Struggling):
                found = search.any_solution()
                return None if found is None else next(self.named([found]))
        return None

    def count(self) -> int:
        conditions, _ = self.conditions(self._stated)
        if self.names[self.model.size :] == [] and all(len(c.variables) < 2 for c in conditions):
            network, _ = self._built(conditions)
            if not all(network.domains[n] for n in self._listed):
                return 0
            if (total := self.model.count(self._narrowed(network), self._clock)) is not None:
                return total
        for search in self._searches(is_hard=True):
            # A guide sees a hopeless search sooner when it looks for just one solution.
            return 0 if self._is_guided and not search.any_solution() else search.count()
        return 0

    def best_first(self) -> Iterator[Values]:
        """Return the solutions in the puzzle's order of merit, or else that of the domains."""
        if not (merit := self.model.merit()):
            return self.solutions()
        for search in self._searches():
            with suppress(Struggling):
                return self._ranked(search, merit) if search.any_solution() else iter(())
        return iter(())

    def cheapest(self, costs: Mapping[int, ValueFunction], limit: int) -> list[Values]:
        for variable in costs:
            self._domain(variable)
        for search in self._searches(is_hard=True):
            return cheapest(search, costs, limit) if search.any_solution() else []
        return []

    def domains(self, most_tests: float = math.inf) -> list[list[Any]]:
        """Return the domains made consistent, apart from arcs that would take over `most_tests`."""
        index, kind = self.model.followers() or (None, None)
        stated = [c for c in self.model.to_test() if type(c) is not kind]
        conditions, _ = self.conditions(stated, is_short=self.model.size <= 2)
        conditions = [c for c in conditions if len(c.variables) < 3 or isinstance(c, Declared)]
        for variable in range(self.model.size):
            self._domain(variable)
            if index and variable:  # The index keeps its own rule.
                conditions.append(Condition("", (variable - 1, variable), lambda *_: True))
        network = self._built(conditions)[0]
        for group in network.groups(every := (1 << len(self.names)) - 1, every):
            is_filled = all(network.domains[n] for n in members(group))
            if not (is_filled and network.make_consistent(group, most_tests)):
                for variable in members(group):
                    network.domains[variable] = 0
        return [[value for _, value in network.items(n)] for n in range(len(self.names))]

    def conditions(
        self, stated: list[Constraint], is_short: bool = False
    ) -> tuple[list[Condition], list[Constraint]]:
        """Return the conditions of the user's and these constraints, and those on a whole solution.

        If the solution `is_short`, those are conditions too.
        """
        running = [] if is_short else [c for c in stated if c.is_on_the_whole]
        conditions = [
            Condition(str(constraint), tuple(scope), constraint.holds)
            for constraint in stated
            if is_short or not constraint.is_on_the_whole
            for scope in constraint.scopes(self.model.size)
        ]
        return [*conditions, *self._added], running

    def _domain(self, variable: int) -> Sequence[Any]:
        """Return a variable's values. A puzzle's, which may be vast, are listed only on demand."""
        if variable not in self._listed:
            self._listed[variable] = list(self._clock.paced(self.model.domain(variable)))
        return self._listed[variable]

    def _searches(self, is_hard: bool = False) -> Iterator[Search]:
        """Yield searches to try until one does not struggle; none if there is plainly no solution.

        Most of a puzzle's questions are easy, so the first search spends nothing on arcs.
        """
        model = self.model
        on_pairs = [c for c in self._stated if isinstance(c, OnPairs)]
        has_arcs = model.size and (on_pairs or any(c.variables[1:] for c in self._added))
        for is_thorough in ([True] if is_hard else [False, True]) if has_arcs else [False]:
            vast = (any(islice(model.domain(n), MANY_VALUES, None)) for n in range(model.size))
            as_running = [] if is_thorough and not any(vast) else on_pairs
            conditions, running = self.conditions([c for c in self._stated if c not in as_running])
            network, watched = self._built(conditions)
            listed = bits_of(self._listed)
            if not self.names or not all(network.domains[n] for n in self._listed):
                return
            if is_thorough and not network.make_consistent(listed, MAX_TABULATED):
                return
            if (unset := network.propagate(list(self._listed), listed)) == FAILED:
                return
            network.trail.clear()
            guide = model.guide(self._narrowed(network), self._clock) if self._is_guided else None
            steps = Steps(network, watched, model, Statement((*running, *as_running)), guide)
            steps.patience = PATIENCE if has_arcs and not is_thorough else math.inf
            yield Search(steps, unset)

    def _built(self, conditions: list[Condition]) -> tuple[Network, list[Condition]]:
        """Return the network of these conditions, and those of them that it watches."""
        size = self.model.size
        pairs = defaultdict(list)
        wide = []
        for condition in conditions:
            for variable in condition.variables or range(len(self.names))[:1]:
                self._domain(variable)
        network = Network(len(self.names), self._listed, conditions, self._clock)
        for condition in conditions:
            match sorted(condition.variables):
                case []:
                    if self.names:
                        network.narrow(
                            Condition(condition.name, (0,), lambda _, c=condition: c.holds())
                        )
                case [_]:
                    network.narrow(condition)
                case [one, other] if not isinstance(condition, Declared):
                    pairs[one, other].append(condition)
                case _:
                    wide.append(condition)
        followers = self.model.followers() if pairs else None
        for (one, other), tests in self._clock.paced(pairs.items()):
            index = followers[0] if followers and one + 1 == other < size else None
            if not index and other < size and len(network.values[other]) > MANY_VALUES:
                wide += tests
            else:
                network.join(one, other, tests, index)
        for condition in self._clock.each(wide):
            if all(network.values[n] for n in condition.variables):
                network.watch(condition, is_late=min(condition.variables) < size)
        return network, wide

    def _narrowed(self, network: Network) -> Narrowed:
        """Return the puzzle's domains that have lost values."""
        return {
            n: {value for _, value in network.items(n)}
            for n, values in self._listed.items()
            if n < self.model.size and network.domains[n].bit_count() < len(values)
        }

    def _ranked(self, search: Search, merit: ValueFunction) -> Iterator[Values]:
        def may_begin(start: Values) -> bool:
            return any(search.solutions(start))

        search.start()
        narrowed = self._narrowed(search.steps.network)
        size = self.model.size
        if (ranked := self.model.best_first(narrowed, may_begin, self._clock)) is not None:
            # Any variables of the user's own still need their values.
            return chain.from_iterable(map(search.solutions, ranked))
        return iter(sorted(search.solutions(), key=lambda found: merit(found[:size])))


class GuidedSolver(Solver):  # type: ignore[misc]
    """What `getSolutions` and its like use by default. The model brings its own constraints."""

    def __init__(self, model: Model[Any]) -> None:
        self._model = model

    def getSolution(self, *problem: Any) -> Solution | None:
        return self._question(*problem).any_solution()

    def getSolutions(self, *problem: Any) -> list[Solution]:
        question = self._question(*problem)
        return list(question.named(question.every_solution()))

    def getSolutionIter(self, *problem: Any) -> Iterator[Solution]:
        question = self._question(*problem)
        return question.named(question.solutions())

    def _question(self, domains: Any, constraints: Any, _: Any) -> Question:
        own = dict(list(domains.items())[self._model.size :])
        added = [c if isinstance(c, Added) else Added(type(c[0]).__name__, *c) for c in constraints]
        return Question(self._model, Clock(), own, added)
