"""The cheapest exact covers by some shapes, each of which is a set of cells with a cost.

The sweep always covers the first free cell. Partial covers of the same cells are then one state,
and of the states that have reached a cell, only the most promising go on.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwalk.clock import Clock

Array = NDArray[Any]

PRICING_ROUNDS = 40
SOFTNESS = 2.0


class Sweep:
    def __init__(
        self,
        shapes: Sequence[int],
        costs: Sequence[float],
        size: int,
        starts: Sequence[int],
        width: int,
        clock: Clock,
    ) -> None:
        """`starts` are sets of cells that are covered already. `width` states go on from a cell."""
        self._kind = np.uint64 if size < 64 else object
        self._size = size
        self._clock = clock
        self._full = (1 << size) - 1
        self._shapes = np.array(shapes, self._kind)
        self._starts = starts
        prices = _prices(has := self._table(shapes), costs)
        self._costs, self._start_costs = costs - has @ prices, -self._table(starts) @ prices
        self._steps: list[Sequence[Array]] = []  # From which state, by which shape, to which.
        self.is_whole = True
        """Whether every state was kept, so that no cover is missed."""
        self._forward(width)

    def covers(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Yield each cover, the cheapest first, as the index of a start and those of its shapes."""
        ways = self._ways_on()
        # An entry stands for taking one way on from a state, or any of its dearer ones.
        heap: list[tuple[float, int, int, int, tuple[int, ...]]] = [
            (cost + ways[cells][0][0], n, cells, 0, ())
            for n, (cells, cost) in enumerate(zip(self._starts, self._start_costs, strict=True))
            if cells in ways
        ]
        yield from ((n, ()) for n, cells in enumerate(self._starts) if cells == self._full)
        heapq.heapify(heap)
        while heap:
            total, start, cells, rank, taken = heapq.heappop(heap)
            while cells != self._full:
                own = ways[cells]
                if rank + 1 < len(own):
                    dearer = total + own[rank + 1][0] - own[rank][0]
                    heapq.heappush(heap, (dearer, start, cells, rank + 1, taken))
                _, shape, cells = own[rank]
                rank = 0
                taken = (*taken, shape)
            yield start, taken

    def _forward(self, width: int) -> None:
        pool = np.array(self._starts, self._kind)  # The states that have yet to go on.
        paid = self._start_costs
        for cell in self._clock.each(range(self._size)):
            is_covered = pool & 1 << cell != 0
            arrived = np.flatnonzero(~is_covered)
            order = arrived[paid[arrived].argsort(kind="stable")[: 4 * width]]
            cheapest = np.sort(np.unique(pool[order], return_index=True)[1])
            self.is_whole &= len(arrived) <= 4 * width and len(cheapest) <= width
            kept = order[cheapest[:width]]
            options = np.flatnonzero(self._shapes & (2 << cell) - 1 == 1 << cell)
            rows, columns = np.nonzero(pool[kept, None] & self._shapes[options] == 0)
            before = kept[rows]
            shapes = options[columns]
            after = pool[before] | self._shapes[shapes]
            self._steps.append((pool[before], shapes.astype(np.int32), after))
            pool = np.append(pool[is_covered], after)
            paid = np.append(paid[is_covered], paid[before] + self._costs[shapes])

    def _ways_on(self) -> dict[int, list[tuple[float, int, int]]]:
        """Return each state that can be completed, with its ways on, the cheapest first.

        A way is the least that is then left to pay, the next shape, and the state after it.
        """
        least = {self._full: 0.0}
        ways = {}
        costs = self._costs.tolist()
        alive = np.array([self._full], self._kind)
        for before, shapes, after in reversed(self._steps):
            self._clock.check()
            is_alive = alive[alive.searchsorted(after)] == after
            found = defaultdict(list)
            for cells, shape, then in zip(
                *(part[is_alive].tolist() for part in (before, shapes, after)), strict=True
            ):
                found[cells].append((costs[shape] + least[then], shape, then))
            for cells, own in found.items():
                own.sort()
                ways[cells], least[cells] = own, own[0][0]
            alive = np.union1d(alive, np.array(list(found), self._kind))
        return ways

    def _table(self, sets: Sequence[int]) -> Array:
        """Return a row for each set, with 1 for each of its cells and 0 for the others."""
        cells = np.arange(self._size).astype(self._kind)
        return np.asarray(np.array(sets, self._kind)[:, None] >> cells & 1, float)


def _prices(has: Array, costs: Sequence[float]) -> Array:
    """Return a price for each cell, to take off the shapes' costs. A hard cell has a high one.

    Every cover pays the same prices, so their order stays. But partial ones can now be compared.
    """
    prices = np.zeros(has.shape[1])
    for _ in range(PRICING_ROUNDS):
        uses = np.exp((has @ prices - costs) / SOFTNESS) @ has
        prices -= SOFTNESS / 7 * np.log(uses + (uses == 0))
    return prices
