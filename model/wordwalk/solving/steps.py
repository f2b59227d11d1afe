"""The steps of a search: choose a variable, give it each value, and see what is left to solve.

What is left depends only on what the constraints still read: the domains next to the variables
that have values, the totals of sums, the values of plain tests that are not yet complete, and a
puzzle's summaries. Together they are a key, under which a search remembers its result.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import itemgetter, truediv
from typing import Any, NamedTuple

from wordwalk.solving.bits import bits_of, members
from wordwalk.solving.conditions import Coded, Condition, Declared, Sum
from wordwalk.solving.constraint import ValueFunction
from wordwalk.solving.model import Guide, Model, Values
from wordwalk.solving.network import FAILED, Network
from wordwalk.solving.statement import Statement, Summaries

MEMO_SIZE = 500_000  # Keys. A full memo starts afresh, which costs only time.
MEMO_BITS = 1 << 32


class Struggling(Exception):
    """The search has used up its patience."""


class Part(NamedTuple):
    """Some variables that are still to be given values."""

    unset: int
    """Their set. Above it is a bit for each of the puzzle's variables that is still to come."""
    is_joined: bool
    """Whether they are known to hang together, by the conditions that they share."""
    depth: int
    """How many of the puzzle's variables have their values."""
    edge: int
    """The set of those that share a condition with a variable that has its value."""
    choices: list[int]
    """The variables that may be taken next: those of the edge, or else all."""
    of_choices: Callable[[list[int]], tuple[int, ...]]
    of_memory: Callable[[list[int]], Hashable]
    sums: list[list[tuple[int, Coded]]]
    """For each sum that is not complete, the variables that have values, with their terms."""


class Steps:
    """A puzzle's variables come first and in order, for its guide and its `running` constraints.

    After those, the variable with the fewest values for its weight is taken.
    """

    def __init__(
        self,
        network: Network,
        conditions: list[Condition],
        model: Model[Any],
        running: Statement,
        guide: Guide | None,
    ) -> None:
        """`conditions` are those that the network watches."""
        self.network, self.guide, self._model, self._running = network, guide, model, running
        self.size = len(network.values)
        self.puzzle_size = model.size
        self.patience = math.inf
        """After so many more steps, Struggling is raised."""
        self.weights = [1 + near.bit_count() for near in network.near]
        self.walk: list[Any] = []
        """The values of the puzzle's variables so far."""
        self._summaries: list[Summaries] = [running.blank()] * (model.size + 1)
        self._has_summaries = all(constraint.has_summary for constraint in running.constraints)
        self._code_of = [
            dict(zip(own.values(), own, strict=True)) for own in network.values[: model.size]
        ]
        self._sums = [
            (bits_of(c.variables), c.variables, c.terms([network.values[n] for n in c.variables]))
            for c in conditions
            if isinstance(c, Sum)
        ]
        self._read_with = [0] * self.size  # For each variable, those in a plain test with it.
        for condition in conditions:
            if not isinstance(condition, Declared):
                scope = bits_of(condition.variables)
                for variable in condition.variables:
                    self._read_with[variable] |= scope
        self._wholes: dict[int, Part] = {}
        self._parts: dict[int, list[Part]] = {}
        self._most_keys = min(MEMO_SIZE, MEMO_BITS // (1 + sum(map(len, network.values))))

    def start(self, unset: int) -> tuple[Part, int]:
        """Go back to the start. Return a part of all the variables, and what is unset of it."""
        self.network.undo(0)
        to_come = (1 << self.puzzle_size) - 1 << self.size
        listed = bits_of([n for n, values in enumerate(self.network.values) if values])
        return self._part(listed | to_come, 0, is_joined=False), unset | to_come

    def whole(self, parent: Part, unset: int) -> Part:
        """Return what is left of `parent` as one part."""
        if (part := self._wholes.get(unset)) is None:
            part = self._part(unset, parent.edge | self._near(parent.unset & ~unset), False)
            self.remember(self._wholes, unset, part)
        return part

    def parts(self, parent: Part, unset: int) -> list[Part]:
        """Return what is left of `parent` as parts that no condition joins, the smallest first."""
        if (parts := self._parts.get(unset)) is None:
            touched = self._near(parent.unset & ~unset)
            if unset >> self.size:
                parts = [self.whole(parent, unset)]
            else:
                groups = self.network.groups(unset, touched & unset if parent.is_joined else unset)
                parts = [self._part(one, parent.edge | touched, True) for one in groups]
            self.remember(self._parts, unset, parts)
        return parts

    def key(self, part: Part) -> Hashable:
        """Return all that the part's solutions depend on; or None, if no key could come twice."""
        domains = self.network.domains
        depth = part.depth
        key: tuple[Any, ...] = part.unset, part.of_choices(domains), part.of_memory(domains)
        for known in part.sums:
            key += (sum([terms[domains[n].bit_length() - 1] for n, terms in known]),)
        if depth == self.puzzle_size:
            return key
        summary = self.guide and self.guide.summary(self.walk[:depth])
        return (key, summary, self._summaries[depth]) if self._has_summaries else None

    def remember(self, memo: dict[Any, Any], key: Hashable, result: Any) -> None:
        if len(memo) >= self._most_keys:
            memo.clear()
        if key is not None:
            memo[key] = result

    def choose(self, part: Part) -> int:
        """Return the variable to take next."""
        if part.depth < self.puzzle_size:
            return part.depth
        sizes = map(int.bit_count, part.of_choices(self.network.domains))
        scores = list(map(truediv, sizes, part.of_choices(self.weights)))
        return part.choices[scores.index(min(scores))]

    def branches(
        self, part: Part, variable: int, order: ValueFunction | None = None, start: Values = ()
    ) -> Iterator[int]:
        """Give the variable each value that breaks nothing yet, and yield what is then unset.

        The values come in the domain's order, or in `order`. `start` fixes a puzzle's first ones.
        """
        if variable < self.puzzle_size:
            options = start[variable : variable + 1] or self._options(variable)
            return self._walked(part, variable, sorted(options, key=order) if order else options)
        codes = self.network.codes(variable)
        values = self.network.values[variable]
        in_order = sorted(codes, key=lambda code: order(values[code])) if order else codes
        return self._given(part.unset, variable, in_order)

    def solution(self) -> Values:
        """Return the values of all the variables, once none is unset."""
        values = self.network.values
        domains = self.network.domains
        own = range(self.puzzle_size, self.size)
        return (*self.walk, *[values[n][domains[n].bit_length() - 1] for n in own])

    def _options(self, variable: int) -> Iterable[Any]:
        if self.guide:
            return self.guide.options(self.walk[:variable])
        return [*self._code_of[variable]] or self._model.domain(variable)

    def _given(self, unset: int, variable: int, codes: Iterable[int]) -> Iterator[int]:
        network = self.network
        length = len(self.network.trail)
        for code in codes:
            self.patience -= 1
            if self.patience < 0:
                raise Struggling
            if (rest := network.give(variable, code, unset)) != FAILED:
                yield rest
            network.undo(length)

    def _walked(self, part: Part, variable: int, values: Iterable[Any]) -> Iterator[int]:
        network = self.network
        running = self._running
        walk = self.walk
        code_of = self._code_of[variable]
        domain = network.domains[variable]
        length = len(network.trail)
        unset = part.unset ^ 1 << self.size + variable
        summaries = self._summaries[variable]
        network.clock.check()
        for value in network.clock.paced(values):
            self.patience -= 1
            if self.patience < 0:
                raise Struggling
            if summaries:
                following = running.after(summaries, value)
                is_last = variable + 1 == self.puzzle_size
                if following is None or (is_last and running.unmet(following)):
                    continue
                self._summaries[variable + 1] = following
            walk[variable:] = (value,)
            if not code_of:
                yield unset
            elif (code := code_of.get(value)) is not None and domain >> code & 1:
                if (rest := network.give(variable, code, unset)) != FAILED:
                    yield rest
                network.undo(length)

    def _near(self, variables: int) -> int:
        near = 0
        for variable in members(variables & (1 << self.size) - 1):
            near |= self.network.near[variable]
        return near

    def _part(self, unset: int, touched: int, is_joined: bool) -> Part:
        own = unset & (1 << self.size) - 1
        depth = self.puzzle_size - (unset >> self.size).bit_count()
        choices = list(members(touched & own or own)) or [0]
        read = 0
        for variable in choices:
            read |= self._read_with[variable]
        to_come = [n for n in range(depth, self.puzzle_size) if self._code_of[n]]
        memory = [*members(read & ~own), *to_come] or choices[:1]
        sums = [
            [(n, terms) for n, terms in zip(variables, all_terms, strict=True) if not own >> n & 1]
            for scope, variables, all_terms in self._sums
            if scope & own and scope & ~own
        ]
        # The first choice is read twice, since a getter of one item gives no tuple.
        getters = itemgetter(*choices, choices[0]), itemgetter(*memory)
        return Part(unset, is_joined, depth, touched & own, choices, *getters, sums)
