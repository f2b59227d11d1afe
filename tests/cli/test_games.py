"""Boggle, Word Hunt and Squaredle by name, and help with Strands as it is played."""

import json
from collections import Counter

import pytest

from strands_days import THEMES, day_json, laid
from wordwalk import Grid, draw_grid, find_words, game_score

GRID = "pers/latg/sine/ters"
MINE = ["plates", "slate", "rat", "tin", "stge", "lsine"]
ROWS = "/".join(laid(THEMES[0])[0])


@pytest.mark.parametrize(("game", "score"), [("boggle", 7), ("word-hunt", 2400), ("squaredle", 2)])
def test_a_game_scores_only_its_own_words(game, score, run):
    ran = run("find", GRID, *MINE, "--score", "--game", game)
    assert ran.lines == [str(score)] and "not in the word list: stge" in ran.err


def test_without_a_game_unknown_words_count_but_are_named(run):
    ran = run("find", GRID, *MINE, "--score", "--rule", "boggle")
    assert (ran.lines, ran.status) == (["10"], 0) and "'stge'" not in ran.out
    assert "not in the word list: stge, lsine" in ran.err


def test_word_hunt_s_points():
    points = [game_score(["a" * n], "word-hunt") for n in range(2, 10)]
    assert points == [0, 100, 400, 800, 1400, 1800, 2200, 2600]


def test_what_is_left(run):
    every = run("find", GRID, "--rule", "boggle", "--min-length", 4).lines
    left = [word for word in every if word not in ("plates", "slate")]
    asked = "find", GRID, "--game", "squaredle", "--exclude", "Plates,slate"
    assert run(*asked).lines == left and len(left) == len(every) - 2
    lengths = sorted(Counter(map(len, left)).items())
    assert run(*asked, "--tally").lines == [f"{length} {count}" for length, count in lengths]
    lengths = list(map(len, run("find", GRID, "--game", "word-hunt").lines))
    assert lengths == sorted(lengths, reverse=True)


def test_many_words_get_a_small_picture_each_and_the_longest_first(run):
    grid = Grid(GRID.split("/"))
    words = [hit.word for hit in find_words(grid, rule="boggle")][:20]
    svg = draw_grid(grid, words, rule="boggle").render()
    assert svg.count("<g ") == 20 and svg.count('font-size="22"') == 20 * 16
    assert min(words, key=lambda word: svg.index(f">{word.upper()}<")) == max(words, key=len)
    assert run("export", "grid", GRID, "--game", "word-hunt").out.count("<g ") == 36


def test_spare_words_and_a_hint_of_the_spangram(run, save):
    day = json.loads(day_json())
    saved, answer = save(json.dumps(day), ".json"), {w.lower() for w in day["themeCoords"]}
    spare = [line.split()[0] for line in run("strands", saved, "--spare").lines]
    assert len(spare) == 10 and not any(w in own for w in spare for own in [*answer, "orchestra"])
    own = save(json.dumps(day | {"solutions": ["CELLO", spare[3].upper()]}), ".json")
    assert [line.split()[0] for line in run("strands", own, "--spare").lines] == [spare[3]]
    assert run("strands", saved, "--spangram").lines == ["the spangram has 9 letters"]
    found = run("strands", saved, "--spangram", "--found", "orchestra")
    assert found.lines == ["the spangram is found"]


@pytest.mark.parametrize(
    ("rows", "count", "said"),
    [
        (ROWS, 7, None),
        (ROWS, 8, "7 words is far likelier"),
        (ROWS.replace("v", "s"), 7, "check the"),
    ],
)
def test_an_unlikely_answer_is_doubted(rows, count, said, run):
    for hint in ([], ["--hint", 1]):
        ran = run("strands", rows, "--words", count, "--json", *hint)
        assert json.loads(ran.out)["doubtful"] == bool(said) and (said or "") in ran.err


def test_a_board_that_is_a_letter_short(run):
    assert "it has 11 letters" in run("words", "lme-iuf-wcb-oa").err
    assert "letters" not in run("words", "lm-iu-wc-oa").err


def test_a_day_s_hint_that_rests_on_a_rare_word(run, save):
    def notes(word):
        day = {"sides": ["a", "l", "e", "b"], "dictionary": [word], "ourSolution": [word]}
        return run("hint", save(json.dumps(day), ".json")).err

    assert "rests on a rare word" in notes("abele") and "rare" not in notes("able")
