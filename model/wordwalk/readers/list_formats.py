"""The ways in which a word list is written. Each format reads a line, or says that it cannot."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from wordwalk.errors import quoted
from wordwalk.readers.text import has_letter

Entry = tuple[str, float | None]  # A word, and how often it is used.
IsEntry = Callable[[str], bool]

WORD_NAMES = ["word", "words", "term", "lemma", "headword", "entry", "token", "spelling", "text"]
MOST_TITLES = 4  # Lines above a header.
COUNT_NAME = re.compile(r"count|freq|occurr|score|total|^n$", re.IGNORECASE)

_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?(?:e[+-]?[0-9]+)?%?\)?")
_WRAPPING = " \t\"'“”‘’„`*•·[](),;"
_BULLET = re.compile(r"^\s*(?:[-+*•·]\s+|[0-9]+[.)]\s*)")
_HEADWORD = re.compile(r"\s*(?:[0-9]+[.)]\s*)?(.+?)(?:\s*[:=–—]|\s+-\s|\s+[(\[/<{]|\s{2,}|\t)\s*\S")
_BETWEEN_ENTRIES = re.compile(r"[,;|\t•·]|\s{2,}|\s/\s|(?<!\S)[0-9]+[.)]\s*")
_SMALL_WORDS = {"a", "an", "the", "of", "to", "or", "in", "for", "that", "with"}
_PARTS_OF_SPEECH = re.compile(r"(?i)(n|v|adj|adv|noun|verb|adjective|adverb|prep|pron|conj)\.?")


class Format(NamedTuple):
    read: Callable[[str], list[Entry]]
    """A line's entries; none if the line does not fit."""
    note: str | None = None
    heading: Sequence[str] = ()
    """The lines above the entries: a header, and any title over it."""
    entry_part: Callable[[str], str] = str
    """The part of a line that is meant for entries, whether or not it has any."""


def is_word(text: str) -> bool:
    """Letters, with no more than the apostrophes and hyphens that dictionaries have."""
    return text.isalpha() or (
        text[:1].isalpha()
        and all(c.isalpha() or c in "'’-." or unicodedata.category(c)[0] == "M" for c in text)
    )


def is_phrase(text: str) -> bool:
    return all(is_word(part) or part == "&" for part in text.split(" "))


def entries_of(line: str) -> list[str]:
    """The words or phrases on a line of a list that a person typed."""
    pieces = (
        piece.lstrip("-+☐□ ").strip(_WRAPPING + ".") for piece in _BETWEEN_ENTRIES.split(line)
    )
    return list(filter(has_letter, pieces))


def number_in(text: str) -> float | None:
    return float(re.sub("[,%)]", "", text)) if _NUMBER.fullmatch(text) else None


def formats_for(sample: list[str], name: str, is_entry: IsEntry) -> Iterator[Format]:
    """The formats that these lines give some reason to try, in the order that settles a tie."""
    has_flags = any(re.match(r"[^\s/]+/\w", line) for line in sample)
    if (has_flags or name.lower().endswith((".dic", ".dic.gz"))) and sample[0].strip().isdigit():
        note = "a Hunspell dictionary; only its stems are read, not their inflections"
        yield Format(
            lambda line: _entry(re.split(r"[/\t]| \w\w:", line)[0], is_word), note, sample[:1]
        )
    for mark in "\t,;|:= ":
        if any(mark in line.strip() for line in sample) and (
            table := _table(sample, mark, is_entry)
        ):
            yield table
    yield Format(lambda line: _entry(_BULLET.sub("", line), is_entry))
    is_header = len(sample) == 1 and re.match(r"(?i)\W*words?\W+(count|freq)", sample[0])
    if not is_header and all(all(map(is_entry, entries_of(line))) for line in sample):
        yield Format(
            lambda line: [(entry, None) for entry in entries_of(line) if is_entry(entry)],
            "read every entry of each line" if len(sample) > 1 else None,
        )
    prose = sum(not _SMALL_WORDS.isdisjoint(line.split()[1:]) for line in sample) > len(sample) / 2
    if len(sample) > 1 or not sample[0].islower():
        yield Format(
            lambda line: _entry(_headword(line, prose), is_entry),
            "read the first word of each line, and took the rest for its definition",
        )
    if min(len(line.split()) for line in sample[:-1] or sample) > (3 if sample[1:] else 1):
        yield Format(
            lambda line: [entry for part in line.split() for entry in _entry(part, is_word)],
            "read every word of each line",
        )


def _entry(text: str, is_entry: IsEntry, count: float | None = None) -> list[Entry]:
    return [(word, count)] if is_entry(word := text.strip(_WRAPPING)) else []


def _headword(line: str, prose: bool) -> str:
    first, _, rest = line.strip().partition(" ")
    if (found := _HEADWORD.match(line)) and " " not in found[1].strip():
        return found[1]
    if prose or (first.isupper() and not rest.isupper()):
        return first
    return found[1] if found else line


def _fields(line: str, mark: str) -> list[str]:
    if mark == " ":
        return line.split()
    fields = line.split(mark)
    if '"' in line:
        with suppress(csv.Error):
            [fields] = csv.reader([line], delimiter=mark, skipinitialspace=True)
    return [field.strip() for field in fields]


def _table(sample: list[str], mark: str, is_entry: IsEntry) -> Format | None:
    """A column of words, if a header, numbers or definitions show which it is."""
    rows = [_fields(line, mark) for line in sample]
    titles = _titles(rows) if mark != " " else 0
    rows = rows[titles:]
    [(width, _)] = Counter(len(row) for row in rows if len(row) > 1).most_common(1) or [(0, 0)]
    full = [row for row in rows if len(row) == width]
    names = [name.strip(_WRAPPING).lower() for name in full[0]] if full else []
    named = next((names.index(name) for name in WORD_NAMES if name in names), None)
    columns = list(zip(*(full[1:] or full), strict=True))
    numeric = [n for n, column in enumerate(columns) if _mostly(_NUMBER.fullmatch, column)]
    has_header = len(full) > 1 and (named is not None or any(is_word(names[n]) for n in numeric))
    has_header = has_header and not any(map(_NUMBER.fullmatch, filter(None, names[1:])))
    worded = [
        n for n, column in enumerate(columns) if _mostly(lambda f: _entry(f, is_entry), column)
    ]
    if not worded:
        return None
    at = named if has_header and named is not None else worded[0]
    rivals = [n for n in worded if n != at and not _mostly(_PARTS_OF_SPEECH.fullmatch, columns[n])]
    if not _mostly(_has_space, columns[at]):  # Beside single words, phrases are their definitions.
        rivals = [n for n in rivals if not _mostly(_has_space, columns[n])]
    if not (numeric or has_header) and (rivals or mark == " "):
        return None
    counts = [n for n in numeric if not _is_numbering([row[n] for row in full[has_header:]])]
    if has_header:
        counts = [n for n in numeric if COUNT_NAME.search(names[n])] or [
            n for n in counts if not re.search("rank|id|index|len|^$|#", names[n])
        ]

    def read(line: str) -> list[Entry]:
        row = _fields(line, mark)
        if len(row) == 1:
            return _entry(line, is_entry)
        if len(row) <= at or (mark == " " and len(row) != width):
            return []
        count = number_in(row[counts[0]]) if counts and counts[0] < len(row) else None
        return [] if mark == " " and counts and count is None else _entry(row[at], is_entry, count)

    def entry_part(line: str) -> str:
        row = _fields(line, mark)
        return row[at] if has_header and len(row) == width else line

    has_other_text = any(has_letter(field) for n, field in enumerate(full[-1]) if n != at)
    note = f"read the words in column {at + 1}, such as {quoted(full[-1][at])}"
    if titles:
        note = f"skipped {quoted(sample[0].strip())} above the header"
    heading = [*sample[:titles], sample[titles + rows.index(full[0])]] if has_header else []
    is_doubtful = titles or (has_other_text and named is None)
    return Format(read, note if is_doubtful else None, heading, entry_part)


def _titles(rows: list[list[str]]) -> int:
    """How many rows of one cell stand above a header that names the column of words."""
    for at, row in enumerate(rows[: min(MOST_TITLES + 1, len(rows) - 1)]):
        if len(names := [name.strip(_WRAPPING).lower() for name in row if name]) > 1:
            is_header = set(names) & set(WORD_NAMES) and not any(map(_NUMBER.fullmatch, names))
            return at if is_header else 0
    return 0


def _mostly(test: Callable[[str], object], column: tuple[str, ...]) -> bool:
    return sum(map(bool, map(test, column))) > len(column) / 2


def _has_space(field: str) -> bool:
    return " " in field


def _is_numbering(column: list[str]) -> bool:
    """1, 2, 3... says nothing of how common a word is."""
    numbers = [number_in(field) for field in column[:20]]
    return numbers[0] in (0, 1) and all(a is not None and b == a + 1 for a, b in pairwise(numbers))
