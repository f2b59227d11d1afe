"""The words to find or to hide: from a list, from a puzzle's own file, or from a box to type in."""

from contextlib import suppress

from wordwalk.errors import InputError, quoted, some_of
from wordwalk.grid.grid import Grid
from wordwalk.readers.data import looks_like_json
from wordwalk.readers.grid import GridFile, parse_grid_file
from wordwalk.readers.lists.entry import Entry
from wordwalk.readers.lists.lines import read_lines
from wordwalk.readers.lists.read import Listing, list_lines, parse_entries
from wordwalk.readers.pictures.picture import read_picture
from wordwalk.readers.text import Notes, Source, has_letter, loaded, notes_on, read_content

REMEDY = "choose a column with --column NAME or --column N"
MOST_PUZZLE_LINES = 2_500  # A longer file is taken for a list, without a slow search for a grid.


def read_phrases(source: Source, on_note: Notes, column: str | None = None) -> list[str]:
    """The words or phrases of a file, as they are written, each once."""
    return _each_once(read_entries(source, on_note, column).entries)


def read_entries(
    source: Source, on_note: Notes, column: str | None = None, remedy: str = REMEDY
) -> Listing:
    name, _ = file = loaded(source)
    if not (reading := read_picture(file, on_note, or_a_list=True)):
        text = read_content(file, on_note)
    elif reading.rows:
        printed = GridFile(Grid(reading.rows), reading.words)
        return Listing(list(map(Entry, listed_in(printed, name, on_note))), [])
    else:
        text = "\n".join(reading.words)
    if not column and (puzzle := _as_a_puzzle(text, name)):
        return Listing(list(map(Entry, listed_in(puzzle, name, on_note))), [])
    entries, columns = parse_entries(text, name, on_note, remedy, column)
    return Listing(_usable(entries, name, on_note), columns)


def listed_in(puzzle: GridFile, name: str, on_note: Notes) -> list[str]:
    """The words that a puzzle's own file lists."""
    if not (phrases := list(dict.fromkeys(puzzle.words))):
        raise InputError(
            f"{name}: no list of words beside the grid; name them, or put them under 'Words:'"
        )
    span = " to ".join(dict.fromkeys(map(quoted, [phrases[0], phrases[-1]])))
    notes_on(name, on_note)(f"{len(phrases)} to find, {span}")
    return phrases


def typed_phrases(text: str, name: str, on_note: Notes) -> list[str]:
    """A box is never a table. One line that has no comma is split at its spaces.

    >>> typed_phrases("polar bear, otter", "Words", print)
    ['polar bear', 'otter']
    >>> typed_phrases("plates net\\n", "Words", print)
    ['plates', 'net']
    """
    if not (text := text.strip()):
        return []
    if puzzle := _as_a_puzzle(text, name):
        return listed_in(puzzle, name, on_note)
    if looks_like_json(text):
        entries = parse_entries(text, name, on_note, REMEDY).entries
    else:
        entries = read_lines(list_lines(text), notes_on(name, on_note))
    if not set(text) & set('\n,"“'):
        entries = [entry._replace(word=word) for entry in entries for word in entry.word.split()]
    return _each_once(_usable(entries, name, on_note))


def as_typed(entries: list[Entry]) -> str:
    """The text of a box that `typed_phrases` reads as just these words."""
    words, doubts = [word.replace('"', "") for word in _each_once(entries)], list[str]()
    if typed_phrases(text := "\n".join(words), "", doubts.append) == words and not doubts:
        return text
    return "\n".join(word if word.isalpha() else f'"{word}"' for word in words)


def _as_a_puzzle(text: str, name: str) -> GridFile | None:
    if text.count("\n") <= MOST_PUZZLE_LINES or looks_like_json(text):
        with suppress(InputError):
            puzzle = parse_grid_file(text, name)
            return puzzle if puzzle.is_certain and puzzle.words else None
    return None


def _usable(entries: list[Entry], name: str, on_note: Notes) -> list[Entry]:
    """Those that have a letter. A note names the others, and any that were cut short."""
    tell = notes_on(name, on_note)
    if cut := [entry.word for entry in entries if entry.is_cut]:
        rest = "took the rest for a clue or count; quotation marks keep an entry whole"
        tell(f"read {some_of(cut)}, and {rest}")
    if dropped := [entry.word for entry in entries if not has_letter(entry.word)]:
        tell(f"skipped {some_of(dropped)}: an entry needs a letter")
    if not (usable := [entry for entry in entries if has_letter(entry.word)]):
        raise InputError(f"{name}: no words found; give one word or phrase on each line")
    return usable


def _each_once(entries: list[Entry]) -> list[str]:
    return list(dict.fromkeys(entry.word for entry in entries))
