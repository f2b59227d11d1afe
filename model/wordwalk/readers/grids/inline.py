"""Grids whose rows are given outright: on one line, or as JSON."""

import math
import re

from more_itertools import sliced

from wordwalk.content.puzzles import Fields
from wordwalk.errors import InputError
from wordwalk.grid.grid import require_size
from wordwalk.readers.files.json_data import field, is_strings, parse_json
from wordwalk.readers.files.text import DASHES
from wordwalk.readers.grids.choice import GridText, read_as_rows
from wordwalk.readers.grids.lines import Line
from wordwalk.readers.grids.tile_rows import Cells, TileRows
from wordwalk.words.spelling import clusters

GRID_FIELDS = ["grid", "puzzle", "startingBoard", "board", "rows"]
WORD_FIELDS = ["words", "themeWords", "wordList", "word_list"]


def read_inline(text: str) -> GridText:
    text = text.strip()
    require_size(len(text) // 4)
    if "/" in text or "\n" in text:
        return _of_texts(re.split("[/\n]", text.removesuffix("/")))
    parts = [part for part in re.split(rf"[\s,;|{DASHES}]+", text) if part]
    sizes = [len(clusters(part)) for part in parts]
    if len(parts) > 1 and (sum(sizes) > 2.5 * len(sizes) or set(sizes) == {2}):
        if len(set(sizes)) > 2:
            raise InputError("no rows of letters found")
        reading = _of_texts(parts)
        if re.search("[,;]", text):
            reading.notes.append(f"read as {len(parts)} rows; end with / for one row of long tiles")
        return reading
    reading = _of_texts([text])
    [row] = reading.rows
    if square := _as_square(row) or _as_square(_with_qu_tiles(row)):
        reading.rows = square
        reading.notes.append(f"read as {len(square)} x {len(square)}; end with / for a single row")
    elif len(row) > 3:
        reading.notes.append("read as a single row; put / between rows")
    return reading


def read_json(text: str) -> tuple[GridText, list[str]] | None:
    """Return the grid and the words in JSON, or None for rows as numpy prints them."""
    require_size(max(text.count("[") - 1, int(text.count(",") / 1.1)))  # At least so many.
    try:
        data = parse_json(text)
    except InputError:
        is_whole = all(
            text.count(opening) == text.count(closing) for opening, closing in ("[]", "{}")
        )
        if is_whole and "\n" in text.strip() and not re.search(r"""["']\s*:""", text):
            return None
        raise
    words: list[str] = []
    while isinstance(data, dict) and (rows := field(data, GRID_FIELDS)):
        words = words or _words_of(data)
        data = rows
    if isinstance(data, str):
        return read_inline(data), words
    if is_strings(data) and data:
        singles = len(data) > 8 and all(len(tile) == 1 or tile.lower() == "qu" for tile in data)
        return (read_inline(",".join(data)) if singles else _of_texts(data)), words
    if isinstance(data, list) and data and all(isinstance(row, list | dict) for row in data):
        require_size(sum(map(len, data)))
        rows = [list(row.values()) if isinstance(row, dict) else row for row in data]
        if all(tile is None or isinstance(tile, str) for row in rows for tile in row):
            return _of_cells([[(tile or "").strip() for tile in row] for row in rows]), words
    fields = ", ".join(f'"{name}"' for name in GRID_FIELDS[:3])
    raise InputError(f"no grid in this JSON; give a list of rows, or one under {fields}")


def _words_of(data: Fields) -> list[str]:
    listed = field(data, WORD_FIELDS) or []
    entries = [*(listed if isinstance(listed, list | dict) else []), data.get("spangram")]
    words = (field(e, ["word", "text"]) if isinstance(e, dict) else e for e in entries)
    return [word for word in words if isinstance(word, str) and word.strip()]


def _of_texts(texts: list[str]) -> GridText:
    if not any(map(str.strip, texts)):
        raise InputError("the grid has no letters")
    if "" in texts:
        raise InputError(f"row {texts.index('') + 1}: this row is empty")
    return read_as_rows([Line(n, text, text) for n, text in enumerate(texts, 1)], "row")


def _of_cells(rows: list[Cells]) -> GridText:
    if all(len(row) == 1 and len(row[0]) > 1 for row in rows):
        return _of_texts([row[0] for row in rows])
    table = TileRows([Line(n, "", "") for n, _ in enumerate(rows, 1)], rows)
    table.require_sound("row")
    return GridText(rows, table.remarks())


def _as_square(row: Cells) -> list[Cells] | None:
    side = math.isqrt(len(row))
    if side < 3 or side * side != len(row):
        return None
    return list(sliced(row, side))


def _with_qu_tiles(row: Cells) -> Cells:
    return re.findall("(?i)qu|.", row) if isinstance(row, str) else row
