"""Whether a chain can be finished: in a given number of words, or at all."""

from collections.abc import Hashable
from heapq import heappop, heappush

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.space import Space, State, needs_of
from wordwalk.clock import Clock

MEMO_SIZE = 500_000  # Entries; a full memo starts afresh, which costs only time.


class Feasibility:
    """Depth-first search for a way to finish in exactly so many words."""

    def __init__(self, space: Space, clock: Clock) -> None:
        self._space = space
        self._clock = clock
        self._known: dict[Hashable, bool] = {}

    def can_finish(self, state: State, left: int, room: float) -> bool:
        """Return whether `left` words, of at most `room` letters in all, finish from a state."""
        space = self._space.at(left)
        if left == 1:
            return space.finishing(state) != 0 and min(map(len, space.finishers(state))) <= room
        key = state, left, min(room, left * space.longest)
        if key not in self._known:
            self._clock.check()
            if len(self._known) >= MEMO_SIZE:
                self._known.clear()
            self._known[key] = space.might_finish(state, left, room) and any(
                self.can_finish(following, left - 1, room - min(map(len, words)))
                for following, words in space.steps(state, left)
            )
        return self._known[key]

    def allows(self, chain: Chain, state: State, left: int) -> bool:
        """Return whether a chain, which has led to `state`, can be finished in `left` words."""
        room = self._space.room - sum(map(len, chain))
        return self.can_finish(state, left, room) if left else room >= 0


def is_hopeless(space: Space, clock: Clock) -> bool:
    """Return True if no chain of any length can finish.

    False means that one can, or that there are too many states to search them all.
    """
    seen = {space.origin}
    nearest_first = [(0, space.origin)]
    while nearest_first:
        clock.check()
        _, state = heappop(nearest_first)
        if space.finishing(state) or len(seen) > MEMO_SIZE:
            return False
        for following, _ in space.steps(state):
            if following not in seen:
                seen.add(following)
                heappush(nearest_first, (needs_of(following).bit_count(), following))
    return True
