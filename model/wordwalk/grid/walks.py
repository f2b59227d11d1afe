"""Counting the walks through swept domains without listing them: a tile at a time, each cell's
number of ways is the sum of its neighbours'."""

from collections import defaultdict
from itertools import zip_longest

from wordwalk.clock import Clock
from wordwalk.grid.bitboards import members, shifted
from wordwalk.grid.domains import Domains, any_tile

Planes = list[int]  # A number in every cell: plane k holds the cells whose number has bit k.


def count_walks(offsets: list[int], domains: Domains, clock: Clock) -> int:
    """By whichever method has less to do: one works for each cell, the other for each bit."""
    cells = sum(any_tile(domain).bit_count() for domain in domains)
    method = by_planes if cells > 10 * len(domains) ** 2 else by_cells
    return method(offsets, domains, clock)


def by_cells(offsets: list[int], domains: Domains, clock: Clock) -> int:
    ending: dict[int, dict[int, int]] = defaultdict(dict)
    for start, domain in enumerate(domains):
        before = ending.pop(start, {})
        for size, cells in domain.items():
            clock.check()
            for cell in members(cells):
                ways = sum([before.get(cell - offset, 0) for offset in offsets]) if start else 1
                ending[start + size][cell] = ways
    return sum(ending[len(domains)].values())


def by_planes(offsets: list[int], domains: Domains, clock: Clock) -> int:
    ending: dict[int, Planes] = defaultdict(list)
    for start, domain in enumerate(domains):
        before = ending.pop(start, [])
        arriving: Planes = [] if start else [-1]
        for offset in offsets:
            clock.check()
            arriving = _add(arriving, [shifted(plane, offset) for plane in before])
        for size, cells in domain.items():
            ending[start + size] = _add(ending[start + size], [p & cells for p in arriving])
    return sum(plane.bit_count() << bit for bit, plane in enumerate(ending[len(domains)]))


def _add(one: Planes, other: Planes) -> Planes:
    total, carry = [], 0
    for a, b in zip_longest(one, other, fillvalue=0):
        either = a ^ b
        total.append(either ^ carry)
        carry = a & b | either & carry
    total.append(carry)
    while total and not total[-1]:
        total.pop()
    return total
