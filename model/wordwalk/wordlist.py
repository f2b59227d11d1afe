"""Word lists, and how rare the built-in one says each word is."""

import pkgutil
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from wordwalk.errors import InputError

RARE = 14  # From this rarity on, a word is marked as rare.
UNKNOWN = 1000  # The rarity of a word that the built-in list lacks.


def normalize(text: str) -> str:
    """The one form in which words are compared and printed."""
    return unicodedata.normalize("NFC", text.strip().lower())


def normalize_all(words: Iterable[str]) -> Iterator[str]:
    """Each word normalized as it arrives, without the blank ones."""
    return filter(None, map(normalize, _several(words)))


def _several(words: Iterable[str]) -> Iterable[str]:
    if isinstance(words, str):
        raise InputError("expected several words, such as a list, not one string")
    return words


class WordList:
    """A set of words. Case, duplicates and surrounding spaces do not matter."""

    def __init__(self, words: Iterable[str]) -> None:
        # One string, because a regular expression filters it far faster than a loop could.
        self._text = normalize("\n".join(_several(words)))
        if not self._text.isascii() or any(space in self._text for space in " \t\r\v\f"):
            self._text = "\n".join(map(str.strip, self._text.split("\n")))

    @staticmethod
    @cache
    def built_in() -> "WordList":
        """The list that ships with wordwalk."""
        return WordList(_rarities())

    def _matching(self, pattern: str) -> list[str]:
        """The words that match the pattern whole, in alphabetical order."""
        return sorted(dict.fromkeys(re.findall(f"(?m)^{pattern}$", self._text)))

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(self._text.split("\n")) - {""}

    def __contains__(self, word: str) -> bool:
        return normalize(word) in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._words))

    def __len__(self) -> int:
        return len(self._words)


def rarity(word: str) -> int:
    """1 for the commonest words, and more for rarer ones."""
    return _rarities().get(word, UNKNOWN)


def is_rare(word: str) -> bool:
    return rarity(word) >= RARE


@cache
def _rarities() -> dict[str, int]:
    """Read words.txt, in which a line such as `#12` gives the rarity of the words below it."""
    rarities: dict[str, int] = {}
    text = (pkgutil.get_data("wordwalk_data", "words.txt") or b"").decode()
    for section in text.split("#")[1:]:
        level, *words = section.split()
        rarities.update(dict.fromkeys(words, int(level)))
    return rarities
