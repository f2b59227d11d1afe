"""The words to find or to hide: from a list, from a puzzle's own file, or from a box to type in."""

import re
from collections.abc import Iterable
from contextlib import suppress

from more_itertools import ilen

from wordwalk.clock import Clock
from wordwalk.content.puzzles import Clues
from wordwalk.errors import InputError, Tell, ignore, naming_the_file, quoted, some_of
from wordwalk.grid.grid import Grid
from wordwalk.grid.hunt import Hunt, for_given_words, words_to_find
from wordwalk.grid.rules import RULES
from wordwalk.readers.files.cells import Sheet
from wordwalk.readers.files.json_data import looks_like_json
from wordwalk.readers.files.text import Source, has_letter, loaded, read_sheets
from wordwalk.readers.grids.read import GridFile, parse_grid_file
from wordwalk.readers.lists.rows import NO_CHOICES, Choices, content_lines, rows_of
from wordwalk.readers.lists.table import Entry, Table
from wordwalk.readers.pictures.picture import read_picture
from wordwalk.readers.printed import entries_on
from wordwalk.words.spelling import hidden_part

REMEDY = "to read it otherwise, use --column, --clue-column, --separator or --[no-]headings"
MOST_PUZZLE_LINES = 2_500  # A longer file is taken for a list, without a slow search for a grid.

_UNKNOWN_SEPARATOR = re.compile(r"[^\W\d_] ?(#|@|=|:?//) ?[^\W\d_]")
_RARE_SEPARATOR = re.compile(r"\w(: |;| [-–—] |\|)")


def read_phrases(source: Source, on_note: Tell, choices: Choices = NO_CHOICES) -> list[str]:
    """Return the words or phrases of a file, as they are written, each once."""
    return list(with_clues(read_entries(source, on_note, choices)))


def read_entries(source: Source, on_note: Tell, choices: Choices = NO_CHOICES) -> list[Entry]:
    """Return the entries of a list, or the words that a puzzle's own file lists."""
    file = loaded(source)
    if not (reading := read_picture(file, on_note, or_a_list=True)):
        [sheet] = read_sheets(file, on_note)
        puzzle = _as_a_puzzle(sheet.text) if choices == NO_CHOICES else None
    else:
        sheet = Sheet("\n".join(reading.words))
        puzzle = GridFile(Grid(reading.rows), reading.words) if reading.rows else None
    with naming_the_file(file.name, on_note) as tell:
        if puzzle:
            return list(map(Entry, listed_in(puzzle, tell)))
        return entries_of(Table(rows_of(sheet, choices), choices), tell)


def entries_of(table: Table, on_note: Tell) -> list[Entry]:
    """Return a table's entries, with one note on how they were read."""
    entries = list(table.entries())
    marked = [entry for entry in entries if not entry.word.isalpha()]
    for word, _, row in [] if table.choices.separator else marked:
        if _UNKNOWN_SEPARATOR.search(hidden_part(word.replace("//", "#"))):
            raise InputError(
                f"line {row.line}: if a mark in {quoted(word)} comes before a clue, "
                "name it with --separator; or give --separator none"
            )
    clauses = table.account(entries)
    if cut := [word for word, *_ in marked if hidden_part(word) != word]:
        clauses.append(f"only {quoted(hidden_part(cut[0]))} counts in {some_of(cut[:1])}")
        clauses[-1] += f", and likewise in {len(cut) - 1} more" if cut[1:] else ""
    if whole := [word for word, *_ in marked if _RARE_SEPARATOR.search(hidden_part(word))]:
        clauses.append(f"read {some_of(whole, most=3)} whole")
    entries = _with_letters(entries, on_note)
    if clauses:
        on_note("; ".join([*clauses, REMEDY]))
    return entries


def listed_in(puzzle: GridFile, on_note: Tell) -> list[str]:
    """Return the words that a puzzle's own file lists."""
    if not (phrases := list(dict.fromkeys(puzzle.words))):
        raise InputError("no list of words beside the grid; name them, or put them under 'Words:'")
    span = " to ".join(dict.fromkeys(map(quoted, [phrases[0], phrases[-1]])))
    on_note(f"{len(phrases)} to find, {span}")
    return phrases


def with_clues(entries: Iterable[Entry]) -> Clues:
    """Return each word once, with its first clue."""
    clues: Clues = {}
    for entry in entries:
        clues[entry.word] = clues.get(entry.word) or entry.clue
    return clues


def typed_clues(text: str, name: str, on_note: Tell) -> Clues:
    """Return the words of a box, with their clues. A lone line with no comma is split at spaces.

    >>> typed_clues("polar bear: it is white\\notter, heron", "Words", print)
    {'polar bear': 'it is white', 'otter': '', 'heron': ''}
    >>> list(typed_clues("plates net\\n", "Words", print))
    ['plates', 'net']
    """
    if not (text := text.strip()):
        return {}
    with naming_the_file(name, on_note) as tell:
        if puzzle := _as_a_puzzle(text):
            return dict.fromkeys(listed_in(puzzle, tell), "")
        if looks_like_json(text):
            return with_clues(entries_of(Table(rows_of(Sheet(text), NO_CHOICES), NO_CHOICES), tell))
        entries = [entry for _, line in content_lines(text) for entry in entries_on(line)]
        if not set(text) & set('\n,"“:'):
            entries = [
                entry._replace(word=word) for entry in entries for word in entry.word.split()
            ]
        return with_clues(_with_letters(entries, tell))


def as_typed(words: Iterable[str], clues: Clues | None = None) -> str:
    """Return the text of a box that `typed_clues` reads as just these words and clues."""
    lines = []
    for word in (listed := list(dict.fromkeys(word.replace('"', "") for word in words))):
        is_plain = entries_on(word) == [Entry(word)] and (listed[1:] or " " not in word)
        shown = word if is_plain and word[0] not in "#/" else f'"{word}"'
        lines.append(f"{shown}: {clues[word]}" if clues and clues.get(word) else shown)
    return "\n".join(lines)


def _as_a_puzzle(text: str) -> GridFile | None:
    if text.count("\n") <= MOST_PUZZLE_LINES or looks_like_json(text):
        with suppress(InputError):
            puzzle = parse_grid_file(text, "")
            if puzzle.is_certain and puzzle.words:
                return puzzle if looks_like_json(text) or _holds_its_words(puzzle) else None
    return None


def _holds_its_words(puzzle: GridFile) -> bool:
    """Return whether the list is this grid's. A table's first column can look like a grid too."""
    grid = for_given_words(puzzle.grid)
    rule = puzzle.rule or RULES["boggle"]
    clock = Clock(1)
    words = list(words_to_find(grid, puzzle.words[:20], rule, clock, ignore))
    hunt = Hunt(grid, words, rule, clock)
    return 2 * (ilen(hunt.first_paths()) + len(hunt.unsettled)) > len(words)


def _with_letters(entries: list[Entry], on_note: Tell) -> list[Entry]:
    """Return the entries that have a letter. A note names the others."""
    if not (kept := [entry for entry in entries if has_letter(entry.word)]):
        raise InputError("no words found; give one word or phrase on each line")
    if len(kept) < len(entries):
        dropped = (entry.word for entry in entries if not has_letter(entry.word))
        on_note(f"skipped {some_of(dropped)}: an entry needs a letter")
    return kept
