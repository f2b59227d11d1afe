"""What a file is that was opened, dropped or pasted, and where on the page it belongs."""

import re
from collections import Counter
from contextlib import suppress

from wordwalk.errors import InputError, ignore
from wordwalk.readers.any_puzzle import puzzle_text
from wordwalk.readers.boards.nyt import is_nyt
from wordwalk.readers.boards.read import read_puzzle
from wordwalk.readers.files.chosen import PAGE, TAB, choosing
from wordwalk.readers.files.text import Content, is_pdf, read_content, read_sheets
from wordwalk.readers.grids.read import parse_grid_file
from wordwalk.readers.lists.rows import Choices, rows_of
from wordwalk.readers.lists.table import Entry, Table
from wordwalk.readers.pictures.picture import read_picture
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.themes import read_themes
from wordwalk.readers.to_find import as_typed, read_entries, with_clues
from wordwalk.report.shapes import Shape
from wordwalk.words.wordlist import WordList
from wordwalk_cli.web import form, uploads
from wordwalk_cli.web.replies import Refusal, note, reply

SHOWN_ROWS = 6
MOST_PAGES = 9999


def open_file() -> Shape:
    """Return the `route` and `params` of the file's puzzle, or neither for a list of words."""
    if not (file := uploads.file_in("file")):
        raise Refusal("open a file")
    here = form.text("route")
    if here in ("make", "make-book", "make-strands") and not _is_a_saved_day(file):
        return reply({})
    with choosing(PAGE, form.number("page", MOST_PAGES)):
        reading = read_picture(file, note)
    area, params = _of_a_picture(file, reading, here) if reading else _of_text(file, here)
    if not area and here != "grids":
        raise Refusal("this is a list of words, and no puzzle; open it under Grids or Make")
    return reply({"route": area, "params": params})


def file_as_words() -> Shape:
    """Return a file's words as a box's text and as a table, with its tabs and columns."""
    if not (file := uploads.file_in("table")):
        raise Refusal("open a file")
    asked = list_choices()
    told = {}
    with choosing(TAB, form.text("tab") or None) as tab:
        try:
            if form.flag("themes"):
                themes = read_themes(file, note, asked)
                rows = [[theme.name, ", ".join(theme.clues)] for theme in themes]
                told = {
                    "headings": ["Theme", "Words"],
                    "rows": rows[:SHOWN_ROWS],
                    "total": len(rows),
                }
            else:
                told = _as_a_table(read_entries(file, note, asked))
        except InputError as error:  # Another tab or column may mend it.
            told = {"fault": Refusal(str(error)).shape["message"]}
        columns = []
        with suppress(InputError):
            layout = Choices(*asked[:2])
            [sheet] = read_sheets(file, ignore)
            table = Table(rows_of(sheet, layout), layout)
            columns = [column.label for column in table.columns]
    return reply(
        told, columns=columns if columns[1:] else [], tabs=tab.among if tab.among[1:] else []
    )


def list_choices() -> Choices:
    """Return what the user has chosen of how to read an opened list."""
    given: Shape = {name: form.text(name) or None for name in Choices._fields}
    given["headings"] = {"yes": True, "no": False}.get(given["headings"])
    return Choices(**given)


def _as_a_table(entries: list[Entry]) -> Shape:
    width = 2 if form.flag("clues") and any(entry.clue for entry in entries) else 1
    return {
        "text": as_typed(clues := with_clues(entries), clues if form.flag("clues") else None),
        "headings": ["Word", "Clue"][:width],
        "rows": [entry[:width] for entry in entries[:SHOWN_ROWS]],
        "total": len(entries),
    }


def _is_a_saved_day(file: Content) -> bool:
    return b'"startingBoard"' in file.data or b'"sides"' in file.data


def _of_a_picture(file: Content, reading: Reading, here: str) -> tuple[str, Shape]:
    if reading.sides:
        return "play", {"check": "-".join(reading.sides)}
    text = puzzle_text(Reading(reading.rows)).strip()
    if reading.count or here == "strands":
        return "strands", {"grid": text, "count": reading.count, "check": 1}
    source = {"picture": form.text("file"), "page": reading.page if is_pdf(file.data) else None}
    return "grids", _grid_params(text, reading.words) | source


def _of_text(file: Content, here: str) -> tuple[str, Shape]:
    """Return the area and the params of a text file. A day's answer stays out of the address."""
    text = read_content(file, note)
    if "startingBoard" in text:
        return "strands", {"file": form.text("file")}
    try:
        board = read_puzzle(file, ()).board
    except InputError:
        if here == "board":  # The user has said that it is one.
            raise
    else:
        if is_nyt(text) or here in ("board", "play", "solve"):
            return "play", {"board": str(board), "file": form.text("file")}
    given = None
    with suppress(InputError):
        given = parse_grid_file(text, file.name)
    if not (given and (given.words or _has_single_letters(text))) and _is_a_list(file):
        return "", {}
    if here == "strands":
        return "strands", {"grid": text.strip(), "check": 1}
    return "grids", _grid_params(text, given.words if given else [])


def _has_single_letters(text: str) -> bool:
    cells = re.findall(r"[^\W\d]+", text)
    return 2 * sum(len(cell) == 1 for cell in cells) > len(cells)


def _is_a_list(file: Content) -> bool:
    """Return whether a file is a list. A grid's rows are no words, and mostly of one length."""
    try:
        words = [entry.word for entry in read_entries(file, ignore)]
    except InputError:
        return False
    known = sum(word in WordList.built_in() for word in words)
    return 2 * known > len(words) or 2 * max(Counter(map(len, words)).values()) <= len(words)


def _grid_params(text: str, words: list[str]) -> Shape:
    return {"grid": text, "find": as_typed(words)}
