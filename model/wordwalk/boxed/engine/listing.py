"""Every answer, in blocks, since an object for each of millions costs more than finding them."""

from collections.abc import Iterator, Sequence
from itertools import compress, product
from typing import NamedTuple

from wordwalk.boxed.engine.feasible import Feasibility
from wordwalk.boxed.engine.space import Space, State
from wordwalk.boxed.rules import Chain
from wordwalk.clock import Clock

BLOCK_SIZE = 50_000  # Answers for each opening, roughly; this bounds the memory that text takes.


class Block(NamedTuple):
    """The answers made of any word of each slot, then a link, then one of that link's lasts.

    An empty link stands for no word.
    """

    slots: Sequence[Sequence[str]]
    links: Sequence[str]
    lasts: Sequence[Sequence[str]]

    def chains(self) -> Iterator[Chain]:
        for opening in product(*self.slots):
            for link, lasts in zip(self.links, self.lasts, strict=True):
                head = (*opening, link) if link else opening
                yield from ((*head, last) for last in lasts)

    def text(self) -> Iterator[str]:
        """The same answers as lines, many at a time, with no Python code run for each."""
        for opening in product(*self.slots):
            head = "\n" + " ".join([*opening, ""])
            leads = [f"{head}{link} " if link else head for link in self.links]
            parts = ["\n"] * (2 * len(leads) + 1)
            parts[:-1:2], parts[1::2] = leads, map(str.join, leads, self.lasts)
            parts[0] = parts[0][1:]
            yield "".join(parts)


def list_blocks(space: Space, left: int, clock: Clock) -> Iterator[Block]:
    """Every way to finish in exactly `left` words, in an order that never varies."""
    feasibility = Feasibility(space, clock)

    def descend(state: State, left: int, slots: list[list[str]]) -> Iterator[Block]:
        clock.check()
        if left == 2:
            yield from _last_two(space, state, slots)
            return
        steps = list(space.steps(state))
        for index, (following, words) in enumerate(steps):
            if state == space.origin:
                clock.done = index / len(steps)
            if feasibility.can_finish(following, left - 1):
                yield from descend(following, left - 1, [*slots, words])

    clock.stage = "listing"
    prefix = [[word] for word in space.prefix]
    if left == 1:
        if lasts := space.finishers(space.origin):
            yield Block(prefix, [""], [lasts])
    elif space.might_finish(space.origin, left):
        yield from descend(space.origin, left, prefix)


def _last_two(space: Space, state: State, slots: list[list[str]]) -> Iterator[Block]:
    words, following = space.links(state)
    finishers = list(map(space.finishers, following))
    links, lasts = list(compress(words, finishers)), list(filter(None, finishers))
    parts = min(len(links), 1 + sum(map(len, lasts)) // BLOCK_SIZE)
    return (Block(slots, links[part::parts], lasts[part::parts]) for part in range(parts))
