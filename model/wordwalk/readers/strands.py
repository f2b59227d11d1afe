"""A Strands puzzle: any grid, or a day as the New York Times gives it, with its answer."""

import datetime
from itertools import chain
from typing import Any

from more_itertools import sliced

from wordwalk.clock import Clock
from wordwalk.errors import Impossible, InputError, Tell, ignore, naming_the_file
from wordwalk.grid.check import checked_path
from wordwalk.grid.grid import Grid, rows_of, tiles_of
from wordwalk.grid.moves import Cell, Path
from wordwalk.readers.boards.daily import Service, date_of, fetched_once, puzzle_in
from wordwalk.readers.files.json_data import is_strings, looks_like_json, parse_json
from wordwalk.readers.files.source import inline_text, is_day
from wordwalk.readers.files.text import (
    Source,
    is_picture,
    loaded,
    name_of,
    read_content,
)
from wordwalk.readers.grids.read import read_grid_file
from wordwalk.strands.constraints import DAILY_SIZE, plain_word, state_cover
from wordwalk.strands.solve import Answer, Day
from wordwalk.words.spelling import squeezed

HEIGHT, WIDTH = DAILY_SIZE
STRANDS = Service(
    "https://www.nytimes.com/svc/strands/v2",
    "WORDWALK_STRANDS_URL",
    "strands",
    "type its rows instead, with / between",
)


def read_strands(source: Source, on_note: Tell) -> Day:
    if is_day(source):
        return fetch_strands(str(source), on_note)
    if inline_text(source) is None:
        source = file = loaded(source)
        text = "" if is_picture(file.data) else read_content(file, ignore)
        if looks_like_json(text) and "startingBoard" in text:
            with naming_the_file(file.name):
                return _day_of(text)
    notes: list[str] = []
    grid = (given := read_grid_file(source, on_note, notes.append)).grid
    if (grid.height, grid.width) == (1, HEIGHT * WIDTH):
        notes = [f"{name_of(source)}: read the letters as {HEIGHT} rows of {WIDTH}"]
        grid = Grid(sliced(grid.rows[0], WIDTH))
    for note in notes:
        on_note(note)
    return Day(grid, shown_count=given.picture[1].count if given.picture else None)


def fetch_strands(day: str, on_note: Tell) -> Day:
    date = date_of(day, datetime.datetime.now(datetime.UTC), is_local=True)
    return fetched_once(STRANDS, date, _reply_of, on_note)


def _reply_of(reply: bytes, date: str) -> Day:
    day = puzzle_in(reply, date, _day_of)
    if not day.answer:
        raise InputError("the reply has no answer")
    return day


def _day_of(text: str) -> Day:
    """Return the day in the Times' JSON. No message quotes its answer, which would spoil it."""
    data = parse_json(text)
    if not (isinstance(data, dict) and is_strings(rows := data.get("startingBoard"))):
        raise InputError("'startingBoard' must be a list of rows")
    grid = Grid(list(rows or ()))
    clue, date = (squeezed(str(data.get(key) or "")) for key in ("clue", "printDate"))
    if "themeCoords" not in data:
        return Day(grid, None, clue, date)
    try:
        names = [data["spangram"], *sorted(data["themeCoords"])]
        statement = state_cover(grid, len(names))
        paths = [_cells(data["themeCoords"][word]) for word in names[1:]]
        spangram = _cells(data.get("spangramCoords") or ()) or _path_beside(paths, grid, names[0])
        words = tuple(checked_path(statement.walk, path) for path in [spangram, *paths])
        is_sound = [word for word, _ in words] == [plain_word(grid, word) for word in names]
    except (Impossible, LookupError, TypeError, ValueError, AttributeError, OverflowError):
        is_sound = False
    if not (is_sound and statement.accepts_in_any_order(words)):
        raise InputError("the coordinates of its answer do not fit its board")
    accepted = data["solutions"] if is_strings(data.get("solutions")) else ()
    return Day(grid, Answer(words), clue, date, accepted=tuple(accepted))


def _cells(coordinates: Any) -> Path:
    return tuple(Cell(int(row) + 1, int(column) + 1) for row, column in coordinates)


def _path_beside(taken: list[Path], grid: Grid, word: str) -> Path:
    """Return the spangram's path through the cells that are left, as older days give none."""
    used = set(chain(*taken))
    rest = rows_of({c: t for c, t in tiles_of(grid) if c not in used}, grid.height, grid.width)
    return next(Day(Grid(rest)).paths_of(plain_word(grid, word), Clock()), ())
