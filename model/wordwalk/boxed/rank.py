"""The best answers, by branch and bound. A word has a weight, and the lightest chain is best."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Literal

from wordwalk.boxed.feasible import MEMO_SIZE
from wordwalk.boxed.space import PLACE, Chain, Space, State
from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.wordlist import rarity

Sort = Literal["common", "short"]
Ranked = tuple[int, Chain]  # Sorts by weight, then by the alphabet.

POINT = 1 << 36  # One point of rarity outweighs any number of letters.
NEVER = 1 << 62
FIRST_PAGE, LARGEST_PAGE = 100, 150_000


def weigher(sort: Sort) -> Callable[[str], int]:
    if sort == "common":
        return lambda word: rarity(word) * POINT + len(word)
    if sort == "short":
        return len
    raise InputError(f"unknown sort {sort!r}; choose common or short")


class Podium:
    """The best `size` chains offered so far, of those that rank below `after`."""

    def __init__(self, size: int, after: Ranked = (0, ())) -> None:
        self.size, self.after = size, after
        self.bar: Ranked = (NEVER, ())  # Nothing worse than this can get on.
        self._entries: list[Ranked] = []

    def offer(self, entry: Ranked) -> None:
        if self.after < entry < self.bar:
            self._entries.append(entry)
            if len(self._entries) >= 2 * self.size:
                self.ranked()

    def ranked(self) -> list[Ranked]:
        self._entries = sorted(dict.fromkeys(self._entries))[: self.size]
        if len(self._entries) == self.size:
            self.bar = self._entries[-1]
        return self._entries


class Ranker:
    """Fills podiums from a space whose words are in order of weight."""

    def __init__(self, space: Space, weigh: Callable[[str], int], clock: Clock) -> None:
        self._space, self._clock = space, clock
        self._weight = {word: weigh(word) for word in space.words}
        self._lightest = self._weight[space.words[0]]
        self._floors: dict[tuple[State, int], int] = {}

    def fill(self, podium: Podium, left: int) -> None:
        """Offer every chain of `left` words that could get on the podium."""
        if self._space.might_finish(self._space.origin, left):
            self._visit(podium, self._space.origin, left, 0, ())

    def in_order(self, left: int) -> Iterator[Chain]:
        """Every chain, best first, found a page at a time so that memory stays bounded."""
        podium = Podium(FIRST_PAGE)
        while True:
            self.fill(podium, left)
            page = podium.ranked()
            yield from (chain for _, chain in page)
            if len(page) < podium.size:
                return
            podium = Podium(min(podium.size * 10, LARGEST_PAGE), after=page[-1])

    def _visit(self, podium: Podium, state: State, left: int, spent: int, chain: Chain) -> int:
        """Search on from a chain, and return a weight that no way to finish it is under."""
        weight = self._weight
        if left == 1:
            lasts = self._space.finishers(state)
            for last in lasts[
                bisect_left(lasts, podium.after[0] - spent, key=weight.__getitem__) :
            ]:
                if (entry := (spent + weight[last], (*chain, last))) > podium.bar:
                    break
                podium.offer(entry)
            return weight[lasts[0]] if lasts else NEVER

        self._clock.check()
        floor = NEVER
        at_least = (left - 1) * self._lightest
        for following, words in self._space.steps(state, left):
            lightest = weight[words[0]]
            if spent + lightest + at_least > podium.bar[0]:
                floor = min(floor, lightest + at_least)
                break
            rest = self._floor(following, left - 1)
            for word in words:
                so_far = spent + weight[word]
                if (so_far + rest, longer := (*chain, word)) > podium.bar:
                    break
                rest = max(rest, self._visit(podium, following, left - 1, so_far, longer))
            floor = min(floor, lightest + rest)
        self._floors[state, left] = max(floor, self._floor(state, left))
        return floor

    def _floor(self, state: State, left: int) -> int:
        """A weight that no way to finish is under: learnt on an earlier visit, or estimated."""
        if (floor := self._floors.get((state, left))) is None:
            if len(self._floors) >= MEMO_SIZE:
                self._floors.clear()
            floor = self._floors[state, left] = self._estimate(state, left)
        return floor

    def _estimate(self, state: State, left: int) -> int:
        space = self._space
        if left == 1:
            found = space.finishing(state)
            first = (found & -found).bit_length() - 1
            return self._weight[space.words_from[state & PLACE][first]] if found else NEVER
        if not space.might_finish(state, left):
            return NEVER
        owed = 0
        for word, bit in space.word_bit.items():
            if state & bit:
                owed += self._weight[word]
                state &= ~space.covers(word)
                left -= 1
        if not (missing := state & space.all_letters):
            return owed + left * self._lightest
        # Each word but an opening one spends a letter on the link to the word before.
        letters = missing.bit_count() + left - (state & PLACE == space.opening)
        by_letters = left * (self._lightest // POINT * POINT) + letters
        by_rarest = self._lightest_with[missing & -missing] + (left - 1) * self._lightest
        return owed + max(by_letters, by_rarest) if left else NEVER

    @cached_property
    def _lightest_with(self) -> dict[int, int]:
        space = self._space
        return {
            space.covers(letter) & space.all_letters: self._weight[
                next(word for word in space.words if letter in word)
            ]
            for letter in space.letters
        }
