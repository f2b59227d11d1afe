"""The outline of a new grid: any grid with holes, or a table of 0s and 1s."""

import re
import textwrap
import unicodedata
from itertools import chain

from wordwalk.errors import InputError, Tell, naming_the_file, quoted
from wordwalk.grid.grid import Grid
from wordwalk.readers.files.json_data import looks_like_json
from wordwalk.readers.files.source import inline_text
from wordwalk.readers.files.text import Source, has_letter, name_of, read_content
from wordwalk.readers.grids.read import parse_grid_file, read_grid

_DECIMALS = re.compile(r"(?i)(?<=\b[01])(\.0+(e[+-]?0+)?|e[+-]?0+)\b")  # As in 1.00 and 1E+00.
_EMPTY_ROWS = re.compile(r"""\A[\s,;|"']*\n""")  # A gap above a table, as under a title.
_CELL = re.compile(r"""[^\s,;|/.\[\]"'-]+""")


def read_mask(source: Source, on_note: Tell) -> Grid:
    with naming_the_file(name := name_of(source), on_note) as tell:
        if inline_text(source) is None:
            text = _as_letters(read_content(source, on_note), tell)
            mask = parse_grid_file(text, name, on_note).grid
        else:
            mask = read_grid(source, on_skip=on_note)
        tiles = set(chain(*mask.rows))
        if len(tiles) == 2 and tiles.isdisjoint({"", "1"}):
            raise InputError("cannot tell which of its two marks is a hole; use . for holes")
    return mask


def _as_letters(text: str, on_note: Tell) -> str:
    """Return a drawing, or a table of 0s and 1s, as the x's and dots that the grid reader knows."""
    marks = set(text) - set(". \t\n,;|")
    if len(marks) == 1:
        return _squared_off(text.replace(marks.pop(), "x"))
    numbers = _DECIMALS.sub("", unicodedata.normalize("NFKC", text))
    lines = numbers.split("\n")
    if looks_like_json(text):
        return numbers
    if sum(map(_has_bits, lines)) <= sum(map(has_letter, lines)):
        return text
    table = "\n".join(_row(line, n, on_note) for n, line in enumerate(lines, 1))
    if "1" in table:
        table = table.replace("1", "x").replace("0", ".")
    return _EMPTY_ROWS.sub(lambda above: "\n" * above[0].count("\n"), table)


def _squared_off(drawing: str) -> str:
    """Return a drawing whose marks touch as even rows, in which each space is a hole."""
    if "xx" not in drawing or set(drawing) - set("x. \n"):
        return drawing
    rows = [row.rstrip() for row in textwrap.dedent(drawing).strip("\n").split("\n")]
    width = max(map(len, rows))
    return "\n".join(row.ljust(width).replace(" ", ".") for row in rows) + "\n"


def _is_bits(cell: str) -> bool:
    return not cell.strip("01")


def _has_bits(line: str) -> bool:
    return any(map(_is_bits, _CELL.findall(line)))


def _row(line: str, number: int, on_note: Tell) -> str:
    if all(map(_is_bits, _CELL.findall(line))):
        return line
    if _has_bits(line):
        raise InputError(f"line {number}: {quoted(line.strip())} should have only 0s and 1s")
    on_note(f"line {number}: skipped {quoted(line.strip())}")
    return ""
