"""Random chains of everyday words that use a given number of letters."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from heapq import nlargest
from itertools import count, islice, repeat
from random import Random

from wordwalk.boxed.chains import Chain, link

TWO_WORD_LETTERS = 16  # Two everyday words seldom have more.
TRIES_PER_LENGTH = 3_000
TRIES_PER_PAIR = 200
LARGEST_HANDFUL = 40


class Drafter:
    """Proposes chains of words. It works on their walks, which lack any ignored accents."""

    def __init__(
        self, pool: list[str], theme: str, letters: int, random: Random, on_try: Callable[[], None]
    ) -> None:
        self._letters = letters
        self._random = random
        self._on_try = on_try
        self._pool = pool
        self._starting = defaultdict(list)
        for word in self._pool:
            self._starting[word[0]].append(word)
        bit = {letter: 1 << n for n, letter in enumerate(sorted(set("".join([*pool, theme]))))}
        self._letters_of = cache(lambda word: sum(map(bit.__getitem__, set(word))))
        uses = Counter("".join([*pool, theme]))
        self._scarcity = {c: round(math.log(uses.total() / n) ** 2) for c, n in uses.items()}

    def chains(self, first: str | None = None) -> Iterator[Chain]:
        """Yield chains without end, of two words unless the board or the list needs more."""
        longest = 2 + max(0, math.ceil((self._letters - TWO_WORD_LETTERS) / 2.5))
        misses = 0
        while True:
            self._on_try()
            if chain := self._draft(longest, first):
                misses = 0
                yield chain
            elif (misses := misses + 1) % (TRIES_PER_LENGTH // (100 if first else 1)) == 0:
                longest = min(longest + 1, self._letters)

    def chains_with(self, word: str) -> Iterator[Chain]:
        """Yield chains that have this word, without end. Those with only one partner come first."""
        if len(set(word)) == self._letters:
            return repeat((word,))
        pairs = [(word, other) for other in self._starting[link(word)]]
        pairs += [(other, word) for other in self._pool if link(other) == word[0]]
        pairs = [
            pair
            for pair in pairs
            if len(set("".join(pair))) == self._letters > max(map(len, map(set, pair)))
        ]
        drawn = (self._random.choice(pairs) for _ in count())
        # A few pairs may have no layout of the level wanted, and then longer chains get a turn.
        return itertools.chain(islice(drawn, TRIES_PER_PAIR * len(pairs)), self.chains(word))

    def hard(self, chains: Iterator[Chain], most: int = LARGEST_HANDFUL) -> Iterator[Chain]:
        """Yield the chain with the rarest letters from ever larger handfuls.

        It has few rival answers.
        """
        for turn in count(1):
            # Chains of many letters are slow to come by, and have few rivals anyway.
            handful = islice(chains, min(turn**3, most if self._letters < 15 else 2))
            yield max(handful, key=lambda chain: self._worth("".join(chain), 0))

    def _draft(self, longest: int, first: str | None) -> Chain | None:
        """Return a random chain of up to `longest` words that uses just enough letters, or None."""
        random = self._random
        letters_of = self._letters_of
        options = [first] if first else random.sample(self._pool, min(len(self._pool), 4 * longest))
        chain: Chain = ()
        used = 0
        for left in range(longest, 0, -1):
            missing = self._letters - used.bit_count()
            gains = [(letters_of(word) & ~used).bit_count() for word in options]
            if chain and missing in gains:
                return *chain, random.choice(_gaining(options, gains, missing, missing))
            best = max((gain for gain in gains if gain < missing), default=0)
            if left == 1 or not best:
                break
            if self._letters > TWO_WORD_LETTERS:  # Hard letters go first, or they are left over.
                useful = _gaining(options, gains, best - 2, best)
                word = random.choice(nlargest(3, useful, key=lambda w: self._worth(w, used)))
            else:
                word = random.choice(_gaining(options, gains, min(best, missing // left), best))
            chain = (*chain, word)
            used |= letters_of(word)
            options = self._starting[link(word)]
        return None

    def _worth(self, text: str, used: int) -> int:
        return sum(self._scarcity[c] for c in set(text) if not used & self._letters_of(c))


def _gaining(words: list[str], gains: list[int], least: int, most: int) -> list[str]:
    return [word for word, gain in zip(words, gains, strict=True) if max(least, 1) <= gain <= most]
