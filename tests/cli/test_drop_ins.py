import gzip

import pytest

ANSWER = "flan\nnow\nwreck\nkid\n"


@pytest.fixture
def files(samples):
    return samples / "board.txt", samples / "dictionary.txt"


@pytest.mark.parametrize(
    ("stdin", "verdict"),
    [
        (ANSWER, "Correct"),
        (ANSWER + "z" * (2 << 20), "Correct"),
        (" FLAN \r\rnow\rwreck\rkid".encode("utf-16"), "Correct"),
        ("", "Not all letters used"),
        ("flan\nnow\n", "Not all letters used"),
        ("flan now\n", "Used a letter not present on the board"),
        ("flan\nrokz\n", "Used a letter not present on the board"),
        (b"fl\xe4n\n", "Used a letter not present on the board"),
        ("flan\nrok\n", "First letter of word does not match last letter of previous word"),
        ("rok\n", "Same-side letter used consecutively"),
        ("r" * (1 << 20), "Same-side letter used consecutively"),
        ("wreckd\n", "Word not found in dictionary"),
    ],
    ids=range(12),
)
def test_letter_boxed_verdicts(stdin, verdict, run, files):
    assert run("letter-boxed", *files, stdin=stdin) == (verdict + "\n", "", 0)


@pytest.mark.parametrize("board", ["", "rok\nedn\n", "rok\nedn\nlco\n", "rok\ned1\nlci\n", "a-b-c"])
def test_the_board_is_judged_before_the_dictionary_is_opened(board, run, save):
    assert run("letter-boxed", save(board), "absent") == ("Invalid board\n", "", 1)


def test_a_missing_board_is_silent(run, files):
    assert run("letter-boxed", "absent", files[1]) == ("", "", 1)


def test_an_empty_dictionary_holds_no_word(run, files, save):
    ran = run("letter-boxed", files[0], save(""), stdin=ANSWER)
    assert ran == ("Word not found in dictionary\n", "", 0)


def test_every_other_letter_boxed_error_is_explained(run, files, save, tmp_path):
    board, dictionary = files
    for args, stdin, cause in [
        ([], "", "usage"),
        ([board], "", "usage"),
        (["--frob"], "", "usage"),
        ([board, dictionary, "more"], "", "usage"),
        ([board, "absent"], "", "absent: no such file"),
        ([tmp_path, dictionary], "", str(tmp_path)),
        ([save(b"\0\0\1"), dictionary], "", "binary"),
        ([board, save(b"a\n" * (33 << 20))], "", "64 MiB"),
        (files, "r" * ((1 << 20) + 1), "1 MiB"),
    ]:
        ran = run("letter-boxed", *args, stdin=stdin)
        assert (ran.out, ran.status, cause in ran.err) == ("", 1, True), cause


PROMPT = "Enter the word to search: "
BEFORE = PROMPT + "\nPrinting puzzle before search:\nB a N \nx A x \nx x b \n\n"
FOUND = BEFORE + "Word found!\nPrinting the search path:\n"


@pytest.mark.parametrize(
    "puzzle", ["3\nB a N\nx A x\nx x b\n", "3 BaNxAxxxb", "3\r\nBaN\r\nxA\r\nxxxb"]
)
@pytest.mark.parametrize(
    ("word", "transcript"),
    [
        ("bANa", FOUND + "1\t42\t3\t\n0\t2\t0\t\n0\t0\t1\t\n"),
        ("\n  n  ignored", FOUND + "0\t0\t1\t\n0\t0\t0\t\n0\t0\t0\t\n"),
        ("nanananan", FOUND + "0\t8642\t97531\t\n0\t0\t0\t\n0\t0\t0\t\n"),
        ("nanananana", FOUND + "0\t10,8,6,4,2\t9,7,5,3,1\t\n0\t0\t0\t\n0\t0\t0\t\n"),
        ("nn", BEFORE + "Word not found!\n"),
        ("b-a", BEFORE + "Word not found!\n"),
    ],
)
def test_wordsearch_transcripts(puzzle, word, transcript, run, save):
    assert run("wordsearch", save(puzzle), stdin=word + "\n") == (transcript, "", 0)


@pytest.mark.parametrize("args", [[], ["a", "b"]])
def test_wordsearch_usage(args, run):
    assert run("wordsearch", *args) == ("", "Usage: wordsearch <puzzle file name>\n", 2)


def test_wordsearch_cannot_open(run, tmp_path):
    for path in (tmp_path, tmp_path / "absent"):
        assert run("wordsearch", path) == ("Cannot Open Puzzle File!\n", "", 1)


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("", "empty"),
        ("\0\0\0", "binary"),
        ("\nA B\nC D", "line 2: the file must begin with the grid's size"),
        ("0\n", "size"),
        ("-2\nABCD", "size"),
        ("2\nABC", "needs 4 letters, not 3"),
        ("2\nAB\nCD\nE", "line 4: more than 2 x 2"),
        ("2\nAB\nC7", "line 3: '7' is not a letter"),
        ("2001\nA", "4,000,000 cells"),
    ],
)
def test_malformed_puzzles(puzzle, cause, run, save):
    ran = run("wordsearch", save(puzzle), stdin="ab\n")
    assert (ran.out, ran.status, cause in ran.err) == ("", 1, True)


@pytest.mark.parametrize(
    ("stdin", "cause"),
    [(" \n", "no word"), ("a" * 1001, "1,000 letters"), ("a" * (2 << 20), "1 MiB")],
    ids=range(3),
)
def test_unusable_words(stdin, cause, run, samples):
    ran = run("wordsearch", samples / "square.txt", stdin=stdin)
    assert (ran.out, ran.status, cause in ran.err) == (PROMPT, 1, True)


def test_the_drop_ins_take_none_of_the_looser_readings(run, save, samples):
    board, words = samples / "board.txt", samples / "dictionary.txt"
    assert run("letter-boxed", save("r,o,k\ne,d,n\nl,c,i"), words).out == "Invalid board\n"
    assert "not found" in run("letter-boxed", board, save("flan 12"), stdin="flan").out
    assert "not present" in run("letter-boxed", board, words, stdin="flan now").out
    assert run("wordsearch", save(gzip.compress(b"1 A")), stdin="a").status == 1
