"""Word lists, and what is known of where they came from."""

import copy
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import compress
from operator import ne
from typing import Literal

from wordwalk.words.built_in import built_in_matches, sections
from wordwalk.words.spelling import is_turkish, lower_turkish_i, normalize, normalize_all, several

Origin = Literal["built-in", "puzzle", "given"]


@dataclass(frozen=True)
class Background:
    origin: Origin = "given"
    """Where the list came from. `puzzle` is a published puzzle's own, which its editor accepts."""
    counts: Mapping[str, float] = field(default_factory=dict)
    """How often each word is used, if the list says."""
    accepted: frozenset[str] = frozenset()
    """Words that the player vouches for."""


class WordList:
    """A set of words. Case, duplicates and surrounding spaces do not matter."""

    def __init__(self, words: Iterable[str]) -> None:
        # One string, because a regular expression filters it far faster than a loop could.
        text = "\n".join(several(words))
        self._text = normalize(lower_turkish_i(text) if is_turkish(text) else text)
        if not self._text.isascii() or any(space in self._text for space in " \t\r\v\f"):
            self._text = "\n".join(map(str.strip, self._text.split("\n")))
        self._background = Background()

    @staticmethod
    @cache
    def built_in() -> "WordList":
        """Return the list that ships with wordwalk."""
        return from_origin("built-in", (text for _, text in sections()))

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(self._text.split("\n")) - {""}

    def __contains__(self, word: str) -> bool:
        return normalize(word) in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._words))

    def __len__(self) -> int:
        return len(self._words)


# These are functions, since a method of WordList would be public, and so a promise.
# ruff: noqa: SLF001


def as_word_list(words: Iterable[str] | None) -> WordList:
    """Return a caller's words as a `WordList`. None stands for the built-in one."""
    if words is None:
        return WordList.built_in()
    return words if isinstance(words, WordList) else WordList(words)


def from_origin(origin: Origin, words: Iterable[str]) -> WordList:
    listed = WordList(words)
    listed._background = Background(origin)
    return listed


def counted_list(entries: Iterable[tuple[str, float]]) -> WordList:
    """Return a list that knows how often each word is used. Spellings of one word add up."""
    spellings, numbers = zip(*entries, strict=True)
    listed = WordList(spellings)
    counts: dict[str, float] = {}
    for word, count in zip(listed._text.split("\n"), numbers, strict=True):
        counts[word] = counts.get(word, 0) + count
    listed._background = Background(counts=counts)
    return listed


def accepting(words: WordList, more: Iterable[str]) -> WordList:
    """Return a copy of the list, with some more words that the player vouches for."""
    if not (added := frozenset(normalize_all(more))):
        return words
    longer = copy.copy(words)
    vars(longer).pop("_words", None)
    longer._text = "\n".join([words._text, *sorted(added)])
    longer._background = replace(words._background, accepted=words._background.accepted | added)
    return longer


def background(words: WordList) -> Background:
    return words._background


def matching(words: WordList, pattern: str) -> list[str]:
    """Return the words that match the whole pattern, in alphabetical order."""
    # A pattern that begins with a character is sought twice as fast as one that begins with ^.
    line = re.compile(f"(?m)\n({pattern})$")
    if words._background.origin == "built-in":
        accepted = line.findall("\n".join(["", *words._background.accepted]))
        found = sorted([*built_in_matches(line), *accepted])
    else:
        found = sorted(line.findall("\n" + words._text))
    # Repeats now lie together, and comparing neighbours is quicker than hashing every word.
    return list(compress(found, map(ne, found, [None, *found])))


def sample(words: WordList, size: int) -> list[str]:
    """Return about `size` words from all over the list, without splitting all of it."""
    text = words._text
    if len(text) < 20 * size:
        return list(filter(None, text.split("\n")))
    next_line = re.compile(r"\n(.+)").search
    return [
        found[1] for at in range(0, len(text), len(text) // size) if (found := next_line(text, at))
    ]
