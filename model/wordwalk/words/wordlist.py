"""Word lists."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from wordwalk.words.grades import built_in_rarities
from wordwalk.words.spelling import normalize, several


class WordList:
    """A set of words. Case, duplicates and surrounding spaces do not matter."""

    def __init__(self, words: Iterable[str]) -> None:
        # One string, because a regular expression filters it far faster than a loop could.
        self._text = normalize("\n".join(several(words)))
        if not self._text.isascii() or any(space in self._text for space in " \t\r\v\f"):
            self._text = "\n".join(map(str.strip, self._text.split("\n")))

    @staticmethod
    @cache
    def built_in() -> "WordList":
        """The list that ships with wordwalk."""
        return WordList(built_in_rarities())

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(self._text.split("\n")) - {""}

    def __contains__(self, word: str) -> bool:
        return normalize(word) in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._words))

    def __len__(self) -> int:
        return len(self._words)


def as_word_list(words: Iterable[str] | None) -> WordList:
    """Whatever a caller gave as a word list. None stands for the built-in one."""
    if words is None:
        return WordList.built_in()
    return words if isinstance(words, WordList) else WordList(words)


def matching(words: WordList, pattern: str) -> list[str]:
    """The words that match the pattern whole, in alphabetical order."""
    return sorted(dict.fromkeys(re.findall(f"(?m)^{pattern}$", words._text)))  # noqa: SLF001
