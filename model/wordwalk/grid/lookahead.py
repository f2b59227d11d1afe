"""Propagation in mid-search, for rules under which a path can wall itself in."""

from bisect import bisect_left
from collections.abc import Iterator

from wordwalk.clock import Clock
from wordwalk.grid.bitboards import Bitboards, members
from wordwalk.grid.domains import Domains, any_tile, restricted
from wordwalk.grid.pigeonhole import narrow, without_cramped
from wordwalk.grid.rules import Moves


class Lookahead:
    """Says how far back a struggling search must go. Searches that go well never pay for it."""

    def __init__(
        self, boards: Bitboards, word: str, domains: Domains, moves: Moves, clock: Clock
    ) -> None:
        self._boards, self._word, self._moves, self._clock = boards, word, moves, clock
        self.domains = self._narrow(0, domains) or [{}]
        self.regions_checked = False

    @property
    def patience(self) -> int:
        """The dead ends to bear between looks, which grows with what a look costs."""
        return (10 + len(self._word)) * (1 + self._boards.size // 20_000)

    def longest_viable(self, spots: list[tuple[int, int]]) -> int:
        """How many of these spots may still lead to a path; -1 if there is no path at all."""
        if not self.regions_checked:
            roomy = without_cramped(self._boards, self._word, self.domains, self._clock)
            self.domains = self._narrow(0, roomy) or [{}]
            self.regions_checked = True
        if not self.domains[0]:
            return -1
        if not spots or not self._is_hopeless(spots):
            return len(spots)
        return bisect_left(range(1, len(spots)), True, key=lambda n: self._is_hopeless(spots[:n]))

    def starts_after(self, cell: int) -> Iterator[tuple[int, int]]:
        """The first spots that remain."""
        return ((start, 0) for start in members(any_tile(self.domains[0])) if start > cell)

    def _is_hopeless(self, spots: list[tuple[int, int]]) -> bool:
        cell, depth = spots[-1]
        start = len(spots) - 1 - depth
        free = ~sum(1 << used for used, depth in spots if not depth)
        rest = [restricted(domain, free) for domain in self.domains[start + 1 :]]
        return self._narrow(start, [restricted(self.domains[start], 1 << cell), *rest]) is None

    def _narrow(self, start: int, domains: Domains) -> Domains | None:
        return narrow(self._boards, self._word[start:], domains, self._moves, self._clock)
