"""A built-in rule is stated once: taken out or changed there, it changes every answer alike."""

import json
import re
from dataclasses import dataclass, replace
from itertools import pairwise, product
from random import Random

import pytest

import wordwalk as w
from oracles import filled_cells, landing, random_grid, random_puzzle, random_word, solutions
from wordwalk import Board, Grid, InputError, Outcome, Puzzle, Request, Rule
from wordwalk.boxed import chains
from wordwalk.boxed.constraints import RULES, CrossesSides, Finishes, Follows, Listed, OnBoard
from wordwalk.clock import Clock
from wordwalk.export.playable import board_data
from wordwalk.grid import rules
from wordwalk.grid.constraints import Adjacent, Distinct, Straight
from wordwalk.grid.statement import WalkStatement
from wordwalk.solving.problem import problem_of
from wordwalk.strands import constraints as covers
from wordwalk.strands.solve import likely_answers


@pytest.fixture
def take_out():
    before = list(RULES)
    board_data.cache_clear()
    yield RULES.remove
    RULES[:] = before
    board_data.cache_clear()


def plain_tests(board, link=lambda word: word[-1]):
    side = {letter: n for n, letters in enumerate(board.sides) for letter in letters}

    def crosses(word):
        return all(side.get(a, -1) != side.get(b, -2) for a, b in pairwise(word))

    return {
        OnBoard: lambda chain: set("".join(chain)) <= side.keys(),
        CrossesSides: lambda chain: all(map(crosses, chain)),
        Follows: lambda chain: all(link(a) == b[0] for a, b in pairwise(chain)),
        Finishes: lambda chain: (
            side.keys() <= set("".join(chain)) and not side.keys() <= set("".join(chain[:-1]))
        ),
    }


def assert_every_answer_follows(puzzle, tests):
    of_words = [test for kind, test in tests.items() if kind in (OnBoard, CrossesSides)]
    playable = [word for word in puzzle.words if all(test([word]) for test in of_words)]
    assert w.playable_words(puzzle) == playable
    counts = []
    for length in (1, 2, 3):
        every = list(product(puzzle.words, repeat=length))
        expected = [chain for chain in every if all(test(chain) for test in tests.values())]
        request, problem = Request(length=length), w.answer_problem(puzzle, Request(length=length))
        assert sorted(w.iter_answers(puzzle, request)) == solutions(problem) == expected
        assert w.count_answers(puzzle, request) == problem.count() == len(expected)
        assert sorted(w.iter_answers(puzzle, request, sort="short")) == expected
        for chain in [*every[::29], *expected[:9]]:
            verdict = w.check(puzzle, chain)
            is_answer = (verdict.outcome, verdict.accepted) == (Outcome.CORRECT, length)
            assert is_answer == (chain in expected)
        counts.append(len(expected))
    stats = w.stats(puzzle, timeout=None)
    assert (stats.playable, list(stats.answers)) == (len(playable), counts)
    if any(counts):
        hint = w.hint(puzzle)
        assert (hint.words_needed, hint.ways) == next((n, c) for n, c in enumerate(counts, 1) if c)


def small_puzzle(seed):
    puzzle = random_puzzle(Random(seed), words=12)
    letters = puzzle.board.letters
    return replace(puzzle, words=[*puzzle.words, letters[:3], letters[2:], f"{letters[1:]}z"])


@pytest.mark.parametrize("kind", [OnBoard, CrossesSides, Follows, Finishes])
@pytest.mark.parametrize("seed", range(8))
def test_without_a_rule_of_letter_boxed(seed, kind, take_out):
    take_out(kind)
    puzzle = small_puzzle(seed)
    tests = plain_tests(puzzle.board)
    del tests[kind]
    assert_every_answer_follows(puzzle, tests)


def test_without_a_word_list_there_is_nothing_to_search(take_out):
    take_out(Listed)
    puzzle = Puzzle(Board("abc"), ["ab"])
    assert w.check(puzzle, ["cab"]).outcome is Outcome.CORRECT
    with pytest.raises(InputError, match="needs the rule Listed"):
        w.count_answers(puzzle)


def told_in_a_file(made, tmp_path):
    made.save(tmp_path / "a.html", words=made.answer)
    page = (tmp_path / "a.html").read_text("utf-8")
    return json.loads(re.search('id="puzzle"[^>]*>(.*?)</script>', page)[1]), page


def test_a_generator_and_its_file_follow_a_rule_that_is_taken_out(take_out, tmp_path):
    take_out(CrossesSides)
    take_out(Follows)
    answer = ["abba", "cd", "ef"]
    made = w.generate_board(answer, words=answer, sides=3, side_length=2, seed=1)
    data, page = told_in_a_file(made, tmp_path)
    assert (data["words"], data["links"], made.answers) == ("abba cd ef", "", 6)
    assert all(len(letter["next"]) == 6 for letter in data["picture"]["letters"])
    assert "Join letters to spell words. Use every letter." in page
    take_out(Finishes)
    with pytest.raises(InputError, match="a file to play needs the rule Finishes"):
        made.save(tmp_path / "a.html")


def test_a_perfect_answer_counts_a_link_once_only_where_words_are_linked(take_out):
    puzzle = Puzzle(Board("abcd"), ["ab", "bcd", "cd"])
    assert list(w.iter_answers(puzzle, Request(perfect=True))) == [("ab", "bcd")]
    take_out(Follows)
    assert sorted(w.iter_answers(puzzle, Request(perfect=True))) == [("ab", "cd"), ("cd", "ab")]


def test_drawings_and_the_generator_allow_a_step_within_a_side(take_out, tmp_path):
    take_out(CrossesSides)
    made = w.generate_board(include="balloon", seed=1)
    assert "balloon" in made.answer
    puzzle = Puzzle(made.board)
    assert w.draw_board(puzzle).graph.number_of_edges() == 12 * 13 // 2
    assert "BALLOON" in w.draw_board(puzzle, made.answer, edges=True).render()
    made.save(tmp_path / "a.pdf")


@pytest.fixture
def linked_by_the_middle(monkeypatch):
    def link(word):
        return word[len(word) // 2]

    monkeypatch.setattr(chains.link, "__code__", link.__code__)
    return link


@pytest.mark.parametrize("seed", range(16))
def test_with_another_link(seed, linked_by_the_middle, monkeypatch):
    monkeypatch.setattr("wordwalk.boxed.engine.search.LARGE_BOARD", [0, 99][seed % 2])
    puzzle = small_puzzle(seed)
    assert_every_answer_follows(puzzle, plain_tests(puzzle.board, linked_by_the_middle))
    for first, last, word in w.draw_words(puzzle).graph.edges(data="word"):
        assert (first, last) == (word[0], linked_by_the_middle(word))


def test_a_generator_and_its_file_follow_another_link(linked_by_the_middle, tmp_path):
    made = w.generate_board(seed=1)
    assert made.answer[1][0] == linked_by_the_middle(made.answer[0])
    data, _ = told_in_a_file(made, tmp_path)
    assert list(data["links"]) == list(map(linked_by_the_middle, data["words"].split()))


@dataclass(frozen=True)
class NeverUp(Adjacent):
    def holds(self, one, other):
        return super().holds(one, other) and other[0] >= one[0]


@pytest.fixture
def restate(monkeypatch):
    """Put another kind of constraint, or none, in place of one of a grid's."""

    def restate(kind, other=None):
        def stated(constraints, tiles):
            changed = [other and other(tiles) if type(c) is kind else c for c in constraints]
            return WalkStatement(tuple(filter(None, changed)), tiles)

        monkeypatch.setattr(rules, "WalkStatement", stated)

    return restate


@pytest.mark.parametrize("change", [[Adjacent], [Adjacent, NeverUp], [Distinct], [Straight]])
@pytest.mark.parametrize("seed", range(20))
def test_without_a_rule_of_paths_or_with_another(seed, change, restate):
    restate(*change)
    random, rule = Random(seed), Rule(distinct=True, straight=change == [Straight] or seed > 14)
    grid = Grid([row[:3] for row in random_grid(random).rows[:3]])

    def is_legal(path):
        moves = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
        are_moves = all(
            b in [landing(grid, a, move, False) for move in rule.moves] for a, b in pairwise(path)
        )
        passes = {
            Adjacent: are_moves and (NeverUp not in change or all(m[0] >= 0 for m in moves)),
            Distinct: len(set(path)) == len(path),
            Straight: not rule.straight or (len(moves) < 2 and are_moves),
        }
        return all(holds for kind, holds in passes.items() if change != [kind])

    every = [p for n in (1, 2, 3) for p in product(filled_cells(grid), repeat=n) if is_legal(p)]
    words = sorted(
        {random_word(random, grid, Rule())[:3] for _ in "abcd"} | {"aa", "bb", "ac", "cc"}
    )
    paths = {x: sorted(p for p in every if "".join(grid[c] for c in p).lower() == x) for x in words}
    assert {word: list(w.find_paths(grid, word, rule=rule)) for word in words} == paths
    assert [w.count_paths(grid, x, rule=rule) for x in words] == list(map(len, paths.values()))
    found = w.find_words(grid, words, rule=rule, min_length=1, with_paths=True)
    assert list(found) == [w.Found(word, own[0]) for word, own in paths.items() if own]
    assert (
        "<svg"
        in w.draw_grid(grid, paths=[p for own in paths.values() for p in own], rule=rule).render()
    )
    if change != [Distinct]:
        pieces = w.cover_problem(grid, words, 1, rule)._model.pieces
        assert [piece[:2] for piece in pieces] == [(x, p) for x in words for p in paths[x]]


def test_the_generator_and_strands_follow_a_changed_rule_of_paths(restate, run):
    restate(Adjacent, NeverUp)
    made = w.generate_grid(["otter", "badger", "heron", "walrus"], rule="boggle", seed=1)
    assert all(b.row >= a.row for path in made.paths for a, b in pairwise(path))
    assert run("strands", "cats/dogs", "--words", 2, "--found", "dots").status == 2
    assert run("strands", "cats/dogs", "--words", 2, "--found", "cogs").status == 0


@pytest.mark.parametrize("kind", [covers.Apart, covers.InOrder, covers.CoversAll])
def test_without_a_rule_of_covers(kind):
    model = w.cover_problem(Grid(["ab", "ba"]), ["ab", "aba", "b"], 2)._model
    model = model.only(model.statement.beyond([kind]))
    placed = [piece[:2] for piece in model.pieces]
    expected = [pair for pair in product(placed, repeat=2) if not model.statement.broken_by(pair)]
    problem = problem_of(model)
    assert (solutions(problem), problem.count()) == (expected, len(expected))
    assert len(expected) > w.cover_problem(Grid(["ab", "ba"]), ["ab", "aba", "b"], 2).count()


def test_no_answer_is_guessed_without_a_rule_that_guessing_assumes():
    day = covers.state_day(Grid(["cats", "dogs"]), 2)
    with pytest.raises(InputError, match="needs the rule OneSpans"):
        likely_answers(day.only(day.beyond([covers.OneSpans])), 1, Clock())
