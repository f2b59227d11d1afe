"""Counting arguments that end hopeless searches, where a path may use no cell twice."""

from bisect import bisect_left
from functools import reduce
from itertools import accumulate
from operator import or_

from more_itertools import map_reduce, split_when

from wordwalk.clock import Clock
from wordwalk.grid.engine.domains import Domains, sweep
from wordwalk.grid.engine.guide import PathGuide
from wordwalk.grid.moves import Cell
from wordwalk.grid.statement import PathStatement
from wordwalk.solving.model import Narrowed

PATIENCE = 10  # Dead ends to bear between two looks ahead, besides one for each letter.


class LookaheadGuide(PathGuide):
    """A guide that also says how far back a search must go, once its path has walled itself in."""

    def __init__(self, statement: PathStatement, clock: Clock, narrowed: Narrowed) -> None:
        super().__init__(statement, clock, narrowed)
        self._word = statement.word
        self._offsets = statement.tiles.reach(statement.tiles.moves)
        self._domains[:] = self._narrowed(0, self._domains)
        self._has_checked_regions = False
        self.patience = (PATIENCE + len(self._word)) * (1 + self._bitboards.size // 20_000)

    def worth_keeping(self, walk: list[Cell]) -> int:
        if not self._has_checked_regions:
            self._has_checked_regions = True
            self._drop_cramped_regions()
        if not self._domains[0]:
            return -1
        if not walk or not self._is_hopeless(walk):
            return len(walk)
        return bisect_left(range(1, len(walk)), True, key=lambda n: self._is_hopeless(walk[:n]))

    def _is_hopeless(self, walk: list[Cell]) -> bool:
        cell, letters_left = self.summary(walk)
        start = len(walk) + letters_left - len(self._spelling(cell))
        free = ~self._bitboards.set_of(walk)
        rest = [domain & free for domain in self._domains[start + 1 :]]
        return not self._narrowed(start, [self._bitboards.set_of([cell]), *rest])[0]

    def _narrowed(self, start: int, domains: Domains) -> Domains:
        """Return the domains of the letters from `start` on, less the cells that others must take.

        If there can be no path, they are empty.
        """
        settled: set[int] = set()
        while True:
            domains = sweep(self._bitboards, domains, self._offsets, self._clock)
            starts = self._tile_starts(domains)
            forced = {n for n in starts if domains[n].bit_count() == 1}
            alike = map_reduce(starts, lambda n: self._word[start + n], domains.__getitem__)
            if not all(map(_have_a_cell_each, alike.values())):
                return [0] * len(domains)
            if forced <= settled:
                return domains
            settled |= forced
            free = ~reduce(or_, map(domains.__getitem__, forced))
            domains = [cells if n in forced else cells & free for n, cells in enumerate(domains)]

    def _drop_cramped_regions(self) -> None:
        """Drop the regions too small for the word, or for its longest run of one letter."""
        domains = self._domains
        word = self._word
        starts = self._tile_starts(domains)
        runs = split_when(starts, lambda one, other: other > one + 1 or word[one] != word[other])
        run = max(runs, key=len)
        for letters, size in [(run, len(run)), (range(len(word)), len(starts))]:
            roomy = self._regions_of_at_least(size, reduce(or_, map(domains.__getitem__, letters)))
            for letter in letters:
                domains[letter] &= roomy
        domains[:] = self._narrowed(0, domains)
        self._fits.cache_clear()

    def _tile_starts(self, domains: Domains) -> list[int]:
        """Return the letters that surely need a cell of their own, as no long tile spans them."""
        spanned = {
            letter + further
            for size, sized in self._bitboards.by_size
            for further in range(1, size)
            for letter, domain in enumerate(domains)
            if domain & sized
        }
        return [letter for letter in range(len(domains)) if letter not in spanned]

    def _regions_of_at_least(self, size: int, cells: int) -> int:
        """Return the cells in connected groups of `size` or more, by moves either way."""
        forward, backward = self._bitboards.both_ways(self._offsets)
        roomy = 0
        while cells:
            group = 0
            grown = cells & -cells
            while grown != group:
                self._clock.check()
                group = grown
                grown = (grown | forward(grown) | backward(grown)) & cells
            cells ^= group
            if group.bit_count() >= size:
                roomy |= group
        return roomy


def _have_a_cell_each(domains: Domains) -> bool:
    """Return whether the k smallest domains have k cells between them, for every k."""
    supplies = accumulate(sorted(domains, key=int.bit_count), or_)
    return all(cells.bit_count() >= needed for needed, cells in enumerate(supplies, 1))
