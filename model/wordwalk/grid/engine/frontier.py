"""A long list on a large grid: thousands of partial paths go through a trie together.

The scan's sweep pays for every cell at every prefix. This pays only for the paths that exist.
Each tile must be one letter.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import compress
from operator import or_

import numpy as np
from numpy.typing import NDArray

from wordwalk.clock import Clock
from wordwalk.grid.engine.bitboards import Bitboards
from wordwalk.grid.engine.trie import ROOT, Numbers, Trie, tile_bits
from wordwalk.grid.moves import Moves, Placed

Cells = list[int]  # By their numbers on the bitboards.

BATCH = 16_384  # Paths that take a step together.
STARTS = 8_192  # Cells to start from, before the words that are found are cut from the trie.
LONGEST_WORD = 64  # Letters. Each path carries all its cells.
CELLS_PER_PATH = 100  # A path's step takes as long as sweeping so many cells.


Paths = Numbers
"""Partial paths of one length, in row-major order. Each is a column: its cells, then its node."""


class Heading:
    """What lies beside each cell, under one set of offsets."""

    def __init__(self, page: NDArray[np.uint8], offsets: Moves) -> None:
        height, width = page.shape
        padded = np.pad(page, [(height, height), (width, width)])
        views = [padded[height + d :, width + a :][:height, :width].ravel() for d, a in offsets]
        self.near = np.array(views, np.uint8).reshape(-1, page.size).T.copy()
        self.offers = reduce(or_, map(tile_bits, self.near.T), np.zeros(page.size, np.uint32))
        """For each cell, the `tile_bits` of the tiles beside it."""
        self.distances = np.array([down * width + across for down, across in offsets], np.intp)


class Frontier:
    def __init__(
        self,
        bitboards: Bitboards,
        headings: Sequence[Moves],
        distinct: bool,
        with_paths: bool,
        clock: Clock,
    ) -> None:
        self._distinct = distinct
        self._cell = bitboards.cell
        self._with_paths = with_paths
        self._clock = clock
        self._tiles = sorted(bitboards.tiles)
        self._codes = np.frombuffer(bitboards.tile_codes(), np.uint8)
        page = self._codes.reshape(-1, bitboards.stride)
        self._headings = [Heading(page, offsets) for offsets in headings]
        # Under a single heading, the path that is met first is the first in row-major order.
        self._one_hit_will_do = len(headings) == 1 or not with_paths

    def search(self, words: Sequence[str]) -> Iterator[Placed] | None:
        """Return each of these sorted words that is in the grid, with any path wanted.

        It returns None if there are so many paths, as among few letters, that a sweep is quicker.
        """
        if max(map(len, words)) > LONGEST_WORD:
            return None
        trie = Trie(words, self._tiles)
        is_found = np.zeros(trie.size, bool)
        first = dict[int, Cells]()
        from_root = trie.onward[ROOT * trie.width :][: trie.width].astype(np.intp)
        starts = np.flatnonzero((from_root != 0)[self._codes])
        allowance = BATCH + trie.size * len(self._codes) * len(self._headings) // CELLS_PER_PATH
        for at in range(0, len(starts), STARTS):
            if at:
                trie.is_end &= ~is_found
                trie.prune()
            cells = starts[at : at + STARTS]
            for heading in self._headings:
                # Depth first, so as to bound the memory.
                pending = [np.array([cells, from_root[self._codes[cells]]])]
                while pending:
                    self._clock.check()
                    nodes = (paths := pending.pop())[-1]
                    if (allowance := allowance - len(nodes)) < 0:
                        return None
                    hits = paths.compress(trie.is_end.take(nodes), 1)
                    is_found[hits[-1]] = True
                    if self._with_paths:
                        _keep_first(hits, first)
                    if self._one_hit_will_do:
                        trie.is_end[hits[-1]] = False
                    longer = self._step(trie, heading, paths)
                    pending += (
                        longer[:, n : n + BATCH] for n in range(0, len(longer.T), BATCH)[::-1]
                    )
        ends = compress(zip(words, trie.ends.tolist(), strict=True), is_found[trie.ends].tolist())
        return ((word, tuple(map(self._cell, first.get(end, ())))) for word, end in ends)

    def _step(self, trie: Trie, heading: Heading, paths: Paths) -> Paths:
        ways = len(heading.distances)
        tiles = heading.near.take(paths[-2], axis=0).ravel()
        onward = trie.onward.take(np.repeat(paths[-1] * trie.width, ways) + tiles)
        moves = np.flatnonzero(onward != 0)
        before = moves // max(ways, 1)
        cells = paths[-2].take(before) + heading.distances.take(moves - before * ways)
        nodes = onward.take(moves).astype(np.intp)
        # Most paths end here, and are dropped before their earlier cells are copied.
        goes_on = trie.takes.take(nodes) & heading.offers.take(cells) != 0
        kept = np.flatnonzero(goes_on | trie.is_end.take(nodes))
        longer = np.vstack([paths[:-1].take(before[kept], axis=1), cells[kept], nodes[kept]])
        return longer.compress((longer[:-3] != longer[-2]).all(0), 1) if self._distinct else longer


def _keep_first(hits: Paths, first: dict[int, Cells]) -> None:
    for *cells, node in hits[:, np.unique(hits[-1], return_index=True)[1]].T.tolist():
        first[node] = min(cells, first.get(node, cells))
