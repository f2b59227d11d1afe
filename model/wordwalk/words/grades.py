"""The built-in words, and how rare each is."""

from functools import cache

from wordwalk.clock import off_the_clock

RARE = 14  # From this rarity on, a word is marked as rare.
UNKNOWN = 1000  # The rarity of a word that the built-in list lacks.


def rarity(word: str) -> int:
    """1 for the commonest words, and more for rarer ones."""
    return built_in_rarities().get(word, UNKNOWN)


def is_rare(word: str) -> bool:
    return rarity(word) >= RARE


@cache
@off_the_clock()
def built_in_rarities() -> dict[str, int]:
    """Read words.txt, in which a line such as `#12` gives the rarity of the words below it."""
    import pkgutil  # Slow to load, and --help needs none of this.

    rarities: dict[str, int] = {}
    text = (pkgutil.get_data("wordwalk_data", "words.txt") or b"").decode()
    for section in text.split("#")[1:]:
        level, *words = section.split()
        rarities.update(dict.fromkeys(words, int(level)))
    return rarities
