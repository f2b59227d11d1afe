"""Random house rules bind every public function, as brute force says that they should."""

import re
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from zlib import crc32

import networkx as nx
import pytest
from constraint import BacktrackingSolver

import wordwalk as w
from oracles import (
    brute_answers,
    brute_paths,
    is_walk,
    letter_cells,
    random_grid,
    random_puzzle,
    random_request,
    random_rule,
    random_word,
    solutions,
    suits_a_stock_solver,
)
from wordwalk import Board, Grid, Impossible, InputError, Outcome, Puzzle, Request, Rule
from wordwalk.solving.constraint import Constraint
from wordwalk.words.built_in import built_in_rarities

BOARD = Board(["lme", "iuf", "wcb", "oas"])
NO_PLURALS = w.on_each(lambda word: not word.endswith("s"), name="no plurals")
SHORTER = w.on_pairs(lambda one, other: len(other) < len(one), name="ever shorter")
NEVER_UP = w.on_pairs(lambda one, other: other.row >= one.row, name="never up")


def random_tests(seed):
    """A test of single values and one of pairs. Either may pass everything."""

    def passes(percent):
        return lambda *values: crc32(f"{seed}{values}".replace("Cell", "").encode()) % 100 < percent

    each, pairs = [(85, 100), (100, 75), (90, 85), (100, 30)][seed % 4]
    plain = lambda value: value if isinstance(value, str | int) else tuple(value)  # noqa: E731
    return lambda a: passes(each)(plain(a)), lambda a, b: passes(pairs)(plain(a), plain(b))


def random_house(seed):
    each, pairs = random_tests(seed)
    also = [w.on_each(each, name="each"), w.on_pairs(pairs, name="pairs")]

    def keeps(values):
        return all(map(each, values)) and all(pairs(*pair) for pair in pairwise(values))

    return also[:1] if seed % 8 == 0 else also, keeps


@pytest.mark.parametrize("seed", range(160))
def test_on_a_board_with_a_request(seed):
    random, (also, keeps) = Random(seed), random_house(seed)
    plain = random_puzzle(random)
    request, puzzle = random_request(random, plain), replace(plain, also=also)
    request = replace(request, length=request.length or 3)
    before = brute_answers(plain, request, request.length)
    expected = sorted(filter(keeps, before), key=lambda chain: (len("".join(chain)), chain))
    for chain in before[:40]:
        verdict = w.check(puzzle, chain)
        assert verdict.outcome is (Outcome.CORRECT if keeps(chain) else Outcome.HOUSE_RULE)
        assert keeps(chain[: verdict.accepted])
        assert keeps(chain) or verdict.letters == ("pairs" if keeps([verdict.word]) else "each")
    problem = w.answer_problem(puzzle, request)
    assert sorted(w.iter_answers(puzzle, request)) == solutions(problem) == sorted(expected)
    assert w.count_answers(puzzle, request) == problem.count() == len(expected)
    assert list(w.iter_answers(puzzle, request, sort="short")) == expected
    assert bool(problem.conflict()) != bool(expected)


def fewest_words(puzzle, keeps):
    """Breadth first, through every last word with every set of letters. None if there is no end."""
    words = [word for word in puzzle.words if is_walk(puzzle.board, word) and keeps([word])]
    layer, seen, length = {(word, frozenset(word)) for word in words}, set(), 1
    while layer and not any(used == set(puzzle.board.letters) for _, used in layer):
        seen |= layer
        steps = ((last, used, word) for last, used in layer for word in words)
        layer = {(b, used | set(b)) for a, used, b in steps if a[-1] == b[0] and keeps([a, b])}
        layer, length = layer - seen, length + 1
    return length if layer else None


@pytest.mark.parametrize("seed", range(120))
def test_on_a_board_s_words_figures_hints_and_reviews(seed):
    (also, keeps), plain = random_house(seed), random_puzzle(Random(seed), words=16)
    puzzle, fewest = replace(plain, also=also), fewest_words(plain, keeps)
    playable = [word for word in plain.words if is_walk(plain.board, word) and keeps([word])]
    assert w.playable_words(puzzle) == playable
    assert sorted(word for *_, word in w.draw_words(puzzle).graph.edges(data="word")) == playable
    counts = tuple(sum(map(keeps, brute_answers(plain, Request(), n))) for n in (1, 2, 3))
    stats = w.stats(puzzle)
    assert (stats.playable, stats.fewest_words, stats.answers) == (len(playable), fewest, counts)
    if fewest is None:
        for ask in (w.solve, w.hint):
            with pytest.raises(Impossible, match=r"under the house rules? 'each'"):
                ask(puzzle)
        return
    best = list(filter(keeps, brute_answers(plain, Request(), fewest)))
    ranked = w.solve(puzzle, limit=10**6).answers
    assert sorted(ranked) == best and stats.best == ranked[0]
    hint, review = w.hint(puzzle, level=4), w.review(puzzle, ranked[-1])
    assert (hint.words_needed, hint.ways, hint.word) == (fewest, len(best), ranked[0][0])
    assert (review.fewest_words, review.rank, review.of) == (fewest, len(best), len(best))
    for chain in [c for c in brute_answers(plain, Request(), fewest) if not keeps(c)][:1]:
        assert not w.review(puzzle, chain).correct
        with pytest.raises(Impossible, match=r"breaks a rule: (each|pairs)$"):
            w.draw_board(puzzle, chain)


def test_a_hint_knows_a_dead_end_that_a_house_rule_makes():
    with pytest.raises(Impossible, match="house rule 'ever shorter'; take back 'cows'"):
        w.hint(Puzzle(BOARD, also=[SHORTER]), ["cows"])


def test_a_rule_on_a_whole_answer_binds_too():
    class EvenTotal(Constraint):
        def holds(self, *chain):
            return len("".join(chain)) % 2 == 0

    puzzle = Puzzle(Board("abc"), ["ab", "bc", "abc", "bac", "ba"], also=[EvenTotal()])
    assert w.solve(puzzle).answers == (("ab", "bc"),)
    assert w.check(puzzle, ["abc"]).outcome is Outcome.HOUSE_RULE


def test_a_test_is_given_words_as_the_list_spells_them():
    accented = w.on_each(lambda word: not word.isascii())
    puzzle = Puzzle(Board("abe"), ["abé", "bae"], ignore_accents=True, also=[accented])
    assert [w.check(puzzle, [word]).accepted for word in ("abe", "bae")] == [1, 0]


@pytest.mark.parametrize("seed", range(160))
def test_on_a_grid(seed):
    random, (also, keeps) = Random(seed), random_house(seed)
    grid, plain = random_grid(random), random_rule(random)
    rule = replace(plain, also=also)
    words = sorted({random_word(random, grid, plain) for _ in "abcd"})
    expected = {word: list(filter(keeps, brute_paths(grid, word, plain))) for word in words}
    for word, paths in expected.items():
        assert list(w.find_paths(grid, word, rule=rule)) == paths
        problem = w.path_problem(grid, word, rule)
        assert w.count_paths(grid, word, rule=rule) == problem.count() == len(paths)
        assert bool(problem.conflict()) != bool(paths)
        if suits_a_stock_solver(grid, word):
            problem.setSolver(BacktrackingSolver())
        assert solutions(problem) == sorted(letter_cells(grid, path) for path in paths)
        for path in [path for path in brute_paths(grid, word, plain) if not keeps(path)][:1]:
            with pytest.raises(Impossible, match=r"breaks a rule: (each|pairs)$"):
                w.draw_grid(grid, paths=[path], rule=rule)
    found = [w.Found(word, paths[0]) for word, paths in expected.items() if paths]
    assert list(w.find_words(grid, words, rule=rule, min_length=1, with_paths=True)) == found
    assert list(w.find_words(grid, words, rule=rule, min_length=1)) == [
        w.Found(hit.word) for hit in found
    ]
    steps = set(filter(keeps, plain.graph(grid).to_directed().edges))
    assert set(rule.graph(grid).to_directed().edges) == steps
    drawn = w.draw_grid(grid, rule=rule, edges=True)
    assert set(drawn.graph.to_directed().edges) == {(str(a), str(b)) for a, b in steps}
    assert "<svg" in drawn.render()


@pytest.mark.parametrize("seed", range(30))
def test_on_any_graph(seed):
    (also, keeps), graph = random_house(seed), nx.gnp_random_graph(7, 0.6, seed)
    nx.set_node_attributes(graph, {node: "ab"[node % 2] for node in graph}, "tile")
    expected = list(filter(keeps, w.find_paths(graph, "abab")))
    assert list(w.find_paths(graph, "abab", rule=Rule(also=also))) == expected
    assert w.count_paths(graph, "abab", rule=Rule(also=also)) == len(expected)


@pytest.mark.parametrize("seed", range(40))
def test_on_a_cover(seed):
    random, (also, keeps) = Random(seed), random_house(seed)
    grid, plain = Grid([random.choices("ab", k=3) for _ in "12"]), random_rule(random)
    words = ["ab", "ba", "aab", "abb", "bab", "aaa", "abab", "bb"]
    distinct = replace(plain, distinct=True)
    placed = [(x, path) for x in words for path in brute_paths(grid, x, distinct) if keeps(path)]
    expected = [p for p in combinations(placed, 2) if sorted(p[0][1] + p[1][1]) == list(grid.graph)]
    problem = w.cover_problem(grid, words, 2, rule=replace(plain, also=also))
    assert set(map(frozenset, solutions(problem))) == set(map(frozenset, expected))
    assert problem.count() == len(expected)


def test_a_conflict_names_the_house_rules_at_fault_and_no_others():
    harmless = w.on_each(bool, name="harmless")
    puzzle = Puzzle(BOARD, also=[harmless, NO_PLURALS])
    problem = w.answer_problem(puzzle, Request(length=4, include=["cows"]))
    assert problem.conflict() == ["no plurals", "'cows' is used"]
    rule = Rule(also=[harmless, NEVER_UP])
    assert w.path_problem(Grid(["t", "a"]), "at", rule).conflict() == ["never up"]
    assert w.cover_problem(Grid(["t", "a"]), ["at"], 1, rule).conflict() == ["never up"]
    with pytest.raises(Impossible, match="house rules 'harmless' and 'never up'"):
        w.draw_grid(Grid(["t", "a"]), ["at"], rule=rule)


@pytest.mark.parametrize("seed", range(4))
def test_on_a_made_board(seed):
    also, keeps = random_house(seed)
    words = w.WordList(word for word, rarity in built_in_rarities().items() if rarity < 7)
    include = "planet" if keeps(["planet"]) else None
    made = w.generate_board(also=also, include=include, words=words, seed=seed)
    fewest = Request(length=made.fewest_words)
    assert keeps(made.answer)
    assert made.answers == sum(map(keeps, w.iter_answers(Puzzle(made.board, words), fewest)))


def test_a_board_is_not_made_around_words_that_break_a_rule():
    with pytest.raises(Impossible, match=r"'subfamilies', breaks a rule: ever shorter$"):
        w.generate_board(["cows", "subfamilies"], also=[SHORTER])
    with pytest.raises(Impossible, match=r"'cows' breaks a rule: no plurals$"):
        w.generate_board(include="cows", also=[NO_PLURALS])
    with pytest.raises(Impossible, match="no word that a board could hold, under the house rule"):
        w.generate_board(also=[w.on_each(lambda word: False)])


@pytest.mark.parametrize("seed", range(12))
def test_on_a_made_word_search(seed):
    (also, keeps), words = random_house(seed), ["otter", "heron", "newt", "elk"]
    rule = Rule(straight=seed % 4 < 3 and seed > 4, distinct=True, also=also)
    made = w.generate_grid(words, rule=rule, message="hi" * (seed % 2), seed=seed, timeout=None)
    assert all(map(keeps, made.paths))
    assert [next(w.find_paths(made.grid, word, rule=rule)) for word in words] == list(made.paths)


def test_a_rule_that_few_paths_keep_still_gives_a_word_search():
    zigzag = w.on_pairs(lambda a, b: b.column == a.column + 1 and b.row != a.row, name="zigzag")
    rule = Rule(distinct=True, also=[zigzag])
    made = w.generate_grid(["hippopotamus", "rhinoceros"], rule=rule, seed=1, timeout=None)
    assert all(map(zigzag.accepts, made.paths))
    with pytest.raises(Impossible, match="5 x 5 grid, under the house rule 'zigzag'"):
        w.generate_grid(["badger"], rule=rule, size=5)


def test_a_sheet_tells_the_house_rules_and_plain_text_cannot(tmp_path):
    odd = w.on_each(bool, name="<b> & co")
    grid = w.generate_grid(["otter"], rule=Rule(straight=True, also=[odd]), seed=1)
    board = w.generate_board(["blowflies", "sumac"], also=[odd], seed=1)
    for made, plain in [(grid, ["txt", "csv", "json"]), (board, ["txt"])]:
        made.save(sheet := tmp_path / "sheet.svg")
        texts = re.findall("<text[^>]*>([^<]*)", sheet.read_text())
        assert "House rule: &lt;b&gt; &amp; co." in " ".join(texts)
        for extension in plain:
            with pytest.raises(InputError, match="cannot carry the house rule '<b> & co'"):
                made.save(tmp_path / f"a.{extension}")
    assert list(tmp_path.iterdir()) == [sheet]


def test_a_file_to_play_refuses_more_pairs_than_it_can_hold(tmp_path, monkeypatch):
    monkeypatch.setattr("wordwalk.export.playable.MAX_TABULATED", 100)
    made = w.generate_board(["blowflies", "sumac"], also=[SHORTER], seed=1)
    with pytest.raises(InputError, match="cannot carry the rule 'ever shorter'"):
        made.save(tmp_path / "a.html")


@pytest.mark.parametrize("also", [[len], NO_PLURALS, "no plurals", None])
def test_also_is_a_list_of_rules(also):
    for slip in (lambda: Puzzle(BOARD, also=also), lambda: Rule(also=also)):
        with pytest.raises(InputError, match="list of rules"):
            slip()


def test_a_rule_is_named_after_its_function_and_so_is_its_failure():
    def has_a_row(word):
        return word.row

    with pytest.raises(InputError, match=r"'has_a_row' raised AttributeError.* on 'cab'") as raised:
        w.solve(Puzzle(Board("abc"), ["cab"], also=[w.on_each(has_a_row)]))
    assert isinstance(raised.value.__cause__, AttributeError)
    with pytest.raises(InputError, match="a test is a function"):
        w.on_each("len(word) > 3")
