"""The needs that each word of a large board meets, in numpy. Outdone words are left out."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordwalk.boxed.engine.space import Space, needs_of
from wordwalk.clock import Clock

Numbers = NDArray[np.int64]

BATCH = 1 << 17  # Pairs that are made at once.


class Covers:
    """The sets of needs that words meet. A set outdoes any that has only some of its needs."""

    def __init__(self, space: Space, clock: Clock) -> None:
        self._space = space
        self._clock = clock
        self.needs = self.bits_of(needs_of(space.origin))
        self.moves = [
            np.array(
                [[self.bits_of(m.covers) & self.needs for m in own], [m.end for m in own]], int
            )
            for own in space.moves_from
        ]
        """For each place, the needs that its moves meet, and then the places after them."""
        self.between = [
            [self._maximal(covers[ends == end]) for end in range(space.opening)]
            for covers, ends in self.moves
        ]
        """For each two places, the covers that no other between them outdoes."""
        self.lasts = [self._maximal(np.concatenate(groups)) for groups in self.between]
        """For each place, the covers that no other from there outdoes."""

    def bits_of(self, needs: int) -> int:
        """Return the space's needs as bits of this class, in which words to include come lowest."""
        included, letters = divmod(needs, 1 << len(self._space.letters))
        return letters << len(self._space.included) | included

    def rows(self, count: int, columns: int) -> Iterator[slice]:
        """Yield slices of `count` rows, each small enough to be paired with so many columns."""
        size = max(1, BATCH // max(columns, 1))
        for start in range(0, count if columns else 0, size):
            self._clock.check()
            yield slice(start, start + size)

    def _maximal(self, covers: Numbers) -> Numbers:
        """Return the covers that no other outdoes, those that meet most needs first."""
        covers = np.unique(covers)
        sizes = np.bitwise_count(covers)
        kept = covers[:0]
        for size in np.unique(sizes)[::-1]:
            level = covers[sizes == size]
            stands = np.ones(len(level), bool)
            for rows in self.rows(len(level), len(kept)):
                stands[rows] = (level[rows, None] & ~kept).all(axis=1)
            kept = np.append(kept, level[stands])
        return kept
