"""Workbooks and Word documents, as lists, grids and dictionaries."""

import io
import zipfile

import docx
import openpyxl
import pytest

from wordwalk import InputError, read_grid, read_words
from wordwalk.errors import ignore
from wordwalk.readers.to_find import read_entries, read_phrases, with_clues

TABLE = [["Week 3"], [], ["No.", "Meaning", "Word"], [1, "Ice, on the move", "glacier"]]
TABLE += [[2, "Wet\nland", "salt marsh"]]


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def workbook(*tabs):
    book = openpyxl.Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    return book


def test_a_workbook_of_words_names_the_tabs_that_it_leaves(save):
    notes = []
    path = save(saved(workbook(TABLE, [["delta"]])), ".xlsx")
    assert read_phrases(path, notes.append) == ["glacier", "salt marsh"]
    assert "read the tab 'Sheet1', and not 'Sheet2'" in notes[0]


def test_a_workbook_as_a_grid_and_as_a_dictionary(save):
    grid = saved(workbook([[], [None, "C", "A", "T"], [None, "D", None, "Qu"]]))
    assert read_grid(save(grid, ".xlsx")).rows == (("C", "A", "T"), ("D", "", "Qu"))
    counts = saved(workbook([["word", "count"], ["elk", 3], ["true", 9]]))
    assert list(read_words(save(counts, ".xlsx"))) == ["elk", "true"]


def test_a_document_of_bullets_and_one_with_a_table(save):
    bullets, table = docx.Document(), docx.Document()
    bullets.add_heading("Instruments")
    bullets.add_paragraph("Learn these for Friday.")
    for word in ("violin", "French horn", "cello"):
        bullets.add_paragraph(word, "List Bullet")
    assert read_phrases(save(saved(bullets), ".docx"), ignore) == ["violin", "French horn", "cello"]
    table.add_paragraph("Landforms")
    for row, texts in zip(table.add_table(3, 3).rows, TABLE[2:], strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = str(text)
    assert read_phrases(save(saved(table), ".docx"), ignore) == ["glacier", "salt marsh"]


def test_the_limits_hold_for_what_is_unpacked(save):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * (65 << 20))
    with pytest.raises(InputError, match="larger than the limit of 64 MiB once unpacked"):
        read_words(save(file.getvalue(), ".docx"))
    book = workbook([["near"]])
    book["Sheet1"]["XFD1000000"] = "far"
    with pytest.raises(InputError, match="over the limit of 4,000,000 cells"):
        read_words(save(saved(book), ".xlsx"))


def test_a_damaged_workbook_is_named(save):
    with pytest.raises(InputError, match=r"file0\.xlsx: damaged"):
        read_words(save(saved(workbook(TABLE))[:-200], ".xlsx"))


def document_with(rows, merge):
    """`merge` is a row, and the first and last column of one cell."""
    document = docx.Document()
    table = document.add_table(len(rows), len(rows[0]))
    table.cell(merge[0], merge[1]).merge(table.cell(merge[0], merge[2]))
    for r, row in enumerate(rows):
        for c, text in enumerate(row):
            if text:
                table.cell(r, c).text = text
    return saved(document)


def clues(path):
    return with_clues(read_entries(path, ignore))


def repacked(data, change):
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(change(name.encode()).decode(), change(old.read(name)))
    return file.getvalue()


@pytest.mark.parametrize(
    ("row", "merge", "expected"),
    [
        (["badger", "", "It digs"], (2, 0, 1), {"badger": "It digs"}),
        (["2", "badger", ""], (2, 1, 2), {"badger": ""}),
        (["Birds", "", ""], (2, 0, 2), {}),
    ],
)
def test_a_merged_cell_does_not_shift_its_row(save, row, merge, expected):
    rows = [["No.", "Word", "Clue"], ["1", "otter", "It swims"], row, ["3", "heron", "It wades"]]
    found = clues(save(document_with(rows, merge), ".docx"))
    assert found == {"otter": "It swims", "heron": "It wades"} | expected


def test_each_line_of_a_cell_is_an_entry(save):
    rows = [["Word", "Clue"], ["heron\nwren", "It wades\nIt is tiny"], ["trout", "It is\nspeckled"]]
    expected = {"heron": "It wades", "wren": "It is tiny", "trout": "It is speckled"}
    assert clues(save(saved(workbook(rows)), ".xlsx")) == expected
    as_csv = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
    assert clues(save(as_csv, ".csv")) == expected


def test_only_filled_cells_of_the_tab_that_is_read_count_toward_the_limit(save):
    book = workbook([["otter"], ["heron"]], [["near"]])
    book["Sheet1"]["XFD1000000"].fill = openpyxl.styles.PatternFill("solid", fgColor="FF0000")
    book["Sheet2"]["XFD1000000"] = "far"
    book["Sheet2"].sheet_state = "hidden"
    assert read_phrases(save(saved(book), ".xlsx"), ignore) == ["otter", "heron"]


def test_a_vast_tab_of_an_ods_file_is_refused_before_it_is_loaded(save, monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    cell = '<t:table-cell o:value-type="string"><p>otter</p></t:table-cell>'
    gap = '<t:table-cell t:number-columns-repeated="16000"/>'
    rows = f'<t:table-row t:number-rows-repeated="9999"/><t:table-row>{gap}{cell}</t:table-row>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", f'<a xmlns:t="t" xmlns:o="o"><t:table>{rows}</t:table></a>')
    with pytest.raises(InputError, match="over 10,000 rows and 16,001 columns"):
        read_words(save(file.getvalue(), ".ods"))


def test_a_document_is_read_as_word_shows_it(save):
    document = docx.Document()
    for word in ("otter", "ibis", "secret", "moved", "heron"):
        run = document.add_paragraph().add_run(word)
        run.font.hidden = word == "secret"
        if word == "moved":
            run.element.addprevious(left := docx.oxml.OxmlElement("w:moveFrom"))
            left.append(run.element)
    data = repacked(saved(document), lambda part: part.replace(b"document.xml", b"document2.xml"))
    assert read_phrases(save(data, ".docx"), ignore) == ["otter", "ibis", "heron"]


def test_a_workbook_with_a_password_is_not_called_damaged(save):
    data = b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")
    with pytest.raises(InputError, match="it has a password"):
        read_words(save(data, ".xlsx"))
