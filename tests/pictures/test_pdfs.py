"""PDFs of text and of scans, and files that cannot be read."""

import io
import json
import struct
import zlib

import pypdfium2
import pytest
from PIL import Image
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


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_page_that_asks_to_be_turned(degrees, run, save, tmp_path):
    rows = ["C A T S", "O X O P", "D O G E"]
    turned = pypdfium2.PdfDocument(plain := pdf_of(rows))
    turned[0].set_rotation(degrees)
    turned.save(path := tmp_path / "turned.pdf")
    assert run("read", path).lines == rows
    for name, file in [("a.png", path), ("b.png", save(plain, ".pdf"))]:
        run("export", "grid", file, "cats", "-o", tmp_path / name)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


@pytest.mark.parametrize(
    ("next_page", "more"),
    [
        (["mink"], ["mink"]),
        (["Well done", "taxi", "moat"], []),
        (["M I N K", "A B C D", "E F G H", "", "mink"], []),
    ],
    ids=["the rest", "bent words", "another puzzle"],
)
def test_a_list_that_runs_on_to_the_next_page(next_page, more, run, save):
    first = ["C A T S", "O X I P", "M I N K", "D O V E", "", "", "cats", "dove"]
    ran = run("read", save(pdf_of(first, next_page), ".pdf"), "--json")
    assert json.loads(ran.out)["words"] == ["cats", "dove", *more]
    assert ("from the next page" in ran.err) == bool(more)


def test_three_letters_make_a_grid_unless_they_are_a_quiz_s_choices(run, save):
    rows = ["D O G D", "G D O O", "O G D G", "D D O G"]
    assert run("read", save(pdf_of(["A B C"] * 5, rows), ".pdf")).lines == rows


def test_short_words_that_line_up_are_no_grid(run, save):
    lines = ["of to in it", "an it of be", "is be to", "in of an is"]
    assert (
        run("read", save(pdf_of([line.replace(" ", "  ") for line in lines]), ".pdf")).status == 2
    )


def test_a_long_key_that_is_upside_down_does_not_turn_the_page(run, save):
    pdf, rows = Canvas(file := io.BytesIO()), ["C A T S", "O X O P", "D O G E"]
    pdf.setFont("Courier", 14)
    for n, row in enumerate(rows):
        pdf.drawString(70, 700 - 20 * n, row)
    pdf.rotate(180)
    pdf.drawString(-560, -100, "Answers: cats goes east, and dog goes east too")
    pdf.save()
    assert run("read", save(file.getvalue(), ".pdf")).lines == rows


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
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "and HEIC cannot be read; export it"),
        (lambda: b"BM" + bytes(99), "BMP, GIF, TIFF, AVIF and HEIC cannot be read"),
        (lambda: saved(Image.new("L", (30_000, 2)), "JPEG"), "no grid or board was found"),
        (huge_png, "limit of 210,000,000 pixels"),
        (lambda: pdf_of(*[[]] * 2001), "limit of 2,000 pages"),
    ],
    ids=range(8),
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


def test_wide_letters_that_touch_are_two_cells(run, save):
    rows = ["CATSUP", "OXWWOP", "DOGEIR", "HMWMLS", "PIGSXY", "RUNTED"]
    pdf = Canvas(file := io.BytesIO())
    pdf.setFont("Helvetica-Bold", 20)
    for r, row in enumerate(rows):
        for c, letter in enumerate(row):
            pdf.drawCentredString(70 + 20 * c, 700 - 20 * r, letter)
    pdf.save()
    assert run("read", save(file.getvalue(), ".pdf")).lines == [" ".join(row) for row in rows]


def test_a_word_that_wraps_is_ringed_at_both_edges_and_not_between(run, save, tmp_path):
    sheet = save(pdf_of(["T X X X X X C A", "D O G E M U S H", "H E N P I G O X"]), ".pdf")
    run("export", "grid", sheet, "cat", "--rule", "straight", "--wrap", "-o", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        _, saturation, _ = picture.convert("HSV").split()
        left, top, right, bottom = saturation.point(lambda level: level > 20).getbbox()
        assert (
            saturation.crop(((left + right) // 2 - 20, top, (left + right) // 2, bottom)).getbbox()
            is None
        )
