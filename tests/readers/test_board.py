import json

import pytest

from wordwalk import InputError, WordList, read_puzzle

BOARD = "rok-edn-lci-wfa"
NYT = json.dumps(
    {
        "sides": ["ROK", "EDN", "LCI", "WFA"],
        "dictionary": ["FERIAL", "LOCKDOWN"],
        "par": 4,
        "printDate": "2020-01-01",
    }
)
PAGE = f"<html><script>window.gameData = {NYT};</script><script>x = {{}}</script></html>"


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        "ROK,EDN,LCI,WFA",
        "rok/edn/lci/wfa",
        "rok edn lci wfa",
        "rokednlciwfa",
        "r o k, edn, lci, wfa",
    ],
)
def test_inline_forms_also_work_in_a_file(text, save):
    assert str(read_puzzle(text).board) == BOARD
    assert str(read_puzzle(save(text + "\n")).board) == BOARD


def test_a_side_a_line(save):
    assert str(read_puzzle(save("\nR O K\r\n edn\r\n\r\nlci\t\r\nwfa")).board) == BOARD


@pytest.mark.parametrize("text", [NYT, f"\n {NYT}\n", f"```json\n{NYT}\n```", PAGE])
def test_an_nyt_puzzle_brings_its_words_unless_others_are_given(text, save):
    puzzle = read_puzzle(save(text.encode("utf-16")))
    assert (str(puzzle.board), puzzle.par, puzzle.date) == (BOARD, 4, "2020-01-01")
    assert list(puzzle.words) == ["ferial", "lockdown"]
    assert list(read_puzzle(save(text), WordList(["kid"])).words) == ["kid"]


def test_an_existing_file_wins_over_an_inline_reading(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / BOARD).write_text("a\nb\nc\n")
    assert str(read_puzzle(BOARD).board) == "a-b-c"


@pytest.mark.parametrize("name", ["missing.txt", "a-b-c.json", "./abc/de", "/a/bc/de", "board1"])
def test_a_mistyped_file_name_is_not_a_board(name):
    with pytest.raises(InputError, match="no such file"):
        read_puzzle(name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rok\n\nedn\nlco\n", "line 4: the letter 'o' appears twice"),
        ("rok\ned7\nlci\n", "line 2: '7' is not a letter"),
        ("rok\nedn\n", "at least 3 sides, not 2"),
        (NYT[:30], "line 1: the JSON is broken or cut short"),
        (PAGE[:60], "cut short"),
        ("[" * 200_000, "nested too deeply"),
        ("<html>Log in</html>", "no puzzle in this page"),
        ('{"par": 4}', '"sides" must be a list'),
        ('{"sides": [1, 2, 3]}', "not a letter|must be a list"),
        ('{"sides": ["a", "b", "c"], "dictionary": "abc"}', '"dictionary" must be a list'),
    ],
    ids=range(10),
)
def test_bad_files_name_the_cause(text, cause, save):
    with pytest.raises(InputError, match=f"file0.txt.*({cause})"):
        read_puzzle(save(text))
