"""Words, numbers and padding to the left and right of a grid's rows."""

import re
from dataclasses import replace
from itertools import zip_longest
from string import ascii_uppercase

from more_itertools import rlocate

from wordwalk.readers.files.text import has_letter
from wordwalk.readers.grids.lines import Lines, Remark
from wordwalk.readers.grids.tile_rows import Cells, TileRows
from wordwalk.words.spelling import clusters

# Two spaces, then a word, perhaps after a number, a bullet or a box to tick.
_RIGHT = re.compile(r"(?<! ) {2,}+(?=(?:[0-9]+[.)] *|[^\w\s]+ +|\[ \] *)?[^\W\d_]{3})")
_LEFT = re.compile(r" *+(?:[0-9]+[.)] *)?[^\W\d_]{3}\S*+(?: \S++)*+(?= {2,}\S)")
_MISSING = {"NA", "NaN", "nan", "<NA>", "None", "null", "NULL"}  # From R, pandas and the like.
_GRID_COLUMNS = re.compile(r"(?:^_+)?T(?:[T_]|(?<=T)W(?=T))*")


def is_word_sized(cell: str) -> bool:
    return len(cell) > 2 and len(clusters(cell)) > 2


def without_right_margin(text: str) -> str:
    return text[: margin.start()] if "  " in text and (margin := _RIGHT.search(text)) else text


def without_left_margin(text: str) -> str:
    if "  " in text and (margin := _LEFT.match(text)):
        return " " * margin.end() + text[margin.end() :]
    return text


def split_at_gutter(texts: list[str], left: bool = False) -> tuple[list[str], list[str]]:
    """Return the rows and the words beside them, if a blank strip runs down between them."""
    rows = list(map(without_left_margin if left else without_right_margin, texts))
    if rows != texts:
        pairs = list(zip(rows, texts, strict=True))
        if left:
            words = [text[: _indent(row)] for row, text in pairs]
        else:
            words = [" " * len(row) + text[len(row) :] for row, text in pairs]
        first, second = (words, rows) if left else (rows, words)
        end = max(len(text.rstrip()) for text in first)
        if end and all(_indent(text) >= end + 2 for text in second if text.strip()):
            return rows, words
    return texts, [""] * len(texts)


def set_aside(lines: Lines, *margins: list[str]) -> list[Remark]:
    pairs = (pair for words in margins for pair in zip(lines, words, strict=True))
    return [(line, text.strip()) for line, text in pairs if text.strip()]


def cut_columns(table: TileRows) -> TileRows:
    """Set aside the columns at either side that hold words or numbers, and drop the padding."""
    rows = table.rows
    beside = list(table.beside)
    notes = table.notes
    if (missing := _MISSING & table.tiles.keys()) and table.long_tiles < 0.5:
        rows = [["" if cell in missing else cell for cell in row] for row in rows]
        notes = [*notes, f"read {min(missing)} as a hole"]
    if any(len(tile) > 2 or not has_letter(tile) for tile in table.tiles):
        columns = list(zip_longest(*rows, fillvalue=""))
        kinds = "".join(map(_kind, columns)).replace("_?", "_W").replace("?", "T")
        if span := max(_GRID_COLUMNS.finditer(kinds), key=lambda m: m[0].count("T"), default=None):
            start, end = span.span()
            for column in [*columns[:start], *columns[end:]]:
                beside += set_aside(table.lines, list(column))
            rows = [row[start:end] for row in rows]
    width = max(map(_filled, rows), default=0)
    if rows is table.rows and all(len(row) <= width for row in rows):
        return table
    return replace(table, rows=[row[:width] for row in rows], beside=beside, notes=notes)


def cut_lettered_rows(table: TileRows, above: Cells) -> TileRows:
    """Drop a first column that runs A, B, C, if the line above numbers only the other columns."""
    labels = "".join(row[0].upper() for row in table.rows if row)
    numbers = [cell for cell in above if cell]
    counts_the_rest = len(numbers) == table.usual_width[0] - 1 and "".join(numbers).isdigit()
    if not (counts_the_rest and labels == ascii_uppercase[: len(table.rows)]):
        return table
    notes = [*table.notes, "skipped the letters that label the rows"]
    return replace(table, rows=[row[1:] for row in table.rows], notes=notes)


def _kind(column: Cells) -> str:
    """Return a column's kind: `T` for tiles, `W` words or numbers, `?` either, `_` nothing."""
    if not (cells := list(filter(None, column))):
        return "_"
    if len(cells) > 1 and all(re.fullmatch(r"[0-9]+[.)]?|[|\\]+", cell) for cell in cells):
        return "W"
    words = sum(map(is_word_sized, cells))
    return "W" if words > len(cells) / 2 else "?" if words and min(map(len, cells)) > 1 else "T"


def _filled(row: Cells) -> int:
    return next(rlocate(row), -1) + 1


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))
