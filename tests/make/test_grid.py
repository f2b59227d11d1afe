import re
from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from constraint import BacktrackingSolver

from oracles import brute_paths
from wordwalk import Grid, Impossible, InputError, OutOfTime, Rule, WordList, generate_grid
from wordwalk.clock import Clock
from wordwalk.grid.moves import offset_between
from wordwalk.make.word_search import lay_and_fill
from wordwalk.make.word_search.accidents import Accidents
from wordwalk.make.word_search.filler import blocked_words
from wordwalk.make.word_search.laying_solver import LayingSolver
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.packing_solver import PATIENCE, PackingSolver
from wordwalk.words.built_in import rarity

EVERYDAY = [word for word in WordList.built_in() if rarity(word) == 1 and len(word) < 9]
AWKWARD = ["cat", "cats", "level", "dog", "god", "banana", "letter", "ox"]
RULES = [
    Rule("e,s", straight=True),
    Rule(straight=True),
    Rule(straight=True, wrap=True),
    Rule("knight", straight=True, wrap=True),
    Rule(distinct=True),
    Rule("orthogonal", distinct=True, wrap=True),
]


def stretches(path):
    spans = [path[a:b] for b in range(len(path) + 1) for a in range(b)]
    return {*spans, *(span[::-1] for span in spans)}


@pytest.mark.parametrize("rule", RULES, ids=range(len(RULES)))
@pytest.mark.parametrize("seed", range(6))
def test_each_word_has_one_place_and_the_filler_spells_nothing_blocked(seed, rule, monkeypatch):
    if seed == 0:  # The audit alone must be enough.
        monkeypatch.setattr(Accidents, "objects_to", lambda *_: False)
    random = Random(seed)
    words = list(dict.fromkeys([*random.sample(AWKWARD, 4), *random.sample(EVERYDAY, 6)]))
    level, shape = ["easy", "hard"][seed % 2], [None, "circle", "diamond", "heart"][seed % 4]
    made = generate_grid(words, rule=rule, level=level, shape=shape, seed=seed, timeout=60)
    assert_sound(made)


def assert_sound(made):
    rule = made.rule
    wide = rule if (2, 1) in rule.moves else replace(rule, moves="king")
    unavoidable = set().union(*map(stretches, made.paths))
    for word, own in zip(made.words, made.paths, strict=True):
        assert own in brute_paths(made.grid, word, rule)
        assert set(brute_paths(made.grid, word, wide)) <= unavoidable
        assert sum(set(own) <= set(other) for other in made.paths) == 1
    for word in (word for word in blocked_words() if len(word) < 5):
        for path in brute_paths(made.grid, word, wide):
            assert any(set(path) <= set(own) for own in made.paths)


@pytest.mark.parametrize("seed", range(20))
def test_the_laying_solver_finds_a_layout_just_where_a_stock_solver_does(seed):
    random = Random(seed)
    words = ["".join(random.choices("abcd", k=random.randint(2, 3))) for _ in range(4)]
    layout = Layout(words, Grid(["aaa"] * 2), Rule("e,s", distinct=True, straight=seed % 2))
    problem = layout.problem(Clock(), BacktrackingSolver(), is_listed=True)
    every = problem.getSolutions()
    problem.setSolver(LayingSolver(layout, lambda *_: False, random, Clock()))
    found = next(filter(None, (problem.getSolution() for _ in range(20))), None)
    assert found in every if every else found is None


def test_words_are_spread_over_the_directions_and_the_grid():
    made = generate_grid(Random(1).sample(EVERYDAY, 16), size=20, level="hard", seed=1)
    assert set(Counter(offset_between(*path[:2]) for path in made.paths).values()) == {2}
    middles = [path[len(path) // 2] for path in made.paths]
    quarters = Counter((row > 10, column > 10) for row, column in middles)
    assert len(quarters) == 4 and min(quarters.values()) >= 2


def test_hard_filler_looks_like_the_words_and_holds_near_misses():
    words = ["mississippi", "tennessee", "missouri", "minnesota"]
    hard, easy = (generate_grid(words, size=20, level=x, seed=1).grid for x in ("hard", "easy"))
    shares = [
        sum(t.lower() in "".join(words) for r in g.rows for t in r) / 400 for g in (hard, easy)
    ]
    assert shares[0] > 0.85 > 0.6 > shares[1]
    decoys = generate_grid(["abcdefghijklm"], size=13, level="hard", seed=1).grid
    assert len(brute_paths(decoys, "abc", Rule(straight=True))) > 1


def test_phrases_repeats_and_alphabets():
    made = generate_grid(["St. John's", "ICE-CREAM", "ice cream", "straße"], seed=1)
    assert made.words == ("St. John's", "ICE-CREAM", "straße")
    spelled = ["".join(made.grid[cell] for cell in path) for path in made.paths]
    assert spelled == ["STJOHNS", "ICECREAM", "STRAßE"]
    assert generate_grid(made.words, seed=made.seed) == made
    russian = generate_grid(["кот", "ёж"], lower=True, seed=1).grid
    assert {tile for row in russian.rows for tile in row} <= set("абвгдеёжзклмнопрстуфхцчш")
    turkish = generate_grid(["KIZ", "dil", "ışık"], seed=1)
    assert ["".join(turkish.grid[c] for c in path) for path in turkish.paths[:2]] == ["KIZ", "DİL"]


def test_a_mask_keeps_its_holes():
    made = generate_grid(["cat", "dog"], mask=Grid(["0110", "1111", "1111", "0110"]), seed=1)
    assert [bool(tile) for tile in made.grid.rows[0]] == [False, True, True, False]


def test_zeros_are_holes_in_a_mask_that_has_real_holes_too():
    made = generate_grid(["cat"], mask=Grid([".110", "1111"]), seed=1)
    assert [list(map(bool, row)) for row in made.grid.rows] == [[0, 1, 1, 0], [1, 1, 1, 1]]


@pytest.mark.parametrize(
    ("words", "size", "reason"),
    [
        ("cat elephant", 5, "'elephant' does not fit in this 5 x 5 grid; it needs a line of 8"),
        ("abc def ghi jkl", 3, "at least 12 cells, such as 4 x 4"),
        ("abc bca cab acb cba", (2, 3), "no layout holds all the words; they need more than 2 x 3"),
    ],
)
def test_what_cannot_fit_is_proven_so(words, size, reason):
    with pytest.raises(Impossible, match=reason):
        generate_grid(words.split(), size=size)


def test_what_is_not_proven_runs_out_of_time(ticking):
    with pytest.raises(OutOfTime, match="larger grid"):
        generate_grid(EVERYDAY[:60], size=9, timeout=2)


def test_a_time_out_in_a_roomy_grid_advises_no_larger_one(ticking):
    with pytest.raises(OutOfTime, match="allow more time, or leave some out: short words") as error:
        generate_grid(["ab", "bc", "ca", "cb"], size=40, level="hard", timeout=0.05)
    assert "larger" not in str(error.value)


@pytest.mark.parametrize("seed", range(20))
def test_the_packing_solver_finds_a_layout_just_where_a_stock_solver_does(seed):
    random = Random(seed)
    words = list({"".join(random.choices("abc", k=3)): 0 for _ in range(4)})
    words = [w for n, w in enumerate(words) if w[::-1] not in words[:n]]
    rule = Rule("e,s,nw", distinct=True, straight=True)
    layout = Layout(words, Grid(["aaa"] * 3), rule, "xy"[: seed % 3])
    problem = layout.problem(Clock(), BacktrackingSolver(), is_listed=True)
    every = problem.getSolutions()
    problem.setSolver(PackingSolver(layout, lambda *_: False, random, Clock()))
    rounds = 3 * PATIENCE if every else 1  # At first, a message's words keep to dealt directions.
    found = next(filter(None, (problem.getSolution() for _ in range(rounds))), None)
    assert found in every if every else found is None


def test_more_letters_than_cells():
    words = Random(1).sample([word for word in EVERYDAY if len(word) > 4], 24)
    made = generate_grid(words, size=12, level="hard", seed=1, timeout=None)
    assert len("".join(words)) > 12 * 12
    assert_sound(made)


def limit_audits(monkeypatch, most):
    audits, strays = count(1), lay_and_fill.strays

    def audit(*arguments):
        assert next(audits) <= most
        return strays(*arguments)

    monkeypatch.setattr(lay_and_fill, "strays", audit)


def test_many_short_words_need_few_audits(monkeypatch):
    words = re.findall("..", "amanasatbebydogoheifinisitmemynoofonorsotoupuswe")
    words += [word for word in EVERYDAY if 2 < len(word) < 5][:130]
    limit_audits(monkeypatch, 9)
    assert generate_grid(words, seed=1, timeout=None).words == tuple(words)


def test_words_that_are_spelled_alike_each_get_a_place():
    made = generate_grid(["Buße", "Busse", "Fuß", "Fussball"], seed=1, timeout=None)
    assert list(map(len, made.paths)) == [4, 5, 3, 8]


@pytest.mark.parametrize("rule", ["straight", "boggle"])
@pytest.mark.parametrize("size", [None, 11])
@pytest.mark.parametrize("seed", range(3))
def test_the_unused_cells_begin_with_the_message(rule, size, seed):
    words = ["otter", *Random(seed).sample(EVERYDAY, 7)]
    made = generate_grid(words, message="An otter, Sam!", rule=rule, size=size, seed=seed)
    cells = [(r + 1, c + 1) for r in range(made.grid.height) for c in range(made.grid.width)]
    rest = "".join(made.grid[cell] for cell in cells if not any(cell in p for p in made.paths))
    assert rest.startswith("ANOTTERSAM")
    assert size or rule == "boggle" or len(cells) < len("".join(words)) + 10 + 12
    assert_sound(made)


def test_a_message_may_have_a_blocked_word_inside_its_own():
    made = generate_grid(["ox"], message="class", size=(2, 6), level="easy", seed=1)
    assert made.message == "class"
    with pytest.raises(Impossible, match="words and the message need at least 13 cells"):
        generate_grid(["ox"], message="well done all", size=(2, 6))


@pytest.mark.parametrize(("level", "moves"), [("easy", "w,s"), ("medium", "w,s,nw,sw")])
def test_hebrew_runs_from_the_right(level, moves):
    made = generate_grid(["תפוח", "בננה", "לימון"], level=level, message="יפה", seed=1)
    assert made.rule == Rule(moves, straight=True)
    cells = [(r + 1, c) for r in range(made.grid.height) for c in range(made.grid.width, 0, -1)]
    rest = [made.grid[cell] for cell in cells if not any(cell in p for p in made.paths)]
    assert rest[:3] == list("יפה")


@pytest.mark.parametrize("cells", ["प क्षी", "స్నే హం", "ខ្មែ រ", "स्त्री", "ப க் க ம்", "م ی ر و م"])
def test_a_cell_is_a_whole_cluster(cells, monkeypatch):
    """So few letters keep spelling the word again, until the filler takes more of their script."""
    monkeypatch.setattr(lay_and_fill, "REFILLS", 5)
    limit_audits(monkeypatch, 40)
    word = cells.replace("ی ", "ی\u200c").replace(" ", "")
    made = generate_grid([word], seed=1, timeout=None)
    assert [made.grid[cell] for cell in made.paths[0]] == cells.split()


def test_a_default_size_grows_if_it_must(monkeypatch):
    hide = lay_and_fill.Hider.hide
    monkeypatch.setattr(
        lay_and_fill.Hider, "hide", lambda s, rounds: s._blank.width > 8 and hide(s, rounds)
    )
    assert generate_grid(["cat"]).grid.width == 9


@pytest.mark.parametrize(
    "wishes",
    [
        *({"words": words} for words in ([], ["a"], ["--"], ["a\x1bb"], "cat")),
        *({"size": 0}, {"size": 101}, {"level": "x"}, {"shape": "x"}, {"rule": "revisit"}),
        {"size": 5, "mask": Grid(["aaa"])},
    ],
)
def test_bad_wishes(wishes):
    with pytest.raises(InputError):
        generate_grid(**{"words": ["cat"], **wishes})


def test_no_word_is_laid_inside_another():
    layout = Layout(["cats", "cat"], Grid(["aaaa"]), Rule("e", distinct=True))
    assert layout.problem(Clock(), BacktrackingSolver(), is_listed=True).getSolutions() == []
    for seed in range(20):
        longer, shorter = generate_grid(["cats", "cat"], size=(2, 4), level="easy", seed=seed).paths
        assert not set(shorter) <= set(longer)
