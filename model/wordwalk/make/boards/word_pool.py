"""The words around which a new board may be built."""

import re
from collections import Counter
from collections.abc import Iterable
from heapq import nsmallest
from itertools import chain

from wordwalk.boxed.constraints import RULES, CrossesSides
from wordwalk.errors import Impossible
from wordwalk.solving.statement import Statement
from wordwalk.words.accents import Respell
from wordwalk.words.built_in import RARE, rarity
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import BEYOND_ASCII, is_letter
from wordwalk.words.wordlist import WordList, matching

PLENTY = 500  # With fewer everyday words than this, a list is drawn on more widely.
COMMONEST = 10_000  # Words, of a list that has counts.
LONGEST_UNRANKED = 10  # Letters. Where nothing else tells, long words are the obscure ones.
STRAY_LETTER = 0.0005  # A letter with a smaller share of a foreign list comes from loan words.


def unplayable_pair(walk: str) -> str:
    """Return a doubled letter of this walk, if the rules forbid a step within one side."""
    found = re.search(r"(.)\1", walk) if CrossesSides in RULES else None
    return found[0] if found else ""


def word_pool(
    words: WordList, letters: int, walk: Respell, house: Statement, wide: bool
) -> dict[str, str]:
    """Return the walks of the list's most familiar words, each with the word itself."""
    rarities = rarities_of(words)
    alphabet = "a-z" if rarities.is_english else f"a-z{BEYOND_ASCII}"
    listed = matching(words, f"[{alphabet}]{{3,}}")
    if not rarities.is_english:
        uses = Counter(walk("".join(listed)))
        usual = {c for c, n in uses.items() if is_letter(c) and n >= STRAY_LETTER * uses.total()}
        listed = [word for word in listed if usual.issuperset(walk(word))]
    for rule in house.on_each:
        listed = list(filter(rule.holds, listed))
    choices: Iterable[list[str]]
    if rarities.has_counts:
        choices = [sorted(nsmallest(COMMONEST, listed, key=rarities.rarity))]
    elif rarities.is_english:
        # The most familiar words suit a daily board; a larger one needs their inflections too,
        # and a given word needs a `wide` choice of partners.
        ceilings = (6 if wide else 3 if letters <= 12 else 4, RARE - 1)
        choices = ([word for word in listed if rarity(word) <= most] for most in ceilings)
    else:
        choices = [[word for word in listed if len(word) <= LONGEST_UNRANKED]]
    for choice in chain(choices, [listed]):
        pool = {walk(word): word for word in choice if not unplayable_pair(walk(word))}
        if len(pool) >= PLENTY:
            break
    if not pool:
        raise Impossible("the word list has no word that a board could hold")
    return pool
