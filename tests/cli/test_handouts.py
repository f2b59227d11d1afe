"""Clues, messages, large print and books."""

import json
import re
import shutil
import subprocess

import pytest
from PIL import Image

from wordwalk import generate_grid
from wordwalk.content.instructions import Cover
from wordwalk.errors import ignore
from wordwalk.export.print.book import book_pages
from wordwalk.export.print.fonts import Fonts
from wordwalk.export.print.page import Style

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
    (title, contents, rules, *rest), notes = printed(
        "book", table, "--title", "Hi", "--paper", "6x9", "--keys-per-page", keys
    )
    assert title == "Hi 7 puzzles" and "keys begin on page 11" in rules and len(rest) == 7 + pages
    assert rest[1].startswith("2. Tb") and rest[1].endswith(" 5") and "Name" not in rest[1]
    assert re.search(r"2\. Tb[ .]+5 3\. Tc.*Keys[ .]+11 2$", contents)
    assert f"has {10 + pages} pages" in notes and "'otter' ('Ta' and 'Tb')" in notes
    assert "7. Tg" in rest[-1] and "otter" in rest[-1]
    odd, even = placed_texts(tmp_path / "a.pdf")[4:6]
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


def test_a_book_s_front_matter(printed, save):
    table, front = (
        save("Birds,Fish\nheron,trout\n", ".csv"),
        save("\ufeff© 2026\r\n\r\nFirst edition\r\n"),
    )
    cover = "--subtitle", "Two", "--author", "A club", "--front", front, "--language", "fr"
    pages, _ = printed("book", table, *cover, "--no-keys", "--instructions", "")
    assert pages[:2] == ["Mots mêlés Two A club", "© 2026 First edition"] and len(pages) == 5
    assert re.fullmatch(r"Sommaire 1\. Birds[ .]+4 2\. Fish[ .]+5 3", pages[2])


@pytest.mark.parametrize("rule", ["straight", "boggle"])
def test_a_book_has_no_type_or_line_too_fine_to_print(rule, run, save, tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "wordwalk.export.print.pdf.to_pdf", lambda svgs, _: drawn.extend(svgs) or b""
    )
    table = save("theme,word\n" + "".join(f"T{n},otter\n" for n in "abcdef"), ".csv")
    how = "--paper", "6x9", "--size", 15, "--keys-per-page", 6, "--rule", rule
    assert (
        "put fewer than 6 keys"
        in run("generate", "book", table, *how, "-o", tmp_path / "a.pdf").err
    )
    assert min(map(float, re.findall('font-size="(.*?)"', "".join(drawn)))) >= 7
    assert min(map(float, re.findall('stroke-width="(.*?)"', "".join(drawn)))) >= 0.75


def test_a_grid_too_large_for_seven_points_is_printed_with_a_note(printed, save):
    _, notes = printed("book", save("A,B\notter,heron\n", ".csv"), "--paper", "6x9", "--size", 45)
    assert "page 4, 5, 6, 7: type under 7 points" in notes


def test_a_theme_s_own_seed_changes_only_its_puzzle(run, save):
    def book(*seeds):
        rows = "".join(f"{t},otter,{s}\n{t},heron,\n" for t, s in zip("ABC", seeds, strict=True))
        return run(
            "generate", "book", save("theme,word,Seed\n" + rows, ".csv"), "--seed", 5, "--json"
        )

    assert [json.loads(line)["seed"] for line in book("", "99.0", "").lines] == [5, 99, 7]
    assert "line 4: a seed is a whole number" in book("", "1.5", "").err


@pytest.mark.parametrize(
    ("options", "starts"),
    [
        ("--no-keys", ["Z 1 Name", "Z 2 Name", "Z 3 Name"]),
        ("--keys-only", ["Z 1: key", "Z 2: key", "Z 3: key"]),
        ("--keys-only --keys-per-page 2", ["Keys Z 1", "Keys Z 3"]),
    ],
)
def test_the_parts_of_a_pdf(options, starts, printed):
    pages, notes = printed("grid", "otter", "--title", "Z", "--number", 3, *options.split())
    assert len(pages) == len(starts) and notes == ""
    for page, start in zip(pages, starts, strict=True):
        assert page.replace(" ", "").startswith(start.replace(" ", ""))


@pytest.mark.parametrize(("options", "dpi"), [([], 300), (["--dpi", 72, "--key", "--seed", 1], 72)])
def test_a_bare_grid_has_half_an_inch_for_each_cell(options, dpi, run, tmp_path):
    run("generate", "grid", "otter", "--size", "6x10", "--bare", *options, "-o", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)
        assert picture.width - picture.height == pytest.approx(4 * dpi / 2, abs=1)


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--keys-only --no-keys -o a.pdf", 2, "not both"),
        ("--dpi 2400 -o a.png", 2, "up to 643 dpi"),
        ("--avoid none.txt -o a.pdf", 2, "none.txt"),
        ("--bare -o a.pdf", 0, "--bare was not used: it is for .png or .svg"),
        ("--bare --title T -o a.svg", 0, "--title was not used"),
        ("--no-keys --keys-per-page 2 -o a.pdf", 0, "--keys-per-page was not used"),
        ("--no-keys --language fr", 0, "--no-keys changes only a file"),
    ],
)
def test_options_that_cannot_apply(options, status, said, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run("generate", "grid", "otter", *options.split())
    assert ran.status == status and said in ran.err
    assert not (status and list(tmp_path.glob("a.*")))


def test_a_title_page_that_would_run_off_the_paper(run, save, tmp_path):
    long, table = "long " * 55, save("A,B\ncat,dog\n", ".csv")
    how = "--title", long, "--subtitle", long, "--paper", "4x6", "-o", tmp_path / "a.pdf"
    assert "no room for so long a title page" in run("generate", "book", table, *how).err


LONG_WORDS = [
    *("absolute", "barnacle", "calendar", "daffodil", "elephant", "festival", "gardener"),
    *("hospital", "innocent", "jealousy", "kangaroo", "lemonade", "magazine", "notebook"),
    *("ornament", "painting", "question", "railways"),
]


def test_a_key_is_of_the_sheet_whose_seed_was_told(run, tmp_path):
    grid = ["generate", "grid", *LONG_WORDS, "--json", "--large-print", "--paper", "7x10"]
    sheet = run(*grid, "--no-keys", "-o", tmp_path / "a.pdf")
    for key in (["--keys-only", "-o", tmp_path / "k.pdf"], ["--key", "-o", tmp_path / "k.svg"]):
        assert (ran := run(*grid, *key)).status == 2 and "--seed" in ran.err
        assert run(*grid, *key, *re.search(r"--seed \d+", sheet.err)[0].split()).out == sheet.out


def test_a_title_and_a_clue_stay_text(printed, save):
    clues = save("word,clue\notter,Has {nb} [a](b) %s\n", ".csv")
    pages, _ = printed("grid", "--words-from", clues, "--bank", "clues", "--title", "Set {nb}")
    assert "Set {nb}" in pages[1] and "1. Has {nb} [a](b) %s (5) ____" in pages[0]


@pytest.mark.parametrize("rule", ["straight", "boggle"])
def test_a_large_print_book_fits_its_paper_and_has_one_layout(rule, printed, save, tmp_path):
    rows = [*(f"A,{word},easy" for word in LONG_WORDS), *(f"B,{w},hard" for w in ["cat", "dog"])]
    table = save("\n".join(["theme,word,level", *rows]), ".csv")
    pages, _ = printed("book", table, "--paper", "6x9", "--large-print", "--rule", rule)
    assert "1: Find each word" in pages[2] and "2: Find each word" in pages[2]
    placed = placed_texts(tmp_path / "a.pdf")
    assert min(size for page in placed[:5] for _, _, size, _ in page) == 16
    assert min(size for page in placed for _, _, size, _ in page) == 12
    assert b"/CreationDate" not in (pdf := (tmp_path / "a.pdf").read_bytes())
    assert b"/Title" not in pdf and b"/Creator" not in pdf


def test_the_sheets_of_a_book_share_a_layout():
    puzzles = [("A", generate_grid(words, seed=1)) for words in (LONG_WORDS, ["cat", "dog", "emu"])]
    pages = book_pages(puzzles, Cover("", "", "", ""), Style((432, 648), Fonts()), 0, ignore)[-2:]
    frames = {re.search(r'<rect x="\S+ (y=\S+ width=\S+ height=\S+) rx="6"', p)[1] for p in pages}
    columns = {len(set(re.findall(r'<rect x="(\S+) [^>]* rx="1"', page))) for page in pages}
    assert len(frames) == 1 and columns == {3}


def test_a_small_grid_fills_its_page(printed, tmp_path):
    printed("grid", "cat", "dog", "--size", 6)
    sizes = {text: size for _, _, size, text in placed_texts(tmp_path / "a.pdf")[0]}
    assert max(sizes.values()) > 45 and sizes["cat"] > 20
