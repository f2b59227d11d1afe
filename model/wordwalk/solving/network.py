"""A problem's domains, and the conditions along which a change to one passes to the others."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from numbers import Real
from operator import itemgetter
from typing import Any, NamedTuple

from more_itertools import ilen

from wordwalk.clock import Clock
from wordwalk.solving.bits import bits_of, members
from wordwalk.solving.conditions import (
    AllDifferent,
    Coded,
    Condition,
    Declared,
    Domains,
    Narrower,
    Sum,
)
from wordwalk.solving.model import Followers

FAILED = -1
MOST_BITS = 1 << 28  # In the rows of one arc. It then starts afresh, which costs only time.
SMALL = 128  # Values in all. The results of a condition with so few are worth remembering.


class Watcher(NamedTuple):
    """A condition as the network runs it."""

    variables: Sequence[int]
    read: Callable[[list[int]], Domains]
    narrowed: Narrower


class Network:
    """The domains of the `listed` variables. Every change is on a trail, so it can be undone."""

    def __init__(
        self,
        size: int,
        listed: Mapping[int, Sequence[Any]],
        conditions: list[Condition],
        clock: Clock,
    ) -> None:
        self.clock = clock
        self.values = _coded(size, listed, conditions, clock)
        self.domains = [bits_of(values) for values in clock.each(self.values)]
        self.places = {
            n: dict(zip(values, count()))
            for n, values in enumerate(self.values)
            if [*values] != sorted(values)
        }
        """Each code's place in its domain, for the variables whose codes are in another order."""
        self.arcs: list[list[tuple[int, Arc]]] = [[] for _ in range(size)]
        self.on_change: list[list[int]] = [[] for _ in range(size)]
        """For each variable, the numbers of the watchers to run when it loses a value."""
        self.on_value: list[list[int]] = [[] for _ in range(size)]
        """For each variable, the numbers of the watchers to run when it has one value left."""
        self.watchers: list[Watcher] = []
        self.near = [0] * size
        """For each variable, the set of those with which it shares a condition."""
        self.apart = [0] * size
        """For each variable, the set of those with which it shares an all-different."""
        for condition in conditions:
            if isinstance(condition, AllDifferent):
                scope = bits_of(condition.variables)
                for variable in condition.variables:
                    self.apart[variable] |= scope
        self.failures = [0] * size
        self.trail: list[tuple[int, int]] = []

    def narrow(self, condition: Condition) -> None:
        """Keep only the values that pass a condition on one variable."""
        [variable] = condition.variables
        self.values[variable] = dict(condition.passing([None], 0, self.items(variable), self.clock))
        self.domains[variable] = bits_of(self.values[variable])

    def join(self, one: int, other: int, tests: list[Condition], index: Followers | None) -> None:
        """Add the plain conditions on two variables. An `index` lists what may follow a value."""
        for source, target in [(one, other), (other, one)]:
            self.arcs[source].append((target, Arc(self, source, target, tests, index)))
            self.near[source] |= 1 << target

    def watch(self, condition: Condition, is_late: bool = False) -> None:
        """Add any other condition. If it `is_late`, it is tested only once it has every value."""
        coded = [self.values[variable] for variable in condition.variables]
        narrowed = condition.narrower(coded, self.clock, is_late)
        if sum(map(len, coded)) <= SMALL:
            narrowed = lru_cache(2048)(narrowed)
        variables = condition.variables
        scope = bits_of(variables)
        to_run = self.on_change if isinstance(condition, Declared) else self.on_value
        for variable in variables:
            to_run[variable].append(len(self.watchers))
            self.near[variable] |= scope
        self.watchers.append(Watcher(variables, itemgetter(*variables), narrowed))

    def items(self, variable: int) -> list[tuple[int, Any]]:
        """Return the codes and values that a variable has left, in the order of its domain."""
        values = self.values[variable]
        return [(code, values[code]) for code in self.codes(variable)]

    def codes(self, variable: int) -> Iterable[int]:
        codes = members(self.domains[variable])
        return sorted(codes, key=self.places[variable].get) if variable in self.places else codes  # type: ignore[arg-type]

    def groups(self, variables: int, seeds: int) -> list[int]:
        """Return the sets of `variables` that hang together. Each has one of the `seeds`."""
        near = self.near
        groups = []
        while seeds:
            reached = fresh = seeds & -seeds
            while fresh and seeds & ~reached:
                variable = fresh.bit_length() - 1
                more = near[variable] & variables & ~reached
                reached |= more
                fresh = fresh ^ 1 << variable | more
            groups.append(reached if seeds & ~reached else variables)
            variables &= ~groups[-1]
            seeds &= ~groups[-1]
        return sorted(groups, key=int.bit_count)

    def give(self, variable: int, code: int, unset: int) -> int:
        """Give a variable one of its values, and return what `propagate` does."""
        self.trail.append((variable, self.domains[variable]))
        self.domains[variable] = 1 << code
        return self.propagate([variable], unset)

    def undo(self, length: int) -> None:
        """Take back the changes since the trail had this length."""
        trail = self.trail
        domains = self.domains
        for variable, domain in reversed(trail[length:]):
            domains[variable] = domain
        del trail[length:]

    def propagate(self, changed: list[int], unset: int) -> int:
        """Pass on the changes. Return the `unset` variables that still have a choice, or FAILED."""
        domains = self.domains
        trail = self.trail
        on_change = self.on_change
        waiting: dict[int, None] = {}
        self.clock.check()
        while True:
            for source in changed:  # It grows meanwhile.
                for number in on_change[source]:
                    waiting[number] = None
                if (domain := domains[source]) & (domain - 1) or not unset >> source & 1:
                    continue
                unset ^= 1 << source
                code = domain.bit_length() - 1
                for number in self.on_value[source]:
                    waiting[number] = None
                for target, arc in self.arcs[source]:
                    if unset >> target & 1:
                        before = domains[target]
                        if (after := before & arc[code]) != before:
                            if not after:
                                return self._fail((source, target))
                            trail.append((target, before))
                            domains[target] = after
                            if on_change[target] or not after & (after - 1):
                                changed.append(target)
            changed = []
            while not changed:
                if not waiting:
                    return unset
                del waiting[number := next(iter(waiting))]
                variables, read, narrowed = self.watchers[number]
                if (result := narrowed(given := read(domains))) != given:
                    if 0 in result:
                        return self._fail(variables)
                    for target, before, after in zip(variables, given, result, strict=True):
                        if after != before:
                            trail.append((target, before))
                            domains[target] = after
                            changed.append(target)
            self.clock.check()

    def _fail(self, variables: Iterable[int]) -> int:
        for variable in variables:
            self.failures[variable] += 1
        return FAILED

    def make_consistent(self, variables: int, most_tests: float) -> bool:
        """Drop each value that has no partner along some arc. Return False if a domain empties.

        The cheap arcs go first, since they make the others cheaper. Those that would take over
        `most_tests` are left.
        """
        domains = self.domains
        done = dict[tuple[int, int], tuple[int, int]]()
        arcs = [arc for source in members(variables) for _, arc in self.arcs[source]]
        for most in (1e3, 3e4, 1e6, most_tests):
            changed = list(members(variables))
            while changed:
                if (unset := self.propagate(changed, variables)) == FAILED:
                    return False
                changed = []
                for arc in arcs if unset else ():
                    pair = min(arc.source, arc.target), max(arc.source, arc.target)
                    before = domains[pair[0]], domains[pair[1]]
                    if done.get(pair) != before and arc.cost() <= min(most, most_tests):
                        domains[arc.source], domains[arc.target] = arc.with_partners()
                        done[pair] = domains[pair[0]], domains[pair[1]]
                        if 0 in done[pair]:
                            return False
                        changed += pair if done[pair] != before else ()
        return True


class Arc(dict[int, int]):
    """For each code of the source, the codes of the target that go with it. Filled on demand."""

    def __init__(
        self,
        network: Network,
        source: int,
        target: int,
        tests: list[Condition],
        index: Followers | None,
    ) -> None:
        self._network = network
        self.source = source
        self.target = target
        self._tests = tests
        self._index = index if source < target else None
        self._is_against_the_index = bool(index) and not self._index
        self._code_of = (
            {value: code for code, value in network.values[target].items()} if self._index else {}
        )

    def __missing__(self, code: int) -> int:
        network = self._network
        value = network.values[self.source][code]
        values = network.values[self.target]
        if self._index:
            codes = map(self._code_of.get, self._index(value))
            items = [(code, values[code]) for code in codes if code in values]
        else:
            items = [*values.items()]
        if network.apart[self.source] >> self.target & 1:  # A test may rely on that.
            items = [item for item in items if item[0] != code]
        for test in self._tests:
            items = test.passing(
                [value, value], test.variables.index(self.target), items, network.clock
            )
        if len(self) * len(values) > MOST_BITS:
            self.clear()
        return self.setdefault(code, bits_of(dict(items)))

    def cost(self) -> float:
        """Return roughly how many tests `with_partners` takes."""
        network = self._network
        width = math.inf if self._is_against_the_index else len(network.values[self.target])
        if self._index:
            value = network.values[self.source][network.domains[self.source].bit_length() - 1]
            width = 1 + ilen(self._index(value))
        return network.domains[self.source].bit_count() * width

    def with_partners(self) -> tuple[int, int]:
        """Return the domains of the source and the target, less the codes that have no partner."""
        domains = self._network.domains
        kept = []
        reached = 0
        for code in self._network.clock.paced(members(domains[self.source])):
            if partners := self[code] & domains[self.target]:
                kept.append(code)
                reached |= partners
        return bits_of(kept), reached


def _coded(
    size: int, listed: Mapping[int, Sequence[Any]], conditions: list[Condition], clock: Clock
) -> list[Coded]:
    """Return each variable's values by their codes, which are as the conditions need them."""
    distinct, summed = (
        {n for c in conditions if isinstance(c, kind) for n in c.variables}
        for kind in (AllDifferent, Sum)
    )
    shared: dict[Any, None] = {}
    for variable in clock.each(sorted(distinct)):
        shared |= dict.fromkeys(listed[variable])
    numbers = sorted(value for value in shared if isinstance(value, Real))
    code_of = dict(zip(dict.fromkeys(numbers) | shared, count()))
    coded: list[Coded] = [{} for _ in range(size)]
    for variable, values in clock.each(listed.items()):
        codes: Iterable[int] = range(len(values))
        if variable in distinct:
            codes = map(code_of.__getitem__, values)
        elif variable in summed:
            codes = sorted(codes, key=sorted(codes, key=values.__getitem__).__getitem__)
        coded[variable] = dict(zip(codes, values, strict=True))
    return coded
