"""The table of a book: a column that names each word's theme, or a column or tab for each."""

from collections.abc import Iterator

from wordwalk.content.puzzles import Clues, Fields, Theme
from wordwalk.errors import InputError, Tell, naming_the_file, quoted, some_of
from wordwalk.readers.files.cells import Sheet, on_one_line
from wordwalk.readers.files.chosen import TAB, only_the_first_of, taken
from wordwalk.readers.files.text import Source, name_of, read_sheets
from wordwalk.readers.lists.counts import number_in
from wordwalk.readers.lists.headings import known_heading
from wordwalk.readers.lists.rows import NO_CHOICES, Choices, Rows, rows_of
from wordwalk.readers.lists.table import Table
from wordwalk.readers.printed import entries_on, split_line
from wordwalk.readers.to_find import entries_of, with_clues
from wordwalk.readers.typed import typed_size
from wordwalk.words.spelling import fold

LARGEST_SEED = 10**15  # A spreadsheet keeps no more digits.
HOW = "head one column 'theme' and another 'word', or give each theme a column or a tab"


def _seed(cell: str) -> int:
    if (seed := number_in(cell)) is None or not seed.is_integer() or abs(seed) > LARGEST_SEED:
        raise InputError(f"a seed is a whole number of up to 15 digits, unlike {quoted(cell)}")
    return int(seed)


SETTINGS: Fields = {
    "seed": _seed,
    "level": str.lower,
    "size": typed_size,
    "shape": str.lower,
}
"""The columns that set an option for one theme, each with the function that reads its cells."""


def read_themes(source: Source, on_note: Tell, choices: Choices = NO_CHOICES) -> list[Theme]:
    """Return the themes of a book, in the table's order."""
    name = name_of(source)
    first, *others = read_sheets(source, on_note, every_tab=True)
    with naming_the_file(name, on_note) as tell:
        table = Table(read := rows_of(first, choices), choices)
        is_one_list = choices.column or any(
            known_heading(h).holds == "word" for h in table.headings
        )
        themes = []
        if table.themes:
            themes = _by_rows(table, "", tell)
        elif not is_one_list and sum(bool(column.cells) for column in table.columns) > 1:
            themes = list(_by_columns(read, tell))
        elif others or (first.tab and taken(TAB)):
            for tab in (first, *others):
                with naming_the_file(f"{name}, tab {quoted(tab.tab)}", on_note) as tell_of_the_tab:
                    themes += _of_a_tab(tab, tell_of_the_tab, choices)
            others = []
        if not themes:
            raise InputError(f"no themes found; {HOW}")
    if others:
        tell(only_the_first_of([sheet.tab for sheet in (first, *others)]))
    return themes


def all_clues(themes: list[Theme]) -> Clues:
    """Return the words of every theme, with their clues."""
    return {word: clue for theme in themes for word, clue in theme.clues.items()}


def _by_rows(table: Table, theme: str, on_note: Tell) -> list[Theme]:
    """Return the themes of a table's rows. One holds until the next, as merged cells are saved."""
    settings = [column for column in table.columns if column.heading.lower() in SETTINGS]
    table.clues = [column for column in table.clues if column not in settings]
    used = [*table.words, *table.clues, *table.themes, *settings]
    if unused := [str(column) for column in table.columns if column.cells and column not in used]:
        on_note(
            f"did not use {some_of(unused, str)}; a book's other columns are {', '.join(SETTINGS)}"
        )
    themes: dict[str, Theme] = {}
    for word, clue, row in entries_of(table, on_note):
        try:
            if not (theme := on_one_line("".join(c.of(row) for c in table.themes)) or theme):
                raise InputError(f"{quoted(word)} has no theme")
            own = themes.setdefault(fold(theme), Theme(theme, {}, {}))
            for key, cell in ((c.heading.lower(), c.of(row)) for c in settings if c.of(row)):
                if own.options.setdefault(key, value := SETTINGS[key](cell)) != value:
                    raise InputError(f"{quoted(theme)} already has the {key} {own.options[key]}")
        except InputError as error:
            raise InputError(f"line {row.line}: {error}") from None
        is_one = clue or ", -" in word  # Such as `Katze, -n`.
        for one in [word] if is_one else split_line(word):
            own.clues[one] = own.clues.get(one) or clue
    return list(themes.values())


def _of_a_tab(tab: Sheet, on_note: Tell, choices: Choices) -> list[Theme]:
    """Return the theme that a tab's name gives, unless it has a column of themes."""
    read = rows_of(tab, choices)
    if read.rows[1:] and list(map(fold, read.rows[0].filled)) == [fold(tab.tab)]:
        read.skipped = read.rows.pop(0).filled
    table = Table(read, choices)
    if not any(entry.word.count(" ") < 3 or "," in entry.word for entry in table.entries()):
        on_note("skipped, since it has no list of words")
        return []
    themes = _by_rows(table, tab.tab, on_note)
    for theme in (theme for theme in themes if len(theme.clues) == 1):
        on_note(f"its only word is {some_of(theme.clues)}; hide the tab to leave it out")
    return themes


def _by_columns(read: Rows, on_note: Tell) -> Iterator[Theme]:
    table = Table(read, Choices(headings=True))
    if not table.rows or any(c.heading == c.of(table.rows[0]) for c in table.columns if c.heading):
        return  # Some column names the themes, and the table has no headings.
    skipped = f"; skipped {some_of(table.skipped)}" if table.skipped else ""
    themes = some_of(filter(None, table.headings), most=4)
    on_note(f"read the first row as themes: {themes}{skipped}")
    for column in table.columns:
        lines = (line for row in table.rows for line in column.of(row).splitlines())
        entries = [entry for line in lines for entry in entries_on(line)]
        if entries and not column.heading:
            raise InputError(f"{column} has words, but no theme")
        if entries:
            yield Theme(column.heading, with_clues(entries), {})
        elif column.heading:
            on_note(f"skipped {quoted(column.heading)}, which has no words")
