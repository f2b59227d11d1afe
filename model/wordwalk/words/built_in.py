"""The built-in words, and how rare each is."""

import re
from collections.abc import Iterator
from functools import cache

from wordwalk.clock import off_the_clock

RARE = 14  # From this rarity on, a word is marked as rare.
UNKNOWN = 1000  # The rarity of a word that the built-in list lacks.

FILES = "words.txt", "added_words.txt"

_met: dict[str, int] = {}


def rarity(word: str) -> int:
    """Return a word's rarity, which is 1 for the commonest words and more for rarer ones.

    >>> rarity("house") < rarity("sumac")
    True
    """
    return _met.get(word) or built_in_rarities().get(word, UNKNOWN)


def is_rare(word: str) -> bool:
    """Return whether the word is so rare that a puzzle's editor may well refuse it.

    >>> is_rare("house"), is_rare("ferial")
    (False, True)
    """
    return rarity(word) >= RARE


def built_in_matches(pattern: re.Pattern[str]) -> Iterator[str]:
    """Yield the built-in words that match.

    Their rarities are noted on the way, which spares a daily solve a table of all the words.
    """
    for level, words in sections():
        found = pattern.findall("\n" + words)
        _met.update(dict.fromkeys(found, level))
        yield from found


@cache
@off_the_clock()
def built_in_rarities() -> dict[str, int]:
    rarities = {}
    for level, words in sections():
        rarities.update(dict.fromkeys(words.split(), level))
    return rarities


@cache
def sections() -> list[tuple[int, str]]:
    """Return each rarity with its words as lines. In the files, a line such as `#12` gives one."""
    import pkgutil  # Slow to load, and --help needs none of this.

    text = b"".join(pkgutil.get_data("wordwalk_data", name) or b"" for name in FILES).decode()
    parts = (section.partition("\n") for section in text.split("#")[1:])
    return [(int(level), words) for level, _, words in parts]
