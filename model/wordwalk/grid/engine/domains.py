"""Where each letter of a word can lie, and the sweeps that make that arc consistent."""

import re
from collections.abc import Callable
from functools import reduce
from operator import or_

from wordwalk.clock import Clock
from wordwalk.grid.constraints import Distinct
from wordwalk.grid.engine.bitboards import EVERYWHERE, Bitboards, bitboards_of
from wordwalk.grid.grid import fitting_tiles
from wordwalk.grid.moves import Moves
from wordwalk.grid.statement import ENGINE, PathStatement, WalkStatement
from wordwalk.grid.tiles import GraphTiles
from wordwalk.solving.bits import members
from wordwalk.solving.constraint import OnEach
from wordwalk.solving.model import Narrowed

Domain = dict[int, int]  # For each size of tile, a set of cells.

# For each letter, and each size of tile, the cells whose tile could begin at that letter.
Domains = list[Domain]


def tile_domains(statement: PathStatement, narrowed: Narrowed, clock: Clock) -> Domains:
    """Return the cells that have each letter, are in any narrowed domain, and pass each test."""
    bitboards = bitboards_of(statement.tiles)
    domains = []
    for tiles in fitting_tiles(statement.tiles.grid, statement.word):
        clock.check()
        domains.append({len(tile): bitboards.cells_with(tile) for tile in tiles})
    for letter, cells in narrowed.items():
        domains[letter] = restricted(domains[letter], bitboards.set_of(cells))
    for test in (c for c in statement.constraints if isinstance(c, OnEach)):
        domains = sweep_each(bitboards, domains, statement.headings, clock)  # Fewer to test.
        left = map(bitboards.cell, members(reduce(or_, map(any_tile, domains))))
        passed = bitboards.set_of(filter(test.holds, clock.paced(left)))
        domains = [restricted(domain, passed) for domain in domains]
    return domains


def sweep_each(
    bitboards: Bitboards, domains: Domains, headings: list[Moves], clock: Clock
) -> Domains:
    """Return the domains with only the cells on a walk for the word, along any heading."""
    first, *others = headings
    kept = sweep(bitboards, domains, first, clock)
    for offsets in others:
        for domain, more in zip(kept, sweep(bitboards, domains, offsets, clock), strict=True):
            for size, cells in more.items():
                domain[size] = domain.get(size, 0) | cells
    return kept


def sweep(bitboards: Bitboards, domains: Domains, offsets: Moves, clock: Clock) -> Domains:
    """Keep the cells that can be reached from the first letter, and that lead on to the last."""
    forward, backward = bitboards.both_ways(offsets)
    swept = []
    arriving = {0: EVERYWHERE}
    for start, domain in enumerate(domains):
        clock.check()
        swept.append(restricted(domain, arriving.pop(start, 0)))
        if not (swept[-1] or arriving):
            return [{} for _ in domains]
        for size, cells in swept[-1].items():
            arriving[start + size] = arriving.get(start + size, 0) | forward(cells)
    for start in reversed(range(len(swept))):
        clock.check()
        for size, cells in list(swept[start].items()):
            if start + size < len(swept):
                swept[start][size] = cells & backward(any_tile(swept[start + size]))
                if not swept[start][size]:
                    del swept[start][size]
    return swept


def unsettled_by_sweeping(walk: WalkStatement) -> Callable[[str], object]:
    """Return a test of whether a word's swept walks might still break a constraint."""
    if not ENGINE.settles(walk):
        return lambda word: True
    if not walk.has(Distinct):
        return lambda word: False
    # Only a letter that comes back could use a cell twice. In a grid, another must come between.
    return re.compile(r"(.).*\1" if isinstance(walk.tiles, GraphTiles) else r"(.).+\1").search


def restricted(domain: Domain, allowed: int) -> Domain:
    return {size: kept for size, cells in domain.items() if (kept := cells & allowed)}


def any_tile(domain: Domain) -> int:
    return sum(domain.values())  # A cell has one tile, so the sets are disjoint.
