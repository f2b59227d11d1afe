"""A file as a word list: every word that may be played, and perhaps how common it is."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordwalk.errors import InputError, Tell, ignore, naming_the_file, quoted, with_file_name
from wordwalk.readers.files.cells import Sheet
from wordwalk.readers.files.text import Source, has_letter, name_of, read_sheets
from wordwalk.readers.lists.counts import NUMBER, count_reader
from wordwalk.readers.lists.headings import known_heading
from wordwalk.readers.lists.hunspell import hunspell_words, is_hunspell
from wordwalk.readers.lists.rows import NO_CHOICES, content_lines, mostly, rows_of
from wordwalk.readers.lists.separators import SPACE, USUAL, separator_named
from wordwalk.readers.lists.table import Entry, Table
from wordwalk.words.spelling import hidden_part, is_phrase, is_word, normalize
from wordwalk.words.wordlist import WordList, counted_list

PLAIN = 0.9  # With this share of lone words, a file is a plain list, whatever the other lines are.
SAMPLE_SIZE = 4_000  # Characters, from each of the start, the middle and the end.
NO_WORDS = "no words found; give one word on each line"
REMEDY = "to choose a column, put the heading 'word' above it"

# A word list has no phrases, so a space can part its cells, or come before a definition.
_DEFINITION = re.compile(r"[A-ZÀ-Þ]{2,} [a-z(\[<{]|[^\s\d,;:|]+ (\w+ )*?(an?|the|of|to|or) ")
_COUNT_OR_RUN = re.compile(rf'^"?{NUMBER}"?\s|\s"?{NUMBER}"?$|^(\w+\s+){{2}}\w')


@dataclass(frozen=True)
class ListFile:
    """A word list, and the entries of its file, each with its line."""

    words: WordList
    name: str
    entries: Callable[[], Iterable[tuple[int, str]]]

    def doubt(self, letters: Iterable[str]) -> str:
        """Return a note on the skipped entries that a puzzle with these letters might have used."""
        available = set(normalize("".join(letters)))

        def might_matter(text: str) -> bool:
            if text.isalpha() or (is_word(text) and not re.search("['’.-]", text)):
                return False
            parts = re.findall(r"[^\W\d_]+", normalize(text.replace("'s", "")))
            return any(len(p) > 2 and available.issuperset(p) for p in [*parts, "".join(parts)])

        doubtful = [(n, text) for n, text in self.entries() if might_matter(text.strip())]
        if not doubtful:
            return ""
        number, text = doubtful[0]
        more = len(doubtful) - 1
        others = f", as were {more} more that might fit" if more else ""
        return with_file_name(
            self.name,
            f"{_at(number)}{quoted(text.strip())} is no plain word, so it was skipped{others}",
        )


def read_words(source: Source, *, on_note: Tell | None = None) -> WordList:
    """Read the word list in a file, or on standard input for `-`. `on_note` hears how.

    >>> from pathlib import Path
    >>> _ = Path("words.csv").write_text("word,count\\nelk,3\\nkid,9")
    >>> list(read_words("words.csv"))
    ['elk', 'kid']
    """
    return read_list(source, on_note or ignore).words


def read_list(source: Source, on_note: Tell) -> ListFile:
    [sheet] = read_sheets(source, on_note)
    with naming_the_file(name_of(source), on_note) as tell:
        return _list_in(sheet, source, tell)


def _list_in(sheet: Sheet, source: Source, on_note: Tell) -> ListFile:
    name = name_of(source)
    sample = _sample(text := sheet.text)
    if not sample:
        raise InputError(NO_WORDS)
    if is_hunspell(sample, name):
        return ListFile(WordList(hunspell_words(source, text, on_note)), name, list)
    is_a_table = sheet.tab or re.search(r"(?i)\.[ct]sv(\.gz)?$", name)
    is_headed = is_a_table and known_heading(sample[0]).holds == "word"
    if sum(map(is_word, sample)) >= PLAIN * len(sample) and not is_headed:
        return ListFile(WordList([text]), name, lambda: content_lines(text))
    if mostly(map(_DEFINITION.match, sample)):
        on_note("read the first word of each line, and not the definition after it")
        heads = re.sub(r" (?<=\S ).*", "", text)
        return ListFile(WordList([heads]), name, lambda: content_lines(heads))
    spaces = [SPACE] if len(sample) == 1 or mostly(map(_COUNT_OR_RUN.search, sample)) else []
    tried = [*USUAL, *map(separator_named, "|="), *spaces]
    read = rows_of(sheet, NO_CHOICES, tried)
    table = Table(read, NO_CHOICES, has_clues=read.separator.is_before_a_clue)
    entries = [
        entry if entry.word.isalpha() else entry._replace(word=hidden_part(entry.word))
        for entry in table.entries()
        if has_letter(entry.word)
    ]
    counts = [count_in(e.row) for e in entries] if (count_in := count_reader(table)) else []
    for n, count in enumerate(counts if read.separator is SPACE else ()):
        if count is None:  # In `ice cream 4`, the second word stands where the count should be.
            entries[n] = entries[n]._replace(word=" ".join(entries[n].row.cells))
    _require_mostly_words(entries, on_note)
    columns_left = sum(column.has_text() for column in table.columns if column not in table.words)
    if table.skipped or (not table.headings and (table.words[1:] or columns_left)):
        on_note("; ".join([*table.account(entries), REMEDY]))
    if counts:
        pairs = zip(entries, counts, strict=True)
        words = counted_list((e.word, count or 0) for e, count in pairs if is_word(e.word))
    else:
        words = WordList(entry.word for entry in entries)
    return ListFile(words, name, lambda: ((entry.row.line, entry.word) for entry in entries))


def _sample(text: str) -> list[str]:
    """Return lines from the start, the middle and the end of a text."""
    if len(text) > 3 * SAMPLE_SIZE:
        middle, end = (text.rfind("\n", 0, at) + 1 for at in (len(text) // 2, -SAMPLE_SIZE))
        parts = (text[start : start + SAMPLE_SIZE] for start in dict.fromkeys([0, middle, end]))
        text = "\n".join(part.rpartition("\n")[0] or part for part in parts)
    return [line.strip() for _, line in content_lines(text)]


def _require_mostly_words(entries: list[Entry], on_note: Tell) -> None:
    """Refuse a list that is mostly not words, or only phrases. Tell of any smaller share."""
    if not entries:
        raise InputError(NO_WORDS)
    others = [entry for entry in entries if not is_word(entry.word)]
    if len(others) <= len(entries) * (1 - PLAIN):
        return
    odd = [entry for entry in others if not is_phrase(entry.word)]
    first = (odd or others)[0]
    if len(others) == len(entries) or len(odd) > len(entries) / 2:
        raise InputError(
            f"{_at(first.row.line)}cannot tell which word {quoted(first.word)} gives; "
            "put one word on each line"
        )
    on_note(f"{_at(first.row.line)}skipped what is no single word, such as {quoted(first.word)}")


def _at(line: int) -> str:
    """Return the start of a message about a line. JSON's entries have none."""
    return f"line {line}: " if line else ""
