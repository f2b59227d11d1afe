"""The kinds of condition that the solver knows, and how each narrows its variables' domains.

Each value of a variable has a code, and a domain is an integer with a bit for each code left.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import compress, product, starmap
from operator import itemgetter, neg
from typing import Any

from more_itertools import map_reduce, sliced

from wordwalk.clock import PACE, Clock
from wordwalk.errors import InputError
from wordwalk.solving.bits import bits_of, members
from wordwalk.solving.constraint import ValueFunction
from wordwalk.solving.house_rules import failure

Coded = dict[int, Any]  # A variable's values by their codes, in the order of its domain.
Domains = tuple[int, ...]
Narrower = Callable[[Domains], Domains]  # It returns the domains less the values it rules out.

IMPOSSIBLE: Domains = (0,)
FEW_WAYS = 400  # Once a plain test has so few ways left, all of them are tried at once.
ROUNDING = 5e-11  # A sum of floats is right if it is so near, as in python-constraint.


@dataclass(eq=False)
class Condition:
    """A test of some variables, none of them twice. A subclass knows more of how it holds."""

    name: str
    variables: tuple[int, ...]
    holds: Callable[..., object]
    may_hold: Callable[[dict[int, Any]], object] | None = field(default=None, kw_only=True)
    """A test of whether it can still hold, given the values at some of its places."""

    def passing(
        self, given: list[Any], at: int, items: list[tuple[int, Any]], clock: Clock
    ) -> list[tuple[int, Any]]:
        """Return the codes and values that pass the test, when put at this place in `given`."""
        holds = self.holds
        kept = []
        for some in sliced(items, PACE):
            clock.check()
            try:
                for item in some:
                    given[at] = item[1]
                    if holds(*given):
                        kept.append(item)
            except InputError:  # It names its own constraint.
                raise
            except Exception as error:
                raise failure(f"the constraint '{self.name}'", error, given) from error
        return kept

    def narrower(self, coded: list[Coded], clock: Clock, is_late: bool) -> Narrower:
        """Return the narrowing function. If it `is_late`, it waits for every variable's value."""
        may_hold = self.may_hold

        def narrowed(domains: Domains) -> Domains:
            waiting = [n for n, domain in enumerate(domains) if domain & (domain - 1)]
            is_due = len(waiting) < (1 if is_late else 2)
            if not (is_due or is_late) and math.prod(map(int.bit_count, domains)) <= FEW_WAYS:
                # Another constraint may guard this one from values on which it raises.
                with suppress(Exception):
                    return self._by_trying_all(coded, domains)
            if not (is_due or may_hold):
                return domains
            given = [values[d.bit_length() - 1] for values, d in zip(coded, domains, strict=True)]
            if may_hold and not is_due:
                known = {n: value for n, value in enumerate(given) if n not in waiting}
                return domains if not known or may_hold(known) else IMPOSSIBLE
            at = waiting[0] if waiting else 0
            items = [(code, coded[at][code]) for code in members(domains[at])]
            kept = bits_of(dict(self.passing(given, at, items, clock)))
            return (*domains[:at], kept, *domains[at + 1 :])

        return narrowed

    def _by_trying_all(self, coded: list[Coded], domains: Domains) -> Domains:
        codes = [list(members(domain)) for domain in domains]
        values = [map(own.get, left) for own, left in zip(coded, codes, strict=True)]
        rows = compress(product(*codes), starmap(self.holds, product(*values)))
        return tuple(bits_of(set(column)) for column in zip(*rows, strict=True)) or IMPOSSIBLE


class Declared(Condition):
    """A condition of a known kind, which narrows domains before any variable has its value."""


class AllDifferent(Declared):
    """No two variables have equal values. The network gives equal values the same code."""

    def narrower(self, coded: list[Coded], clock: Clock, is_late: bool) -> Narrower:
        return _all_different


def _all_different(domains: Domains) -> Domains:
    taken = once = twice = 0
    for domain in domains:
        if not domain & (domain - 1):
            if domain & taken:
                return IMPOSSIBLE
            taken |= domain
        twice |= once & domain
        once |= domain
    if (spare := once.bit_count() - len(domains)) < 0:
        return IMPOSSIBLE
    # With no value to spare, one that only a single variable can take must go to that one.
    needed = 0 if spare else once & ~twice & ~taken
    free = ~taken
    if not (needed or twice & taken):
        return domains
    return tuple([d & needed or d & free if d & (d - 1) else d for d in domains])


@dataclass(eq=False)
class Sum(Declared):
    """The weighted sum lies from `least` to `most`. The network codes numbers in rising order."""

    weights: Sequence[Any]
    least: Any
    most: Any

    def terms(self, coded: list[Coded]) -> list[Coded]:
        """Return what each code of each variable adds to the sum."""
        pairs = zip(coded, self.weights, strict=True)
        return [{code: w * values[code] for code in sorted(values)} for values, w in pairs]

    def narrower(self, coded: list[Coded], clock: Clock, is_late: bool) -> Narrower:
        terms = self.terms(coded)
        has_floats = any(isinstance(term, float) for own in terms for term in own.values())
        slack = ROUNDING if has_floats else 0
        least = self.least - slack
        most = self.most + slack
        ladders = [([*own, max(own) + 1], [*own.values()]) for own in terms]

        def within(n: int, low: Any, high: Any) -> int:
            """Return a variable's codes whose terms lie from `low` to `high`."""
            codes, steps = ladders[n]
            if self.weights[n] < 0:
                start = bisect_left(steps, -high, key=neg)
                end = bisect_right(steps, -low, key=neg)
            else:
                start = bisect_left(steps, low)
                end = bisect_right(steps, high)
            return (1 << codes[end]) - (1 << codes[start]) if start < end else 0

        def narrowed(domains: Domains) -> Domains:
            lowest = highest = 0
            spans = []
            for own, domain in zip(terms, domains, strict=False):
                low = own[(domain & -domain).bit_length() - 1]
                high = own[domain.bit_length() - 1]
                if low > high:
                    low, high = high, low
                lowest += low
                highest += high
                spans.append((low, high))
            up = most - lowest
            down = highest - least
            if up < 0 or down < 0:
                return IMPOSSIBLE
            room = min(up, down)
            kept = list(domains)
            for n, (low, high) in enumerate(spans):
                if high - low > room:
                    kept[n] &= within(n, high - down, low + up)
            return tuple(kept)

        return narrowed


@dataclass(eq=False)
class Equal(Declared):
    """A part of one variable's value equals a part of the other's."""

    parts: Sequence[ValueFunction]

    def narrower(self, coded: list[Coded], clock: Clock, is_late: bool) -> Narrower:
        firsts, seconds = (
            _bits_by(zip(values, map(part, values.values()), strict=True))
            for values, part in zip(coded, self.parts, strict=True)
        )
        pairs = [(bits, seconds[part]) for part, bits in firsts.items() if part in seconds]

        def narrowed(domains: Domains) -> Domains:
            one, other = domains
            kept_one = kept_other = 0
            for first, second in pairs:
                if one & first and other & second:
                    kept_one |= first
                    kept_other |= second
            return one & kept_one, other & kept_other

        return narrowed


@dataclass(eq=False)
class Table(Declared):
    """The values, in order, are one of the rows."""

    rows: Sequence[Sequence[Hashable]]

    def narrower(self, coded: list[Coded], clock: Clock, is_late: bool) -> Narrower:
        columns = []  # For each variable, each code's bit and the rows that have its value.
        for n, values in clock.each(enumerate(coded)):
            rows_with = _bits_by(enumerate(row[n] for row in self.rows))
            columns.append([(1 << c, rows_with[v]) for c, v in values.items() if v in rows_with])

        def narrowed(domains: Domains) -> Domains:
            left = -1
            live = []
            for column, domain in zip(columns, domains, strict=True):
                own = [pair for pair in column if pair[0] & domain]
                reached = 0
                for _, rows in own:
                    reached |= rows
                left &= reached
                live.append(own)
            return tuple([sum([bit for bit, rows in own if rows & left]) for own in live])

        return narrowed


def _bits_by(items: Iterable[tuple[int, Hashable]]) -> dict[Hashable, int]:
    """Return, for each key, the set of the numbers that come with it."""
    return map_reduce(items, itemgetter(1), itemgetter(0), bits_of)
