import csv
import json

import pytest

BOARD = "rok-edn-lci-wfa"
ALPHABET = "abcdef-ghijklm-nopqrs-tuvwxyz"
WORDS = ["ferial", "flan", "kid", "lockdown", "now", "wreck"]
LONG = "flan now wreck kid"


@pytest.fixture
def nyt(save):
    puzzle = {"sides": BOARD.split("-"), "dictionary": WORDS, "par": 4, "printDate": "2020-01-01"}
    return save(json.dumps(puzzle), ".json")


def test_check(run, nyt):
    assert run("check", nyt, stdin=LONG.replace(" ", "\n")) == ("Correct\n", "", 0)
    assert run("check", nyt, stdin=run("solve", nyt, "--limit", 1).out).out == "Correct\n"
    assert run("check", nyt, "flan, now", "-", "wreck*\tkid").out == "Correct\n"
    assert "were not checked" in run("check", nyt, *LONG.split(), "zzz").err
    ran = run("check", nyt, "flan", "nerd")
    assert (ran.status, ran.lines) == (
        1,
        [
            "Same-side letter used consecutively",
            "word 2, 'nerd', steps from 'n' to 'e', which are on one side",
            "unused: r o k e d c i w",
        ],
    )
    verdict = json.loads(run("check", nyt, "flan", "nerd", "--json").out)
    assert (verdict["correct"], verdict["word"], verdict["letters"]) == (False, "nerd", ["n", "e"])


def test_escape_sequences_are_not_echoed(run):
    assert "\x1b" not in run("check", BOARD, "\x1b[2J").out + run("solve", "\x1b[2J.txt").err


@pytest.mark.parametrize(
    ("options", "lines", "status"),
    [
        ("", ["ferial lockdown"], 0),
        ("--words 4", [LONG], 0),
        ("--words 4 --all --sort short", [LONG], 0),
        ("--start FLAN --start now --all", [LONG], 0),
        ("--start flan,now --exclude ferial,lockdown", [LONG], 0),
        ("--include kid --limit 1", [LONG], 0),
        ("--exclude ferial --count", ["1"], 0),
        ("--min-length 7", [], 1),
        ("--perfect --exclude kid --all", [], 1),
        ("--words 3 --count", ["0"], 1),
        ("--all --count", [], 2),
        ("--limit 0", [], 2),
        ("--timeout nan", [], 2),
    ],
)
def test_solve_options(options, lines, status, run, nyt):
    ran = run("solve", nyt, *options.split())
    assert (ran.lines, ran.status) == (lines, status)
    assert ran.err or not status


def test_solve_json_marks_rare_words_and_offers_an_everyday_answer(run, save):
    puzzle = [BOARD, "--dict", save("\n".join(WORDS))]
    ran = run("solve", *puzzle, "--json")
    answers = [{"words": ["ferial", "lockdown"], "letters": 14, "rare": ["ferial", "lockdown"]}]
    assert json.loads(ran.out) == {
        "board": BOARD,
        "answers": answers,
        "proven_shortest": True,
        "complete": True,
        "everyday": {"words": LONG.split(), "letters": 15, "rare": []},
        "word_list": "given",
    }
    assert LONG in ran.err
    assert json.loads(run("solve", *puzzle, "--all", "--json").out) == {
        "board": BOARD,
        "answers": answers,
        "complete": True,
    }
    assert json.loads(run("solve", *puzzle, "--count", "--json").out) == {
        "board": BOARD,
        "count": 1,
    }


@pytest.mark.parametrize("mode", [[], ["--all"]])
def test_no_answer_is_a_complete_result_in_json(mode, run, nyt):
    ran = run("solve", nyt, "--words", 3, "--json", *mode)
    found = json.loads(ran.out)
    assert (found["answers"], found["complete"], ran.status) == ([], True, 1)


def test_solve_out_of_time(run, ticking):
    best = run("solve", BOARD, "--words", 7, "--timeout", 0.1)
    assert (best.status, bool(best.lines), "better answers" in best.err) == (0, True, True)
    counted = run("solve", BOARD, "--words", 6, "--count", "--timeout", 0.1)
    assert (counted.out, counted.status) == ("", 3)
    listed = run("solve", BOARD, "--words", 4, "--all", "--json", "--timeout", 0.2)
    cut = json.loads(listed.out)
    assert (bool(cut["answers"]), cut["complete"], listed.status) == (True, False, 3)
    assert run("solve", BOARD, "--words", 4, "--limit", 10**6, "--timeout", 0.1).status == 3


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        ("solve board.txt dict.txt", "--dict"),
        *(
            (f"{name} NRU FGH ATC YIL", f"such as {BOARD}")
            for name in ("solve", "check", "hint", "play", "words", "export board", "export words")
        ),
        ("find pers latg sine ters net", "wordwalk find pers/latg/sine/ters net"),
        ("slove", "Did you mean one of: 'serve', 'solve'?"),
        ("sovle", "Did you mean 'solve'?"),
        ("check -", "only one"),
        ("solve - --dict -", "only one"),
    ],
)
def test_likely_slips_say_what_to_type(args, advice, run):
    ran = run(*args.split())
    assert (ran.out, ran.status, advice in ran.err) == ("", 2, True)


def test_words(run, nyt):
    assert run("words", "-", stdin=nyt.read_text()).lines == WORDS
    listed = json.loads(run("words", nyt, "--min-length", 5, "--json").out)
    assert listed == {"board": BOARD, "words": ["ferial", "lockdown", "wreck"], "rare": []}
    assert run("words", nyt, "--min-length", 9)[::2] == ("", 1)


def test_stats_keeps_the_order_and_goes_on_past_a_bad_file(run, nyt, save):
    ran = run("stats", nyt, save("{"), "q-x-z", "-", stdin=nyt.read_text())
    assert ran.lines[0] == (
        "board,playable,fewest_words,answers_1,answers_2,answers_3,best,complete,par,date,source"
    )
    assert list(csv.reader(ran.lines[1:])) == [
        [BOARD, "6", "2", "0", "1", "0", "ferial lockdown", "true", "4", "2020-01-01", str(nyt)],
        ["q-x-z", "0", "", "0", "0", "0", "", "true", "", "", "q-x-z"],
        [BOARD, "6", "2", "0", "1", "0", "ferial lockdown", "true", "4", "2020-01-01", "-"],
    ]
    assert (ran.status, "file1.txt, line 1" in ran.err) == (2, True)


def test_stats_options(run, samples, save):
    dictionary = ["--dict", samples / "dictionary.txt"]
    ran = run("stats", BOARD, BOARD, *dictionary, "--min-length", 6, "--json")
    rows = list(map(json.loads, ran.lines))
    assert [(row["playable"], row["best"]) for row in rows] == [(2, ["ferial", "lockdown"])] * 2
    formula = save(json.dumps({"sides": list("abc"), "printDate": "=1+1"}))
    assert ",'=1+1," in run("stats", formula).out


def test_stats_leaves_empty_what_is_not_settled(run, ticking):
    ran = run("stats", BOARD, "--timeout", 0.0005, "--json")
    row = json.loads(ran.out)
    assert (row["answers_3"], row["complete"], ran.status) == (None, False, 3)


def test_hint(run, nyt):
    assert run("hint", nyt, "flan") == ("3 more words needed, in 1 way\n", "", 0)
    assert run("hint", nyt, "flan", "--level", 3).lines[1:] == [
        "n__ (3), w____ (5), k__ (3)",
        "next: n...",
    ]
    assert "now" not in run("hint", nyt, "flan", "--level", 3, "--json").out
    assert json.loads(run("hint", nyt, "flan", "--level", 4, "--json").out)["word"] == "now"
    ran = run("hint", nyt, "kid")
    assert (ran.status, "take back 'kid'" in ran.err) == (1, True)


def test_a_full_game(run, nyt):
    moves = "/undo undo kid /hint /undo FLAN /hint /hint now wreck /what kid zzz"
    ran = run("play", nyt, stdin=moves.replace(" ", "\n"))
    for line in [
        "Par: 4 words",
        "There is nothing to take back.",
        "Used a letter not present on the board: word 1, 'undo', has 'u', which the board lacks",
        "Took back kid.",
        "n__ (3), w____ (5), k__ (3)",
    ]:
        assert line in ran.lines
    assert (ran.status, ran.lines[-4:-1], "lockdown" in ran.out) == (
        0,
        [
            "Correct",
            "You took 4 words and 15 letters; par is 4.",
            "The fewest possible is 2 words, 2 fewer.",
        ],
        False,
    )


@pytest.mark.parametrize(("ending", "spoiled"), [("", False), ("/quit", False), ("/give up", True)])
def test_a_lost_game(ending, spoiled, run, nyt):
    ran = run("play", nyt, stdin=f"flan\n{ending}")
    assert (ran.status, "Correct" in ran.out, "lockdown" in ran.out) == (1, False, spoiled)


def test_generate_shows_the_answer_only_in_json(run):
    generate = ["generate", "board", "--seed", 3, "--from", "lockdown", "--from", "nails"]
    shape = ["--sides", 5, "--side-length", 2]
    made = json.loads(run(*generate, *shape, "--json").out)
    assert (made["answer"], made["seed"]) == (["lockdown", "nails"], 3)
    assert run(*generate, *shape) == (made["board"] + "\n", "", 0)
    assert run(*generate)[::2] == ("", 1)
