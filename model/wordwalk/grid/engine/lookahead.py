"""Propagation in mid-search, for rules under which a path can wall itself in."""

from bisect import bisect_left

from wordwalk.clock import Clock
from wordwalk.grid.engine.bitboards import Bitboards
from wordwalk.grid.engine.domains import Domains, restricted
from wordwalk.grid.engine.pigeonhole import narrow, without_cramped
from wordwalk.grid.moves import Moves

Spot = tuple[int, int]  # A cell's number, and how far into its tile a letter lies.


class Lookahead:
    """Says how far back a struggling search must go. Searches that go well never pay for it."""

    def __init__(
        self, bitboards: Bitboards, word: str, domains: Domains, offsets: Moves, clock: Clock
    ) -> None:
        self._bitboards, self._word, self._offsets, self._clock = bitboards, word, offsets, clock
        self.domains = self._narrow(0, domains)
        self._regions_checked = False

    @property
    def patience(self) -> int:
        """How many dead ends a search should bear before it looks ahead again."""
        return (10 + len(self._word)) * (1 + self._bitboards.size // 20_000)

    def longest_viable(self, spots: list[Spot]) -> int:
        """Return how many of these spots may still lead to a path, or -1 if no path exists."""
        if not self._regions_checked:
            roomy = without_cramped(
                self._bitboards, self._word, self.domains, self._offsets, self._clock
            )
            self.domains = self._narrow(0, roomy)
            self._regions_checked = True
        if not self.domains[0]:
            return -1
        if not spots or not self._is_hopeless(spots):
            return len(spots)
        return bisect_left(range(1, len(spots)), True, key=lambda n: self._is_hopeless(spots[:n]))

    def _is_hopeless(self, spots: list[Spot]) -> bool:
        cell, depth = spots[-1]
        start = len(spots) - 1 - depth
        free = ~sum(1 << used for used, depth in spots if not depth)
        rest = [restricted(domain, free) for domain in self.domains[start + 1 :]]
        return not self._narrow(start, [restricted(self.domains[start], 1 << cell), *rest])[0]

    def _narrow(self, start: int, domains: Domains) -> Domains:
        return narrow(self._bitboards, self._word[start:], domains, self._offsets, self._clock)
