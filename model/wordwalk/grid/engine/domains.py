"""Where each letter of a word can lie, and the sweeps that make that arc consistent."""

import re
from collections import defaultdict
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
from wordwalk.solving.model import Narrowed

Domains = list[int]  # For each letter, the cells whose tile could begin at that letter.


def tile_domains(statement: PathStatement, narrowed: Narrowed, clock: Clock) -> Domains:
    """Return the cells that have each letter, are in any narrowed domain, and pass each test."""
    bitboards = bitboards_of(statement.tiles)
    fitting = fitting_tiles(statement.tiles.grid, statement.word)
    domains = [bitboards.cells_with(*tiles) for tiles in clock.each(fitting)]
    for letter, cells in narrowed.items():
        domains[letter] &= bitboards.set_of(cells)
    for test in statement.on_each:
        domains = sweep_each(bitboards, domains, statement.headings, clock)  # Fewer to test.
        left = map(bitboards.cell, members(reduce(or_, domains)))
        passed = bitboards.set_of(filter(test.holds, clock.paced(left)))
        domains = [domain & passed for domain in domains]
    return domains


def sweep_each(
    bitboards: Bitboards, domains: Domains, headings: list[Moves], clock: Clock
) -> Domains:
    """Return the domains with only the cells on a walk for the word, along any heading."""
    sweeps = (sweep(bitboards, domains, offsets, clock) for offsets in headings)
    return reduce(lambda kept, more: list(map(or_, kept, more)), sweeps)


def sweep(bitboards: Bitboards, domains: Domains, offsets: Moves, clock: Clock) -> Domains:
    """Keep the cells that can be reached from the first letter, and that lead on to the last."""
    forward, backward = bitboards.both_ways(offsets)
    swept = []
    arriving = defaultdict(int, {0: EVERYWHERE})
    for start, domain in clock.each(enumerate(domains)):
        if not arriving:
            return [0] * len(domains)
        swept.append(domain & arriving.pop(start, 0))
        for size, sized in bitboards.by_size:
            if cells := swept[start] & sized:
                arriving[start + size] |= forward(cells)
    for start in clock.each(reversed(range(len(swept)))):
        for size, sized in bitboards.by_size:
            if start + size < len(swept):
                swept[start] &= ~sized | backward(swept[start + size])
    return swept


def unsettled_by_sweeping(walk: WalkStatement) -> Callable[[str], object]:
    """Return a test of whether a word's swept walks might still break a constraint."""
    if not ENGINE.settles(walk):
        return lambda word: True
    if not walk.has(Distinct):
        return lambda word: False
    # Only a letter that comes back could use a cell twice. In a grid, another must come between.
    return re.compile(r"(.).*\1" if isinstance(walk.tiles, GraphTiles) else r"(.).+\1").search
