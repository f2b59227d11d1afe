"""A problem's domains, and the arcs between its variables, along which they narrow each other.

A domain is a set of codes. A puzzle's values are their own codes. A user's are coded by their
places in the domain, since they may repeat, and need not be hashable.
"""

import math
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import chain
from typing import Any

from wordwalk.clock import Clock
from wordwalk.solving.conditions import Condition
from wordwalk.solving.model import Followers, Model

SMALL_ARC = 400  # Tests. Such an arc is worked out whole.

Codes = frozenset[Any]
Domains = dict[int, Codes]


class _Itself:
    def __getitem__(self, value: Any) -> Any:
        return value


class Network:
    """The puzzle's variables come first. Their domains, which may be vast, are listed on demand."""

    def __init__(self, model: Model[Any], own: Sequence[Sequence[Any]], clock: Clock) -> None:
        self.model, self.size, self.clock = model, model.size + len(own), clock
        self.values: list[Any] = [*[_Itself()] * model.size, *own]
        """For each variable, the value of each code."""
        self.domains: Domains = {
            n: frozenset(range(len(values))) for n, values in enumerate(own, model.size)
        }
        self.arcs_from: list[list[Arc]] = [[] for _ in range(self.size)]
        self._whole: dict[int, int] = {}  # The size of each of the puzzle's domains, once listed.

    def domain(self, variable: int) -> Codes:
        if variable not in self.domains:
            self.domains[variable] = frozenset(self.model.domain(variable))
            self._whole[variable] = len(self.domains[variable])
        return self.domains[variable]

    def in_order(self, variable: int, codes: Codes | None) -> Iterable[Any]:
        """These codes in the domain's order; all of them for None."""
        if variable >= self.model.size:
            return sorted(codes or ())
        every = self.model.domain(variable)
        return every if codes is None else filter(codes.__contains__, every)

    def listed(self, variable: int) -> list[Any]:
        """The values that are left."""
        values = self.values[variable]
        return [values[code] for code in self.in_order(variable, self.domains.get(variable))]

    @property
    def narrowed(self) -> Domains:
        """The puzzle's domains that have lost values."""
        return {
            n: self.domains[n] for n, size in self._whole.items() if len(self.domains[n]) < size
        }

    def narrow(self, condition: Condition) -> None:
        """By a condition on one variable."""
        [variable], holds = condition.variables, condition.holds
        values, codes = self.values[variable], self.clock.paced(self.domain(variable))
        self.domains[variable] = frozenset(code for code in codes if holds(values[code]))

    def join(self, one: int, other: int, tests: list[Condition], index: Followers | None) -> None:
        """Make the arcs for the conditions on two variables. An `index` lists what may follow."""
        self.arcs_from[one].append(forward := Arc(self, one, other, tests, index))
        self.arcs_from[other].append(Backward(forward) if index else Arc(self, other, one, tests))

    def make_consistent(self, most_tests: float) -> None:
        """Drop each value that has no partner along some arc. The cheap arcs go first, since they
        make the others cheaper, and those that would take over `most_tests` are left."""
        joined = [n for n in range(self.size) if self.arcs_from[n]]
        for variable in joined:
            self.domain(variable)
        for most in (1e3, 3e4, 1e6, most_tests):
            self.propagate(self.domains, list(joined), range(self.size), min(most, most_tests))
            if all(a.cost(self.domains[n]) <= most for n in joined for a in self.arcs_from[n]):
                break
        for arc in chain(*self.arcs_from):
            arc.find_slack()

    def propagate(
        self, narrowed: Domains, changed: list[int], unset: Container[int], most_tests: float
    ) -> bool:
        """Pass on what has changed to the `unset` variables. False if a search has no way on.

        With no `most_tests`, it only narrows the neighbours of the variables that have a value.
        """
        domains = self.domains
        for source in changed:  # It grows meanwhile.
            size = len(codes := narrowed[source])
            for arc in self.arcs_from[source]:
                if size > arc.slack or (target := arc.target) not in unset:
                    continue
                before = narrowed[target] if target in narrowed else domains.get(target)
                if size == 1 and arc.is_forward:
                    kept = arc[next(iter(codes))]
                    if before is not None and not kept <= before:
                        kept &= before
                elif before is not None and arc.cost(codes) <= most_tests:
                    kept = arc.partners(codes, before)
                else:
                    continue
                if before is None or len(kept) < len(before):
                    if not kept and narrowed is not domains:
                        return False
                    narrowed[target] = kept
                    if most_tests:
                        changed.append(target)
        return True


class Arc(dict[Any, Codes]):
    """For each code of the source, the codes of the target that go with it. Filled on demand."""

    is_forward = True
    slack = math.inf
    """While the source has more codes than this, every code of the target has a partner."""

    def __init__(
        self,
        network: Network,
        source: int,
        target: int,
        tests: list[Condition],
        index: Followers | None = None,
    ) -> None:
        self.network, self.source, self.target = network, source, target
        self._tests, self._index = tests, index
        self._alike: dict[Codes, Codes] = {}  # Equal rows are kept once, and so compare at once.

    def __missing__(self, code: Any) -> Codes:
        network = self.network
        network.clock.check()
        value, values = network.values[self.source][code], network.values[self.target]
        kept = self._index(code) if self._index else network.domain(self.target)
        if self._index and self.target in network.domains:
            kept = filter(network.domains[self.target].__contains__, kept)
        for _, variables, holds, *_ in self._tests:
            if variables[0] == self.source:
                kept = [other for other in kept if holds(value, values[other])]
            else:
                kept = [other for other in kept if holds(values[other], value)]
        row = frozenset(kept)
        return self.setdefault(code, self._alike.setdefault(row, row))

    def cost(self, codes: Codes) -> float:
        """Roughly how many tests `partners` may take."""
        if self._index and codes:
            return len(codes) * (1 + sum(1 for _ in self._index(next(iter(codes)))))
        return len(codes) * len(self.network.domain(self.target))

    def partners(self, codes: Codes, among: Codes) -> Codes:
        """Those that go with any of these codes."""
        lacking = set(among)
        for code in codes:
            lacking -= self[code]
            if not lacking:
                return among
        return among - lacking

    def find_slack(self) -> None:
        """It spares a search most of its propagation: for `a != b` it is 1."""
        codes, targets = self.network.domain(self.source), self.network.domain(self.target)
        if self.is_forward and self.cost(codes) <= SMALL_ARC:
            misses = Counter(other for code in codes for other in targets - self[code])
            self.slack = max(misses.values(), default=0)


class Backward(Arc):
    """The way back along an arc that has an index, which only leads forward."""

    is_forward = False

    def __init__(self, forward: Arc) -> None:
        super().__init__(forward.network, forward.target, forward.source, [])
        self._forward = forward

    def cost(self, codes: Codes) -> float:
        return 1 + self._forward.cost(self.network.domain(self.target))

    def partners(self, codes: Codes, among: Codes) -> Codes:
        return frozenset(code for code in among if not self._forward[code].isdisjoint(codes))
