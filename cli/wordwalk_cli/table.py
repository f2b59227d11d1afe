"""Results as CSV, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable

from wordwalk.errors import escape_controls
from wordwalk.readers.files.text import STDIN
from wordwalk_cli.output import write


def say_row(values: Iterable[object]) -> None:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(_cell, values))
    write(line.getvalue())


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        return " ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        # A spreadsheet would run a cell that begins like a formula.
        is_formula = value.startswith(tuple("=+-@")) and value != STDIN
        return escape_controls(f"'{value}" if is_formula else value)
    return value
