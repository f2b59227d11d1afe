"""Every answer, as lines of text. Only long joins make millions of them quickly."""

from collections.abc import Iterator
from functools import cache

from more_itertools import chunked, map_reduce

from wordwalk.boxed.engine.feasible import Feasibility
from wordwalk.boxed.engine.space import Space, State, needs_of, place_of
from wordwalk.clock import Clock

JOINS = 100  # In one piece of text, which bounds its memory.
NO_WORD = {"": -1}  # A join puts its text only between items, so this stands at one end of a list.


def list_text(space: Space, left: int, clock: Clock) -> Iterator[str]:
    """Yield every way to finish in exactly `left` words, many lines at a time, in a fixed order."""
    is_daily = left == 3 and space.is_small and not space.prefix
    joins = by_middle_words(space, clock) if is_daily else by_last_words(space, left, clock)
    return filter(None, map("".join, clock.each(chunked(joins, JOINS))))


def by_last_words(space: Space, left: int, clock: Clock) -> Iterator[str]:
    """Yield the lines of the answers, with a join for all that differ only in their last word."""
    feasibility = Feasibility(space, clock)

    def descend(head: str, state: State, left: int) -> Iterator[str]:
        for index, (following, words) in enumerate(steps := list(space.next_words(state, left))):
            if state == space.origin:
                clock.done = index / len(steps)
            if left == 1:
                yield head + f"\n{head}".join(words) + "\n"
            elif left == 2 or feasibility.allows((), following, left - 1):
                for word in clock.each(words):
                    yield from descend(f"{head}{word} ", following, left - 1)

    return descend(" ".join([*space.prefix, ""]), space.origin, left)


def by_middle_words(space: Space, clock: Clock) -> Iterator[str]:
    """Yield the lines of the three-word answers, in far fewer joins than `by_last_words` takes.

    The rarest letter that a middle word lacks is in the first word, or else in the last, and few
    words have it. Each of those takes one join, over all the words that suit the other end.
    """
    covers = space.covers
    firsts = map_reduce(space.words_from[-1], lambda word: place_of(space.state_after([word])))
    lasts = [_Meeting(NO_WORD | {f"{w}\n": covers[w] for w in own}) for own in space.words_from]

    @cache
    def firsts_without(need: int, place: int) -> _Meeting:
        return _Meeting({w: covers[w] for w in firsts[place] if not covers[w] & need} | NO_WORD)

    for index, place in enumerate(firsts, 1):
        clock.done = index / len(firsts)
        for middle in space.words_from[place]:
            needs = needs_of(state := space.state_after([middle]))
            # Rare letters have the low bits. A middle word that lacks none would end the chain.
            if rarest := needs & -needs & space.all_letters:
                after = lasts[place_of(state)]
                for first in firsts_without(0, place)[rarest][:-1]:
                    if (rest := needs & ~covers[first]) & space.all_letters:
                        yield f"{first} {middle} ".join(after[rest])
                before = firsts_without(rarest, place)
                for last in after[rarest][1:]:
                    yield f" {middle} {last}".join(before[needs & ~after.covers[last]])


class _Meeting(dict[int, list[str]]):
    """For each set of needs, the words of `covers` that meet them all. It is filled on demand."""

    def __init__(self, covers: dict[str, int]) -> None:
        self.covers = covers
        self[0] = list(covers)

    def __missing__(self, needs: int) -> list[str]:
        commonest = 1 << needs.bit_length() - 1
        covers = self.covers
        return self.setdefault(needs, [w for w in self[needs ^ commonest] if covers[w] & commonest])
