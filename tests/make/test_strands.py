"""New Strands boards."""

import json
from itertools import pairwise

import pytest

from oracles import brute_paths
from wordwalk import Grid, Impossible, InputError, OutOfTime, Rule, generate_strands
from wordwalk.clock import Clock
from wordwalk.grid.moves import Cell
from wordwalk.make.word_search.filler import avoided_words
from wordwalk.strands.constraints import OnePlace, Spans, Uncrossed, state_new_board

WORDS = ["cello", "clarinet", "flute", "trombone", "trumpet", "violin"]


@pytest.mark.parametrize("seed", range(6))
def test_a_board_keeps_the_rules(seed):
    made = generate_strands(WORDS, "Orche stra", size=[(8, 6), (4, 12)][seed % 2], seed=seed)
    assert len({cell for path in made.paths for cell in path}) == 48
    for word, path in zip(["orchestra", *WORDS], made.paths, strict=True):
        found = list(brute_paths(made.grid, word, Rule(distinct=True)))
        assert path in found and set(map(frozenset, found)) == {frozenset(path)}
    middles = [(a[0] + b[0], a[1] + b[1]) for path in made.paths for a, b in pairwise(path)]
    rows, columns = map(set, zip(*made.paths[0], strict=True))
    assert len(set(middles)) == len(middles)
    assert {1, made.grid.height} <= rows or {1, made.grid.width} <= columns
    assert made == generate_strands(
        WORDS, "Orche stra", size=[(8, 6), (4, 12)][seed % 2], seed=seed
    )


@pytest.mark.parametrize(
    ("rows", "cells", "kind"),
    [
        (["abx", "dcx", "xxx"], "11 12 22 21", Spans),
        (["ac", "db"], "11 22 12 21", Uncrossed),
        (["abd", "dcx"], "11 12 22 21", OnePlace),
    ],
)
def test_each_rule_of_a_setter(rows, cells, kind):
    path = tuple(Cell(*map(int, cell)) for cell in cells.split())
    statement = state_new_board(Grid(rows), "abcd", 1, Rule(), Clock())
    stated = statement.of_kind(Spans) + statement.of_kind(Uncrossed) + statement.of_kind(OnePlace)
    assert [type(rule) for rule in stated if not rule.accepts([("abcd", path)])] == [kind]


@pytest.mark.parametrize(
    ("words", "spangram", "said"),
    [
        (WORDS[:-1], "orchestra", "42 letters, .* needs 48; add 6 letters, or choose the size 7x6"),
        (WORDS[1:], "orchestra", "add 5 letters, or take out 1 letter for the size 7x6"),
        ([*WORDS[1:], "chest"], "orchestra", "'chest' lies within 'orchestra'"),
        ([*WORDS, "harp"], "bands", "needs 6 letters or more"),
    ],
)
def test_words_that_cannot_make_a_board(words, spangram, said):
    with pytest.raises(Impossible, match=said):
        generate_strands(words, spangram)
    with pytest.raises(InputError, match="'sax' is too short"):
        generate_strands([*words, "sax"], spangram)


def test_a_made_board_is_a_saved_day_and_a_sheet(run, tmp_path):
    make = "generate", "strands", *WORDS, "--spangram", "orchestra", "--title", "Pit", "--seed", 1
    printed = json.loads(run(*make, "--json", "-o", tmp_path / "a.json").out)
    assert printed == json.loads((tmp_path / "a.json").read_text()) and printed["clue"] == "Pit"
    solved = json.loads(run("strands", tmp_path / "a.json", "--json").out)
    assert solved["official"] and solved["answers"][0]["spangram"] == "orchestra"
    for options in ([], ["--key"]):
        assert run(*make, *options, "-o", tmp_path / "a.svg").status == 0
        assert ("cello" in (tmp_path / "a.svg").read_text()) == bool(options)


@pytest.mark.parametrize("seed", range(3))
def test_no_unwanted_word_runs_between_the_words(seed):
    party = ["cake", "balloons", "candles", "presents", "party"]
    made = generate_strands(party, "Happy birthday Mia", language="fr", avoid=["pal"], seed=seed)
    for word in (word for word in avoided_words("fr", ("pal",)) if len(word) < 6):
        for path in brute_paths(made.grid, word, Rule(distinct=True)):
            assert any(set(path) <= set(own) for own in made.paths), word


def test_the_words_that_keep_a_board_from_being_clean_are_named(ticking):
    touching = [one + other for one in "abcde" for other in "wxyz"]
    with pytest.raises(OutOfTime, match=r"'(abcde|wxyz)', '(abcde|wxyz)' kept spelling"):
        generate_strands(["wxyz"], "abcde", size=(3, 3), avoid=touching, timeout=0.3)
