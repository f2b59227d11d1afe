"""A long list on a large grid: thousands of partial paths go through a trie together.

The scan's sweep pays for every cell at every prefix. This pays only for the paths that exist.
Each tile must be one letter.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwalk.clock import Clock
from wordwalk.grid.engine.bitboards import Bitboards
from wordwalk.grid.engine.trie import ROOT, Numbers, Trie, tile_bits
from wordwalk.grid.moves import Moves

Cells = list[int]  # By their numbers on the bitboards.

BATCH = 8_192  # Paths that take a step together.
STARTS = 4_096  # Cells to start from, before the words that are found are cut from the trie.
LONGEST_WORD = 64  # Letters. Each path carries all its cells.
CELLS_PER_PATH = 100  # A path's step takes as long as sweeping so many cells.


class Paths(NamedTuple):
    """Partial paths of one length, in row-major order: where each is in the trie, and its cells."""

    nodes: Numbers
    steps: list[Numbers]

    def part(self, which: slice | Numbers) -> "Paths":
        return Paths(self.nodes[which], [cells[which] for cells in self.steps])


class Heading:
    """What lies beside each cell, under one set of offsets."""

    def __init__(self, page: NDArray[np.uint8], offsets: Moves) -> None:
        near = np.zeros((*page.shape, len(offsets)), np.uint8)
        self.offers = np.zeros(page.size, np.uint32)
        for index, (down, across) in enumerate(offsets):
            rows = _overlap(down, page.shape[0])
            columns = _overlap(across, page.shape[1])
            near[rows[0], columns[0], index] = page[rows[1], columns[1]]
            self.offers |= tile_bits(near[:, :, index].ravel())
        self.near = near.reshape(page.size, len(offsets))
        self.distances = np.array([d * page.shape[1] + a for d, a in offsets], np.intp)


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
        self._with_paths = with_paths
        self._clock = clock
        self._tiles = sorted(bitboards.tiles)
        self._codes = np.frombuffer(bitboards.tile_codes(), np.uint8)
        page = self._codes.reshape(-1, bitboards.stride)
        self._headings = [Heading(page, offsets) for offsets in headings]
        # Under a single heading, the path that is met first is the first in row-major order.
        self._one_hit_will_do = len(headings) == 1 or not with_paths

    def search(self, words: Sequence[str]) -> Iterator[tuple[int, Cells]] | None:
        """Return the index of each sorted word that is in the grid, with its first path if wanted.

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
                for paths in self._walk(
                    trie, heading, Paths(from_root[self._codes[cells]], [cells])
                ):
                    if (allowance := allowance - len(paths.nodes)) < 0:
                        return None
                    hits = np.flatnonzero(trie.is_end[paths.nodes])
                    is_found[paths.nodes[hits]] = True
                    if self._with_paths:
                        _keep_first(paths.part(hits), first)
                    if self._one_hit_will_do:
                        trie.is_end[paths.nodes[hits]] = False
        indices = np.flatnonzero(is_found[trie.ends])
        nodes = trie.ends[indices].tolist()
        return zip(indices.tolist(), (first.get(node, []) for node in nodes), strict=True)

    def _walk(self, trie: Trie, heading: Heading, starts: Paths) -> Iterator[Paths]:
        """Yield every path that is a word or can go on, depth first so as to bound the memory."""
        pending = [starts]
        while pending:
            self._clock.check()
            yield (paths := pending.pop())
            longer = self._step(trie, heading, paths)
            parts = range(0, len(longer.nodes), BATCH)
            pending += (longer.part(slice(at, at + BATCH)) for at in reversed(parts))

    def _step(self, trie: Trie, heading: Heading, paths: Paths) -> Paths:
        ways = len(heading.distances)
        tiles = heading.near.take(paths.steps[-1], axis=0).ravel()
        onward = trie.onward.take(np.repeat(paths.nodes * trie.width, ways) + tiles)
        moves = np.flatnonzero(onward != 0)
        before = moves // max(ways, 1)
        nodes = onward.take(moves).astype(np.intp)
        cells = paths.steps[-1].take(before) + heading.distances.take(moves - before * ways)
        # Most paths end here, and are dropped before their earlier cells are copied.
        goes_on = (trie.takes.take(nodes) & heading.offers.take(cells)) != 0
        kept = np.flatnonzero(goes_on | trie.is_end.take(nodes))
        before = before.take(kept)
        nodes = nodes.take(kept)
        cells = cells.take(kept)
        steps = [earlier.take(before) for earlier in paths.steps]
        longer = Paths(nodes, [*steps, cells])
        if self._distinct and steps[1:]:
            return longer.part(np.flatnonzero(reduce(and_, (cells != s for s in steps[:-1]))))
        return longer


def _keep_first(hits: Paths, first: dict[int, Cells]) -> None:
    nodes, places = np.unique(hits.nodes, return_index=True)
    paths = np.stack(hits.part(places).steps, axis=1).tolist()
    for node, cells in zip(nodes.tolist(), paths, strict=True):
        first[node] = min(cells, first.get(node, cells))


def _overlap(offset: int, size: int) -> tuple[slice, slice]:
    """Return the slice of places that have another `offset` further on, and that of those."""
    return slice(max(0, -offset), size - max(0, offset)), slice(
        max(0, offset), size + min(0, offset)
    )
