"""The orders in which the words found in a grid can be listed."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from wordwalk.errors import OutOfTime
from wordwalk.grid.find import Found
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import split_letters
from wordwalk.words.wordlist import WordList

Order = Literal["alphabet", "long", "common"]


def in_order(
    found: Iterator[Found], order: Order, words: WordList, limit: int | None
) -> Iterator[Found]:
    """Yield the found words in this order, and ties by alphabet.

    If the search is cut short, the words that it found come before the error.
    """
    limit = limit and min(limit, sys.maxsize)
    if order == "alphabet":
        yield from islice(found, limit)
        return
    key = rarities_of(words).rarity if order == "common" else _shortness
    hits: list[Found] = []
    try:
        hits.extend(found)
    except OutOfTime:
        yield from in_order(iter(hits), order, words, limit)
        raise
    yield from sorted(hits, key=lambda hit: key(hit.word))[:limit]


def _shortness(word: str) -> int:
    return -len(split_letters(word))
