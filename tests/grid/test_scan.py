from random import Random

import pytest

from oracles import brute_paths, random_grid, random_word
from wordwalk import Found, Grid, WordList, boggle_score, find_paths, find_words
from wordwalk.grid import scan
from wordwalk.grid.rules import RULES


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(60))
def test_one_pass_agrees_with_word_by_word_and_with_brute_force(seed, rule, monkeypatch):
    random = Random(seed)
    monkeypatch.setattr(scan, "PATIENCE", random.choice([0, 300]))
    grid, words = random_grid(random), WordList(random_word(random) for _ in range(40))
    expected = [Found(w, paths[0]) for w in words if (paths := brute_paths(grid, w, rule))]
    by_word = [Found(w, p) for w in words if (p := next(find_paths(grid, w, rule=rule), None))]
    assert by_word == expected
    assert list(find_words(grid, words, rule=rule, min_length=1, with_paths=True)) == expected
    assert list(find_words(grid, words, rule=rule)) == [
        Found(found.word) for found in expected if len(found.word) >= 3
    ]


def test_words_keep_their_spelling_in_any_alphabet():
    words = WordList(["Straße", "ΟΔΟΣ", "don't", "]^-"])
    found = find_words(Grid(["STRASSE", "ΟΔΟΣ]^-"]), words)
    assert [hit.word for hit in found] == ["]^-", "straße", "οδος"]


def test_boggle_points():
    assert [boggle_score(["a" * n]) for n in range(1, 11)] == [0, 0, 1, 1, 2, 3, 5, 11, 11, 11]
