"""The built-in words, and how rare each is."""

import re
from collections.abc import Iterator
from functools import cache

from wordwalk.clock import off_the_clock

RARE = 14  # From this rarity on, a word is marked as rare.
UNKNOWN = 1000  # The rarity of a word that the built-in list lacks.

CORE, ADDED = "words.txt", "added_words.txt"

_met: dict[str, int] = {}


def rarity(word: str) -> int:
    """1 for the commonest words, and more for rarer ones.

    >>> rarity("house") < rarity("sumac")
    True
    """
    return _met.get(word) or built_in_rarities().get(word, UNKNOWN)


def is_rare(word: str) -> bool:
    """Whether a puzzle's editor may well refuse it.

    >>> is_rare("house"), is_rare("ferial")
    (False, True)
    """
    return rarity(word) >= RARE


def built_in_matches(pattern: re.Pattern[str]) -> Iterator[str]:
    """Their rarities are noted on the way, which spares a daily solve a table of all the words."""
    for level, words in (*sections(CORE), *sections(ADDED)):
        found = pattern.findall("\n" + words)
        _met.update(dict.fromkeys(found, level))
        yield from found


@cache
@off_the_clock()
def built_in_rarities() -> dict[str, int]:
    rarities: dict[str, int] = {}
    for level, words in (*sections(CORE), *sections(ADDED)):
        rarities.update(dict.fromkeys(words.split(), level))
    return rarities


@cache
def sections(name: str) -> list[tuple[int, str]]:
    """Each rarity, with its words as lines. In the file, a line such as `#12` begins a section."""
    import pkgutil  # Slow to load, and --help needs none of this.

    text = (pkgutil.get_data("wordwalk_data", name) or b"").decode()
    parts = (section.partition("\n") for section in text.split("#")[1:])
    return [(int(level), words) for level, _, words in parts]
