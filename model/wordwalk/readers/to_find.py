"""The words to find or to hide: from a list, from a puzzle's own file, or from a box to type in."""

from collections.abc import Iterable
from contextlib import suppress

from wordwalk.errors import InputError, Tell, notes_on, quoted, some_of
from wordwalk.grid.grid import Grid
from wordwalk.readers.files.cells import Sheet
from wordwalk.readers.files.json_data import looks_like_json
from wordwalk.readers.files.text import Source, has_letter, loaded, read_sheets
from wordwalk.readers.grids.read import GridFile, parse_grid_file
from wordwalk.readers.lists.entry import Entry, entries_on
from wordwalk.readers.lists.read import NONE_ASKED, ParsedList, list_lines, parse_entries
from wordwalk.readers.lists.table import Asked
from wordwalk.readers.pictures.picture import read_picture

REMEDY = "choose a column with --column NAME or --column N"
MOST_PUZZLE_LINES = 2_500  # A longer file is taken for a list, without a slow search for a grid.


def read_phrases(source: Source, on_note: Tell, column: str | None = None) -> list[str]:
    """The words or phrases of a file, as they are written, each once."""
    return list(with_clues(read_entries(source, on_note, Asked(column)).entries))


def read_entries(
    source: Source, on_note: Tell, asked: Asked = NONE_ASKED, remedy: str = REMEDY
) -> ParsedList:
    name, _ = file = loaded(source)
    if not (reading := read_picture(file, on_note, or_a_list=True)):
        [sheet] = read_sheets(file, on_note)
    elif reading.rows:
        printed = GridFile(Grid(reading.rows), reading.words)
        return ParsedList(list(map(Entry, listed_in(printed, name, on_note))), [])
    else:
        sheet = Sheet("\n".join(reading.words))
    if not any(asked) and (puzzle := _as_a_puzzle(sheet.text, name)):
        return ParsedList(list(map(Entry, listed_in(puzzle, name, on_note))), [])
    entries, columns = parse_entries(sheet, name, on_note, remedy, asked)
    return ParsedList(usable(entries, name, on_note), columns)


def listed_in(puzzle: GridFile, name: str, on_note: Tell) -> list[str]:
    """The words that a puzzle's own file lists."""
    if not (phrases := list(dict.fromkeys(puzzle.words))):
        raise InputError(
            f"{name}: no list of words beside the grid; name them, or put them under 'Words:'"
        )
    span = " to ".join(dict.fromkeys(map(quoted, [phrases[0], phrases[-1]])))
    notes_on(name, on_note)(f"{len(phrases)} to find, {span}")
    return phrases


def with_clues(entries: Iterable[Entry]) -> dict[str, str]:
    """Each word once, with its first clue."""
    clues: dict[str, str] = {}
    for entry in entries:
        clues[entry.word] = clues.get(entry.word) or entry.clue
    return clues


def typed_phrases(text: str, name: str, on_note: Tell) -> list[str]:
    """A box is never a table. One line that has no comma is split at its spaces.

    >>> typed_phrases("polar bear, otter", "Words", print)
    ['polar bear', 'otter']
    >>> typed_phrases("plates net\\n", "Words", print)
    ['plates', 'net']
    """
    return list(with_clues(typed_entries(text, name, on_note)))


def typed_entries(text: str, name: str, on_note: Tell, takes_clues: bool = False) -> list[Entry]:
    if not (text := text.strip()):
        return []
    if puzzle := _as_a_puzzle(text, name):
        return list(map(Entry, listed_in(puzzle, name, on_note)))
    if looks_like_json(text):
        entries = parse_entries(Sheet(text), name, on_note, REMEDY).entries
    else:
        lines = list_lines(text)  # What is typed is meant, so none is taken for an instruction.
        entries = [entry._replace(line=n) for n, line in lines for entry in entries_on(line)]
    if not set(text) & set('\n,"“'):
        entries = [entry._replace(word=word) for entry in entries for word in entry.word.split()]
    if takes_clues:
        entries = [entry._replace(is_cut=False) for entry in entries]
    return usable(entries, name, on_note)


def as_typed(entries: list[Entry], keep_clues: bool = False) -> str:
    """The text of a box that `typed_entries` reads as just these words."""
    if keep_clues and any((clues := with_clues(entries)).values()):
        return "\n".join(_with_its_clue(*pair) for pair in clues.items())
    words, doubts = [word.replace('"', "") for word in with_clues(entries)], list[str]()
    if typed_phrases(text := "\n".join(words), "", doubts.append) == words and not doubts:
        return text
    return "\n".join(word if word.isalpha() else f'"{word}"' for word in words)


def _with_its_clue(word: str, clue: str) -> str:
    plain = f"{word}: {clue}" if clue else word
    is_read_back = [entry[:2] for entry in entries_on(plain)] == [(word, clue)]
    return plain if is_read_back else ": ".join(filter(None, [f'"{word}"', clue]))


def _as_a_puzzle(text: str, name: str) -> GridFile | None:
    if text.count("\n") <= MOST_PUZZLE_LINES or looks_like_json(text):
        with suppress(InputError):
            puzzle = parse_grid_file(text, name)
            return puzzle if puzzle.is_certain and puzzle.words else None
    return None


def usable(entries: list[Entry], name: str, on_note: Tell) -> list[Entry]:
    """Those that have a letter. A note names the others, and any that were cut short."""
    tell = notes_on(name, on_note)
    if cut := [entry.word for entry in entries if entry.is_cut]:
        rest = "took the rest for a clue or count; quotation marks keep an entry whole"
        tell(f"read {some_of(cut)}, and {rest}")
    if dropped := [entry.word for entry in entries if not has_letter(entry.word)]:
        tell(f"skipped {some_of(dropped)}: an entry needs a letter")
    if not (kept := [entry for entry in entries if has_letter(entry.word)]):
        raise InputError(f"{name}: no words found; give one word or phrase on each line")
    return kept
