"""The order in which the parts of a line stand, where some are written from right to left."""

import re
import unicodedata
from itertools import pairwise

# Left to right, right to left, a number, and what may stand inside a number.
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "CS": "."}
_NUMBER = r"9+(?:\.9+)*"


def starts_on_the_right(text: str) -> bool:
    """A line has the direction of its first letter."""
    return not text.isascii() and _kinds(text).lstrip(" 9.").startswith("R")


def runs(text: str) -> list[tuple[str, bool]]:
    """The parts of a line from left to right, each with whether it is read from the right.

    >>> runs("to שלום 12 אב.")
    [('to ', False), (' אב', True), ('12', False), ('שלום ', True), ('.', False)]
    """
    if starts_on_the_right(text):
        return _split(text, rf"L(?:[^R]*[L9])?|{_NUMBER}", inside=False)[::-1]
    parts = _split(text, r"R(?:[^L]*[R9])?", inside=True)
    return [
        run for part, is_right in parts for run in (runs(part) if is_right else [(part, False)])
    ]


def _split(text: str, pattern: str, inside: bool) -> list[tuple[str, bool]]:
    """The parts whose kinds match have the direction `inside`, and the rest have the other."""
    edges = [
        0,
        *(at for found in re.finditer(pattern, _kinds(text)) for at in found.span()),
        len(text),
    ]
    parts = (text[start:end] for start, end in pairwise(edges))
    return [(part, inside == (n % 2 == 1)) for n, part in enumerate(parts) if part]


def _kinds(text: str) -> str:
    kinds = " "
    for kind in map(unicodedata.bidirectional, text):
        kinds += (
            kinds[-1] if kind == "NSM" else _KINDS.get(kind, " ")
        )  # A mark goes with its letter.
    return kinds[1:]
