"""Backtracking that remembers: no dead end is entered twice, and nothing is counted twice."""

import math
from collections.abc import Generator, Hashable, Iterator
from functools import cache
from itertools import accumulate, takewhile
from operator import mul
from typing import Any

from wordwalk.solving.model import Values
from wordwalk.solving.network import Network
from wordwalk.solving.steps import State, Steps, Unset

MEMO_SIZE = 500_000  # Keys. A full memo starts afresh, which costs only time.
# After so many dead ends in a row, a listing enters only states that have a solution. The search
# that tells may take the variables in any order, which can be far quicker.
PATIENCE = 200
MOST_ENDINGS = 256

Counting = Generator["Counting", Any, int]


def _tail_length(network: Network) -> int:
    """How many of the last variables have few values between them; but at least one."""
    sizes = (max(2, len(network.domains[n])) for n in reversed(range(network.size)))
    return max(
        1, sum(1 for _ in takewhile(lambda ways: ways <= MOST_ENDINGS, accumulate(sizes, mul)))
    )


class Search:
    def __init__(self, steps: Steps) -> None:
        self.steps, self._size = steps, steps.network.size
        self._counts: dict[Hashable, int] = {}
        """By key. A dead end has 0."""
        self._without = cache(self._split)
        self._known_endings: dict[Hashable, list[Values]] = {}
        self._tail = self._size - (0 if steps.has_puzzle else _tail_length(steps.network))
        """From this variable on, the ways to end are listed all together."""

    def solutions(self, start: Values = ()) -> Iterator[Values]:
        """In the order of the domains. They begin with `start`."""
        steps, size, guide, failures = self.steps, self._size, self.steps.guide, 0
        states, untried = [steps.origin], [steps.each(0, range(1, size), steps.origin, start)]
        spared = len(start)  # So many of the states are no dead ends, or were not searched whole.
        while depth := len(untried):
            if (state := next(untried[-1], None)) is None:
                if depth > spared:
                    self._remember(steps.key(range(depth - 1, size), states[-1]), 0)
                kept, failures = depth - 1, failures + 1
                if guide and failures > guide.patience and 0 < kept <= steps.network.model.size:
                    kept, failures = 1 + guide.worth_keeping(steps.given[: kept - 1]), 0
                del untried[kept:], states[kept:]
                spared = min(spared, kept)
            elif depth == size:
                failures, spared, steps.patience = 0, depth, math.inf
                yield tuple(steps.given)
            elif depth >= self._tail:
                if endings := self._endings(depth, state):
                    failures, spared = 0, depth
                    yield from map(tuple(steps.given[:depth]).__add__, endings)
            elif not self._counts or self._counts.get(steps.key(range(depth, size), state)) != 0:
                is_probed = failures > PATIENCE and not steps.has_puzzle
                if not is_probed or self._count(range(depth, size), state, is_one_enough=True):
                    states.append(state)
                    untried.append(steps.each(depth, range(depth + 1, size), state, start))

    def _endings(self, depth: int, state: State) -> list[Values]:
        """The values that the last few variables can take. Many a head shares them."""
        steps, unset = self.steps, range(depth, self._size)
        if len(unset) == 1:  # Its domain meets every constraint.
            values = steps.network.values[depth]
            return [(values[code],) for code in steps.options(depth, state[0])]
        if (found := self._known_endings.get(key := steps.key(unset, state))) is None:
            found = [
                (steps.given[depth], *rest)
                for following in steps.each(depth, unset[1:], state)
                for rest in self._endings(depth + 1, following)
            ]
            if len(self._known_endings) * MOST_ENDINGS >= MEMO_SIZE:
                self._known_endings.clear()
            if key:
                self._known_endings[key] = found
        return found

    def count(self, is_one_enough: bool = False) -> int:
        return self._count(range(self._size), self.steps.origin, is_one_enough)

    def _count(self, unset: range, state: State, is_one_enough: bool) -> int:
        """It recurses once for each variable, so its calls are generators on a list."""
        _, parts = self._without(unset, None)
        calls, result = [self._product(parts, state, is_one_enough)], None
        while calls:
            try:
                calls.append(calls[-1].send(result))
                result = None
            except StopIteration as ended:
                calls.pop()
                result = ended.value
        return result or 0

    def _product(self, parts: list[Unset], state: State, is_one_enough: bool) -> Counting:
        """Parts that no constraint joins are counted apart."""
        ways, own = 1, state
        for part in parts:
            if parts[1:]:
                own = {n: codes for n, codes in state[0].items() if n in part}, state[1]
            if (known := self._counts.get(key := self.steps.key(part, own))) is None:
                known = yield self._sum(part, own, is_one_enough)
                self._remember(key, known)
            if not (ways := ways * known):
                break
        return ways

    def _sum(self, part: Unset, state: State, is_one_enough: bool) -> Counting:
        """Over the values of one variable: the next in order, or else one that has few left."""
        steps, (narrowed, summaries), total = self.steps, state, 0
        if isinstance(part, range):
            variable = part.start
        else:
            domains = narrowed or steps.network.domains
            on = steps.conditions_on
            variable = min(narrowed or part, key=lambda n: (len(domains[n]), -len(on[n]), n))
        rest, parts = self._without(part, variable)
        if not (rest or summaries or steps.conditions_on[variable]):
            return sum(1 for _ in steps.options(variable, narrowed))
        for following in steps.each(variable, rest, state):
            total += yield from self._product(parts, following, is_one_enough)
            if total and is_one_enough:
                break
        return total

    def _split(self, whole: Unset, done: int | None) -> tuple[Unset, list[Unset]]:
        """What is left without one variable, and its parts that no constraint joins."""
        if self.steps.has_puzzle:
            after = range(0 if done is None else done + 1, self._size)
            return after, [after] if after else []
        rest, parts = frozenset(whole) - {done}, list[Unset]()
        left = set(rest)
        while left:
            part = [left.pop()]
            for variable in part:  # It grows meanwhile.
                near = {arc.target for arc in self.steps.network.arcs_from[variable]}
                near.update(*(c.variables for c in self.steps.conditions_on[variable]))
                part += near & left
                left -= near
            parts.append(frozenset(part))
        return rest, sorted(parts, key=len)

    def _remember(self, key: Hashable, count: int) -> None:
        if len(self._counts) >= MEMO_SIZE:
            self._counts.clear()
        if key:
            self._counts[key] = count
