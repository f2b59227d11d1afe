"""A course site's own table of marks, and which of its rows belong to each submission."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from more_itertools import all_equal

from wordwalk.errors import InputError, Tell, counted, naming_the_file, quoted, some_of
from wordwalk.grade.submissions import Submission
from wordwalk.limits import MAX_FILE_BYTES
from wordwalk.readers.files.text import loaded, read_text, require_content
from wordwalk.words.spelling import squeezed

BOM = "\ufeff"

_NUMBER = re.compile(r"\d+([.,]\d+)?")
_ASSIGNMENT = re.compile(r"(.*?) *\((\d+)\)", re.DOTALL)  # Canvas's heading of a column of marks.
_PARTICIPANT = re.compile(r"\D+(\d+)")  # Moodle's "Participant 123", in any language.

Rows = list[list[str]]


class Layout(NamedTuple):
    """Where a site's table has what."""

    site: str
    ids: list[str]
    """For each row, the id by which the site's export names that student, or nothing."""
    column: int
    """The place of the column of marks, from 0."""
    maximum: str
    """The full mark, as the table writes it."""


class Gradebook:
    """A table from Canvas or Moodle. Each fault in it is an error before any marking starts."""

    def __init__(
        self, path: str, column: str | None, submissions: Sequence[Submission], on_note: Tell
    ) -> None:
        file = loaded(path)
        if file.data.startswith(b"PK"):
            raise InputError(f"{path}: a gradebook is the CSV file that the site gives, as it came")
        text = read_text(file)
        self._start = BOM if file.data.startswith(BOM.encode()) else ""
        self._separator = max(",;\t", key=text.partition("\n")[0].count)
        csv.field_size_limit(MAX_FILE_BYTES)  # A cell may hold a student's whole essay.
        reader = csv.reader(io.StringIO(text), delimiter=self._separator, strict=True)
        with naming_the_file(file.name, on_note) as tell:
            require_content(text)
            try:
                self._rows = list(reader)
            except csv.Error as error:
                raise InputError(f"line {reader.line_num}: {error}") from None
            width = len(self._rows[0])
            cells = [[_plain(cell) for cell in row] + [""] * width for row in self._rows]
            is_canvas = "ID" in cells[0]
            self._layout = _canvas(cells, column, tell) if is_canvas else _moodle(cells, column)
            self._places = _rows_of(submissions, cells, self._layout)
        _, _, place, maximum = self._layout
        tell(f"the marks go in {quoted(cells[0][place])}, out of {maximum}")
        if old := sum(bool(cells[row][place]) for rows in self._places for row in rows):
            tell(f"the new marks replace {counted(old, 'mark')} in that column")

    def filled_in(self, marks: Iterable[float]) -> str:
        """Return the table as CSV, with each submission's mark out of 100 scaled and put in."""
        _, _, column, maximum = self._layout
        for mark, places in zip(marks, self._places, strict=True):
            scaled = f"{mark * float(maximum.replace(',', '.')) / 100:.2f}"
            for row in (self._rows[place] for place in places):
                row += [""] * (column + 1 - len(row))
                row[column] = scaled.replace(".", ",") if "," in maximum else scaled
        table = io.StringIO()
        csv.writer(table, delimiter=self._separator, lineterminator="\n").writerows(self._rows)
        return self._start + table.getvalue()


def _canvas(cells: Rows, wanted: str | None, tell: Tell) -> Layout:
    ids = [row[cells[0].index("ID")] for row in cells]
    assignments = [n for n, heading in enumerate(cells[0]) if _ASSIGNMENT.fullmatch(heading)]
    if not assignments:
        raise InputError("it lacks a column for an assignment, headed as in 'Project 1 (77)'")
    column = _chosen(cells[0], assignments, wanted)
    # The row of Points Possible has no id, and is the only such row with numbers.
    points = (row[column] for row, id in zip(cells, ids, strict=True) if not id)
    if not (maximum := next((cell for cell in points if re.search(r"\d", cell)), "")):
        tell("it has no Points Possible for that assignment, so a full mark is taken to be 100")
    elif not _is_positive(maximum):
        raise InputError(f"marks cannot be scaled to a Points Possible of {quoted(maximum)}")
    return Layout("Canvas", ids, column, maximum or "100")


def _moodle(cells: Rows, wanted: str | None) -> Layout:
    """Find Moodle's columns by what they hold, since their headings may be in any language."""
    participants = [_PARTICIPANT.fullmatch(row[0]) for row in cells[1:]]
    students = [row for row, found in zip(cells[1:], participants, strict=True) if found]
    if not students:
        raise InputError(
            "this is no gradebook: it lacks both Canvas's column 'ID' "
            "and Moodle's first column 'Identifier', with cells such as 'Participant 123'"
        )
    # The grade stands just before the maximum, which is the same number in every row.
    columns = list(zip(*students, strict=False))
    grades = [
        n
        for n in range(len(columns) - 1)
        if all_equal(columns[n + 1]) and _is_positive(columns[n + 1][0])
        if all(map(_NUMBER.fullmatch, filter(None, columns[n])))
    ]
    if not grades:
        raise InputError("it lacks Moodle's column 'Grade', with 'Maximum Grade' after it")
    column = _chosen(cells[0], grades[-1:], wanted)
    ids = ["", *(found[1] if found else "" for found in participants)]
    return Layout("Moodle", ids, column, columns[column + 1][0])


def _chosen(headings: list[str], columns: list[int], wanted: str | None) -> int:
    """Return the one of `columns` that is wanted, by its heading, its title or its number."""

    def names(n: int) -> list[str]:
        heading = headings[n].casefold()
        return [heading, _ASSIGNMENT.sub(r"\1", heading), str(n + 1)]

    meant = [n for n in columns if wanted is None or _plain(wanted).casefold() in names(n)]
    if len(meant) == 1:
        return meant[0]
    cause = "several columns could be meant" if meant else f"{quoted(wanted or '')} takes no marks"
    choices = some_of((f"{n + 1} for {quoted(headings[n])}" for n in meant or columns), str, 40)
    raise InputError(f"{cause}; give --column {choices}")


def _rows_of(submissions: Sequence[Submission], cells: Rows, layout: Layout) -> list[list[int]]:
    """Return the rows of each submission. A team's has the row of each of its members."""
    students = [submission.student for submission in submissions]
    keys = layout.ids
    wanted = [student.id for student in students]
    if layout.site == "Moodle":
        # A team's folder has its group's id, which may well be some other participant's too.
        names = [_plain(student.name or "") for student in students]
        for column in range(2, layout.column):
            if set(names).intersection(filter(None, (row[column] for row in cells[1:]))):
                keys = [row[column] for row in cells]
                wanted = list(names)
    places = [
        [n for n, key in enumerate(keys) if n and key and (key, student.site) == (id, layout.site)]
        for student, id in zip(students, wanted, strict=True)
    ]
    lost = [
        submission.name
        for submission, rows in zip(submissions, places, strict=True)
        if not rows or places.count(rows) > 1
    ]
    if lost:
        raise InputError(
            f"there is no row of its own for {some_of(lost)}; "
            f"give {layout.site}'s download of the same assignment, with nothing added"
        )
    return places


def _is_positive(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) and cell.strip("0.,"))


def _plain(text: str) -> str:
    """Return a name or cell in a form for comparing. Moodle's file names lose underscores."""
    return squeezed(normalize("NFC", text).replace("_", " "))
