"""The letters between the hidden words, and what they must not spell."""

import pkgutil
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from string import ascii_lowercase

from wordwalk.made.language import ENGLISH, language_of
from wordwalk.make.word_search.outline import Word
from wordwalk.words.spelling import bare_letters, script_of
from wordwalk.words.wordlist import WordList

# The letters that all of a script's main languages have. The words add their own.
ALPHABETS = {
    "LATIN": ascii_lowercase,
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзклмнопрстуфхцчш",
}
FEW = 5  # Letters.
LIKENESS = 0.85  # The share of hard filler that is drawn from the words' own letters.


class Filler:
    def __init__(self, words: Sequence[Word], hard: bool, random: Random) -> None:
        self._words, self._hard, self._random = words, hard, random
        self._spelled = [letter for word in words for letter in word]
        scripts = set(map(script_of, self._spelled))
        known = "".join(ALPHABETS.get(script, "") for script in scripts)
        self._alphabet = sorted({*known, *self._spelled})

    def letter(self) -> str:
        alike = self._hard and self._random.random() < LIKENESS
        return self._random.choice(self._spelled if alike else self._alphabet)

    def widen(self) -> None:
        """A word or two of an unknown script give so few letters that any filler spells them."""
        if len(self._alphabet) < FEW:
            near = {chr(ord(t[0]) + step) for t in self._alphabet for step in range(-4, 5)}
            self._alphabet = sorted({*self._alphabet, *filter(str.isalpha, near)})
            self._hard = False

    def near_misses(self) -> list[Word]:
        """For hard puzzles: words that begin well, and then go wrong."""
        long = [word for word in self._words if len(word) > 3 and self._hard]
        misses: list[Word] = []
        for word in self._random.sample(long, (len(long) + 1) // 2):
            start = word[: self._random.randint(3, len(word) - 1)]
            if others := [c for c in self._spelled if c != word[len(start)]]:
                misses.append([*start, self._random.choice(others)])
        return misses


@cache
def blocked_words() -> WordList:
    """English slurs and obscenities."""
    return WordList([(pkgutil.get_data("wordwalk_data", "blocked_words.txt") or b"").decode()])


@lru_cache(maxsize=8)
def avoided_words(language: str, further: tuple[str, ...]) -> WordList:
    """The blocked words, and what else a class would spot, with or without accents."""
    own = language_of(language)
    words = [*ENGLISH.words_to_avoid(), *own.words_to_avoid(), *further]
    spelled = ("".join(bare_letters(text)) for word in words for text in (word, own.plain(word)))
    return WordList([*blocked_words(), *spelled])
