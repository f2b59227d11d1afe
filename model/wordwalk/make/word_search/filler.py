"""The letters between the hidden words, and what they must not spell."""

import pkgutil
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from random import Random
from string import ascii_lowercase

from wordwalk.content.language import ENGLISH, language_of
from wordwalk.errors import InputError, quoted
from wordwalk.make.word_search.outline import Word
from wordwalk.words.spelling import Letters, bare_letters, clusters, script_of, several
from wordwalk.words.wordlist import WordList

# The letters that all of a script's main languages have. The words add their own.
ALPHABETS = {
    "LATIN": ascii_lowercase,
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзклмнопрстуфхцчш",
}
FEW = 5  # Letters.
FEWEST_DIGITS = 0.15  # How often a digit that is drawn for the filler is kept, at least.
LIKENESS = 0.85  # The share of hard filler that is drawn from the words' own letters.


class Filler:
    def __init__(self, words: Sequence[Word], hard: bool, random: Random) -> None:
        self._words = words
        self._hard = hard
        self._random = random
        self._spelled = [letter for word in words for letter in word]
        scripts = set(map(script_of, self._spelled))
        known = "".join(ALPHABETS.get(script, "") for script in scripts)
        letters = {*known, *self._spelled}
        if len(letters) < FEW:  # Any filler of so few letters would spell the words again.
            near = {chr(ord(letter[0]) + step) for letter in letters for step in range(-4, 5)}
            letters.update(filter(str.isalpha, near))
            self._hard = False
        self._alphabet = sorted(letters)
        digits = sum(map(str.isdigit, self._spelled)) / len(self._spelled)
        self._digit_odds = max(digits, FEWEST_DIGITS)

    def letter(self) -> str:
        alike = self._hard and self._random.random() < LIKENESS
        letter = self._random.choice(self._spelled if alike else self._alphabet)
        is_dropped = letter.isdigit() and self._random.random() > self._digit_odds
        return self.letter() if is_dropped else letter

    def near_misses(self) -> list[Word]:
        """Return, for a hard puzzle, some words' beginnings that end in a wrong letter."""
        long = [word for word in self._words if len(word) > 3 and self._hard]
        misses: list[Word] = []
        for word in self._random.sample(long, (len(long) + 1) // 2):
            start = word[: self._random.randint(3, len(word) - 1)]
            if others := [c for c in self._spelled if c != word[len(start)]]:
                misses.append([*start, self._random.choice(others)])
        return misses


@cache
def blocked_words() -> WordList:
    """Return the English slurs and obscenities that no puzzle may spell."""
    return WordList([(pkgutil.get_data("wordwalk_data", "blocked_words.txt") or b"").decode()])


def spelled_out(words: WordList) -> tuple[Letters, ...]:
    """Return each word as the tiles that a grid would have for it."""
    return tuple(tuple(word if word.isascii() else clusters(word)) for word in words)


def words_to_avoid(given: Iterable[str]) -> tuple[str, ...]:
    """Return a user's words to avoid, and refuse any that is only one letter."""
    for word in (words := tuple(several(given))):
        if len(bare_letters(word)) < 2:
            raise InputError(f"a word to avoid has two letters or more, unlike {quoted(word)}")
    return words


@lru_cache(maxsize=8)
def avoided_words(language: str, further: tuple[str, ...]) -> WordList:
    """Return the blocked words, the language's rude ones and `further`, also without accents."""
    own = language_of(language)
    words = [*ENGLISH.words_to_avoid(), *own.words_to_avoid(), *further]
    spelled = ("".join(bare_letters(text)) for word in words for text in (word, own.plain(word)))
    return WordList([*blocked_words(), *spelled])
