"""Loose text, as it is printed around a grid or typed in a box: headings, and words on a line."""

import re

from wordwalk.readers.files.cells import BULLET, undressed
from wordwalk.readers.lists.separators import COLON, DASH, SCRIPT, Separator
from wordwalk.readers.lists.table import Entry

LIST_HEADING = re.compile(
    r"\b(words|word ?(list|bank)|vocabulary|find|clues?)\b|^\W*word\W*$", re.I
)
KEY_HEADING = re.compile(r"\b(keys?|answers?|solutions?)\b", re.I)

_INSTRUCTION = re.compile(r"\b(words|letters|find|circle|hidden|directions?|puzzle|grid)\b", re.I)
_BETWEEN_ENTRIES = Separator("", r"[,;|\t•·☐□，、；،]|\s{2,}|\s/\s|(?<!\S)[0-9]+[.)](?![0-9])")
_ONE_TAB = Separator("", r"^[^\t]*(\t)[^\t]*$", is_before_a_clue=True)


def is_instruction(text: str) -> bool:
    """Return whether the text is a sentence such as `Find the words below`."""
    return len(text.split()) > 3 and _INSTRUCTION.search(text) is not None


def split_line(line: str) -> list[str]:
    """Return the texts between a line's commas, bullets and wide gaps."""
    pieces = (undressed(piece).removesuffix(".") for piece in _BETWEEN_ENTRIES.pieces(line))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def entries_on(line: str) -> list[Entry]:
    """Return one entry with its clue, or else the entries between the line's commas.

    >>> [entry.word for entry in entries_on("1. cat   2. polar bear")]
    ['cat', 'polar bear']
    >>> [entry[:2] for entry in entries_on("oven - it bakes, and roasts")]
    [('oven', 'it bakes, and roasts')]
    """
    line = BULLET.sub("", line).strip()
    for separator in (_ONE_TAB, COLON, DASH, SCRIPT):
        word, *clue = map(undressed, separator.pieces(line))
        if word and clue:
            return [Entry(word, clue[0])]
    return (
        [Entry(undressed(line))]
        if re.fullmatch('"[^"]+"', line)
        else list(map(Entry, split_line(line)))
    )
