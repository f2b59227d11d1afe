"""The table of a book: a column that names each word's theme, or a column or tab for each."""

from collections.abc import Iterator

from wordwalk.content.puzzles import Theme
from wordwalk.errors import InputError, Tell, ignore, notes_on, quoted, some_of
from wordwalk.readers.files.cells import Row, Sheet, on_one_line
from wordwalk.readers.files.chosen import TAB, taken
from wordwalk.readers.files.text import Source, loaded, read_sheets
from wordwalk.readers.lists.entry import Entry, number_in, split_line, with_clue
from wordwalk.readers.lists.read import NONE_ASKED, list_lines, parse_entries
from wordwalk.readers.lists.rows import known_heading, likeliest_mark, split_rows
from wordwalk.readers.lists.table import Asked
from wordwalk.readers.to_find import REMEDY, usable, with_clues
from wordwalk.words.spelling import fold

LARGEST_SEED = 10**15  # A spreadsheet keeps no more digits.
HOW = "head one column 'theme' and another 'word', or give each theme a column or a tab"


def read_themes(source: Source, on_note: Tell, asked: Asked = NONE_ASKED) -> list[Theme]:
    """In the table's order."""
    name, _ = file = loaded(source)
    first, *others = sheets = read_sheets(file, on_note, every_tab=True)
    listed, headings = parse_entries(first, name, ignore, REMEDY, asked)
    is_one_list = any(asked) or any(map(known_heading, headings)) or not listed
    if any(entry.theme for entry in listed):
        entries = list(
            _under_their_themes(parse_entries(first, name, on_note, REMEDY, asked).entries, name)
        )
    elif (others or (first.tab and taken(TAB))) and (is_one_list or not headings[1:]):
        entries, others = (
            [entry for tab in sheets for entry in _of_a_tab(tab, name, on_note, asked)],
            [],
        )
    elif is_one_list:
        raise InputError(f"{name}: no themes found; {HOW}")
    else:
        entries = list(_by_column(first, name, notes_on(name, on_note)))
    if others:
        left = f"not {some_of(other.tab for other in others)}; choose another with --tab NAME"
        on_note(f"{name}: read the tab {quoted(first.tab)}, and {left}")
    themes: dict[str, list[Entry]] = {}
    for entry in usable(entries, name, on_note):
        themes.setdefault(fold(entry.theme), []).append(entry)
    return [Theme(own[0].theme, with_clues(own), _seed(own, name)) for own in themes.values()]


def all_clues(themes: list[Theme]) -> dict[str, str]:
    """The words of every theme, with their clues."""
    return {word: clue for theme in themes for word, clue in theme.clues.items()}


def _seed(entries: list[Entry], name: str) -> int | None:
    """It may stand in any of a theme's rows, or in all."""
    first = None
    for entry in (entry for entry in entries if entry.seed):
        where, seed = f"{name}, line {entry.line}", number_in(entry.seed)
        if seed is None or not seed.is_integer() or abs(seed) > LARGEST_SEED:
            cause = f"a seed is a whole number of up to 15 digits, unlike {quoted(entry.seed)}"
            raise InputError(f"{where}: {cause}")
        if first not in (None, seed):
            raise InputError(f"{where}: {quoted(entry.theme)} already has the seed {first}")
        first = int(seed)
    return first


def _under_their_themes(entries: list[Entry], name: str) -> Iterator[Entry]:
    """A theme holds until the next, as merged cells are saved. A cell may have all its words."""
    theme = ""
    for entry in entries:
        if not (theme := entry.theme or theme):
            raise InputError(f"{name}, line {entry.line}: {quoted(entry.word)} has no theme")
        words = [entry.word] if entry.clue else split_line(entry.word)
        yield from (entry._replace(word=word, theme=theme) for word in words)


def _of_a_tab(tab: Sheet, name: str, on_note: Tell, asked: Asked) -> Iterator[Entry]:
    """Its name is their theme, unless it has a column of themes. It may repeat that as a title."""
    name = f"{name}, tab {quoted(tab.tab)}"
    entries = parse_entries(tab, name, on_note, REMEDY, asked).entries
    if entries[1:] and fold(entries[0].word) == fold(tab.tab):
        on_note(f"{name}: skipped {quoted(entries.pop(0).word)}, as a title")
    if not entries:
        on_note(f"{name}: skipped, since it has no words")
    elif not entries[0].theme:
        entries[0] = entries[0]._replace(theme=tab.tab)
    return _under_their_themes(entries, name)


def _by_column(sheet: Sheet, name: str, tell: Tell) -> Iterator[Entry]:
    lines = list_lines(sheet.text)
    rows = sheet.rows_on(lines) or split_rows(lines, likeliest_mark(lines, None)[0] or ",", name)
    while rows[1:] and len(rows[0].filled) == 1 < len(rows[1].filled):
        tell(f"skipped {quoted(rows.pop(0).filled[0])} above the header")
    top, *below = rows
    if not below or _repeats_a_cell(top, below[0]):
        raise InputError(f"{name}: no themes found; {HOW}")
    tell(f"read the first row as themes: {some_of(top.filled, most=4)}")
    for at in range(max(len(row.cells) for row in rows)):
        theme = on_one_line("".join(top.cells[at : at + 1]))
        cells = [
            (r.line, text) for r in below for text in "".join(r.cells[at : at + 1]).split("\n")
        ]
        found = [with_clue(cell)._replace(theme=theme, line=line) for line, cell in cells if cell]
        if found and not theme:
            raise InputError(f"{name}, line {top.line}: column {at + 1} has words, but no theme")
        if theme and not found:
            tell(f"skipped {quoted(theme)}, which has no words")
        yield from found


def _repeats_a_cell(top: Row, second: Row) -> bool:
    """Then some column names the themes, and the table has no headings."""
    return any(a and a == b for a, b in zip(top.cells, second.cells, strict=False))
