"""Millions of three-word answers as text, a middle word at a time.

Only long joins make text quickly. The rarest letter that a middle word lacks is in the first word,
or else in the last, and few words have it. So each of those few takes one join, over the long list
of words that can stand at the other end.
"""

from collections.abc import Iterator
from functools import cache, partial, reduce
from itertools import compress
from operator import and_

from wordwalk.boxed.engine.bitsets import flags, transposed
from wordwalk.boxed.engine.last_words import as_lines, last_words_from
from wordwalk.boxed.engine.space import Space, needs_of, place_of, state_of
from wordwalk.clock import Clock

RICH_BOARD = 2_000  # First words. With fewer, the gain is not worth a second order.
MOST_LINES = 200_000  # Roughly, in one piece of text; this bounds its memory.

Batch = list[tuple[str, int]]  # Words, each with the needs that it does not meet.


def pays(space: Space, left: int) -> bool:
    is_rich = len(space.words_from[space.opening]) >= RICH_BOARD
    return left == 3 and is_rich and space.is_small and not space.prefix


def text_by_middles(space: Space, clock: Clock) -> Iterator[str]:
    """Every answer of three words, in an order that never varies. A piece may be empty."""
    after = {word: space.state_after([word]) for word in space.words}
    firsts_to: list[list[str]] = [[] for _ in space.letters]
    for word in space.words_from[space.opening]:
        firsts_to[place_of(after[word])].append(word)
    junctions = [_Junction(space, place, firsts) for place, firsts in enumerate(firsts_to)]
    middles = [(start, word) for start in junctions for word in space.words_from[start.place]]

    for index, (start, middle) in enumerate(middles):
        clock.done = index / len(middles)
        needs, end = needs_of(after[middle]), junctions[place_of(after[middle])]
        # Rare letters have the low bits. A middle word that lacks none would end the chain itself.
        if rarest := needs & -needs & space.all_letters:
            for firsts in start.firsts_having(rarest):
                yield end.finish(firsts, middle, needs)
            for lasts in end.lasts_having(rarest):
                yield start.begin(lasts, middle, needs, without=rarest)


class _Junction:
    """The first words that end at one place, and the last words that begin there.

    First words to be joined end with an empty string, as a tuple of last words begins with one.
    """

    def __init__(self, space: Space, place: int, firsts: list[str]) -> None:
        self._space, self.place, self._firsts = space, place, firsts
        width = needs_of(space.origin).bit_length()
        self._meeting = transposed([space.covers[word] for word in firsts], width)
        self.firsts_having = cache(partial(self._having, firsts))
        self.lasts_having = cache(partial(self._having, space.words_from[place]))
        self._firsts_meeting = cache(self._find_firsts)
        self._lasts_meeting = cache(lambda needs: last_words_from(space, state_of(needs, place)))
        self._firsts_in = cache(lambda found: (*compress(firsts, flags(found)), ""))

    def finish(self, firsts: Batch, middle: str, needs: int) -> str:
        """The answers that begin with one of `firsts`, where the middle word ends here."""
        parts = [
            f"\n{first} {middle} ".join(lasts)
            for first, unmet in firsts
            if (lasts := self._lasts_meeting(needs & unmet))
        ]
        return as_lines(parts)

    def begin(self, lasts: Batch, middle: str, needs: int, without: int) -> str:
        """The answers that end with one of `lasts`, and whose first word lacks a letter."""
        parts = [
            f" {middle} {last}\n".join(firsts)
            for last, unmet in lasts
            if (firsts := self._firsts_meeting(needs & unmet, without))
        ]
        return "".join(parts)

    def _having(self, words: list[str], letter: int) -> list[Batch]:
        covers, size = self._space.covers, 1 + MOST_LINES // len(self._space.words)
        having = [(word, ~covers[word]) for word in words if covers[word] & letter]
        return [having[at : at + size] for at in range(0, len(having), size)]

    def _find_firsts(self, needs: int, without: int) -> tuple[str, ...]:
        allowed = ((1 << len(self._firsts)) - 1) ^ self._meeting[without]
        found = reduce(and_, compress(self._meeting.values(), flags(needs)), allowed)
        return self._firsts_in(found) if found else ()
