"""Words as people type them, paste them, or pipe them from wordwalk itself."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from wordwalk.readers.files.source import inline_text, is_day

_JOINTS = {"-", "–", "—", ">", "->", "→", "=>", "+"}


def split_words(texts: Iterable[str]) -> Iterator[str]:
    """The words of an answer, each as soon as its text arrives. `*` is the mark of a rare one."""
    for text in texts:
        for word in text.replace(",", " ").split():
            if word not in _JOINTS:
                yield word.removesuffix("*") or word


def board_in_pieces(arguments: list[str]) -> int:
    """How many arguments are really the sides of one board, typed with spaces; else 0."""
    seen: set[str] = set()

    def is_side(argument: str) -> bool:
        side = argument.strip(",-/").lower()
        is_new = (side.isalpha() or not side) and len(set(side) - seen) == len(side)
        seen.update(side)
        return is_new

    sides = list(takewhile(is_side, arguments))
    is_whole = bool(sides) and (len(sides[0]) == 12 or is_day(sides[0]))
    return len(sides) if len(sides) > 2 and not is_whole and inline_text(sides[0]) else 0


def grid_in_pieces(arguments: list[str]) -> int:
    """The same for the rows of a square grid, none of which could be a word in the first."""
    first = arguments[0].lower()
    rows = arguments[1 : len(first)]
    is_square = len(first) > 2 and len(rows) + 1 == len(first) and inline_text(arguments[0])
    are_rows = all(len(row) == len(first) and set(row.lower()) - set(first) for row in rows)
    return len(first) if is_square and are_rows and re.fullmatch(r"[^\W\d_]+", first) else 0
