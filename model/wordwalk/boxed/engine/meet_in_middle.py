"""A large board, by meeting in the middle.

A table holds the sets of letters that two words can cover. For each of millions of openings, the
letters that it lacks are looked up there.
Coarser tables for longer endings drop most openings sooner. Letters may here be covered before the
last word, so a no is a proof, but a yes is a chain that has yet to be checked.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.covers import Covers, Numbers
from wordwalk.boxed.engine.space import Move, Space, State, needs_of, place_of
from wordwalk.clock import Clock

Table = NDArray[np.uint32]  # For each set of the rarer needs, a bit for each place.

FINE_NEEDS = 22  # In the tables for one and two words, which take 16 MB each.
COARSE_NEEDS = 15


class MeetInMiddle:
    def __init__(self, space: Space, clock: Clock) -> None:
        self._space = space
        self._covers = Covers(space, clock)
        self._tables: dict[int, Table] = {}

    def chain_of(self, length: int) -> Chain | None:
        """Return a chain of `length` words that meets every need, or None if there is none."""
        found = self._finish(self._space.opening, np.array([self._covers.needs]), length)
        return found and found[1]

    def hopeful_moves(self, state: State, left: int) -> Iterator[Move]:
        """Return the moves after which the rest of `left` words might finish."""
        covers, ends = self._covers.moves[place := place_of(state)]
        table = self._table(left - 1)
        entries = table.take(~covers & self._covers.bits_of(needs_of(state)) & len(table) - 1)
        return map(
            self._space.moves_from[place].__getitem__, (entries >> ends & 1).nonzero()[0].tolist()
        )

    def _word(self, place: int, cover: int, end: int | None = None) -> str:
        """Return a word from a place that meets just these needs, and leads to any given `end`."""
        covers, ends = self._covers.moves[place]
        fits = (covers == cover) & (end is None or ends == end)
        return self._space.moves_from[place][int(fits.argmax())].words[0]

    def _finish(self, place: int, lacking: Numbers, left: int) -> tuple[int, Chain] | None:
        """Return the index of a set in `lacking` that `left` words can meet, and those words."""
        if left == 1:
            lasts = self._covers.lasts[place]
            for rows in self._covers.rows(len(lacking), len(lasts)):
                if len(hits := np.argwhere(lacking[rows, None] & ~lasts == 0)):
                    return rows.start + int(hits[0, 0]), (self._word(place, lasts[hits[0, 1]]),)
            return None
        hopeful = np.arange(len(lacking))
        if place != self._space.opening:
            table = self._table(left)
            hopeful = np.flatnonzero(table.take(lacking & len(table) - 1) >> place & 1)
            hopeful = hopeful[np.unique(lacking[hopeful], return_index=True)[1]]
        for end, covers in enumerate(self._covers.between[place]):
            for rows in self._covers.rows(len(hopeful), len(covers)):
                after = (lacking[hopeful[rows], None] & ~covers).ravel()
                if found := self._finish(end, after, left - 1):
                    row, column = divmod(found[0], len(covers))
                    return int(hopeful[rows][row]), (
                        self._word(place, covers[column], end),
                        *found[1],
                    )
        return None

    def _table(self, left: int) -> Table:
        """Return, for each set of needs, the places from which `left` words can meet it."""
        if left not in self._tables:
            needs = min(FINE_NEEDS if left <= 2 else COARSE_NEEDS, self._covers.needs.bit_length())
            table = np.zeros(1 << needs, np.uint32)
            for place, covers in self._endings(left, len(table)):
                table[covers & len(table) - 1] |= np.uint32(1 << place)
            for without, within in _by_each_need(table):  # What meets a set meets its subsets.
                without |= within
            self._tables[left] = table
        return self._tables[left]

    def _endings(self, left: int, size: int) -> Iterator[tuple[int, Numbers]]:
        """Yield each place with the sets of needs that `left` words from there can meet."""
        tails = self._covers.lasts[:-1]
        if left == 1:
            yield from enumerate(tails)
            return
        if left > 2:
            fullest = _fullest(self._table(left - 1)[:size])
            tails = [np.flatnonzero(fullest >> end & 1) for end in range(len(tails))]
        for place, groups in enumerate(self._covers.between[:-1]):
            for covers, tail in zip(groups, tails, strict=True):
                heads = np.unique(covers & size - 1)
                for rows in self._covers.rows(len(heads), len(tail)):
                    yield place, (heads[rows, None] | tail).ravel()


def _by_each_need(table: Table) -> Iterator[tuple[Table, Table]]:
    """Yield, for each need, a view of the sets without it and of the same sets with it."""
    for bit in range(len(table).bit_length() - 1):
        pairs = table.reshape(-1, 2, 1 << bit)
        yield pairs[:, 0], pairs[:, 1]


def _fullest(table: Table) -> Table:
    """Return a copy of the table with only the sets to which no need can be added."""
    fullest = table.copy()
    for (kept, _), (_, larger) in zip(_by_each_need(fullest), _by_each_need(table), strict=True):
        kept &= ~larger
    return fullest
