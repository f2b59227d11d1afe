"""Clues, messages, large print and books."""

import json
import re
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")

CLUES = "word,clue\nglacier,A river of ice\nsalt marsh,Wet land\ncanyon,\n"
THEMES = {"Birds": ["heron", "robin", "wren"], "Fish": ["trout", "salmon"]}


@pytest.fixture
def printed(run, tmp_path):
    def printed(*args):
        ran = run("generate", *args, "--seed", 1, "-o", tmp_path / "a.pdf")
        assert ran.status == 0, ran.err
        text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "a.pdf", "-"]).decode()
        return [" ".join(page.split()) for page in text.split("\f")[:-1]], ran.err

    return printed


def placed_texts(pdf):
    """For each page: the left and right edge, size and text of each piece."""
    xml = subprocess.check_output(["pdftohtml", "-xml", "-zoom", "1", "-stdout", pdf]).decode()
    sizes = dict(re.findall(r'fontspec id="(\d+)" size="(\d+)"', xml))
    piece = r'left="(\d+)" width="(\d+)" height="\d+" font="(\d+)">(.*?)</text>'
    return [
        [
            (int(x), int(x) + int(w), int(sizes[font]), t)
            for x, w, font, t in re.findall(piece, page)
        ]
        for page in xml.split("<page ")[1:]
    ]


@pytest.mark.parametrize(
    ("bank", "shown", "note"),
    [
        ("words", "glacier", "has clues, which are left out"),
        ("clues", "2. Wet land (4, 5)", "no clue for 'canyon'"),
        ("first-letters", "S___ _____", "has clues"),
        ("none", "There are 3 words", "has clues"),
    ],
)
def test_what_a_sheet_lists(bank, shown, note, printed, save):
    (sheet, key), notes = printed("grid", "--words-from", save(CLUES, ".csv"), "--bank", bank)
    assert shown.replace(" ", "") in sheet.replace(" ", "") and note in notes
    assert ("glacier" in sheet) == (bank == "words") and "glacier" in key and "salt marsh" in key


def test_a_message_has_blanks_and_is_in_the_key(printed):
    (sheet, key), _ = printed("grid", "otter", "heron", "--message", "Well done!")
    assert sheet.count("__") == 8 and "Well done!" in key and "Well" not in sheet


@pytest.mark.parametrize("what", ["grid otter heron --message Hurrah --paper 6x9", "board"])
def test_large_print(what, printed, tmp_path):
    printed(*what.split(), "--large-print")
    assert min(size for _, _, size, _ in placed_texts(tmp_path / "a.pdf")[0]) >= 16


@pytest.mark.parametrize(
    "table",
    [
        "theme,word\nBirds,heron\nFish,trout\nbirds,robin\nBirds,wren\nFish,salmon\n",
        "Words;Topics\nheron;Birds\nrobin;\nwren;\ntrout;Fish\nsalmon;\n",
        'Theme,Words\nBirds,"heron, robin, wren"\nFish,"trout, salmon"\n',
        "Birds,Fish\nheron,trout\nrobin,salmon\nwren,\n",
        "My book,\nBirds,Fish\nheron,trout\nrobin,salmon\nwren\n",
    ],
)
def test_the_forms_of_a_book_s_table(table, run, save):
    made = map(json.loads, run("generate", "book", save(table, ".csv"), "--json").lines)
    assert {puzzle["title"]: puzzle["words"] for puzzle in made} == THEMES


@pytest.mark.parametrize(("keys", "pages"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_the_pages_of_a_book(keys, pages, printed, save, tmp_path):
    table = save("theme,word\n" + "".join(f"T{n},otter\nT{n},heron\n" for n in "abcdefg"), ".csv")
    (title, rules, *rest), _ = printed(
        "book", table, "--title", "Hi", "--paper", "6x9", "--keys-per-page", keys
    )
    assert title == "Hi 7 puzzles" and "keys begin on page 10" in rules and len(rest) == 7 + pages
    assert rest[1].startswith("2. Tb") and rest[1].endswith(" 4") and "Name" not in rest[1]
    assert "7. Tg" in rest[-1] and "otter" in rest[-1]
    odd, even = placed_texts(tmp_path / "a.pdf")[2:4]
    assert [left for left, _, size, _ in odd + even if size == 10] == [394, 32]
    assert min(odd)[0] > min(t for t in even if t[2] != 10)[0] + 10


@pytest.mark.parametrize(
    ("table", "status", "cause"),
    [
        ("A,B,C\nelephant,cat,crocodile\n", 1, "theme 'A': 'elephant' does not fit.*; theme 'C'"),
        ("word,clue\ncat,It purrs\n", 2, "no themes found"),
        ("Birds,heron\nBirds,wren\n", 2, "no themes found"),
        ("theme,word\n,cat\nPets,dog\n", 2, "line 2: 'cat' has no theme"),
        ("Birds,,Fish\nheron,cat,trout\n", 2, "column 2 has words, but no theme"),
    ],
)
def test_a_book_that_is_refused(table, status, cause, run, save, tmp_path):
    ran = run("generate", "book", save(table, ".csv"), "--size", 6, "-o", tmp_path / "a.pdf")
    assert ran.status == status and re.search(cause, ran.err) and not (tmp_path / "a.pdf").exists()
