"""The needs that each word of a large board meets, in numpy. Outdone words are left out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwalk.boxed.chains import link
from wordwalk.boxed.engine.space import Space, needs_of
from wordwalk.clock import Clock

Numbers = NDArray[np.int64]

BATCH = 1 << 17  # Pairs that are made at once.


class Words(NamedTuple):
    covers: Numbers
    indices: Numbers  # In the space's words.

    def part(self, which: NDArray[np.bool_] | Numbers | slice) -> "Words":
        return Words(self.covers[which], self.indices[which])


class Covers:
    """The words worth trying. A word is outdone by one that meets all its needs and more."""

    def __init__(self, space: Space, clock: Clock) -> None:
        self._space = space
        self._clock = clock
        self.needs = self.bits_of(needs_of(space.origin))
        walks = list(map(space.walk, space.words))
        covers = np.array(list(map(self.bits_of, space.covers.values())))
        firsts = np.array([space.letters.index(walk[0]) for walk in walks])
        self._ends = np.array([space.letters.index(link(walk)) for walk in walks])
        every = Words(covers & self.needs, np.arange(len(covers)))
        self.between = [self._by_end(every.part(firsts == place)) for place in range(space.opening)]
        """For each first letter and link, the words that no other word between them outdoes."""
        if len(openers := space.words_from[space.opening]) < len(space.words):
            opening = every.part(np.array(list(map(space.words.index, openers))))
        else:
            opening = _joined(list(map(_joined, self.between)))
        self.between.append(self._by_end(opening))
        self.lasts = [self._maximal(_joined(groups)) for groups in self.between]
        """For each first letter, the words that no other outdoes, whatever their links."""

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

    def _by_end(self, words: Words) -> list[Words]:
        ends = self._ends[words.indices]
        return [self._maximal(words.part(ends == end)) for end in range(self._space.opening)]

    def _maximal(self, words: Words) -> Words:
        """Return the words that no other outdoes, those that meet most needs first."""
        if len(words.covers) < 2:
            return words
        words = words.part(np.unique(words.covers, return_index=True)[1])
        sizes = np.bitwise_count(words.covers)
        kept = words.part(slice(0))
        for size in range(int(sizes.max()), int(sizes.min()) - 1, -1):
            level = words.part(sizes == size)
            stands = np.ones(len(level.covers), bool)
            for rows in self.rows(len(stands), len(kept.covers)):
                stands[rows] = (level.covers[rows, None] & ~kept.covers).all(axis=1)
            kept = _joined([kept, level.part(stands)])
        return kept


def _joined(groups: Sequence[Words]) -> Words:
    return Words(*map(np.concatenate, zip(*groups, strict=True)))
