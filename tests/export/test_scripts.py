"""Any script, in any font."""

import shutil
import subprocess
from importlib.resources import files

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection
from fpdf import FPDF
from PIL import Image, ImageChops

from wordwalk import InputError, generate_grid
from wordwalk.export.print.fonts import Fonts, GlyphRun, runs

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")


def squares(embedding=0):
    """An OpenType font that has no Latin, and shares its family's name with the shipped one."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((50, 0))
    for corner in [(950, 0), (950, 900), (50, 900)]:
        pen.lineTo(corner)
    pen.closePath()
    names, builder = [".notdef", *"abcde"], FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, "さくらやま"), names[1:], strict=True)))
    builder.setupCFF("Squares", {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 50)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable(
        {
            "familyName": "DejaVu Sans Medium",
            "typographicFamily": "DejaVu Sans",
            "psName": "Squares",
            "fullName": "Squares",
        }
    )
    builder.setupOS2(fsType=embedding, usWeightClass=500)
    builder.setupPost()
    return builder.font


def ink(path):
    with Image.open(path) as image:
        histogram = image.convert("L").histogram()
    return sum(histogram[:128]) / sum(histogram)


@needs_poppler
@pytest.mark.parametrize("kind", ["otf", "ttc"])
def test_a_font_of_any_kind_draws_its_letters(kind, tmp_path):
    collection = TTCollection()
    collection.fonts = [squares()]
    (collection if kind == "ttc" else squares()).save(font := tmp_path / f"font.{kind}")
    for name in ("a.png", "a.pdf"):
        generate_grid(["さくら", "やまく"], seed=1).save(tmp_path / name, "さくら 1", font=font)
    subprocess.run(["pdftoppm", "-singlefile", "a.pdf", "b"], cwd=tmp_path, check=True)
    assert ink(tmp_path / "a.png") == pytest.approx(ink(tmp_path / "b.ppm"), rel=0.1)
    assert ink(tmp_path / "a.png") > 0.08
    assert "さくら 1" in subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"]).decode()


@needs_poppler
@pytest.mark.parametrize("title", ["فواكه (الدرس 12) Fruit", "Lesson 2: פירות טובים!"])
def test_a_pdf_sets_a_title_as_the_png_does(title, tmp_path):
    for name in ("a.png", "a.pdf"):
        generate_grid(["موز", "عنب"], seed=1).save(tmp_path / name, title)
    subprocess.run(["pdftoppm", "-singlefile", "-r", "180", "a.pdf", "b"], cwd=tmp_path, check=True)
    with Image.open(tmp_path / "a.png") as png, Image.open(tmp_path / "b.ppm") as pdf:
        one, other = (image.convert("L").crop((0, 0, 1400, 200)).reduce(20) for image in (png, pdf))
    assert ImageChops.difference(one, other).getextrema()[1] < 30


@needs_poppler
def test_a_page_looks_the_same_if_all_its_text_is_shaped(tmp_path, monkeypatch):
    made = generate_grid(["WAVY", "TATTOO", "mill", "café", "hen house"], seed=1)

    def page(name):
        made.save(pdf := tmp_path / f"{name}.pdf", title="AVATAR WAY")
        subprocess.run(["pdftoppm", "-gray", "-singlefile", pdf, tmp_path / name], check=True)
        return Image.open(tmp_path / f"{name}.pgm").convert("L").reduce(4)

    quick = page("quick")
    monkeypatch.setattr(GlyphRun, "needs_shaping", True)
    assert ImageChops.difference(quick, page("slow")).getextrema()[1] < 40


def test_arabic_letters_join():
    [word], apart = Fonts().set("بب", False), Fonts().set("ب", False)[0].glyphs[0][0]
    assert len({apart, *(glyph for glyph, _ in word.glyphs)}) == 3


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב (12) cd ef!", "!cd ef )12( בא"),
        ("אב 2024-2025", "2024-2025 בא"),
        ("אב 50% גד", "דג 50% בא"),
        ("אב cd (ef)", "cd (ef) בא"),
        ("می\u200cرود", "دور\u200cیم"),
        ("1. אב", "בא .1"),
        ("ab, אב 2.5 גד.", "ab, דג 2.5 בא."),
    ],
)
def test_the_order_of_a_line(text, seen):
    assert (
        "".join(part[:: -1 if is_from_the_right else 1] for part, is_from_the_right in runs(text))
        == seen
    )


def test_a_font_that_may_not_be_embedded_or_is_cut_short(tmp_path):
    squares(embedding=2).save(tmp_path / "a.otf")
    with pytest.raises(InputError, match="may not be embedded"):
        Fonts(tmp_path / "a.otf")
    whole = (files("wordwalk_data") / "fonts/DejaVuSans.ttf").read_bytes()
    for size in (0, 300, 60_000, 500_000):
        with pytest.raises(InputError, match="not a font"):
            Fonts(whole[:size] or b"text")


def test_a_refused_pdf_leaves_no_font_open(tmp_path, monkeypatch):
    fonts, add_font = [], FPDF.add_font

    def watched(pdf, name, fname):
        add_font(pdf, name, fname=fname)
        fonts.append(pdf.fonts[name].ttfont.reader.file)

    monkeypatch.setattr(FPDF, "add_font", watched)
    with pytest.raises(InputError, match="font"):
        generate_grid(["さくら"], seed=1).save(tmp_path / "a.pdf")
    assert fonts and all(file.closed for file in fonts)
