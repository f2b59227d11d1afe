"""Every answer, in blocks, since an object for each of millions costs more than finding them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, compress, product
from typing import NamedTuple

from more_itertools import sliced

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.feasible import Feasibility
from wordwalk.boxed.engine.space import LastWords, Space, State, place_of
from wordwalk.clock import Clock

BLOCK_WORDS = 3_000_000  # For each opening, at the very most; this bounds the memory of text.
REMEMBERED_STATES = 1 << 15


class AnswerBlock(NamedTuple):
    """Answers that begin with any word of each slot, and then have two more, or one."""

    slots: Sequence[Sequence[str]]
    words: Sequence[str]
    """The next-to-last words, or only "" if the answers have none."""
    lasts: Sequence[LastWords]
    """For each of those, the last words that may follow it."""

    def chains(self) -> Iterator[Chain]:
        for opening in product(*self.slots):
            for word, lasts in zip(self.words, self.lasts, strict=True):
                head = (*opening, word) if word else opening
                yield from ((*head, last) for last in lasts[1:])

    def text(self) -> Iterator[str]:
        """Yield the block's answers as lines, many at a time, with no Python code run for each."""
        for opening in product(*self.slots):
            head = "\n" + " ".join([*opening, ""])
            gap = " " if self.words[0] else ""
            lines = list(map(str.join, [f"{head}{word}{gap}" for word in self.words], self.lasts))
            lines[0] = lines[0][1:]  # Each line was joined with the newline before it.
            yield "".join([*lines, "\n"])


def last_words_from(space: Space, state: State) -> LastWords:
    words = space.find_finishers(state)
    return ("", *words) if words else ()


class _OnDemand(dict[State, LastWords]):
    def __init__(self, space: Space) -> None:
        self._space = space

    def __missing__(self, state: State) -> LastWords:
        if len(self) >= REMEMBERED_STATES:
            self.clear()
        self[state] = lasts = last_words_from(self._space, state)
        return lasts


def list_chains(space: Space, left: int, clock: Clock) -> Iterator[Chain]:
    """Yield every way to finish in exactly `left` words, in an order that never varies."""
    return clock.paced(chain.from_iterable(map(AnswerBlock.chains, _blocks(space, left, clock))))


def list_text(space: Space, left: int, clock: Clock) -> Iterator[str]:
    """Yield the chains of `list_chains` as lines of text, many at a time."""
    for block in _blocks(space, left, clock):
        for text in block.text():
            yield text
            clock.check()


def _blocks(space: Space, left: int, clock: Clock) -> Iterator[AnswerBlock]:
    feasibility = Feasibility(space, clock)
    known = space.tabulate() if space.is_small and left > 2 else _OnDemand(space)
    most_lasts = max(map(len, space.words_from[:-1]))
    most_links = 1 + BLOCK_WORDS // (len(space.prefix) + left) // most_lasts

    def descend(state: State, left: int, slots: list[list[str]]) -> Iterator[AnswerBlock]:
        clock.check()
        if left == 2:
            entries = space.entries_after(state, known)
            words = list(compress(space.words_from[place_of(state)], entries))
            lasts = list(filter(None, entries))
            parts = sliced(words, most_links), sliced(lasts, most_links)
            yield from map(partial(AnswerBlock, slots), *parts)
            return
        steps = list(space.steps(state))
        for index, (following, words) in enumerate(steps):
            if state == space.origin:
                clock.done = index / len(steps)
            # With a full table, listing the last two words is as quick as asking if there are any.
            if (left == 3 and space.is_small) or feasibility.allows((), following, left - 1):
                yield from descend(following, left - 1, [*slots, words])

    prefix = [[word] for word in space.prefix]
    if left == 1:
        if lasts := last_words_from(space, space.origin):
            yield AnswerBlock(prefix, [""], [lasts])
    elif space.might_finish(space.origin, left):
        yield from descend(space.origin, left, prefix)
