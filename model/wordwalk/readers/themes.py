"""The table of a book: a column that names each word's theme, or a column for each theme."""

from collections.abc import Iterator

from wordwalk.errors import InputError, quoted, some_of
from wordwalk.readers.files.text import Source, Tell, loaded, notes_on, read_content
from wordwalk.readers.lists.entry import Entry, split_line, with_clue
from wordwalk.readers.lists.read import list_lines, parse_entries
from wordwalk.readers.lists.rows import Row, known_heading, likeliest_mark, split_rows
from wordwalk.readers.to_find import REMEDY, usable, with_clues
from wordwalk.words.spelling import fold

HOW = "head one column 'theme' and another 'word', or give each theme a column under its name"


def read_themes(
    source: Source, on_note: Tell, column: str | None = None
) -> dict[str, dict[str, str]]:
    """For each theme, in the table's order, its words with their clues."""
    name, _ = file = loaded(source)
    text, notes = read_content(file, on_note), list[str]()
    entries, headings = parse_entries(text, name, notes.append, REMEDY, column)
    if any(entry.theme for entry in entries):
        for note in notes:
            on_note(note)
        entries = list(_under_their_themes(entries, name))
    elif column or any(map(known_heading, headings)) or not entries:
        raise InputError(f"{name}: no themes found; {HOW}")
    else:
        entries = list(_by_column(text, name, notes_on(name, on_note)))
    themes: dict[str, list[Entry]] = {}
    for entry in usable(entries, name, on_note):
        themes.setdefault(fold(entry.theme), []).append(entry)
    return {listed[0].theme: with_clues(listed) for listed in themes.values()}


def all_clues(themes: dict[str, dict[str, str]]) -> dict[str, str]:
    """The words of every theme, with their clues."""
    return {word: clue for entries in themes.values() for word, clue in entries.items()}


def _under_their_themes(entries: list[Entry], name: str) -> Iterator[Entry]:
    """A theme holds until the next, as merged cells are saved. A cell may have all its words."""
    theme = ""
    for entry in entries:
        if not (theme := entry.theme or theme):
            raise InputError(f"{name}, line {entry.line}: {quoted(entry.word)} has no theme")
        words = [entry.word] if entry.clue else split_line(entry.word)
        yield from (entry._replace(word=word, theme=theme) for word in words)


def _by_column(text: str, name: str, tell: Tell) -> Iterator[Entry]:
    lines = list_lines(text)
    rows = split_rows(lines, likeliest_mark(lines, None)[0] or ",", name)
    while rows[1:] and len(rows[0].filled) == 1 < len(rows[1].filled):
        tell(f"skipped {quoted(rows.pop(0).filled[0])} above the header")
    top, *below = rows
    if not below or _repeats_a_cell(top, below[0]):
        raise InputError(f"{name}: no themes found; {HOW}")
    tell(f"read the first row as themes: {some_of(top.filled, most=4)}")
    for at in range(max(len(row.cells) for row in rows)):
        theme, cells = (
            "".join(top.cells[at : at + 1]),
            [(r.line, "".join(r.cells[at : at + 1])) for r in below],
        )
        found = [with_clue(cell)._replace(theme=theme, line=line) for line, cell in cells if cell]
        if found and not theme:
            raise InputError(f"{name}, line {top.line}: column {at + 1} has words, but no theme")
        if theme and not found:
            tell(f"skipped {quoted(theme)}, which has no words")
        yield from found


def _repeats_a_cell(top: Row, second: Row) -> bool:
    """Then some column names the themes, and the table has no headings."""
    return any(a and a == b for a, b in zip(top.cells, second.cells, strict=False))
