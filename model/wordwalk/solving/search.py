"""Backtracking that remembers.

What is left to solve depends only on what the constraints still read: the domains that have been
narrowed, each running summary, and the values of conditions that are not yet complete. That is a
key. A dead end is never entered twice, and what has been counted is never counted again.
"""

import math
from collections.abc import Generator, Hashable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from wordwalk.solving.conditions import Condition
from wordwalk.solving.model import Guide, Values
from wordwalk.solving.network import Domains, Network
from wordwalk.solving.statement import Statement, Summaries

MEMO_SIZE = 500_000  # Keys. A full memo starts afresh, which costs only time.
MOST_TESTS = 10_000  # For one arc in mid-search. A dearer one waits until its source has a value.

Unset = range | frozenset[int]  # Variables that have no value yet.
State = tuple[Domains, Summaries]  # The narrowed domains of those, and the running summaries.
Counting = Generator["Counting", int, int]


class Struggling(Exception):
    """The search has used up its patience."""


class Search:
    """A puzzle's variables are taken in order, as its guide and its `running` constraints need."""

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
        self._guide, self.patience, self._in_order = guide, patience, network.model.size
        self._most_tests = 0 if self._in_order else MOST_TESTS
        self._conditions_on: list[list[Condition]] = [[] for _ in range(network.size)]
        for condition in conditions:
            for variable in condition.variables:
                self._conditions_on[variable].append(condition)
        self._codes: list[Any] = [None] * network.size
        self._given: list[Any] = [None] * network.size
        self._dead_ends: set[Hashable] = set()
        self._counts: dict[Hashable, int] = {}
        self._has_summaries = all(constraint.has_summary for constraint in running.constraints)
        self._due, self._unfinished = cache(self._find_due), cache(self._find_unfinished)
        self._parts = cache(self._find_parts)

    def solutions(self, start: Values = ()) -> Iterator[Values]:
        """In the order of the domains. They begin with `start`, which the guide must allow."""
        size, guide, failures = self.network.size, self._guide, 0
        states: list[State] = [({}, self._running.blank())]
        untried = [self._steps(0, range(1, size), *states[0], start)]
        fruitful = 0  # So many of the states have led to a solution.
        while untried:
            depth = len(untried)
            if (state := next(untried[-1], None)) is None:
                untried.pop()
                state, failures = states.pop(), failures + 1
                key = (
                    self._key(range(depth - 1, size), *state)
                    if depth > max(fruitful, len(start))
                    else None
                )
                if key:
                    self._make_room(self._dead_ends)
                    self._dead_ends.add(key)
                if guide and failures > guide.patience and 0 < len(untried) <= self._in_order:
                    failures, kept = 0, guide.worth_keeping(self._given[: len(untried) - 1])
                    del untried[kept + 1 :], states[kept + 1 :]
                fruitful = min(fruitful, len(untried))
            elif depth == size:
                failures, fruitful, self.patience = 0, depth, math.inf
                yield tuple(self._given)
            elif depth == size - 1 and not self._in_order:  # Its domain has met every constraint.
                fruitful, head, values = depth, self._given[:depth], self.network.values[depth]
                yield from [(*head, values[code]) for code in self._options(depth, state[0])]
            elif (
                not self._dead_ends or self._key(range(depth, size), *state) not in self._dead_ends
            ):
                states.append(state)
                untried.append(self._steps(depth, range(depth + 1, size), *state, start))

    def count(self, is_one_enough: bool = False) -> int:
        """It recurses once for each variable, so its calls are generators on a list."""
        whole = self._parts(range(self.network.size), None)
        stack, sent = [self._product(whole, {}, self._running.blank(), is_one_enough)], None
        while stack:
            try:
                stack.append(stack[-1].send(sent))  # type: ignore[arg-type]
                sent = None
            except StopIteration as done:
                stack.pop()
                sent = done.value
        return sent or 0

    def _product(
        self, parts: list[Unset], narrowed: Domains, summaries: Summaries, is_one_enough: bool
    ) -> Counting:
        """Parts that no constraint joins are counted apart."""
        ways = 1
        for part in parts:
            own = (
                {n: codes for n, codes in narrowed.items() if n in part} if parts[1:] else narrowed
            )
            if (known := self._counts.get(key := self._key(part, own, summaries))) is None:
                known = yield self._sum(part, own, summaries, is_one_enough)
                if key:
                    self._make_room(self._counts)
                    self._counts[key] = known
            if not (ways := ways * known):
                break
        return ways

    def _sum(
        self, part: Unset, narrowed: Domains, summaries: Summaries, is_one_enough: bool
    ) -> Counting:
        """Over the values of one variable: the next in order, or else one that has few left."""
        if isinstance(part, range):
            variable = part.start
        else:
            domains = narrowed or self.network.domains
            variable = min(narrowed or part, key=lambda n: (len(domains[n]), n))
        rest, parts, total = _without(part, variable), self._parts(part, variable), 0
        if not (rest or summaries or self._conditions_on[variable]):
            return sum(1 for _ in self._options(variable, narrowed))
        for state in self._steps(variable, rest, narrowed, summaries):
            total += yield from self._product(parts, *state, is_one_enough)
            if total and is_one_enough:
                break
        return total

    def _options(self, variable: int, narrowed: Domains, start: Values = ()) -> Iterable[Any]:
        self.network.clock.check()
        codes = narrowed.get(variable, self.network.domains.get(variable))
        if variable < len(start):
            offered: Iterable[Any] = [start[variable]]
        elif self._guide and variable < self._in_order:
            offered = self._guide.options(self._given[:variable])
        else:
            return self.network.in_order(variable, codes)
        return offered if codes is None else filter(codes.__contains__, offered)

    def _steps(
        self,
        variable: int,
        unset: Unset,
        narrowed: Domains,
        summaries: Summaries,
        start: Values = (),
    ) -> Iterator[State]:
        """Give the variable each value that breaks nothing yet, and yield what is then left."""
        network, values = self.network, self.network.values[variable]
        is_running = bool(summaries) and variable < self._in_order
        has_arcs = bool(unset and network.arcs_from[variable])
        due = self._due(variable, unset) if self._conditions_on[variable] else ()
        others = {n: codes for n, codes in narrowed.items() if n != variable}
        for code in network.clock.paced(self._options(variable, narrowed, start)):
            self.patience -= 1
            if self.patience < 0:
                raise Struggling
            self._codes[variable], self._given[variable] = code, (value := values[code])
            following: Summaries | None = summaries
            if is_running:
                following = self._running.after(summaries, value)
                if following is not None and variable == self._in_order - 1:
                    following = None if self._running.unmet(following) else ()
            if following is None:
                continue
            left = others
            if due or has_arcs:
                left = {**others, variable: frozenset([code])}
                if not network.propagate(left, [variable], unset, self._most_tests):
                    continue
                if due and not self._pass(due, unset, left):
                    continue
                del left[variable]
            yield left, following

    def _pass(
        self, due: list[tuple[Condition, list[int]]], unset: Unset, narrowed: Domains
    ) -> bool:
        """A condition that waits for only one variable narrows that one's domain."""
        network, changed = self.network, []
        for (_, variables, holds, may_hold, _), waiting in due:
            given = [self._given[n] for n in variables]
            if not waiting:
                is_kept = holds(*given)
            elif may_hold and (self._in_order or waiting[1:]):
                is_kept = may_hold({n: self._given[n] for n in variables if n not in unset})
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

    def _find_due(self, variable: int, unset: Unset) -> list[tuple[Condition, list[int]]]:
        """The conditions that can say something now, each with the variables that it waits for."""
        every = [(c, [n for n in c.variables if n in unset]) for c in self._conditions_on[variable]]
        if self._in_order:
            return [(c, waiting) for c, waiting in every if not waiting or c.may_hold]
        return [
            (c, waiting) for c, waiting in every if len(waiting) == 1 or (waiting and c.may_hold)
        ]

    def _key(self, unset: Unset, narrowed: Domains, summaries: Summaries) -> Hashable:
        """None where every value so far is still read, since then no key comes twice."""
        unfinished, done = self._unfinished(unset), self.network.size - len(unset)
        if not self._has_summaries or any(
            len(known) == done and not c.summary for c, known in unfinished
        ):
            return None
        key: list[Hashable] = [unset, summaries, frozenset(narrowed.items())]
        if self._guide and done < self._in_order:
            key.append(self._guide.summary(self._given[:done]))
        for condition, known in unfinished:
            if condition.summary:
                key.append(condition.summary({n: self._given[n] for n in known}))
            else:
                key += [self._codes[n] for n in known]
        return tuple(key)

    def _find_unfinished(self, unset: Unset) -> list[tuple[Condition, list[int]]]:
        """The conditions that will read values again, each with those variables."""
        every = [(c, [n for n in c.variables if n not in unset]) for c in self._conditions]
        fewest_waiting = 1 if self._in_order else 2  # Otherwise it has narrowed the last domain.
        return [
            (c, known) for c, known in every if 0 < len(known) <= len(c.variables) - fewest_waiting
        ]

    def _find_parts(self, whole: Unset, done: int | None) -> list[Unset]:
        """What is left without one variable, in parts that no constraint joins."""
        rest = whole if done is None else _without(whole, done)
        if self._in_order:
            return [rest] if rest else []
        left, parts = set(rest), list[Unset]()
        while left:
            part = [left.pop()]
            for variable in part:  # It grows meanwhile.
                near = {arc.target for arc in self.network.arcs_from[variable]}
                near.update(*(c.variables for c in self._conditions_on[variable]))
                part += near & left
                left -= near
            parts.append(frozenset(part))
        return sorted(parts, key=len)

    @staticmethod
    def _make_room(memo: set[Hashable] | dict[Hashable, int]) -> None:
        if len(memo) >= MEMO_SIZE:
            memo.clear()


@lru_cache(maxsize=1024)
def _without(unset: Unset, variable: int) -> Unset:
    return unset[1:] if isinstance(unset, range) else unset - {variable}
