"""A list that is written a line at a time."""

import re
from collections.abc import Iterable

from wordwalk.errors import Tell, some_of
from wordwalk.readers.lists.entry import (
    BEFORE_A_CLUE,
    BULLET,
    NUMBER,
    Entry,
    Lines,
    entries_on,
    has_decimal_commas,
    is_instruction,
    is_phrase,
    number_in,
)

SAMPLE = 200  # Lines that are enough to judge a list by.

_LABEL = re.compile(r"(?i)\s*(words?|find)\b[\w ]*:(?=\s*\S)")
_COUNTED = re.compile(rf"(?:({NUMBER}) )?([^\d,;:=|]+?)(?:[:=]? ({NUMBER})(?: {NUMBER})*)?")


def mostly(found: Iterable[object]) -> bool:
    flags = list(map(bool, found))
    return sum(flags) > len(flags) / 2


def read_lines(lines: Lines, tell: Tell) -> list[Entry]:
    """Every entry of every line, without titles and instructions."""
    sample, first = [line for _, line in lines[:SAMPLE]], 0
    if len(sample) > 1 and mostly(
        has_a_headword(s) and s.split()[3:] and not BEFORE_A_CLUE.search(s) for s in sample
    ):
        return first_words(lines)
    if len(bulleted := [n for n, line in enumerate(sample) if BULLET.match(line)]) > 1:
        first = bulleted[0] if bulleted[0] <= len(bulleted) else 0  # Above the bullets are titles.
    has_clues = sum(":" in line for line in sample) > 1
    entries, skipped, theme = [], sample[:first], ""
    for number, line in lines[first:]:
        if not has_clues and (label := _LABEL.match(line)):
            line = line[label.end() :]
        found = entries_on(line)
        if line.rstrip().endswith(":"):
            theme = line.strip(" \t:")
            skipped.append(line)
        elif _is_for_the_pupil(line, found):
            skipped.append(line)
        else:
            entries += [Entry(e.word, e.clue, theme, None, number, e.is_cut) for e in found]
    if skipped:
        tell(f"skipped {some_of(map(str.strip, skipped))}, as headings or instructions")
    return entries


def read_counted(lines: Lines) -> list[Entry]:
    """The entries of `ferial 12` or `12 ferial`, if nine lines in ten are so; else none."""
    commas = has_decimal_commas(line for _, line in lines[:SAMPLE])
    sample = [_counted(*line, commas) for line in lines[:SAMPLE]]
    if not sample[0].is_cut and len(sample) > 2:  # Perhaps a header.
        sample = sample[1:]
    is_counted = sum(entry.is_cut for entry in sample) >= 0.9 * len(sample) and lines[1:]
    return [_counted(*line, commas) for line in lines] if is_counted else []


def first_words(lines: Lines) -> list[Entry]:
    parts = ((number, *line.strip().partition(" ")) for number, line in lines)
    return [
        Entry(first.rstrip(":,"), rest, line=n, is_cut=bool(rest)) for n, first, _, rest in parts
    ]


def _counted(number: int, line: str, decimal_commas: bool) -> Entry:
    text = " ".join(line.split())
    found = _COUNTED.fullmatch(text) if len(text) < 200 and "\t" not in line.strip() else None
    if found and (count := found[3] or found[1]) and is_phrase(found[2]):
        return Entry(found[2], uses=number_in(count, decimal_commas), line=number, is_cut=True)
    return Entry(text, line=number)


def has_a_headword(line: str) -> bool:
    """As `FERIAL of a weekday` has."""
    first, _, rest = line.strip().partition(" ")
    return first.isupper() and first.isalpha() and len(first) > 1 and rest[:1].islower()


def _is_for_the_pupil(line: str, entries: list[Entry]) -> bool:
    """A blank such as `Name: ____`, or an instruction. Quotation marks make an entry of it."""
    if re.search(r"^[\w ]+:?\s*_{3,}(\s*$|\s+[\w ]+:?\s*_{3})", line[:200]):
        return True
    return '"' not in line and any(is_instruction(entry.word) for entry in entries)
