"""Which answers are best. A word has a weight, and the lightest chain comes first."""

from collections.abc import Callable
from typing import Literal

from wordwalk.errors import InputError
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import WordList

Sort = Literal["common", "short"]
Weigh = Callable[[str], int]  # From a word to its weight.

POINT = 1 << 36  # One point of rarity outweighs any number of letters.


def weigher(sort: Sort, words: WordList) -> Weigh:
    """Return a function that gives a word's weight. The best answer is the lightest."""
    if sort == "common":
        rarity = rarities_of(words).rarity
        return lambda word: rarity(word) * POINT + len(word)
    if sort == "short":
        return len
    raise InputError(f"unknown sort {sort!r}; choose common or short")
