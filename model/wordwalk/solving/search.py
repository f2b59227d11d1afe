"""Backtracking that remembers: no dead end is entered twice, and nothing is counted twice."""

import math
from collections.abc import Generator, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import count
from operator import add
from random import Random
from typing import Any

from wordwalk.solving.bits import members
from wordwalk.solving.constraint import ValueFunction
from wordwalk.solving.model import Values
from wordwalk.solving.steps import Part, Steps, Struggling

# After so many dead ends in a row, a listing enters only states that have a solution. The search
# that tells may take the variables in any order, which can be far quicker.
PATIENCE = 200
FIRST_RUN = 100  # Steps beyond one for each variable, before a search for any solution restarts.

Solution = dict[Hashable, Any]
Call = Generator["Call", Any, Any]


def result_of(call: Call) -> Any:
    """Run a recursion whose calls are yielded, since it goes one deeper for each variable."""
    calls = [call]
    result = None
    while calls:
        try:
            calls.append(calls[-1].send(result))
            result = None
        except StopIteration as ended:
            calls.pop()
            result = ended.value
    return result


class Tally:
    """The count of solutions: the sum over a variable's values, of the product over the parts."""

    is_one_enough = False
    order: ValueFunction | None = None

    def __init__(self, steps: Steps) -> None:
        self.steps = steps
        self._memo = dict[Hashable, Any]()

    def total(self, parent: Part, rests: Iterable[int]) -> Call:
        """Return the total for `parent`. Each of the `rests` is what one branch leaves unset."""
        steps = self.steps
        total = self.nothing()
        for rest in rests:
            ways = self.just(parent.unset & ~rest)
            for part in steps.parts(parent, rest):
                known = self.alone(part)
                if known is None and (known := self._memo.get(key := steps.key(part))) is None:
                    length = len(steps.network.trail)
                    known = yield self.total(
                        part, steps.branches(part, steps.choose(part), self.order)
                    )
                    steps.network.undo(length)
                    steps.remember(self._memo, key, known)
                if not (ways := ways * known):
                    break
            total += ways
            if total and self.is_one_enough:
                break
        return total

    def nothing(self) -> Any:
        return 0

    def just(self, variables: int) -> Any:
        """Return the tally of the one way in which these variables now have their values."""
        return 1

    def alone(self, part: Part) -> Any:
        """Return the tally of a part that needs no search, or else None."""
        if part.depth < self.steps.puzzle_size or part.unset & (part.unset - 1):
            return None
        return self.steps.network.domains[part.choices[0]].bit_count()


class Numbers(list[int]):
    """Solutions of some variables. Each is a number, with a digit for each variable's place."""

    def __mul__(self, other: Any) -> "Numbers":
        return Numbers([one + more for one in self for more in other])


class Listing(Tally):
    """The solutions themselves, of a problem that has no puzzle."""

    def __init__(self, steps: Steps, is_one_enough: bool = False) -> None:
        super().__init__(steps)
        self.is_one_enough = is_one_enough
        self._places = [dict(zip(values, count())) for values in steps.network.values]
        self._width = max(map(len, self._places)).bit_length()
        self._shifts = range(0, self._width * steps.size, self._width)[::-1]

    def nothing(self) -> Numbers:
        return Numbers()

    def just(self, variables: int) -> Numbers:
        domains = self.steps.network.domains
        return Numbers(
            [sum([self._digit(n, domains[n].bit_length() - 1) for n in members(variables)])]
        )

    def alone(self, part: Part) -> Numbers | None:
        if part.unset & (part.unset - 1):
            return None
        codes = members(self.steps.network.domains[variable := part.choices[0]])
        return Numbers(
            self._digit(variable, c) for c in ([next(codes)] if self.is_one_enough else codes)
        )

    def _digit(self, variable: int, code: int) -> int:
        return self._places[variable][code] << self._shifts[variable]

    def solutions(self, numbers: list[int]) -> Iterator[Values]:
        """Return the solutions that these numbers stand for, in the order of the domains."""
        numbers.sort()
        mask = (1 << self._width) - 1
        domains = (list(values.values()) for values in self.steps.network.values)
        columns = (
            [domain[number >> shift & mask] for number in numbers]
            for domain, shift in zip(domains, self._shifts, strict=True)
        )
        return zip(*columns, strict=True)


class Search:
    """The questions that one problem can be asked. They share its domains, so ask one at a time."""

    def __init__(self, steps: Steps, unset: int) -> None:
        self.steps = steps
        self._unset = unset
        self._dead_ends: dict[Hashable, bool] = {}

    def start(self) -> tuple[Part, int]:
        return self.steps.start(self._unset)

    def count(self) -> int:
        root, unset = self.start()
        return int(result_of(Tally(self.steps).total(root, [unset])))

    def every_solution(self) -> Iterable[Values]:
        """Return all the solutions of a problem with no puzzle, in the order of the domains."""
        root, unset = self.start()
        listing = Listing(self.steps)
        return listing.solutions(result_of(listing.total(root, [unset])))

    def any_solution(self) -> Values | None:
        if self.steps.puzzle_size:
            return next(self.solutions(), None)
        return next(self._finder.solutions(self._any(*self.start())), None)

    @cached_property
    def _finder(self) -> Listing:
        return Listing(self.steps, is_one_enough=True)

    def _any(self, parent: Part, unset: int) -> Numbers:
        """Return one solution or none. A run that struggles gives way to a longer one.

        That takes first the variables that have failed most, and their values in another order.
        """
        steps = self.steps
        network = steps.network
        random = Random(0)
        finder = self._finder
        length = len(network.trail)
        finder.order = None
        for run in count():
            steps.patience = steps.size + FIRST_RUN * 1.5**run
            with suppress(Struggling):
                numbers: Numbers = result_of(finder.total(parent, [unset]))
                break
            network.undo(length)
            steps.weights = list(map(add, steps.weights, network.failures))
            network.failures = [0] * steps.size
            finder.order = lambda _: random.random()
        steps.patience = math.inf
        return numbers

    def solutions(self, start: Values = ()) -> Iterator[Values]:
        """Yield the solutions in the order of the domains. A puzzle's begin with `start`."""
        steps, guide, dead_ends, failures = self.steps, self.steps.guide, self._dead_ends, 0
        root, unset = self.start()
        parts = [root]
        untried = [iter([unset])]
        lengths = [0]
        # So many of the parts are no dead ends, or were not searched whole.
        spared = 1 + len(start)
        while level := len(parts):
            if (rest := next(untried[-1], None)) is None:
                if level > spared:
                    steps.remember(dead_ends, steps.key(parts[-1]), True)
                kept = level - 1
                failures += 1
                if guide and failures > guide.patience and 1 < kept <= steps.puzzle_size + 1:
                    kept = 2 + guide.worth_keeping(steps.walk[: kept - 2])
                    failures = 0
                    steps.network.undo(lengths[kept])
                del parts[kept:], untried[kept:], lengths[kept:]
                spared = min(spared, kept)
            elif not rest:
                failures = 0
                spared = level
                steps.patience = math.inf
                yield steps.solution()
            else:
                part = steps.whole(parts[-1], rest)
                if dead_ends and steps.key(part) in dead_ends:
                    continue
                if failures > PATIENCE and not steps.puzzle_size and not self._any(part, rest):
                    continue
                is_puzzle = part.depth < steps.puzzle_size
                variable = part.depth if is_puzzle else next(members(rest))
                parts.append(part)
                lengths.append(len(steps.network.trail))
                untried.append(steps.branches(part, variable, start=start))
