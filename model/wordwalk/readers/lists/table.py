"""A list that is a table: what each column holds, and which has the words."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from wordwalk.errors import InputError, Tell, quoted, some_of
from wordwalk.readers.files.cells import Row, on_one_line
from wordwalk.readers.files.text import has_letter
from wordwalk.readers.lists.entry import Entry, has_decimal_commas, number_in, with_aside, with_clue
from wordwalk.readers.lists.lines import SAMPLE, mostly
from wordwalk.readers.lists.rows import (
    COUNT_HEADING,
    HEADINGS,
    LINK,
    heading_row,
    is_named,
    known_heading,
)

_NO_COUNT = re.compile(r"(?i)rank|id|index|len|#")
_PART_OF_SPEECH = re.compile(r"(?i)(n|v|adj|adv|noun|verb|adjective|adverb|prep|pron|conj)\.?")


class Asked(NamedTuple):
    """The columns that the user has named, each by its heading or its number."""

    word: str | None = None
    clue: str | None = None
    theme: str | None = None

    @property
    def heading(self) -> str | None:
        """One of these, by which the row of headings can be found."""
        return next((name for name in self if name and not name.isdecimal()), None)


class Column(NamedTuple):
    at: int
    heading: str
    cells: list[str]
    """A sample of those that are filled."""

    def of(self, row: Row) -> str:
        return row.cells[self.at] if self.at < len(row.cells) else ""

    @property
    def label(self) -> str:
        return self.heading or on_one_line("".join(self.cells[:1]))

    @property
    def kind(self) -> str:
        """The first of these descriptions that fits."""
        cells = self.cells
        different = {re.sub(r"(?<=\D)[0-9]+$", "", cell.lower()) for cell in cells}
        fits = {
            "nothing": not cells,
            "clues": known_heading(self.heading) in HEADINGS["clue"],
            "themes": known_heading(self.heading) in HEADINGS["theme"],
            "numbers": mostly(number_in(c) is not None or not has_letter(c) for c in cells),
            "links": mostly(map(LINK.search, cells)),
            "sentences": mostly(c.count(" ") > 1 or c[-1] in "?!。" for c in cells),
            "labels": len(cells) > 1 and len(different) <= (len(cells) + 1) / 2,
            "parts of speech": mostly(map(_PART_OF_SPEECH.fullmatch, cells)),
        }
        return next((kind for kind, holds in fits.items() if holds), "words")


class Table:
    """The words are in the column asked for, or else under a known heading, or else guessed."""

    def __init__(self, rows: list[Row], asked: Asked, name: str) -> None:
        top = heading_row(rows, asked.heading)
        self._titles = rows[: top or 0]
        self._headings = [] if top is None else list(map(on_one_line, rows[top].cells))
        below = rows if top is None else rows[top + 1 :]
        self._rows = [row for row in below if list(map(on_one_line, row.cells)) != self._headings]
        widest = [""] * max((len(row.cells) for row in rows), default=0)
        sample = (row.cells for row in self._rows[:SAMPLE])
        columns = zip_longest(self._headings, widest, *sample, fillvalue="")
        self.columns = [Column(n, c[0], list(filter(None, c[1:]))) for n, c in enumerate(columns)]
        words, self._clues, self._themes = (self._asked(one, name) if one else [] for one in asked)
        self._named = words or self._under_a_word_heading()
        self._chosen = self._named or self._guessed()
        self._is_asked = bool(words)

    def entries(self) -> Iterator[Entry]:
        others = [
            column for column in self._holding("clues", "sentences") if column not in self._chosen
        ]
        counts = [
            column for column in self._holding("numbers") if not _NO_COUNT.search(column.heading)
        ]
        counts.sort(
            key=lambda column: (not COUNT_HEADING.search(column.heading), column.cells[0] in "01")
        )
        absent = Column(len(self.columns), "", [])
        choices = self._clues or others, self._themes or self._holding("themes"), counts
        clues, themes, uses = ([*columns, absent][0] for columns in choices)
        read = with_aside if sum(bool(column.cells) for column in self.columns) > 1 else with_clue
        seeds = next((c for c in self.columns if is_named(c.heading, "seed")), absent)
        decimal_commas = has_decimal_commas(uses.cells)
        for row in self._rows:
            theme, number = on_one_line(themes.of(row)), number_in(uses.of(row), decimal_commas)
            for column in self._chosen:
                words, told = row.over(column.at).splitlines(), clues.of(row).splitlines()
                if len(told) != len(words):  # Or else each line of words has its line of clues.
                    told = [" ".join(told)] * len(words)
                for entry, clue in zip(map(read, words), told, strict=True):
                    said = clue or entry.clue, theme, number
                    yield Entry(entry.word, *said, row.line, entry.is_cut, seeds.of(row))

    def explain(self, entries: list[Entry], tell: Tell, remedy: str) -> None:
        """Name what was left out, and say how to choose wherever another column could be meant."""
        headings = list(filter(None, self._headings))
        if self._titles:
            tell(f"skipped {some_of(row.filled[0] for row in self._titles)} above the header")
        if len(headings) == 1 or (headings and not self._named):
            tell(f"skipped the header, {some_of(headings)}")
        if blank := [
            r.filled[0] for r in self._rows if not any(r.over(c.at) for c in self._chosen)
        ]:
            tell(f"skipped the rows of {some_of(blank)}, which have no word")
        rivals = (
            self._holding("words")
            if self._named
            else [c for c in self.columns if c.cells and c not in [*self._clues, *self._themes]]
        )
        if not self._is_asked and (self._chosen[1:] or any(c not in self._chosen for c in rivals)):
            what = (
                "every entry of each row"
                if self._chosen[1:]
                else f"column {self._chosen[0].at + 1}"
            )
            tell(f"read {what}: {some_of((entry.word for entry in entries), most=4)}; {remedy}")

    def _holding(self, *kinds: str) -> list[Column]:
        spoken_for = [*self._clues, *self._themes]
        return [
            column
            for kind in kinds
            for column in self.columns
            if column.kind == kind and column not in spoken_for
        ]

    def _asked(self, wanted: str, name: str) -> list[Column]:
        for column in self.columns:
            if wanted == str(column.at + 1) or is_named(column.heading, wanted):
                return [column]
        labels = some_of(column.label for column in self.columns if column.label)
        choices = f"give a number from 1 to {len(self.columns)}, or one of {labels}"
        raise InputError(f"{name}: there is no column {quoted(wanted)}; {choices}")

    def _under_a_word_heading(self) -> list[Column]:
        found = (c for h in HEADINGS["word"] for c in self.columns if known_heading(c.heading) == h)
        return [column for column in found if column not in [*self._clues, *self._themes]][:1]

    def _guessed(self) -> list[Column]:
        """Every column of words; but only the first if it has counts, or phrases for its clues."""
        wordy = self._holding("words")
        single = [column for column in wordy if mostly(" " not in cell for cell in column.cells)]
        if wordy and (single == wordy[:1] or self._holding("numbers")):
            return wordy[:1]
        return wordy or sorted(self._holding("sentences", "labels"))[:1] or self.columns[:1]
