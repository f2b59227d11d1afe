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
        least, ways = self._ways_on()
        heap: list[tuple[float, int, int, tuple[int, ...]]] = sorted(
            (cost + least[cells], start, cells, ())
            for start, (cells, cost) in enumerate(zip(self._starts, self._start_costs, strict=True))
            if cells in least
        )
        while heap:
            total, start, cells, taken = heapq.heappop(heap)
            if cells == self._full:
                yield start, taken
            for rest, shape, then in ways[cells]:
                heapq.heappush(heap, (total + (rest - least[cells]), start, then, (*taken, shape)))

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

    def _ways_on(self) -> tuple[dict[int, float], dict[int, list[tuple[float, int, int]]]]:
        """Return, for each state that can be completed, the least left to pay, and its ways on.

        A way is the least that is then left to pay, the next shape, and the state after it.
        """
        least = {self._full: 0.0}
        ways = defaultdict(list)
        costs = self._costs.tolist()
        for step in self._clock.each(reversed(self._steps)):
            is_alive = np.isin(step[-1], np.array(list(least), self._kind))
            for cells, shape, then in zip(*(part[is_alive].tolist() for part in step), strict=True):
                ways[cells].append((rest := costs[shape] + least[then], shape, then))
                least[cells] = min(rest, least.get(cells, rest))
        return least, ways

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
