"""The tabs of a workbook. The library fills a tab's whole rectangle, so that is measured first."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from functools import partial, reduce
from xml.etree import ElementTree

from wordwalk.errors import InputError, Tell, quoted, some_of
from wordwalk.files import require_small
from wordwalk.grid.moves import Size
from wordwalk.limits import MAX_GRID_CELLS
from wordwalk.readers.files.cells import Row, Sheet, on_one_line, tidy_cell
from wordwalk.readers.files.chosen import TAB, only_the_first_of, taken

# A cell that is only coloured has no value.
_FILLED_CELL = re.compile(
    rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})([0-9]{1,7})"[^>/]*>\s*<(?:\w+:)?(?:v>[^<]|is\b|f\b)'
)


def workbook_sheets(
    data: bytes, parts: Mapping[str, bytes], on_note: Tell, every_tab: bool
) -> Iterator[Sheet]:
    """Yield the chosen tab; or else the first visible one with anything, or `every_tab`."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    for size in _ods_sizes(parts):  # All its tabs are loaded at once.
        _require_few_cells(size)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sizes = _xlsx_sizes(parts)
    load = partial(book.get_sheet_by_name, load_merged_cells=False)
    tabs = [tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]
    if (wanted := taken(TAB, tabs)) is not None:
        tabs = [_tab_meant(wanted, tabs)]
    else:
        tabs = [tab for tab in tabs if any(sizes.get(tab, ())) or load(tab).height]
    if tabs[1:] and not every_tab:
        on_note(only_the_first_of(tabs))
    for title in tabs if every_tab else tabs[:1]:
        _require_few_cells(sizes.get(title, (0, 0)))
        tab = load(title)
        _require_few_cells((tab.height, tab.width))
        text = io.StringIO()
        rows = []
        top = (tab.start or (0, 0))[0]
        text.write("\n" * top)  # Each row is on the line of its own number.
        writer = csv.writer(text, lineterminator="\n")
        for number, cells in enumerate(tab.to_python(), top + 1):
            rows.append(Row(number, list(map(_cell_text, cells))))
            writer.writerow(map(on_one_line, rows[-1].cells))
            require_small(text.tell(), "once unpacked")  # Cells can share one long text.
        yield Sheet(text.getvalue(), rows, title)


def _tab_meant(wanted: str, tabs: list[str]) -> str:
    """Return the tab with this name or number. A name comes first, as a tab may be called 2."""
    by_number = {str(n): tab for n, tab in enumerate(tabs, 1)}
    by_name = {tab.strip().casefold(): tab for tab in tabs}
    if not (tab := (by_number | by_name).get(wanted.strip().casefold())):
        raise InputError(
            f"there is no tab {quoted(wanted)}; "
            f"give a number from 1 to {len(tabs)}, or one of {some_of(tabs)}"
        )
    return tab


def _cell_text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else tidy_cell(str(cell))


def _require_few_cells(size: Size) -> None:
    if size[0] * size[1] > MAX_GRID_CELLS:
        cause = "its filled cells reach over {:,} rows and {:,} columns".format(*size)
        raise InputError(f"{cause}, which is over the limit of {MAX_GRID_CELLS:,} cells")


def _xlsx_sizes(parts: Mapping[str, bytes]) -> dict[str, Size]:
    """Return how far down and across each tab of an .xlsx is filled."""
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= parts.keys():
        return {}
    links = ElementTree.fromstring(parts["xl/_rels/workbook.xml.rels"])
    paths = {link.get("Id"): link.get("Target", "").removeprefix("/xl/") for link in links}
    sizes = {}
    for tab in ElementTree.fromstring(parts["xl/workbook.xml"]).iterfind(".//{*}sheet"):
        cells = _FILLED_CELL.findall(parts.get(f"xl/{paths.get(_attribute(tab, 'id'))}", b""))
        last = max((column for column, _ in cells), key=lambda c: (len(c), c), default=b"")
        width = reduce(lambda total, letter: 26 * total + letter - ord("@"), last, 0)
        sizes[tab.get("name", "")] = max((int(row) for _, row in cells), default=0), width
    return sizes


def _ods_sizes(parts: Mapping[str, bytes]) -> Iterator[Size]:
    """Yield the size of each tab of an .ods. Cells can repeat, so a tiny file can be vast."""
    if "content.xml" not in parts:
        return
    for tab in ElementTree.fromstring(parts["content.xml"]).iterfind(".//{*}table"):
        height = width = down = 0
        for row in tab.iterfind(".//{*}table-row"):
            across = 0
            down += int(_attribute(row, "number-rows-repeated") or 1)
            for cell in row:
                across += int(_attribute(cell, "number-columns-repeated") or 1)
                if len(cell) or _attribute(cell, "value-type") or _attribute(cell, "formula"):
                    height = down
                    width = max(width, across)
        yield height, width


def _attribute(element: ElementTree.Element, name: str) -> str:
    """Return an element's attribute of this name in any namespace, or ""."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")
