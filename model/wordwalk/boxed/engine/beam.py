"""Beam search: quick answers, not always the best, where exact search would take too long."""

import math
from collections.abc import Callable, Iterator
from functools import reduce
from heapq import nsmallest

from wordwalk.boxed.engine.rank import Ranked
from wordwalk.boxed.engine.space import Space, State, needs_of, place_of
from wordwalk.clock import Clock


class Beam:
    """Extends only the chains whose missing letters are easiest to come by."""

    def __init__(self, space: Space, weigh: Callable[[str], int], clock: Clock) -> None:
        self._space, self._weigh, self._clock = space, weigh, clock
        spelled = space.walk("".join(space.words))
        scarcity = [math.log(2 * len(spelled) / spelled.count(c)) for c in space.letters]
        half = len(scarcity) // 2  # Difficulty is looked up for half the letters at a time.
        self._low, self._high = _subset_sums(scarcity[:half]), _subset_sums(scarcity[half:])

    def search(self, width: int, lengths: range) -> Iterator[Ranked]:
        """Answers of the first of these lengths at which `width` chains find any."""
        space, weigh = self._space, self._weigh
        layer: dict[State, Ranked] = {space.origin: (0, ())}
        for length in range(2, lengths.stop):
            reached: dict[State, Ranked] = {}
            found = False
            for state, (spent, chain) in layer.items():
                self._clock.check()
                for following, (word, *_) in space.steps(state, 2) if length in lengths else ():
                    if space.finishing(following):
                        found = True
                        last = space.finishers(following)[0]
                        yield spent + weigh(word) + weigh(last), (*chain, word, last)
                if found or length + 1 == lengths.stop:
                    continue
                for following, words in space.steps(state):
                    if following not in reached:
                        reached[following] = (spent + weigh(words[0]), (*chain, words[0]))
                if len(reached) > 10 * width + 20_000:
                    reached = self._narrow(reached, width)
            if found:
                return
            layer = self._narrow(reached, width)

    def _narrow(self, layer: dict[State, Ranked], width: int) -> dict[State, Ranked]:
        return {state: layer[state] for state in nsmallest(width, layer, key=self._difficulty)}

    def _difficulty(self, state: State) -> float:
        space = self._space
        if not space.words_from[place_of(state)]:
            return math.inf
        needs = needs_of(state)
        high, low = divmod(needs & space.all_letters, len(self._low))
        return self._low[low] + self._high[high] + 100 * (needs & space.all_included).bit_count()


def _subset_sums(values: list[float]) -> list[float]:
    return reduce(lambda sums, value: sums + [total + value for total in sums], values, [0.0])
