"""A word as the letters of one puzzle spell it."""

import re
import unicodedata
from collections.abc import Callable, Collection

Respell = Callable[[str], str]

# Accents, and the vowel points of Hebrew and Arabic. An Indic vowel sign is no accent.
_LAST_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]$")
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "œ": "oe", "æ": "ae", "ß": "ss"}


def without_accents(kept: Collection[str]) -> Respell:
    """Return a function that drops a word's accents, except from the letters in `kept`."""
    table = _Plainer(kept)
    return lambda word: word if word.isascii() else word.translate(table) or word


def with_umlauts_spelled_out(word: str) -> str:
    """Return a word in small letters with ä, ö and ü as ae, oe and ue, as German writes them."""
    return word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


class _Plainer(dict[int, str]):
    def __init__(self, kept: Collection[str]) -> None:
        self._kept = {*kept, "й"}  # That is a letter of its own, and no и with an accent.

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        # One accent at a time, so that a puzzle with ê takes ế as that.
        while letter not in self._kept and _LAST_ACCENT.search(parts := _apart(letter)):
            letter = unicodedata.normalize("NFC", parts[:-1])
        self[code] = letter if letter in self._kept else _PLAIN.get(letter, letter)
        return self[code]


def _apart(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)
