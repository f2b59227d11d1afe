"""One step of a search: give a variable a value, and see what is left to solve.

That depends only on what the constraints still read: the domains that have been narrowed, each
running summary, and the values of conditions that are not yet complete. Together they are a key.
"""

import math
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from typing import Any

from wordwalk.solving.conditions import Condition
from wordwalk.solving.model import Guide, Values
from wordwalk.solving.network import Domains, Network
from wordwalk.solving.statement import Statement, Summaries

MOST_TESTS = 10_000  # For one arc in mid-search. A dearer one waits until its source has a value.

Unset = range | frozenset[int]  # Variables that have no value yet.
State = tuple[Domains, Summaries]  # The narrowed domains of those, and the running summaries.
WithVariables = list[tuple[Condition, list[int]]]


class Struggling(Exception):
    """The search has used up its patience."""


class Steps:
    """A puzzle's variables must be taken in order, for its guide and its `running` constraints.

    The guide then does the looking ahead. Without a puzzle, propagation does.
    """

    def __init__(
        self,
        network: Network,
        conditions: list[Condition],
        running: Statement,
        guide: Guide | None,
        patience: float = math.inf,
    ) -> None:
        """`conditions` are those that the network's domains and arcs do not hold."""
        self.network, self._conditions, self._running = network, conditions, running
        self.guide, self.patience, self.has_puzzle = guide, patience, network.model.size > 0
        self.origin: State = {}, running.blank()
        self.given: list[Any] = [None] * network.size
        self.conditions_on: list[list[Condition]] = [[] for _ in range(network.size)]
        for condition in conditions:
            for variable in condition.variables:
                self.conditions_on[variable].append(condition)
        self._codes, self._last = list(self.given), network.model.size - 1
        self._most_tests = 0 if self.has_puzzle else MOST_TESTS
        # So many values early, a condition is tested. A puzzle's domains are too large for that.
        self._early = 0 if self.has_puzzle else 1
        self._has_summaries = all(constraint.has_summary for constraint in running.constraints)
        self._due, self._unfinished = cache(self._find_due), cache(self._find_unfinished)

    def options(self, variable: int, narrowed: Domains, start: Values = ()) -> Iterable[Any]:
        """The codes to try. `start` fixes the first values, which the guide must allow."""
        self.network.clock.check()
        codes = narrowed.get(variable, self.network.domains.get(variable))
        if variable < len(start):
            offered: Iterable[Any] = [start[variable]]
        elif self.guide and variable <= self._last:
            offered = self.guide.options(self.given[:variable])
        else:
            return self.network.in_order(variable, codes)
        return offered if codes is None else filter(codes.__contains__, offered)

    def each(
        self, variable: int, unset: Unset, state: State, start: Values = ()
    ) -> Iterator[State]:
        """Give the variable each value that breaks nothing yet, and yield what is then left."""
        network, values, (narrowed, summaries) = self.network, self.network.values[variable], state
        due = self._due(variable, unset) if self.conditions_on[variable] else []
        narrows = due or (unset and network.arcs_from[variable])
        left = others = {n: codes for n, codes in narrowed.items() if n != variable}
        for code in network.clock.paced(self.options(variable, narrowed, start)):
            self.patience -= 1
            if self.patience < 0:
                raise Struggling
            self._codes[variable], self.given[variable] = code, values[code]
            following = self._summaries_after(summaries, variable) if summaries else ()
            if following is None:
                continue
            if narrows:
                left = {**others, variable: frozenset([code])}
                is_open = network.propagate(left, [variable], unset, self._most_tests)
                if not is_open or (due and not self._passes(due, unset, left)):
                    continue
                del left[variable]
            yield left, following

    def key(self, unset: Unset, state: State) -> Hashable:
        """None where every value so far is still read, since then no key comes twice."""
        unfinished, done = self._unfinished(unset), self.network.size - len(unset)
        reads_all = any(len(known) == done and not c.summary for c, known in unfinished)
        if reads_all or not self._has_summaries:
            return None
        key: list[Hashable] = [unset, frozenset(state[0].items()), state[1]]
        if self.guide and done <= self._last:
            key.append(self.guide.summary(self.given[:done]))
        for condition, known in unfinished:
            if condition.summary:
                key.append(condition.summary({n: self.given[n] for n in known}))
            else:
                key += [self._codes[n] for n in known]
        return tuple(key)

    def _summaries_after(self, summaries: Summaries, variable: int) -> Summaries | None:
        """None if a running constraint is broken. They end with the puzzle's variables."""
        following = self._running.after(summaries, self.given[variable])
        if following is None or variable < self._last:
            return following
        return None if self._running.unmet(following) else ()

    def _passes(self, due: WithVariables, unset: Unset, narrowed: Domains) -> bool:
        """A condition that waits for only one variable narrows that one's domain."""
        network, changed = self.network, []
        for (_, variables, holds, may_hold, _), waiting in due:
            given = [self.given[n] for n in variables]
            if not waiting:
                is_kept = holds(*given)
            elif may_hold and (self.has_puzzle or waiting[1:]):
                is_kept = may_hold({n: self.given[n] for n in variables if n not in unset})
            else:
                [last], at = waiting, variables.index(waiting[0])
                codes, values = narrowed.get(last, network.domains[last]), network.values[last]
                before, after = given[:at], given[at + 1 :]
                is_kept = kept = frozenset([c for c in codes if holds(*before, values[c], *after)])
                if len(kept) < len(codes):
                    narrowed[last] = kept
                    changed.append(last)
            if not is_kept:
                return False
        return network.propagate(narrowed, changed, unset, self._most_tests)

    def _find_due(self, variable: int, unset: Unset) -> WithVariables:
        """The conditions that can say something now, each with the variables that it waits for."""
        every = [(c, [n for n in c.variables if n in unset]) for c in self.conditions_on[variable]]
        return [
            (c, waiting)
            for c, waiting in every
            if len(waiting) == self._early or (waiting and c.may_hold)
        ]

    def _find_unfinished(self, unset: Unset) -> WithVariables:
        """The conditions that will read values again, each with those variables."""
        every = [(c, [n for n in c.variables if n not in unset]) for c in self._conditions]
        return [(c, known) for c, known in every if 0 < len(known) < len(c.variables) - self._early]
