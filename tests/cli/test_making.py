import json
import shutil
import subprocess
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from wordwalk import Rule, count_answers, generate_board, generate_grid, is_rare, read_puzzle, solve
from wordwalk.content.instructions import instructions
from wordwalk.export.print.fonts import Fonts
from wordwalk.export.print.page import Style
from wordwalk.export.print.paper import paper_size
from wordwalk.export.print.sheets import grid_sheet

WORDS = ["año", "жук", "St. John's", "key", "find the hidden words", "R2D2", "ox"]
TITLE = '=Find the "key", <b> & Жук'
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def pages(path):
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"]).decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.mark.parametrize("shape", [[], ["--shape", "heart"]])
@pytest.mark.parametrize("extension", ["txt", "csv", "json"])
def test_a_file_reads_back_with_its_words(extension, shape, run, tmp_path):
    generate, path = ["generate", "grid", *WORDS, *shape, "--seed", 1], tmp_path / f"a.{extension}"
    made = json.loads(run(*generate, "--json", "--title", TITLE, "-o", path).out)
    assert run(*generate).lines == made["grid"]
    ran = run("find", path, "--words-from", path, "--rule", "straight")
    assert [line.split()[1:] for line in ran.lines] == [word["path"] for word in made["key"]]
    assert not path.read_text("utf-8-sig").lstrip('"').startswith("=")


@needs_poppler
def test_a_pdf_has_its_puzzles_and_then_their_keys(run, tmp_path):
    path = tmp_path / "a.pdf"
    assert run("generate", "grid", *WORDS, "--title", TITLE, "--number", 2, "-o", path).status == 0
    texts = pages(path)
    titles = [f"{TITLE} {end}" for end in ("1 Name", "2 Name", "1: key", "2: key")]
    assert all(map(str.startswith, texts, titles)) and len(texts) == 4
    assert all(word in text for word in WORDS for text in texts)
    assert "no " not in subprocess.check_output(["pdffonts", path], text=True)


@needs_poppler
def test_a_board_sheet_keeps_its_answer_for_the_key(run, tmp_path):
    run(
        "generate", "board", "--include", "snowflake", "--paper", "letter", "-o", tmp_path / "b.pdf"
    )
    sheet, key = pages(tmp_path / "b.pdf")
    assert ("Par: 5 words" in sheet, "SNOWFLAKE" in sheet, "SNOWFLAKE" in key) == (
        True,
        False,
        True,
    )
    assert "612 x 792" in subprocess.check_output(["pdfinfo", tmp_path / "b.pdf"], text=True)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("key", [False, True])
def test_the_largest_sheet_stays_on_the_page(paper, key):
    words = [
        f"{a}{b} wwwwwwww mmmmm"[: 8 + n % 10] for n, a in enumerate("abcdefghij") for b in "klmnop"
    ]
    fonts, made = Fonts(), generate_grid(words, size=40, seed=1, timeout=None)
    svg = ElementTree.fromstring(
        grid_sheet(made, "W" * 90 + " long" * 30, Style(paper_size(paper), fonts), key)
    )
    _, _, width, height = map(float, svg.get("viewBox").split())
    for text in svg.iterfind(".//{*}text"):
        size = fonts.width(
            text.text, float(text.get("font-size")), text.get("font-weight") == "700"
        )
        left = float(text.get("x")) - (0 if text.get("text-anchor") == "start" else size / 2)
        assert 40 < left < left + size < width - 40 and 40 < float(text.get("y")) < height - 36


def test_instructions_match_the_rule():
    assert instructions(Rule("e,s", straight=True)).endswith("straight line: right or down.")
    assert "may bend" in instructions(Rule(distinct=True))
    assert "opposite" in instructions(Rule("knight", wrap=True, straight=True))


@pytest.mark.parametrize("args", ["board rok-edn-lci-wfa flan", "grid ab/cd ad", "words a-e-t"])
def test_every_picture_is_a_png_and_a_pdf(args, run, tmp_path):
    for name, mark in [("a.png", b"\x89PNG"), ("a.pdf", b"%PDF")]:
        contents = []
        for _ in range(2):
            assert run("export", *args.split(), "-o", tmp_path / name).status == 0
            contents.append((tmp_path / name).read_bytes())
        assert contents[0] == contents[1] and contents[0].startswith(mark)


@pytest.mark.parametrize(
    ("args", "name", "status", "cause"),
    [
        ("grid 日本語", "a.pdf", 2, "--font"),
        ("grid 日本語", "a.png", 2, "--font"),
        ("grid cat --bank clues", "a.pdf", 2, "no clues"),
        ("grid cat --bank none", "a.txt", 2, "choose a sheet"),
        ("grid cat --paper 148x210", "a.pdf", 2, "148x210mm"),
        ("grid cat --message ...", "a.pdf", 2, "no letters"),
        ("grid cat --size 24 --large-print --paper 6x9", "a.pdf", 2, "letter paper would hold it"),
        ("board --large-print --paper 4x6", "a.pdf", 2, "no room for the board"),
        ("grid cat --font README.md", "a.pdf", 2, "not a font"),
        ("grid elephant --size 5", "a.pdf", 1, "elephant"),
        ("grid cat", "a.doc", 2, ".pdf, .png"),
        ("grid cat --key", "a.txt", 2, "--key"),
        ("board --include balloon", "a.txt", 1, "doubled"),
        ("board --level easy --max-answers 3", "a.txt", 2, "more than 3"),
    ],
)
def test_a_refusal_leaves_no_file(args, name, status, cause, run, tmp_path, root, monkeypatch):
    monkeypatch.chdir(root)
    ran = run("generate", *args.split(), "-o", tmp_path / name)
    assert (ran.status, cause in ran.err, list(tmp_path.iterdir())) == (status, True, [])


def test_a_users_font_is_the_one_that_draws(run, tmp_path):
    bold = files("wordwalk_data") / "fonts/DejaVuSans-Bold.ttf"
    for name, font in [("a.pdf", []), ("b.pdf", ["--font", bold])]:
        run("generate", "grid", "cat", "--seed", 1, *font, "-o", tmp_path / name)
    assert [
        b"+DejaVuSansBook" in (tmp_path / name).read_bytes() for name in ("a.pdf", "b.pdf")
    ] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 50, 10**6), ("medium", 7, 49), ("hard", 1, 6)]
)
def test_a_batch_of_one_level(level, least, most, run):
    boards = run(
        "generate", "board", "--level", level, "--number", 2, "--seed", 1, "--timeout", 99
    ).lines
    assert len(set(boards)) == 2
    for puzzle in map(read_puzzle, boards):
        assert least <= count_answers(puzzle) <= most
        assert any(not any(map(is_rare, answer)) for answer in solve(puzzle).answers)


def test_no_board_is_built_around_a_blocked_word_unless_it_is_asked_for(monkeypatch):
    first = generate_board(seed=1).answer
    monkeypatch.setattr("wordwalk.make.boards.generate.blocked_words", lambda: {first[0]})
    assert first[0] not in generate_board(seed=1).answer
    assert first[0] in generate_board(include=first[0], seed=1).answer
    assert generate_board(first, seed=1).answer == first


@pytest.mark.parametrize("extension", ["txt", "csv", "json"])
def test_a_grid_of_conjuncts_reads_back(extension, run, tmp_path):
    path, words = tmp_path / f"a.{extension}", ["पक्षी", "विद्वान्", "स्त्री", "मित्र"]
    made = json.loads(run("generate", "grid", *words, "--json", "-o", path, "--seed", 1).out)
    found = run("find", path, "--listed").lines
    assert [line.split()[1:] for line in found][:2] == [word["path"] for word in made["key"]][:2]


def test_a_grid_that_is_cut_at_the_virama_still_reads(run, save):
    for rows in ("पक्षी\nमित्र\n", "प क् षी\nमि त् र\n"):
        assert run("find", save(rows), "पक्षी").out == "पक्षी r1c1 r1c2 r1c3\n"


def test_a_theme_gives_one_word_to_each_board(run, save, tmp_path):
    theme = ["--words-from", save("snowflake\nballoon\nHogwarts\n"), "--number", 2, "--seed", 1]
    ran = run("generate", "board", *theme, "--json", "-o", tmp_path / "b.txt")
    made = list(map(json.loads, ran.lines))
    assert {"snowflake", "hogwarts"} <= {word for board in made for word in board["answer"]}
    assert "--accept hogwarts" in ran.err
    for number, board in enumerate(made, 1):
        answer = "\n".join(board["answer"])
        assert (
            run("letter-boxed", tmp_path / f"b-{number}.txt", save(answer), stdin=answer).out
            == "Correct\n"
        )
