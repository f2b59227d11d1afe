"""What the filler avoids, and the grids that hold a message."""

import pytest

from wordwalk import InputError, Rule, find_paths, find_words, generate_grid
from wordwalk.content.message import message_of
from wordwalk.grid.moves import offset_between
from wordwalk.make.word_search import generate
from wordwalk.make.word_search.filler import avoided_words, blocked_words

LANDFORMS = ["glacier", "canyon", "delta", "plateau", "estuary", "lagoon", "volcano", "tundra"]


def cells_that_spell(grid, words, rule):
    found = [hit.word for hit in find_words(grid, words, rule=rule, min_length=2)]
    return {cell for word in found for path in find_paths(grid, word, rule=rule) for cell in path}


@pytest.mark.parametrize(("rule", "size"), [("straight", 22), ("boggle", 8)])
def test_only_the_cells_that_spell_an_avoided_word_are_drawn_again(rule, size, monkeypatch):
    def puzzles():
        return [generate_grid(["lynx", "ibis"], size=size, rule=rule, seed=n) for n in range(12)]

    avoided, clean = avoided_words("en", ()), puzzles()
    monkeypatch.setattr(generate, "avoided_words", lambda *_: blocked_words())
    redrawn = 0
    for before, after in zip(puzzles(), clean, strict=True):
        changed = {
            (r, c)
            for r, rows in enumerate(zip(before.grid.rows, after.grid.rows, strict=True), 1)
            for c, (one, other) in enumerate(zip(*rows, strict=True), 1)
            if one != other
        }
        assert changed <= cells_that_spell(before.grid, avoided, rule)
        assert before.paths == after.paths and not cells_that_spell(after.grid, avoided, rule)
        redrawn += bool(changed)
    assert redrawn > 2


@pytest.mark.parametrize(
    ("words", "how", "unwanted"),
    [
        (["cuerpo", "lote", "acta"], {"language": "es"}, ["culo", "caca", "teta", "puta", "ano"]),
        (["cube", "tulipe"], {"language": "fr"}, ["cul", "pute"]),
        (["lynx", "heron"], {"avoid": ["Ré ne", "ox", "yen"]}, ["rene", "ox", "yen"]),
    ],
)
def test_a_language_s_words_and_one_s_own_are_avoided(words, how, unwanted):
    for seed in range(4):
        made = generate_grid(words, size=20, level="hard", seed=seed, **how)
        assert not cells_that_spell(made.grid, unwanted, "straight")


def test_a_word_that_is_hidden_may_hold_an_avoided_one():
    assert generate_grid(["spoon", "night"], avoid=["night"], seed=1).words == ("spoon", "night")
    with pytest.raises(InputError, match="two letters or more"):
        generate_grid(["spoon"], avoid=["x"])


@pytest.mark.parametrize(("level", "lines"), [("easy", 2), ("medium", 4), ("hard", 4)])
@pytest.mark.parametrize("words", [LANDFORMS[:5], [*LANDFORMS[:4], "photosynthesis"]])
def test_a_message_leaves_a_square_grid_and_the_level_s_directions(words, level, lines):
    made = generate_grid(words, message="Bravo", level=level, seed=1)
    steps = {offset_between(*path[:2]) for path in made.paths}
    assert made.grid.height <= made.grid.width <= 1.34 * made.grid.height
    assert len(steps) >= lines and (level == "easy" or any(map(all, steps)))


@pytest.mark.parametrize("rule", [Rule("king", straight=True), Rule("king", distinct=True)])
@pytest.mark.parametrize("seed", range(3))
def test_the_message_is_left_wherever_an_inner_word_is_ringed(rule, seed):
    words = ["rain", "rainforest", "live", "evil", "ore", "forest"]
    made = generate_grid(words, message="Rainy days", rule=rule, seed=seed)
    used = {cell for path in made.paths for cell in path}
    assert cells_that_spell(made.grid, words, rule) == used == {*made.paths[1], *made.paths[2]}
    assert ["".join(made.grid[c] for c in path).lower() for path in made.paths] == words
    assert "".join(made.grid[cell] for cell in message_of(made)) == "RAINYDAYS"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_digits_in_one_entry_put_few_in_the_filler(level):
    made = generate_grid([*LANDFORMS, "Apollo 1969"], size=30, level=level, seed=1)
    assert 4 < sum(tile.isdigit() for row in made.grid.rows for tile in row) < 0.03 * 900
