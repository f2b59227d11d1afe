"""PDFs of text and of scans, and files that cannot be read."""

import io
import json
import struct
import zlib

import pytest
from reportlab.pdfgen.canvas import Canvas

from drawn import saved, worksheet
from wordwalk import generate_board, generate_grid, read_grid, read_puzzle

WORDS = ["badger", "otter", "polar bear", "fjörd"]


@pytest.mark.parametrize(
    "how", [{}, {"shape": "heart", "lower": True}, {"rule": "boggle"}, {"size": (9, 30)}]
)
def test_our_own_word_searches_are_read_exactly(how, run, tmp_path, monkeypatch):
    monkeypatch.setattr("wordwalk.readers.pictures.photo.read_photo", pytest.fail)
    made = generate_grid(WORDS, seed=1, **how)
    made.save(tmp_path / "a.pdf", "Otter")
    reading = json.loads(run("read", tmp_path / "a.pdf", "--json").out)
    assert reading["rows"] == [[tile.lower() for tile in row] for row in made.grid.rows]
    assert (reading["words"], reading["unsure"]) == (sorted(WORDS), [])


@pytest.mark.parametrize("name", ["a.pdf", "a.png"])
@pytest.mark.parametrize("side_length", [3, 4])
def test_our_own_boards(name, side_length, tmp_path):
    made = generate_board(seed=1, side_length=side_length)
    made.save(tmp_path / name)
    assert read_puzzle(tmp_path / name).board == made.board


def pdf_of(*pages, **how):
    pdf = Canvas(file := io.BytesIO(), **how)
    for lines in pages:
        pdf.setFont("Courier", 14)
        for n, line in enumerate(lines):
            pdf.drawString(70, 700 - 20 * n, line)
        pdf.showPage()
    pdf.save()
    return file.getvalue()


def test_the_first_page_with_a_puzzle_or_the_one_asked_for(run, save):
    first, second = ["C A T S", "O X O P", "D O G E"], ["HENSQW", "ABCDEF", "PIGSXY"] * 2
    book = save(pdf_of(["My book of puzzles"], first, second), ".pdf")
    ran = run("read", book)
    assert ran.lines == first and "page 2" in ran.err
    assert run("find", book, "pigs", "--page", 3).status == 0
    assert "no page 4; it has 3 pages" in run("read", book, "--page", 4).err
    assert "on page 1" in run("read", book, "--page", 1).err
    assert "no Letter Boxed board" in run("solve", book).err


def test_a_scan(save):
    grid = generate_grid(WORDS[:3], seed=1).grid
    scan = saved(worksheet(grid.rows, WORDS[:3]), "PDF", resolution=100)
    assert read_grid(save(scan, ".pdf")).rows == tuple(tuple(map(str.lower, r)) for r in grid.rows)


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 11_000, 8, 2, 0, 0, 0)
    chunks = (
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c))
        for c in (header, b"IDAT")
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(worksheet(["abc"] * 3, ["cab"]))[:2000], "damaged or cut short"),
        (lambda: pdf_of(["x"])[:200], "damaged or cut short"),
        (lambda: pdf_of(["x"], encrypt="secret"), "has a password"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC cannot be read; export it as a JPEG"),
        (huge_png, "limit of 210,000,000 pixels"),
        (lambda: pdf_of(*[[]] * 2001), "limit of 2,000 pages"),
    ],
    ids=range(6),
)
def test_a_bad_file_gets_its_cause(make, cause, run, save):
    ran = run("read", path := save(make()))
    assert (ran.status, ran.err.startswith(f"error: {path}: "), cause in ran.err) == (2, True, True)


def test_models_of_one_s_own(run, save, tmp_path, monkeypatch):
    picture = save(saved(worksheet(["ABCD", "EFGH", "IJKL", "MNOP"], ["ABC"])), ".png")
    monkeypatch.setenv("WORDWALK_OCR_MODELS", str(tmp_path))
    assert "has no model named like" in run("read", picture).err
    (tmp_path / "my_rec.onnx").write_text("nothing")
    assert "my_rec.onnx is no ONNX model" in run("read", picture).err
