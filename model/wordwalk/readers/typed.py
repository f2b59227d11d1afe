"""Words as people type them, paste them, or pipe them from wordwalk itself."""

import re
from collections.abc import Iterable, Iterator

from wordwalk.errors import InputError, quoted
from wordwalk.grid.moves import Size
from wordwalk.readers.files.source import inline_text

_JOINTS = {"-", "–", "—", ">", "->", "→", "=>", "+"}


def split_words(texts: Iterable[str]) -> Iterator[str]:
    """Yield the words of an answer as their text arrives, without the `*` of a rare one."""
    for text in texts:
        for word in text.replace(",", " ").split():
            if word not in _JOINTS:
                yield word.removesuffix("*") or word


def grid_in_pieces(arguments: list[str]) -> int:
    """Return how many arguments are really the rows of one square grid, or else 0."""
    first = arguments[0].lower()
    rows = arguments[1 : len(first)]
    is_square = len(first) > 2 and len(rows) + 1 == len(first) and inline_text(arguments[0])
    are_rows = all(len(row) == len(first) and set(row.lower()) - set(first) for row in rows)
    return len(first) if is_square and are_rows and re.fullmatch(r"[^\W\d_]+", first) else 0


def typed_size(text: str) -> Size:
    """Return the rows and columns of a size such as `12` or `12x15`."""
    if not (found := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×*,]\s*([0-9]{1,9})\s*)?", text)):
        raise InputError(f"a size is a number, or rows x columns such as 12x15, not {quoted(text)}")
    return int(found[1]), int(found[2] or found[1])
