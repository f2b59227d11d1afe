"""The player is believed, and a list is trusted only as far as it deserves."""

import json

import pytest

from wordwalk import Impossible, Request, WordList, check, draw_board, hint, read_puzzle, solve

BOARD = "rok-edn-lci-wfa"
WORDS = "flan now wreck kid ferial lockdown"


@pytest.mark.parametrize(
    "args",
    [
        f"hint {BOARD} flanik",
        f"review {BOARD} wreck kid doflanik",
        f"export board {BOARD} flanik",
        f"solve {BOARD} --start flanik",
        f"solve {BOARD} --include flanik --count",
    ],
)
def test_a_legal_walk_is_believed_only_with_the_built_in_list(args, run, save):
    ran = run(*args.split())
    assert "flanik' is not in the built-in word list" in ran.err
    assert ran.status == 0
    assert run(*args.split(), "--dict", save(WORDS)).status == 1


def test_the_library_believes_too_but_the_checker_does_not():
    puzzle = read_puzzle(BOARD)
    assert solve(puzzle, Request(start=["flanik"])).answers[0][0] == "flanik"
    assert (
        hint(puzzle, ["flanik"]).words_needed
        and ">FLANIK<" in draw_board(puzzle, ["flanik"]).render()
    )
    assert check(puzzle, ["flanik"]).accepted == 0 and "flanik" not in WordList.built_in()
    with pytest.raises(Impossible, match="Same-side"):
        hint(puzzle, ["wrecked"])


@pytest.mark.parametrize(
    "name", ["solve", "words", "stats", "export words --json", "hint --level 4"]
)
def test_accept_adds_a_word(name, run, save):
    listed = ["--dict", save("lockdown"), "--accept", "FERIAL,zzz"]
    assert "ferial" in run(*name.split(), BOARD, *listed).out


def test_an_accepted_word_is_not_flagged_and_may_be_built_around(run):
    assert (
        "doflan" not in json.loads(run("words", BOARD, "--accept", "doflan", "--json").out)["rare"]
    )
    generate = ["generate", "board", "--from", "blowflies,scuma"]
    assert (run(*generate).status, run(*generate, "--accept", "scuma").status) == (1, 0)


@pytest.mark.parametrize(
    "typed",
    [
        "wreck kid doflan\n/accept",
        "/accept doflan\nwreck kid doflan",
        "wreck kid doflan\n/a doflan",
    ],
)
def test_accept_in_play(typed, run, save):
    ran = run("play", BOARD, "--dict", save(WORDS), stdin=typed)
    assert (ran.status, "Played: wreck kid doflan" in ran.lines) == (0, True)


def test_exclude_and_everyday(run, save):
    listed = [BOARD, "--dict", save(WORDS)]
    for options in (["--exclude", "ferial"], ["--everyday"]):
        assert run("hint", *listed, "--level", 4, *options).lines[-1] == "next: flan"
        assert run("solve", *listed, *options).lines == ["flan now wreck kid"]
    assert run("solve", *listed, "--everyday", "--include", "ferial,lockdown").status == 0


def test_a_proof_says_when_it_rests_on_the_built_in_list(run, save):
    assert "built-in word list" in run("solve", "q-x-z").err
    assert "built-in word list" in run("check", BOARD, "flanik").err
    assert "words is the fewest with the built-in" in run("solve", "qjx-uio-zvk-aen").err
    assert json.loads(run("solve", BOARD, "--json").out)["word_list"] == "built-in"
    assert "built-in" not in run("solve", "q-x-z", "--dict", save(WORDS)).err
    assert "built-in" not in run("hint", BOARD, "wrecked").err


def test_a_days_own_word_is_never_flagged(run, save):
    day = save(json.dumps({"sides": BOARD.split("-"), "dictionary": WORDS.split()}))
    assert json.loads(run("words", day, "--json").out)["rare"] == []
    assert "rare" not in run("hint", day).out + run("solve", day).err
    assert run("solve", day, "--everyday").lines == ["flan now wreck kid"]
