"""Answers that have at most so many letters in all. `room` is the number still to spend."""

from collections import defaultdict
from collections.abc import Iterator

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.feasible import MEMO_SIZE
from wordwalk.boxed.engine.space import Space, State
from wordwalk.clock import Clock


class Budget:
    def __init__(self, space: Space, most_letters: int, clock: Clock) -> None:
        self._space, self._clock = space, clock
        self.room = most_letters - sum(map(len, space.prefix))
        self._sizes = sorted(set(map(len, space.words)))
        self._known: dict[tuple[State, int, int], bool] = {}

    def binds(self, left: int) -> bool:
        """Return whether `left` words could have more letters than there is room for."""
        return left * self._sizes[-1] > self.room

    def least(self, state: State, left: int) -> int:
        """Return a lower bound on the letters of any `left` words that finish from this state."""
        return max(self._space.letters_needed(state, left), left * self._sizes[0])

    def can_finish(self, state: State, left: int, room: int) -> bool:
        space = self._space.at(left)
        if room < self.least(state, left):
            return False
        if left == 1:
            return any(len(word) <= room for word in space.finishers(state))
        key = state, left, min(room, left * self._sizes[-1])
        if (known := self._known.get(key)) is None:
            self._clock.check()
            known = space.might_finish(state, left) and any(
                self.can_finish(following, left - 1, room - min(map(len, words)))
                for following, words in space.steps(state, left)
            )
            if len(self._known) >= MEMO_SIZE:
                self._known.clear()
            self._known[key] = known
        return known

    def allows(self, chain: Chain, state: State, left: int) -> bool:
        """Return whether a chain, which has led to `state`, can be finished within the budget."""
        room = self.room - sum(map(len, chain))
        return self.can_finish(state, left, room) if left else room >= 0

    def chains(self, chain: Chain, state: State, left: int) -> Iterator[Chain]:
        """Yield every way to finish a chain in exactly `left` more words."""
        self._clock.check()
        steps = self._space.steps(state, left) if left > 1 else [(0, self._space.finishers(state))]
        for following, words in steps:
            for word in words:
                if self.allows(longer := (*chain, word), following, left - 1):
                    yield from self.chains(longer, following, left - 1) if left > 1 else [longer]

    def count(self, length: int) -> int:
        """Return the number of answers of `length` words that keep within the budget.

        The ways to reach each state are tallied by the room that they leave.

        A tally is one integer with a field for each amount of room, so a shift spends letters.
        """
        space = self._space
        bits = len(space.words).bit_length() * length + 1
        layer = {space.origin: 1 << bits * self.room} if self.room > 0 else {}
        for left in range(length, 0, -1):
            space, reached = self._space.at(left), defaultdict[State, int](int)
            for state, tally in layer.items():
                self._clock.check()
                if tally >> bits * self.least(state, left) and space.might_finish(state, left):
                    steps = space.steps(state, left) if left > 1 else [(0, space.finishers(state))]
                    for following, words in steps:
                        for word in words:
                            reached[following] += tally >> bits * len(word)
            layer = reached
        return sum(layer.values()) % ((1 << bits) - 1)  # This adds up the fields.
