"""A list's rows as a table: its headings, and the columns that hold its words and clues."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from more_itertools import all_equal

from wordwalk.errors import InputError, counted, quoted, some_of
from wordwalk.readers.files.cells import Row, on_one_line
from wordwalk.readers.files.text import has_letter
from wordwalk.readers.lists.headings import heading_row, is_named, known_heading
from wordwalk.readers.lists.rows import SAMPLE, Choices, Rows, mostly
from wordwalk.readers.lists.separators import COMMA, NONE

_LINK_OR_NUMBER = re.compile(r"(?i)://|^www\.|\.(png|jpe?g|gif|mp3|wav|html?)$|^[\d.,]+e[+-]?\d+$")


class Entry(NamedTuple):
    """A word or phrase as it is written, with its clue, and the row that it stands in."""

    word: str
    clue: str = ""
    row: Row = Row(0, [])


class Column(NamedTuple):
    at: int
    heading: str
    cells: list[str]
    """A sample of the filled cells."""

    def of(self, row: Row) -> str:
        return row.cells[self.at] if self.at < len(row.cells) else ""

    def __str__(self) -> str:
        return f"column {self.at + 1}" + (f" ({quoted(self.heading)})" if self.heading else "")

    @property
    def label(self) -> str:
        return self.heading or on_one_line("".join(self.cells[:1]))

    def has_text(self) -> bool:
        """Return whether most cells are text that is no link, and no label that others repeat."""
        is_text = mostly(has_letter(c) and not _LINK_OR_NUMBER.search(c) for c in self.cells)
        return is_text and 2 * len(set(self.cells)) > len(self.cells)

    def has_words(self) -> bool:
        return self.has_text() and not mostly(
            c.count(" ") > 4 or c[-1] in "?!。" for c in self.cells
        )

    def explains(self) -> bool:
        """Return whether the column holds translations or phrases, as clues are."""
        return bool(known_heading(self.heading).holds) or mostly(" " in c for c in self.cells)

    def has_short_words(self) -> bool:
        """Return whether most cells have one or two words, and nearly all of them differ."""
        are_short = mostly(cell.count(" ") < 2 for cell in self.cells)
        return self.has_words() and are_short and len(set(self.cells)) > 0.8 * len(self.cells)


class Table:
    """A list's headings and columns. `has_clues` is false for a list that can only hold words."""

    def __init__(self, read: Rows, choices: Choices, has_clues: bool = True) -> None:
        self.choices = choices
        self._separator = read.separator
        rows = read.rows
        has_headings = read.has_headings if choices.headings is None else choices.headings
        top = None if has_headings is False else heading_row(rows, choices.heading)
        if has_headings and top is None and rows:  # They are the first full row.
            top = next((n for n, row in enumerate(rows[:SAMPLE]) if row.filled[1:]), 0)
        self.skipped = [*read.skipped, *(" ".join(row.filled) for row in rows[: top or 0])]
        self.headings = [] if top is None else list(map(on_one_line, rows[top].cells))
        self.rows = rows if top is None else [r for r in rows[top:] if r.cells != rows[top].cells]
        widest = [""] * max((len(row.cells) for row in rows), default=0)
        sample = (row.cells for row in self.rows[:SAMPLE])
        columns = zip_longest(self.headings, widest, *sample, fillvalue="")
        self.columns = [Column(n, c[0], list(filter(None, c[1:]))) for n, c in enumerate(columns)]

        self._free = list(self.columns)
        words, clues, themes = map(
            self._take_asked, (choices.column, choices.clue_column, choices.theme_column)
        )
        self.themes = themes or self._take_headed("theme")[:1]
        self.clues = clues or self._take_headed("clue")
        self.words = words or self._take_headed("word") or self._take_likely_words(has_clues)
        if has_clues and self.words and not self.clues:
            self._free.sort(key=lambda column: column.at < self.words[0].at)
            # Beside known headings, a column of short words may be of levels or parts of speech.
            is_known = known_heading(self.words[0].heading).holds == "word"
            self.clues = [c for c in self._free if c.has_text() and (not is_known or c.explains())][
                :1
            ]

    def entries(self) -> Iterator[Entry]:
        """Yield the entries, row by row. Each line of a cell is one."""
        pairs = [(column, self._clues_for(column)) for column in self.words]
        for row in self.rows:
            for column, clues in pairs:
                words = row.over(column.at).splitlines()
                told = clues.of(row).splitlines() if clues else []
                for n, word in enumerate(words):
                    # Each line of words may have its own line of clues.
                    yield Entry(word, told[n] if len(told) == len(words) else " ".join(told), row)

    def account(self, entries: list[Entry]) -> list[str]:
        """Return the clauses of a note on what was read and skipped; none for a plain list."""
        read = f"read {counted(len(entries), 'entry', 'entries')}"
        if self.words[1:] and not self.headings:
            read += ", one from each cell"
        elif sum(bool(column.cells) for column in self.columns) > 1:
            read += f" from {' and '.join(map(str, self.words))}"
        elif self.headings:
            read += f" under the heading {quoted(self.headings[0])}"
        elif not self.skipped:
            return []
        if any(entry.clue for entry in entries):
            read += f", with clues from {self._clues_for(self.words[0])}"
        if self._separator is not NONE:
            read += f", parted by {self._separator.name}"
        wordless = (row for row in self.rows if not any(row.over(c.at) for c in self.words))
        skipped = [*self.skipped, *(cell for row in wordless for cell in row.filled[:1])]
        return [read, f"skipped {some_of(map(str.strip, skipped))}"] if skipped else [read]

    def _clues_for(self, words: Column) -> Column | None:
        return min(self.clues, key=lambda column: column.at < words.at, default=None)

    def _take_asked(self, wanted: str | None) -> list[Column]:
        if not wanted:
            return []
        for column in self.columns:
            if wanted == str(column.at + 1) or is_named(column.heading, wanted):
                return self._reserve([column])
        labels = some_of(column.label for column in self.columns if column.label)
        raise InputError(
            f"there is no column {quoted(wanted)}; "
            f"give a number from 1 to {len(self.columns)}, or one of {labels}"
        )

    def _take_headed(self, kind: str) -> list[Column]:
        """Reserve and return the columns under the best known heading of this kind."""
        known = {column.at: known_heading(column.heading) for column in self._free}
        best = min((one for one in known.values() if one.holds == kind), default=None)
        return self._reserve([column for column in self._free if known[column.at] == best])

    def _take_likely_words(self, has_clues: bool) -> list[Column]:
        """Reserve and return every column if the rows are runs of words, or else the first."""
        lettered = [column for column in self._free if any(map(has_letter, column.cells))]
        if not self.headings and not self.clues and self._are_runs_of_words(lettered, has_clues):
            return self._reserve(lettered)
        ranked = sorted(lettered, key=lambda c: (not c.has_words(), not c.has_text()))
        return self._reserve(ranked[:1])

    def _are_runs_of_words(self, columns: list[Column], has_clues: bool) -> bool:
        if not all(column.has_short_words() for column in columns):
            return False
        if not has_clues and any(column.cells for column in self.columns if column not in columns):
            return False  # Each row has a count, so it has one word.
        rows = self.rows[:SAMPLE]
        full = sum(2 * len(column.cells) >= len(rows) for column in columns)
        is_ragged = len(rows) == 1 or not all_equal(len(row.cells) for row in rows)
        return full > (2 if has_clues else 1) or (self._separator is COMMA and is_ragged)

    def _reserve(self, columns: list[Column]) -> list[Column]:
        self._free = [column for column in self._free if column not in columns]
        return columns
