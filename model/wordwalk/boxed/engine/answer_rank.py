"""How many answers rank ahead of a given one, without listing them.

Each state carries a tally of the ways to reach it, by weight, up to the answer's weight.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.space import Space, State
from wordwalk.boxed.order import POINT
from wordwalk.clock import Clock

MOST_PACKED_BITS = 150_000  # In one tally; beyond this, most weights have no ways anyway.


def count_ahead(space: Space, weigh: Callable[[str], int], answer: Chain, clock: Clock) -> int:
    """Among the chains of its length: those that are lighter, or as light and earlier."""
    weight = _small_weights(space.words, weigh, len(answer))
    most = sum(map(weight.__getitem__, answer))
    branching = max(map(len, space.words_from[:-1]))
    bits = (len(space.words) * branching ** (len(answer) - 1)).bit_length() + 1
    tallies: Any = (_Packed if most * bits < MOST_PACKED_BITS else _Sparse)(most, bits)

    layer: dict[State, Any] = {}
    for place, own in enumerate(answer):
        left = len(answer) - place
        reached: dict[State, Any] = defaultdict(tallies.none)
        # A chain that parts from the answer for a later word must be lighter by at least 1.
        shared, spent = space.state_after(answer[:place]), sum(weight[w] for w in answer[:place])
        for following, words in _steps(space, shared, left):
            for word in words:
                if word != own and (total := spent + weight[word] + (word > own)) <= most:
                    reached[following] = tallies.add(reached[following], tallies.one(), total)
        while layer:
            clock.check()
            state, tally = layer.popitem()
            room = most - tallies.lightest(tally)
            for following, words in _steps(space, state, left):
                if weight[words[0]] > room:
                    break
                if left != 2 or space.finishing(following):
                    for word in words:
                        if weight[word] <= room:
                            reached[following] = tallies.add(
                                reached[following], tally, weight[word]
                            )
        layer = reached
    return sum(map(tallies.total, layer.values()))


def _steps(space: Space, state: State, left: int) -> Any:
    if left > 1:
        return space.steps(state, left) if space.might_finish(state, left) else ()
    return [(0, lasts)] if (lasts := space.finishers(state)) else ()


def _small_weights(words: list[str], weigh: Callable[[str], int], length: int) -> dict[str, int]:
    """Weights from 0 that put chains of this length in the same order."""
    parts = {word: divmod(weigh(word), POINT) for word in words}
    least_points = min(points for points, _ in parts.values())
    sizes = [letters for _, letters in parts.values()]
    shortest, point = min(sizes), length * (max(sizes) - min(sizes)) + 1
    return {w: (p - least_points) * point + size - shortest for w, (p, size) in parts.items()}


class _Sparse:
    """A tally is a dictionary from weight to ways."""

    def __init__(self, most: int, bits: int) -> None:
        self._most = most

    def none(self) -> dict[int, int]:
        return {}

    def one(self) -> dict[int, int]:
        return {0: 1}

    def add(self, tally: dict[int, int], more: dict[int, int], extra: int) -> dict[int, int]:
        for weight, ways in more.items():
            if (weight := weight + extra) <= self._most:
                tally[weight] = tally.get(weight, 0) + ways
        return tally

    def lightest(self, tally: dict[int, int]) -> int:
        return min(tally)

    def total(self, tally: dict[int, int]) -> int:
        return sum(tally.values())


class _Packed:
    """A tally is one integer, with a field for each weight. The heaviest is the lowest field, so
    a shift adds weight and drops what has become too heavy."""

    def __init__(self, most: int, bits: int) -> None:
        self._most, self._bits = most, bits

    def none(self) -> int:
        return 0

    def one(self) -> int:
        return 1 << self._most * self._bits

    def add(self, tally: int, more: int, extra: int) -> int:
        return tally + (more >> extra * self._bits)

    def lightest(self, tally: int) -> int:
        return self._most - (tally.bit_length() - 1) // self._bits

    def total(self, tally: int) -> int:
        return tally % ((1 << self._bits) - 1)  # As nines are cast out of a decimal number.
