"""A file as a word list: every word that may be played, and perhaps how common it is."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain

from wordwalk.errors import InputError, Tell, ignore, notes_on, quoted
from wordwalk.readers.files.cells import Sheet
from wordwalk.readers.files.text import Source, has_letter, name_of, read_sheets
from wordwalk.readers.lists.entry import NUMBER, Entry, is_phrase, is_word
from wordwalk.readers.lists.lines import SAMPLE, first_words, has_a_headword, mostly
from wordwalk.readers.lists.read import is_hunspell, is_named_as_a_table, list_lines, parse_entries
from wordwalk.readers.lists.rows import WORD_HEADINGS, known_heading
from wordwalk.words.spelling import normalize
from wordwalk.words.wordlist import WordList, counted_list

PLAIN = 0.9  # With this share of lone words, a file is a plain list, whatever the other lines are.
SAMPLE_SIZE = 4_000  # Characters, from each of the start, the middle and the end.
REMEDY = "to choose a column, put the heading 'word' above it"
DEFINED = "read the first word of each line, and took the rest for its definition"

_COUNT = re.compile(r'^"?[+-]?[0-9]|[0-9]%?"?$')  # At either end of a line.
_SMALL_WORDS = {"a", "an", "the", "of", "to", "or", "in", "for", "that", "with"}


@dataclass(frozen=True)
class ListFile:
    """A word list, and the entries of its file, each with its line."""

    words: WordList
    name: str
    entries: Callable[[], Iterable[tuple[int, str]]]

    def doubt(self, letters: Iterable[str]) -> str | None:
        """For a puzzle with these letters: the skipped entries that might have mattered, if any."""
        available = set(normalize("".join(letters)))

        def might_matter(text: str) -> bool:
            if text.isalpha() or (is_word(text) and not re.search("['’.-]", text)):
                return False
            parts = re.findall(r"[^\W\d_]+", normalize(text.replace("'s", "")))
            return any(len(p) > 2 and available.issuperset(p) for p in [*parts, "".join(parts)])

        if not (
            doubtful := [(n, text) for n, text in self.entries() if might_matter(text.strip())]
        ):
            return None
        (number, text), more = doubtful[0], len(doubtful) - 1
        others = f", as were {more} more that might fit" if more else ""
        cause = f"{quoted(text.strip())} is no plain word, so it was skipped{others}"
        return f"{_where(self.name, number)}: {cause}"


def read_words(source: Source, *, on_note: Tell | None = None) -> WordList:
    """The word list in a file, or on standard input for `-`. `on_note` hears how it was read.

    >>> from pathlib import Path
    >>> _ = Path("words.csv").write_text("word,count\\nelk,3\\nkid,9")
    >>> list(read_words("words.csv"))
    ['elk', 'kid']
    """
    return read_list(source, on_note or ignore).words


def read_list(source: Source, on_note: Tell) -> ListFile:
    [sheet], name = read_sheets(source, on_note), name_of(source)
    sample = _sample(text := sheet.text)
    if not sample:
        raise InputError(f"{name}: no words found; give one word on each line")
    is_headed = is_named_as_a_table(name) and known_heading(sample[0]) in WORD_HEADINGS
    if sum(map(is_word, sample)) >= PLAIN * len(sample) and not (
        is_headed or is_hunspell(sample, name)
    ):
        return ListFile(WordList([text]), name, lambda: list_lines(text))
    has_lines = any("\n" in cell for row in sheet.rows or () for cell in row.cells)
    entries, how = ([], "") if has_lines else _dictionary_entries(text, sample)
    if not entries:
        marked = sheet if sheet.rows else Sheet(_with_marks(text, sample))
        entries = parse_entries(marked, name, on_note, REMEDY).entries
        entries = [entry for entry in entries if has_letter(entry.word)]
    if how := how or mostly(entry.is_cut and entry.clue for entry in entries) * DEFINED:
        notes_on(name, on_note)(how)
    _require_mostly_words(entries, name, on_note)
    if any(entry.uses is not None for entry in entries):
        words = counted_list((e.word, e.uses or 0) for e in entries if is_word(e.word))
    else:
        words = WordList(entry.word for entry in entries)
    return ListFile(words, name, lambda: ((entry.line, entry.word) for entry in entries))


def _sample(text: str) -> list[str]:
    if len(text) > 3 * SAMPLE_SIZE:
        middle, end = (text.rfind("\n", 0, at) + 1 for at in (len(text) // 2, -SAMPLE_SIZE))
        parts = (text[start : start + SAMPLE_SIZE] for start in dict.fromkeys([0, middle, end]))
        text = "\n".join(part.rpartition("\n")[0] or part for part in parts)
    return [line.strip() for _, line in list_lines(text)]


def _dictionary_entries(text: str, sample: list[str]) -> tuple[list[Entry], str]:
    """The forms that only a list of single words can have, and a note. Others give no entries."""
    rows = [line.split() for line in sample[:SAMPLE]]
    if not mostly(is_word(row[0]) and row[1:] and is_word(row[1]) for row in rows):
        return [], ""
    if mostly(map(has_a_headword, sample)):
        return first_words(list_lines(text)), DEFINED
    if rows[1:] and mostly(_SMALL_WORDS.intersection(row[1:]) for row in rows):
        if not mostly(re.search("[\t,;|]", " ".join(line.split(" ")[:2])) for line in sample):
            return first_words(list_lines(text)), DEFINED
    elif all(map(is_word, chain(*rows))) and min(map(len, rows[:-1] or rows)) > (
        3 if rows[1:] else 1
    ):
        lines = list_lines(text)
        return [
            Entry(w, line=n) for n, line in lines for w in line.split()
        ], "read every word of each line"
    return [], ""


def _with_marks(text: str, sample: list[str]) -> str:
    """A dictionary has no phrases or clues, so tabs part its cells.

    Beside counts, so do colons, and the spaces in `cat noun 12`.
    """
    rows = sample[1:] or sample  # The first may be a header.
    is_counted, mark = all(map(_COUNT.search, rows)), ";" if "," in text else ","
    if re.search(r"(?<!\d),|,(?!\d)|[;|]", text) or ('"' in text and not is_counted):
        return text
    if "\t" in text or not is_counted:
        return text.replace("\t", mark)
    if all(":" in row for row in rows):
        return text.replace(":", mark)
    are_cells = all(re.fullmatch(rf'(\S+ +){{2,}}{NUMBER}|"\S+" +"\S+"', row) for row in rows)
    return re.sub(r"(?<=\S) +(?=\S)", mark, text) if are_cells else text


def _require_mostly_words(entries: list[Entry], name: str, on_note: Tell) -> None:
    """A list may hold phrases and oddities, but not mostly oddities, and not only phrases."""
    if not entries:
        raise InputError(f"{name}: no words found; give one word on each line")
    others = [entry for entry in entries if not is_word(entry.word)]
    if len(others) <= len(entries) * (1 - PLAIN):
        return
    odd = [entry for entry in others if not is_phrase(entry.word)]
    first = (odd or others)[0]
    if len(others) == len(entries) or len(odd) > len(entries) / 2:
        cause = f"cannot tell which word {quoted(first.word)} gives; put one word on each line"
        raise InputError(f"{_where(name, first.line)}: {cause}")
    on_note(
        f"{_where(name, first.line)}: skipped what is no single word, such as {quoted(first.word)}"
    )


def _where(name: str, line: int) -> str:
    return f"{name}, line {line}" if line else name
