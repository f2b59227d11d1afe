"""Text to a word list. The format that explains the most lines wins, and most must be explained."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from wordwalk.errors import InputError, quoted
from wordwalk.readers.data import field, looks_like_json, parse_json
from wordwalk.readers.list_formats import (
    COUNT_NAME,
    WORD_NAMES,
    Entry,
    Format,
    IsEntry,
    entries_of,
    formats_for,
    is_phrase,
    is_word,
    number_in,
)
from wordwalk.readers.text import (
    Notes,
    Source,
    has_letter,
    name_of,
    numbered_lines,
    read_content,
    require_not_markup,
)
from wordwalk.words.spelling import normalize
from wordwalk.words.wordlist import WordList, counted_list

PLAIN = 0.9  # With this share of lone words, a file is a plain list, whatever the other lines are.
SAMPLE = 4_000  # Characters, from each of the start, the middle and the end.

_COMMENT = re.compile(r"\s*(#|//|sep=.$|```\w*\s*$)|[\s|:=\-_,;]*$")


@dataclass(frozen=True)
class ListFile:
    """A word list, and the lines of its file that gave no usable word."""

    words: WordList
    name: str
    unused: Callable[[], Iterable[tuple[int, str]]]

    def doubt(self, letters: Iterable[str]) -> str | None:
        """For a puzzle with these letters: the skipped entries that might have mattered, if any."""
        available = set(normalize("".join(letters)))

        def might_matter(line: str) -> bool:
            parts = re.findall(r"[^\W\d_]+", normalize(line.replace("'s", "")))
            return any(len(p) > 2 and available.issuperset(p) for p in [*parts, "".join(parts)])

        if not (
            doubtful := [(number, line) for number, line in self.unused() if might_matter(line)]
        ):
            return None
        (number, line), more = doubtful[0], len(doubtful) - 1
        where = f"{self.name}, line {number}" if number else self.name
        others = f", as were {more} more that might fit" if more else ""
        return f"{where}: {quoted(line.strip())} is no plain word, so it was skipped{others}"


def read_words(source: Source, *, on_note: Notes = None) -> WordList:
    """The word list in a file, or on standard input for `-`. `on_note` hears how it was read."""
    return read_list(source, on_note).words


def read_list(source: Source, on_note: Notes) -> ListFile:
    text, name = read_content(source, on_note), name_of(source)
    require_not_markup(text, name)
    if looks_like_json(text):
        entries = _json_entries(text, name)
        _require_words((word for word, _ in entries), name)
        return ListFile(_collected(entries), name, lambda: _not_letters((0, w) for w, _ in entries))
    sample = _sample(text)
    _require_words(sample, name, has_letter)
    if not (chosen := _best_format(sample, name, is_word)):
        _require_plain(sample, text, name, on_note)
        return ListFile(WordList([text]), name, lambda: _not_letters(_lines(text)))
    read = [(n, line, chosen.read(line)) for n, line in _lines(text) if line not in chosen.heading]
    entries = [entry for *_, found in read for entry in found]
    _require_words((word for word, _ in entries), name)
    unread = [(number, line) for number, line, found in read if not found]
    if on_note and chosen.note:
        on_note(f"{name}: {chosen.note}")
    if on_note and len(unread) > len(read) * (1 - PLAIN):
        number, line = unread[0]
        on_note(f"{name}: skipped {len(unread)} line(s), such as line {number}, {quoted(line)}")
    spelled = ((number, word) for number, _, found in read for word, _ in found)
    unplayable = list(_not_letters(spelled))
    return ListFile(_collected(entries), name, lambda: sorted(unread + unplayable))


def parse_phrases(text: str, name: str, on_note: Notes) -> list[str]:
    """A list of things to find, in its own order. An entry may have spaces, and none is dropped."""
    require_not_markup(text, name)
    if looks_like_json(text):
        return [word for word, _ in _json_entries(text, name) if has_letter(word)]
    lines = [
        re.sub(r"(?i)^\s*(words?|word list|find)\b[\w ]*:", "", line) for _, line in _lines(text)
    ]
    lines = [line for line in lines if line.strip() and not line.rstrip().endswith(":")]
    is_one_row = len(lines) == 1 and "," in lines[0]  # That is no table, whatever its entries are.
    if not lines or is_one_row or not (chosen := _best_format(lines[:200], name, is_phrase)):
        return [entry for line in lines for entry in entries_of(line)]
    if on_note and chosen.note:
        on_note(f"{name}: {chosen.note}")
    read = ((chosen.read(line), line) for line in lines if line not in chosen.heading)
    return [
        entry
        for found, line in read
        for entry in [word for word, _ in found] or entries_of(chosen.entry_part(line))
    ]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in numbered_lines(text) if not _COMMENT.match(line))


def _sample(text: str) -> list[str]:
    if len(text) > 3 * SAMPLE:
        starts = [0, text.rfind("\n", 0, len(text) // 2) + 1, text.rfind("\n", 0, -SAMPLE) + 1]
        parts = (text[start : start + SAMPLE] for start in dict.fromkeys(starts))
        text = "\n".join(part.rpartition("\n")[0] or part for part in parts)
    return [line for _, line in _lines(text)]


def _best_format(sample: list[str], name: str, is_entry: IsEntry) -> Format | None:
    """None stands for a plain list, of one entry a line."""
    plain = sum(is_entry(line.strip()) for line in sample) / len(sample)
    if plain >= PLAIN and not (sample[0].strip().isdigit() and ".dic" in name.lower()):
        return None

    def fit(format: Format) -> float:
        return sum(line in format.heading or bool(format.read(line)) for line in sample) / len(
            sample
        )

    best = max(formats_for(sample, name, is_entry), key=fit)
    return best if fit(best) > max(plain, 0.5) else None


def _require_plain(sample: list[str], text: str, name: str, on_note: Notes) -> None:
    """A plain list may hold phrases and oddities, but not mostly oddities, and not only phrases."""
    others = [line for line in sample if not is_word(line.strip())]
    if len(others) <= len(sample) * (1 - PLAIN):
        return
    odd = [line for line in others if not is_phrase(line.strip())]
    line = (odd or others)[0]
    number = next(number for number, whole in _lines(text) if whole.startswith(line))
    if len(others) == len(sample) or len(odd) > len(sample) / 2:
        cause = f"cannot tell which word {quoted(line.strip())} gives; put one word on each line"
        raise InputError(f"{name}, line {number}: {cause}")
    if on_note:
        on_note(f"{name}: skipped what is no single word, such as line {number}, {quoted(line)}")


def _require_words(entries: Iterable[str], name: str, usable: IsEntry = is_word) -> None:
    if not any(map(usable, entries)):
        raise InputError(f"{name}: no words found; give one word on each line")


def _not_letters(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    return (
        (number, line)
        for number, line in lines
        if not line.strip().isalpha() and (not is_word(line.strip()) or re.search("['’.-]", line))
    )


def _collected(entries: list[Entry]) -> WordList:
    if any(count is not None for _, count in entries):
        return counted_list((word, count or 0) for word, count in entries)
    return WordList(word for word, _ in entries)


def _json_entries(text: str, name: str) -> list[Entry]:
    data = parse_json(text, name)
    if isinstance(data, dict):
        lists = [value for value in data.values() if isinstance(value, list | dict)]
        named = field(data, ["dictionary", "words", "wordlist", "word_list", "data"])
        if isinstance(named, list | dict) and len(data) < 50:
            data = named
        elif len(data) == len(lists) == 1 and isinstance(lists[0], list):
            data = lists[0]
    if isinstance(data, dict):
        if all(not is_word(key) or len(key) == 1 for key in data):  # Grouped by length or letter.
            groups = [group if isinstance(group, list) else [group] for group in data.values()]
            data = [item for group in groups for item in group]
        else:
            data = list(map(list, data.items()))
    return [entry for item in data for entry in _json_entry(item)]


def _json_entry(item: Any) -> list[Entry]:
    if isinstance(item, dict):
        counts = [value for key, value in item.items() if COUNT_NAME.search(key)]
        item = [field(item, WORD_NAMES) or next(iter(item.values()), None), *counts]
    values = [
        " ".join(str(v).split())
        for v in (item if isinstance(item, list) else [item])
        if type(v) in (str, float)
    ]
    numbers = [number for value in values if (number := number_in(value)) is not None]
    words = [value for value in values if has_letter(value) and number_in(value) is None]
    return [(word, numbers[0] if numbers else None) for word in words[:1]]
