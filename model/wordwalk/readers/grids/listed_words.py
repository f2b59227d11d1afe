"""The list of words to find, among the text around a grid."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordwalk.readers.files.text import has_letter
from wordwalk.readers.grids.choice import GridText
from wordwalk.readers.grids.lines import Lines
from wordwalk.readers.printed import (
    KEY_HEADING,
    LIST_HEADING,
    entries_on,
    is_instruction,
    split_line,
)


def listed_words(reading: GridText) -> list[str]:
    """Return the words under a heading, or else those beside, below or above the grid."""
    beside = [replace(line, raw=text, gap=0) for line, text in reading.beside]
    above = reading.above
    below = reading.below
    if beside:  # A list beside the grid may begin above it, and be longer than it.
        end = next((n for n, line in enumerate(below) if line.gap), len(below))
        beside += below[:end]
    for lines in (beside, below, above + beside):
        for n, line in enumerate(lines):
            if _announces(LIST_HEADING, lines, n) and not _announces(KEY_HEADING, lines, n):
                rest = "" if _is_instruction(line.raw) else line.raw.partition(":")[2]
                if words := list(_entries([replace(line, raw=rest), *lines[n + 1 :]])):
                    return words
    parts = (list(_entries(lines)) for lines in (beside, below, _without_title(above)))
    return next(filter(None, parts), [])


def _announces(heading: re.Pattern[str], lines: Lines, n: int) -> bool:
    """Return whether line `n` is this heading.

    A listed word may itself be KEY or FIND, so a heading must have a colon or open a paragraph.
    """
    text, colon, _ = lines[n].raw.partition(":")
    opens = n == 0 or lines[n].number > lines[n - 1].number + 1
    return bool(heading.search(text) and (colon or (opens and len(split_line(text)) == 1)))


def _is_instruction(line: str) -> bool:
    """Return whether what follows the line's colon says how words run, and lists none."""
    head, _, rest = line.partition(":")
    ways = re.findall(r"(?i)\b(?:right|down|across|diagonal|backward|vertical|horizontal)", rest)
    return is_instruction(head) and len(ways) > 1 and not rest.isupper()


def _entries(lines: Lines) -> Iterator[str]:
    for n, line in enumerate(lines):
        if _announces(KEY_HEADING, lines, n) and (n or ":" in line.raw or " " in line.raw.strip()):
            return
        words = [entry.word for entry in entries_on(line.raw.replace("\t", ","))]
        is_list = line.raw.isupper() and len(words) > 1
        if not re.search(":|_{3}", line.raw) and (is_list or not any(map(is_instruction, words))):
            yield from (word for word in words if has_letter(word) and not _is_tiles(word))


def _is_tiles(entry: str) -> bool:
    """Return whether an entry is really a row of a key, or labels."""
    return all(len(p) == 1 or re.fullmatch(r"\D?\d+\W*|\..*|.*\.\..*", p) for p in entry.split())


def _without_title(above: Lines) -> Lines:
    is_apart = len(above) == 1 or (above and (above[0].is_title or above[1].gap))
    return above[1:] if is_apart and len(split_line(above[0].raw)) == 1 else above
