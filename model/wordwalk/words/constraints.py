"""Constraints on single words, for either puzzle."""

import fnmatch
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from wordwalk.errors import counted, quoted
from wordwalk.solving.constraint import OnEach
from wordwalk.words.accents import Respell
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import split_letters
from wordwalk.words.wordlist import WordList


@dataclass(frozen=True)
class MinLength(OnEach):
    least: int
    option = "--min-length {least}"

    def holds(self, word: str) -> bool:
        return len(word) >= self.least

    def __str__(self) -> str:
        return f"each word has at least {counted(self.least, 'letter')}"


@dataclass(frozen=True)
class Exclude(OnEach):
    word: str
    option = "--exclude {word}"

    def holds(self, word: str) -> bool:
        return word != self.word

    def __str__(self) -> str:
        return f"{quoted(self.word)} is not used"


@dataclass(frozen=True)
class Everyday(OnEach):
    words: WordList
    chosen: Collection[str] = ()
    """Words that the player asked for, which may be rare."""
    option = "--everyday"

    @cached_property
    def _is_rare(self) -> Callable[[str], bool]:
        return rarities_of(self.words).is_rare

    def holds(self, word: str) -> bool:
        return word in self.chosen or not self._is_rare(word)

    def __str__(self) -> str:
        return "no word is rare, other than those asked for" if self.chosen else "no word is rare"


@dataclass(frozen=True)
class Matches(OnEach):
    """Each word fits a pattern, in which `?` is one letter and `*` is any number of them."""

    pattern: str
    fold: Respell
    """The function that makes two spellings of a letter alike."""

    @cached_property
    def _matches(self) -> Callable[[str], object]:
        pattern = _one_character_each(self.fold(self.pattern)).replace("[", "[[]")
        return re.compile(fnmatch.translate(pattern)).match

    def holds(self, word: str) -> bool:
        return bool(self._matches(word if word.isascii() else _one_character_each(self.fold(word))))

    def __str__(self) -> str:
        return f"each word fits {quoted(self.pattern)}"


_stand_ins: dict[str, str] = {}


def _one_character_each(text: str) -> str:
    """Return the text with one private character for each letter that has vowel signs."""
    return "".join(
        _stand_ins.setdefault(letter, chr(0xF0000 + len(_stand_ins))) if letter[1:] else letter
        for letter in split_letters(text)
    )
