"""A Word document's tables as cells, and all of it as Markdown.

It is read by XPath, since python-docx's own `text` leaves out tracked insertions and text boxes.
"""

import io
import re
from functools import cache
from typing import Any

from wordwalk.readers.files.cells import Row, Sheet, on_one_line, tidy_cell

MOST_COLUMNS = 64  # Word allows no more.

_TABLE = "w:tbl[.//w:tc[2] or .//w:tr[2]]"  # One of a single cell is only a frame.
# A text box is stored twice, the second time as a fallback for old programs.
_OUTERMOST = f"not(ancestor::{_TABLE} | ancestor::*[name()='mc:Fallback'])"
# Moved text is stored twice too, and hidden text is not meant to be read.
_SHOWN = "not(parent::w:moveFrom | w:rPr/w:vanish[not(@w:val='0' or @w:val='false')])"


def document_sheet(data: bytes) -> Sheet:
    import docx

    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: style.name or "" for style in document.styles}

    @cache
    def mark_of(style: str | None, is_numbered: bool) -> str:
        if re.match("Title|Subtitle|Heading", styles.get(style, "")):
            return "# "
        return "- " if is_numbered or re.match("List [BN]", styles.get(style, "")) else ""

    lines = []
    rows = []
    for block in document.element.xpath(f"(.//w:p | .//{_TABLE})[{_OUTERMOST}]"):
        if not block.tag.endswith("}tbl"):
            text = _text_of(block)
            is_numbered = bool(block.xpath("w:pPr/w:numPr"))
            lines += (mark_of(block.style, is_numbered) + text if text.strip() else "").split("\n")
        elif len(table := list(map(_row_of, block.xpath("w:tr")))) == 1:
            # A table of one row only sets text in columns.
            lines += ["", *"\n".join(table[0].cells).split("\n"), ""]
        else:
            lines.append("")
            for row in table:
                shown = (on_one_line(cell).replace("|", "\\|") for cell in row.cells)
                lines.append(f"| {' | '.join(shown)} |")
                rows.append(row._replace(line=len(lines)))
            lines.append("")
    return Sheet("\n".join(lines), rows or None)


def _text_of(paragraph: Any) -> str:
    return "".join(run.text for run in paragraph.xpath(f"(w:r | */w:r | w:sdt/*/w:r)[{_SHOWN}]"))


def _row_of(row: Any) -> Row:
    cells = [""] * min(row.grid_before, MOST_COLUMNS)
    merged = []
    for cell in row.xpath("w:tc"):
        if (span := min(cell.grid_span, MOST_COLUMNS)) > 1:
            merged.append(range(len(cells), len(cells) + span))
        cells.append(tidy_cell("\n".join(map(_text_of, cell.xpath(".//w:p")))))
        cells += [""] * (span - 1)
    return Row(0, cells, tuple(merged))
