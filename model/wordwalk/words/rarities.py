"""How common each word of a list is: by its counts, by the built-in rarities, or not at all."""

import math
from functools import cached_property, lru_cache

from wordwalk.words import built_in
from wordwalk.words.wordlist import WordList, background, sample

STEPS_PER_E = 1000  # Counts that differ by a thousandth still rank apart.
RARE_SHARE = 1e-6  # Of all the uses that a foreign list counts.


class Rarities:
    def __init__(self, words: WordList) -> None:
        self._background = background(words)
        self._sample = sample(words, 500) if self._background.origin == "given" else []

    @cached_property
    def is_english(self) -> bool:
        """Whether the list is English: half of a sample is known, or a tenth of it is everyday."""
        if not (words := [w for w in self._sample if len(w) > 2 and w.isalpha()]):
            return self._background.origin != "given"
        if sum(not word.isascii() for word in words) > len(words) * 0.03:
            return False
        known = [rarity for rarity in map(built_in.rarity, words) if rarity != built_in.UNKNOWN]
        everyday = sum(rarity < built_in.RARE for rarity in known)
        return len(known) >= len(words) / 2 or (len(words) > 200 and everyday > len(words) / 10)

    @property
    def has_counts(self) -> bool:
        return self._count_range is not None

    def rarity(self, word: str) -> int:
        """Return a word's rarity, which is 1 for the commonest words and more for rarer ones."""
        if self._count_range:
            least, most, _ = self._count_range
            count = max(self._background.counts.get(word, 0), least / 2)
            return 1 + round(STEPS_PER_E * (math.log(most) - math.log(count)))
        if not self.is_english:
            return 1
        rarity = built_in.rarity(word)
        return min(rarity, built_in.RARE - 1) if word in self._background.accepted else rarity

    def is_rare(self, word: str) -> bool:
        """Return whether the word is known to be rare. It is not if nothing shows either way."""
        if word in self._background.accepted:
            return False
        if self.is_english:
            return built_in.is_rare(word)
        if self._count_range:
            return self._background.counts.get(word, 0) < RARE_SHARE * self._count_range[2]
        return False

    def is_risky(self, word: str) -> bool:
        """Return whether a puzzle's editor may refuse the word. A day's own words are never so."""
        return self._background.origin != "puzzle" and self.is_rare(word)

    @cached_property
    def _count_range(self) -> tuple[float, float, float] | None:
        """The least count, the greatest and their total; or None if counts tell no words apart."""
        counts = self._background.counts.values()
        usable = [count for count in counts if 1e-300 < count < 1e300]
        if not usable or min(counts) == max(counts) or max(counts) >= 1e300:
            return None
        return min(usable), max(usable), sum(usable)


rarities_of = lru_cache(maxsize=4)(Rarities)
