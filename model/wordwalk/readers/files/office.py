"""A workbook as CSV, and a Word document as Markdown, so that every reader of text takes them."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, reduce
from typing import Any

from wordwalk.errors import InputError, quoted, some_of
from wordwalk.files import require_small
from wordwalk.limits import MAX_GRID_CELLS

_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})([0-9]{1,7})"[^>/]*>')


def office_text(data: bytes, name: str, on_note: Callable[[str], object] | None) -> str:
    try:
        if data.startswith(b"PK") and "word/document.xml" in _parts_within_limits(data, name):
            return "\n".join(_document_lines(data))
        return _workbook_text(data, name, on_note)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # The libraries have no common error for a file they cannot read.
        if type(error).__name__ == "PasswordError":
            raise InputError(f"{name}: it has a password; save a copy without one") from None
        cause = "damaged, or no .xlsx, .xls, .ods or .docx file; save it as one, or as plain text"
        raise InputError(f"{name}: {cause}") from None


def _parts_within_limits(data: bytes, name: str) -> list[str]:
    """The names in a zip, which is measured first, since the libraries unpack all that it has."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        require_small(sum(part.file_size for part in archive.infolist()), f"{name}, once unpacked")
        for part in archive.namelist():
            with archive.open(part) as file:  # This fails if the zip understates its size.
                content = file.read(archive.getinfo(part).file_size + 1)
            if cells := _FILLED_CELL.findall(content):
                last = max((column for column, _ in cells), key=lambda name: (len(name), name))
                width = reduce(lambda total, letter: 26 * total + letter - ord("@"), last, 0)
                _require_few_cells(int(cells[-1][1]), width, name)
        return archive.namelist()


def _require_few_cells(height: int, width: int, name: str) -> None:
    if height * width > MAX_GRID_CELLS:
        cause = f"its filled cells reach over {height:,} rows and {width:,} columns"
        raise InputError(f"{name}: {cause}, which is over the limit of {MAX_GRID_CELLS:,} cells")


def _workbook_text(data: bytes, name: str, on_note: Callable[[str], object] | None) -> str:
    """The first visible tab that holds anything. Each row is on the line of its own number."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = [tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]
    filled = (tab for tab in map(book.get_sheet_by_name, shown) if tab.height)
    if (tab := next(filled, None)) is None:
        return ""
    _require_few_cells(tab.height, tab.width, name)
    if on_note and (others := [other.name for other in filled]):
        left = f"not {some_of(others)}; to read another, move it to the front"
        on_note(f"{name}: read the tab {quoted(tab.name)}, and {left}")
    text = io.StringIO()
    text.write("\n" * (tab.start or (0, 0))[0])
    writer = csv.writer(text, lineterminator="\n")
    for row in tab.to_python():
        writer.writerow(map(_cell_text, row))
        require_small(text.tell(), f"{name}, once unpacked")  # Cells can share one long text.
    return text.getvalue()


def _cell_text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else " ".join(str(cell).split())


def _document_lines(data: bytes) -> Iterator[str]:
    """By XPath, since python-docx's own `text` leaves out tracked insertions and text boxes."""
    import docx

    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: style.name or "" for style in document.styles}

    def text_of(paragraph: Any) -> str:
        return "".join(run.text for run in paragraph.xpath("w:r | */w:r | w:sdt/*/w:r"))

    @cache
    def mark_of(style: str | None, is_numbered: bool) -> str:
        if re.match("Title|Subtitle|Heading", styles.get(style, "")):
            return "# "
        return "- " if is_numbered or re.match("List [BN]", styles.get(style, "")) else ""

    # A text box is stored twice, the second time as a fallback for old programs.
    outermost = "not(ancestor::w:tbl[.//w:tc[2] or .//w:tr[2]] | ancestor::*[name()='mc:Fallback'])"
    for block in document.element.xpath(
        f"(.//w:p | .//w:tbl[.//w:tc[2] or .//w:tr[2]])[{outermost}]"
    ):
        if block.tag.endswith("}tbl"):
            rows = [
                [[text_of(p) for p in cell.xpath(".//w:p")] for cell in row.xpath("w:tc")]
                for row in block.xpath("w:tr")
            ]
            yield from ["", *_table_lines(rows), ""]
        elif (text := text_of(block)).strip():
            yield mark_of(block.style, bool(block.xpath("w:pPr/w:numPr"))) + text
        else:
            yield ""


def _table_lines(rows: list[list[list[str]]]) -> Iterator[str]:
    """A table of one row only sets its paragraphs in columns."""
    if len(rows) == 1:
        yield from (paragraph for cell in rows[0] for paragraph in cell)
        return
    for row in rows:
        cells = (" ".join(" ".join(cell).split()).replace("|", "\\|") for cell in row)
        yield f"| {' | '.join(cells)} |"
