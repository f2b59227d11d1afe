"""Counting paths without listing them. The ways to reach a cell add up those of its neighbours."""

from collections import defaultdict
from itertools import zip_longest
from operator import not_

from more_itertools import rstrip

from wordwalk.clock import Clock
from wordwalk.grid.constraints import Straight
from wordwalk.grid.engine.bitboards import (
    EVERYWHERE,
    Bitboards,
    bitboards_of,
    shifted,
)
from wordwalk.grid.engine.domains import (
    Domains,
    sweep,
    tile_domains,
    unsettled_by_sweeping,
)
from wordwalk.grid.moves import Moves
from wordwalk.grid.statement import PathStatement
from wordwalk.grid.tiles import GraphTiles
from wordwalk.solving.model import Narrowed

Planes = list[int]  # A number in every cell: plane k holds the cells whose number has bit k.


def count_without_listing(statement: PathStatement, clock: Clock, narrowed: Narrowed) -> int | None:
    """Return the number of a word's paths, or None if only the general solver can tell."""
    word = statement.word
    rest = statement.only(statement.on_several)
    if unsettled_by_sweeping(rest)(word) or isinstance(statement.tiles, GraphTiles):
        return None
    if narrowed and statement.has_long_tiles:  # A domain here knows only a tile's first letter.
        return None
    bitboards = bitboards_of(statement.tiles)
    fitting = tile_domains(statement, narrowed, clock)
    # A path of one tile has no direction, so it is counted apart from the headings.
    alone = fitting[0] & bitboards.cells_with(word)
    fitting[0] ^= alone
    total = alone.bit_count()
    for offsets in statement.headings:
        domains = sweep(bitboards, fitting, offsets, clock)
        if statement.has(Straight):  # The first cell decides the rest.
            total += domains[0].bit_count()
        else:
            total += _count_walks(bitboards, domains, offsets, clock)
    return total


def _count_walks(bitboards: Bitboards, domains: Domains, offsets: Moves, clock: Clock) -> int:
    """Return the number of walks through the domains, adding up for all cells at once."""
    shifts = bitboards.shifts(offsets)
    ending: dict[int, Planes] = defaultdict(list)
    for start, domain in enumerate(domains):
        before = ending.pop(start, [])
        arriving = [] if start else [EVERYWHERE]
        for shift in clock.each(shifts):
            arriving = _add(arriving, [shifted(plane, *shift) for plane in before])
        for size, sized in bitboards.by_size:
            cells = domain & sized
            ending[start + size] = _add(ending[start + size], [p & cells for p in arriving])
    return sum(plane.bit_count() << bit for bit, plane in enumerate(ending[len(domains)]))


def _add(one: Planes, other: Planes) -> Planes:
    total = []
    carry = 0
    for a, b in zip_longest(one, other, fillvalue=0):
        either = a ^ b
        total.append(either ^ carry)
        carry = a & b | either & carry
    return list(rstrip([*total, carry], not_))
