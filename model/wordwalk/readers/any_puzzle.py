"""A puzzle of either kind, from any file, and as text that reads back the same."""

import json
from contextlib import suppress

from wordwalk.errors import InputError, Tell
from wordwalk.readers.boards.read import read_puzzle
from wordwalk.readers.files.source import inline_text, is_day
from wordwalk.readers.files.text import Source, loaded
from wordwalk.readers.grids.read import parse_grid_file, read_grid_file
from wordwalk.readers.pictures.picture import read_picture
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.to_find import as_typed


def read_any(source: Source, on_note: Tell) -> Reading:
    """Read a board or a grid. Text is a board if it is four sides of three, or can be no grid."""
    if is_day(source):
        return Reading(sides=list(read_puzzle(source, on_note=on_note).board.sides))
    if inline_text(source) is None and (reading := read_picture(source := loaded(source), on_note)):
        return reading
    sides = []
    notes = list[str]()
    with suppress(InputError):
        sides = list(read_puzzle(source, (), on_note=notes.append).board.sides)
    if list(map(len, sides)) != [3] * 4:
        try:
            given = read_grid_file(source, on_note, on_note)
            return Reading(list(map(list, given.grid.rows)), words=given.words)
        except InputError:
            if not sides:
                raise
    for note in notes:
        on_note(note)
    return Reading(sides=sides)


def puzzle_text(reading: Reading) -> str:
    """Return the puzzle as text that is read back as the same puzzle."""
    if reading.sides:
        return "-".join(reading.sides) + "\n"
    rows = [[_shown(tile) for tile in row] for row in reading.rows]
    listed = ["", "Words:", as_typed(reading.words)] if reading.words else []
    text = "\n".join([*map(" ".join, rows), *listed, ""])
    with suppress(InputError):
        again = parse_grid_file(text, "")
        same = [[tile or "." for tile in row] for row in again.grid.rows] == rows
        if same and again.words == reading.words:
            return text
    # One row, or tiles that are not letters, could be read as something else.
    return json.dumps({"grid": rows, "words": reading.words}, ensure_ascii=False) + "\n"


def _shown(tile: str) -> str:
    """Return a tile in capitals, unless that would make it another letter. A hole is a dot."""
    capital = tile.capitalize()
    return (capital if capital.lower() == tile else tile) or "."
