"""Word lists."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

from wordwalk.words.grades import built_in_rarities
from wordwalk.words.spelling import is_turkish, lower_turkish_i, normalize, several


class WordList:
    """A set of words. Case, duplicates and surrounding spaces do not matter."""

    def __init__(self, words: Iterable[str]) -> None:
        # One string, because a regular expression filters it far faster than a loop could.
        text = "\n".join(several(words))
        self._text = normalize(lower_turkish_i(text) if is_turkish(text) else text)
        self._counts: dict[str, float] = {}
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


def counted_list(entries: Iterable[tuple[str, float]]) -> WordList:
    """A list that knows how often each word is used. Spellings of one word add up."""
    spellings, counts = zip(*entries, strict=True)
    words = WordList(spellings)
    for word, count in zip(words._text.split("\n"), counts, strict=True):  # noqa: SLF001
        words._counts[word] = words._counts.get(word, 0) + count  # noqa: SLF001
    return words


def counts_of(words: WordList) -> Mapping[str, float]:
    """Empty for a list without counts."""
    return words._counts  # noqa: SLF001


def matching(words: WordList, pattern: str) -> list[str]:
    """The words that match the pattern whole, in alphabetical order."""
    return sorted(dict.fromkeys(re.findall(f"(?m)^{pattern}$", words._text)))  # noqa: SLF001
