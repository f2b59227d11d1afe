import json

import pytest

GRID = "cat/xox/dog"


@pytest.fixture
def find(run, save):
    listed = save("cat\ndog\ncoat\ntot\nto\nzebra\n")
    return lambda options: run("find", GRID, "--dict", listed, *options.split())


@pytest.mark.parametrize(
    ("args", "lines", "status"),
    [
        ("DOG cat", ["dog r3c1 r2c2 r3c3", "cat r1c1 r1c2 r1c3"], 0),
        ("cow dog --all", ["dog r3c1 r2c2 r3c3", "dog r3c1 r3c2 r3c3"], 1),
        ("dog cow --count", ["dog 2", "cow 0"], 1),
        ("dog --count --rule straight", ["dog 1"], 0),
        ("tot --rule boggle", [], 1),
        ("cog --moves orthogonal", [], 1),
        ("tcd --moves e,n --wrap", ["tcd r1c3 r1c1 r3c1"], 0),
        ("xgac --moves knight,-1:0,w", ["xgac r2c1 r3c3 r1c2 r1c1"], 0),
        ("cat --moves 0:0", [], 2),
        ("cat --moves bishop", [], 2),
        ("dog coat DOG --score --rule boggle", ["2"], 0),
        ("dog cow at --score", ["1"], 1),
        ("dog --sort long", [], 2),
        ("dog -", [], 2),
    ],
)
def test_named_words(args, lines, status, run):
    ran = run("find", GRID, *args.split())
    assert (ran.lines, ran.status, bool(ran.err)) == (lines, status, bool(status))


@pytest.mark.parametrize(
    ("options", "lines", "status"),
    [
        ("", ["cat", "coat", "dog"], 0),
        ("--rule revisit", ["cat", "coat", "dog", "tot"], 0),
        ("--rule straight --min-length 2", ["cat", "dog", "to"], 0),
        ("--min-length 4 --paths", ["coat r1c1 r2c2 r1c2 r1c3"], 0),
        ("--rule boggle --score", ["3"], 0),
        ("--count", ["3"], 0),
        ("--moves e --count", ["2"], 0),
        ("--count --min-length 5", ["0"], 1),
        ("--min-length 5", [], 1),
    ],
)
def test_whole_list(options, lines, status, find):
    ran = find(options)
    assert (ran.lines, ran.status) == (lines, status)


def test_json(run, find):
    assert json.loads(run("find", GRID, "cat", "cow", "--json").out) == {
        "rule": "revisit",
        "found": [{"word": "cat", "path": ["r1c1", "r1c2", "r1c3"]}],
        "missing": ["cow"],
        "unsettled": [],
        "complete": True,
    }
    counted = json.loads(run("find", GRID, "dog", "--count", "--json").out)
    assert counted["found"] == [{"word": "dog", "count": 2}]
    assert json.loads(find("--min-length 4 --json").out)["found"] == [
        {"word": "coat", "points": 1, "rare": False}
    ]
    assert json.loads(find("--score --json").out) == {"rule": "boggle", "score": 3}


def test_a_hard_word_is_unsettled_and_does_not_starve_the_next(run, ticking):
    hard = ["find", "/".join(["aaaaaa"] * 6), "a" * 30, "--rule", "boggle", "--timeout", 3]
    ran = run(*hard, "aa", "--count")
    assert (ran.lines, ran.status, "not found" in ran.err) == (["aa 220"], 3, False)
    cut = json.loads(run(*hard, "--all", "--json").out)
    assert (bool(cut["found"]), cut["unsettled"], cut["complete"]) == (True, ["a" * 30], False)


def test_a_cut_short_list_is_printed_but_not_a_partial_score(run, ticking):
    find = ["find", "pers/latg/sine/ters", "--timeout", 0.2]
    listed = run(*find)
    assert (bool(listed.lines), listed.status) == (True, 3)
    assert run(*find, "--score")[::2] == ("", 3)


def test_skipped_text_is_noted(run):
    ran = run("find", "-", "ab", stdin="My title\nA B\nC D\n")
    assert ran == (
        "ab r1c1 r1c2\n",
        "standard input: skipped line 1 above the grid ('My title')\n",
        0,
    )


def test_export(run, samples, tmp_path):
    board = ["export", "board", samples / "board.txt", "--dict", samples / "dictionary.txt"]
    assert ">LOCKDOWN<" in run(*board, "--solve").out
    assert ">WRECK<" in run(*board, "flan", "--solve").out
    assert run(*board, "flan", "kid")[::2] == ("", 1)
    assert run("export", "grid", GRID, "tot", "--rule", "boggle")[::2] == ("", 1)
    assert len(json.loads(run("export", "words", *board[2:], "--json").out)["links"]) == 6
    assert run(*board, "-o", tmp_path / "out.gv") == ("", "", 0)
    assert (tmp_path / "out.gv").read_text() == run(*board, "--format", "dot").out
    assert run(*board, "-o", tmp_path / "absent/out.svg").status == 2


def test_control_characters_in_a_word_are_spelled_out(run):
    ran = run("find", GRID, "a\x07b", "--count")
    assert (ran.out, ran.err) == ("a\\x07b 0\n", "not found: a\\x07b\n")


def test_words_from_a_list_of_phrases(run, save):
    listed = save("ICE CREAM\nHot-dog\nPluto\nice cream\nice dog\n")
    ran = run("find", "icecream/hotdogxx", "--rule", "straight", "--words-from", listed)
    assert [line.split()[0] for line in ran.lines] == ["icecream", "hotdog", "ice", "dog"]
    assert ran.status == 1 and "not found: pluto" in ran.err and "'ice dog' as separate" in ran.err


@pytest.mark.parametrize(
    "text",
    [
        "Pet hunt\n\nC A T X\nD O G X\nX X X X\n\nWords:\ncat, dog\n\nAnswer key:\nCAT E (1, 1)",
        "CAT DOG\n\nC A T X\nD O G X\n\nWords:\nCAT DOG\n* Words can go east and south.",
        "Pets\n\ncat\ndog\n\nC A T X\nD O G X\n",
        "Pets\n\nCATX\nDOGX\n\n1. cat   2. dog",
        '{"startingBoard": ["CAT", "DOG"], "themeWords": ["CAT"], "spangram": "DOG"}',
    ],
)
def test_words_from_the_puzzles_own_file(text, run, save):
    expected = (["cat r1c1 r1c2 r1c3", "dog r2c1 r2c2 r2c3"], 0)
    for sheet in (save(text), "-"):
        ran = run("find", sheet, "--words-from", sheet, "--rule", "straight", stdin=text)
        assert (ran.lines, ran.status) == expected
    assert ">DOG<" in run("export", "grid", "-", "--words-from", "-", stdin=text).out


def test_a_sheet_without_a_list_is_not_a_list_of_its_rows(run, save):
    sheet = save("CAT\nDOG\n")
    ran = run("find", sheet, "--words-from", sheet)
    assert (ran.status, "no list of words" in ran.err) == (2, True)


def test_each_job_has_its_own_rule(run, save):
    def rule_of(*args):
        return json.loads(run("find", GRID, *args, "--json").out)["rule"]

    assert rule_of("tot") == "revisit"
    assert rule_of("--words-from", save("cat\ntot")) == "straight"
    assert rule_of() == rule_of("--score") == rule_of("--tally") == "boggle"


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".json"])
@pytest.mark.parametrize("how", ["--rule boggle", "--wrap", "--ignore-accents --language de"])
def test_a_saved_puzzle_finds_its_own_words(suffix, how, run, tmp_path):
    path, words = tmp_path / f"puzzle{suffix}", ["Bäckerei", "Königin", "Schlüssel", "Gärtner"]
    assert run("generate", "grid", *words, *how.split(), "--seed", 3, "-o", path).status == 0
    for ran in (run("find", path, "--listed"), run("find", path, "--words-from", path)):
        assert (ran.status, len(ran.lines)) == (0, 4)


def test_a_word_that_is_too_short_for_the_game_is_a_no(run):
    ran = run("find", GRID, "cat", "--game", "squaredle")
    assert (ran.status, ran.out, "too short" in ran.err) == (1, "", True)
