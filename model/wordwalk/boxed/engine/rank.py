"""The best answers, by branch and bound."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.feasible import MEMO_SIZE
from wordwalk.boxed.engine.space import Space, State, needs_of, place_of, state_of
from wordwalk.boxed.order import POINT, Weigh
from wordwalk.clock import Clock

Ranked = tuple[int, Chain]  # Sorts by weight, then by the alphabet.
Allows = Callable[[Chain, State, int], bool]

NEVER = 1 << 89
FIRST_PAGE = 100
LARGEST_PAGE = 100_000


class Shortlist:
    """The best `size` chains offered so far, of those that rank below `after`."""

    def __init__(self, size: int, after: Ranked = (0, ())) -> None:
        self.size = size
        self.after = after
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
    """Fills shortlists from a space whose words are in order of weight.

    `allows` may turn down a chain, given the state that it leads to and the words left.
    """

    def __init__(self, space: Space, weigh: Weigh, clock: Clock, allows: Allows | None) -> None:
        self._space = space
        self._clock = clock
        self._allows = allows
        self._weight = {word: weigh(word) for word in space.words}
        self._lightest = self._weight[space.words[0]]
        self._bounds: dict[tuple[State, int], int] = {}

    def fill(self, shortlist: Shortlist, left: int) -> None:
        """Offer every chain of `left` words that could get on the shortlist."""
        if self._space.might_finish(self._space.origin, left):
            self._visit(shortlist, self._space.origin, left, 0, ())

    def in_order(self, left: int) -> Iterator[Chain]:
        """Yield every chain, best first. They are found a page at a time, to bound the memory."""
        shortlist = Shortlist(FIRST_PAGE)
        while True:
            self.fill(shortlist, left)
            page = shortlist.ranked()
            yield from (chain for _, chain in page)
            if len(page) < shortlist.size:
                return
            shortlist = Shortlist(min(shortlist.size * 10, LARGEST_PAGE), after=page[-1])

    def _visit(
        self, shortlist: Shortlist, state: State, left: int, spent: int, chain: Chain
    ) -> int:
        """Search on from a chain, and return a lower bound on the weight of the words left."""
        weight = self._weight
        allows = self._allows
        if left == 1:
            lasts = self._space.at(1).finishers(state)
            first = bisect_left(lasts, shortlist.after[0] - spent, key=weight.__getitem__)
            for last in lasts[first:]:
                if (entry := (spent + weight[last], (*chain, last))) > shortlist.bar:
                    break
                if not allows or allows(entry[1], 0, 0):
                    shortlist.offer(entry)
            return weight[lasts[0]] if lasts else NEVER

        self._clock.check()
        bound = NEVER
        at_least = (left - 1) * self._lightest
        for following, words in self._space.at(left).steps(state, left):
            lightest = weight[words[0]]
            if spent + lightest + at_least > shortlist.bar[0]:
                bound = min(bound, lightest + at_least)
                break
            rest = self._bound(following, left - 1)
            for word in words:
                so_far = spent + weight[word]
                if (so_far + rest, longer := (*chain, word)) > shortlist.bar:
                    break
                if not allows or allows(longer, following, left - 1):
                    rest = max(rest, self._visit(shortlist, following, left - 1, so_far, longer))
            bound = min(bound, lightest + rest)
        self._bounds[state, left] = max(bound, self._bound(state, left))
        return bound

    def _bound(self, state: State, left: int) -> int:
        """Return a lower bound on the weight of the words left, as learnt earlier or estimated."""
        if (bound := self._bounds.get((state, left))) is None:
            if len(self._bounds) >= MEMO_SIZE:
                self._bounds.clear()
            bound = self._bounds[state, left] = self._estimate(state, left)
        return bound

    def _estimate(self, state: State, left: int) -> int:
        space = self._space.at(left)
        if left == 1:
            found = space.finishing(state)
            first = (found & -found).bit_length() - 1
            return self._weight[space.words_from[place_of(state)][first]] if found else NEVER
        if not space.might_finish(state, left):
            return NEVER
        owed = 0
        needs = needs_of(state)
        for word, bit in space.word_bit.items():
            if needs & bit:
                owed += self._weight[word]
                needs &= ~space.covers[word]
                left -= 1
        if not (missing := needs & space.all_letters):
            return owed + left * self._lightest
        letters = space.letters_needed(state_of(missing, place_of(state)), left)
        return owed + left * (self._lightest // POINT * POINT) + letters if left else NEVER
