"""Workbooks and Word documents, as lists, grids and dictionaries."""

import io
import zipfile

import docx
import openpyxl
import pytest

from wordwalk import InputError, read_grid, read_words
from wordwalk.readers.to_find import read_phrases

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
    for word in ("violin", "French horn: it is coiled", "cello"):
        bullets.add_paragraph(word, "List Bullet")
    assert read_phrases(save(saved(bullets), ".docx"), None) == ["violin", "French horn", "cello"]
    table.add_paragraph("Landforms")
    for row, texts in zip(table.add_table(3, 3).rows, TABLE[2:], strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = str(text)
    assert read_phrases(save(saved(table), ".docx"), None) == ["glacier", "salt marsh"]


def test_the_limits_hold_for_what_is_unpacked(save):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * (65 << 20))
    with pytest.raises(InputError, match="once unpacked: larger than the limit of 64 MiB"):
        read_words(save(file.getvalue(), ".docx"))
    book = workbook([["near"]])
    book["Sheet1"]["XFD1000000"] = "far"
    with pytest.raises(InputError, match="over the limit of 4,000,000 cells"):
        read_words(save(saved(book), ".xlsx"))


def test_a_damaged_workbook_is_named(save):
    with pytest.raises(InputError, match=r"file0\.xlsx: damaged"):
        read_words(save(saved(workbook(TABLE))[:-200], ".xlsx"))
