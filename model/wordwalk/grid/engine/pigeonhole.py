"""Counting arguments that end hopeless searches when no cell may be used twice."""

from functools import reduce
from operator import or_

from more_itertools import map_reduce, split_when

from wordwalk.clock import Clock
from wordwalk.grid.engine.bitboards import Bitboards
from wordwalk.grid.engine.domains import Domains, any_tile, restricted, sweep
from wordwalk.grid.moves import Moves


def narrow(
    bitboards: Bitboards, word: str, domains: Domains, offsets: Moves, clock: Clock
) -> Domains:
    """Return the domains, less the cells that others must take. With no path, they are empty."""
    settled: set[int] = set()
    while True:
        domains = sweep(bitboards, domains, offsets, clock)
        forced = {i for i in _tile_starts(domains) if any_tile(domains[i]).bit_count() == 1}
        taken = reduce(or_, (any_tile(domains[i]) for i in forced), 0)
        if taken.bit_count() < len(forced) or not _enough_cells(word, domains):
            return [{}] * len(word)
        if forced <= settled:
            return domains
        settled |= forced
        domains = [d if i in forced else restricted(d, ~taken) for i, d in enumerate(domains)]


def without_cramped(
    bitboards: Bitboards, word: str, domains: Domains, offsets: Moves, clock: Clock
) -> Domains:
    """Drop the regions too small for the word, or for its longest run of one letter."""
    starts = _tile_starts(domains)
    runs = split_when(starts, lambda one, other: other > one + 1 or word[one] != word[other])
    domains = list(domains)
    for stretch in (max(runs, key=len), starts):
        span = range(stretch[0], len(word) if stretch is starts else stretch[-1] + 1)
        region = reduce(or_, (any_tile(domains[i]) for i in span))
        roomy = _components_of_at_least(len(stretch), region, bitboards, offsets, clock)
        for i in span:
            domains[i] = restricted(domains[i], roomy)
    return domains


def _tile_starts(domains: Domains) -> list[int]:
    """Return the letters that are sure to need a cell of their own, as no long tile spans them."""
    spanned = {i + k for i, domain in enumerate(domains) for size in domain for k in range(1, size)}
    return [i for i in range(len(domains)) if i not in spanned]


def _enough_cells(word: str, domains: Domains) -> bool:
    """Return whether any k letters alike have k cells between them. This is Hall's condition."""
    by_letter = map_reduce(_tile_starts(domains), word.__getitem__, lambda n: any_tile(domains[n]))
    for options in by_letter.values():
        supply = 0
        for needed, cells in enumerate(sorted(options, key=int.bit_count), 1):
            supply |= cells
            if supply.bit_count() < needed:
                return False
    return True


def _components_of_at_least(
    size: int, cells: int, bitboards: Bitboards, offsets: Moves, clock: Clock
) -> int:
    """Return the cells in connected groups of `size` or more, by moves either way."""
    forward, backward = bitboards.both_ways(offsets)
    roomy = 0
    while cells:
        group = 0
        grown = cells & -cells
        while grown != group:
            clock.check()
            group = grown
            grown = (grown | forward(grown) | backward(grown)) & cells
        cells ^= group
        if group.bit_count() >= size:
            roomy |= group
    return roomy
