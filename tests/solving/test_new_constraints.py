"""A constraint that no engine knows is obeyed by every question, and by the commands."""

import json
from dataclasses import replace
from random import Random

import pytest

from oracles import (
    brute_answers,
    brute_paths,
    random_grid,
    random_puzzle,
    random_request,
    random_rule,
    random_word,
    solutions,
)
from wordwalk import (
    Board,
    Found,
    Grid,
    Impossible,
    Outcome,
    Puzzle,
    answer_problem,
    check,
    count_answers,
    count_paths,
    draw_grid,
    find_paths,
    find_words,
    generate_board,
    iter_answers,
    read_puzzle,
    review,
    solve,
)
from wordwalk.boxed import constraints
from wordwalk.boxed.constraints import Follows, OnPuzzle
from wordwalk.grid.rules import RULES, with_extra
from wordwalk.solving.statement import Constraint, OnEach, OnPairs

BOARD = "lme-iuf-wcb-oas"


class NeverLonger(OnPuzzle, OnPairs):
    def holds(self, before, after):
        return len(after) <= len(before)

    def __str__(self):
        return "no word is longer than the one before"


class EvenTotal(OnPuzzle):
    def holds(self, *chain):
        return len("".join(chain)) % 2 == 0


class NoTriples(OnPuzzle, OnEach):
    def holds(self, word):
        return len(word) != 3


class NeverUp(OnPairs):
    def holds(self, one, other):
        return other[0] >= one[0]

    def __str__(self):
        return "no move goes up"


class EndsLow(Constraint):
    def holds(self, *path):
        return path[-1][0] > 1


class OffTheLeft(OnEach):
    def holds(self, cell):
        return cell[1] > 1


@pytest.fixture
def add_rule(monkeypatch):
    return lambda rule: monkeypatch.setattr(constraints, "RULES", [*constraints.RULES, rule])


@pytest.mark.parametrize("seed", range(150))
def test_a_new_rule_of_boards_binds_the_checker_solver_and_count(seed, add_rule):
    random, rule = Random(seed), [NeverLonger, EvenTotal, NoTriples][seed % 3]
    puzzle = random_puzzle(random)
    request = random_request(random, puzzle)
    request = replace(request, length=request.length or 3)
    before = brute_answers(puzzle, request, request.length)
    expected = list(filter(rule(puzzle).accepts, before))
    add_rule(rule)
    assert [chain for chain in before if not check(puzzle, chain).unused] == expected
    assert (
        sorted(iter_answers(puzzle, request))
        == solutions(answer_problem(puzzle, request))
        == expected
    )
    assert (
        count_answers(puzzle, request) == answer_problem(puzzle, request).count() == len(expected)
    )
    ranked = sorted(expected, key=lambda chain: (len("".join(chain)), chain))
    assert list(iter_answers(puzzle, request, sort="short")) == ranked


def test_and_the_fewest_words_the_hint_the_review_and_the_generator(add_rule, run):
    assert run("hint", BOARD, "--level", 4).lines[-1] == "next: cows"
    assert not all(is_falling(generate_board(seed=seed).answer) for seed in range(6))
    add_rule(NeverLonger)
    assert (
        "breaks the rule that no word is longer" in run("check", BOARD, "cows", "subfamilies").out
    )
    answers = [line.split() for line in run("solve", BOARD).lines]
    assert len(answers) == 10 and all(map(is_falling, answers))
    assert run("hint", BOARD, "--level", 4).lines[-1] == f"next: {answers[0][0]}"
    assert review(read_puzzle(BOARD), answers[2]).rank == 3
    assert "no engine knows that no word is longer" in run("solve", BOARD, "--explain").err
    assert all(is_falling(generate_board(seed=seed).answer) for seed in range(6))
    with pytest.raises(Impossible, match="no word is longer"):
        generate_board(["cows", "subfamilies"])
    puzzle = Puzzle(Board("abcd"), ["ab", "bcd", "bc", "cd"])
    assert solve(puzzle).answers == (("ab", "bc", "cd"),)


def is_falling(chain):
    return NeverLonger(None).accepts(chain)


def test_a_changed_rule_for_linking_words_is_obeyed(monkeypatch):
    monkeypatch.setattr(Follows, "holds", lambda _, before, after: before[0] == after[0])
    puzzle = Puzzle(Board("abc"), ["ab", "bc", "ac"])
    assert solve(puzzle).answers == (("ab", "ac"), ("ac", "ab"))
    assert count_answers(puzzle) == 2 and check(puzzle, ["ab", "ac"]).outcome is Outcome.CORRECT


@pytest.mark.parametrize("seed", range(150))
def test_a_new_rule_of_paths_binds_listing_counting_and_the_scan(seed):
    random, extra = Random(seed), [NeverUp(), EndsLow(), OffTheLeft()][seed % 3]
    grid, plain = random_grid(random), random_rule(random)
    rule, words = (
        with_extra(plain, extra),
        sorted({random_word(random, grid, plain) for _ in "abcd"}),
    )
    expected = {w: list(filter(extra.accepts, brute_paths(grid, w, plain))) for w in words}
    assert {word: list(find_paths(grid, word, rule=rule)) for word in words} == expected
    assert [count_paths(grid, word, rule=rule) for word in words] == list(
        map(len, expected.values())
    )
    found = find_words(grid, words, rule=rule, min_length=1, with_paths=True)
    assert list(found) == [Found(word, paths[0]) for word, paths in expected.items() if paths]


@pytest.mark.parametrize("name", ["straight", "boggle"])
def test_and_the_commands_the_path_checker_and_the_generator(name, monkeypatch, run):
    monkeypatch.setitem(RULES, name, with_extra(RULES[name], NeverUp()))
    find = ["find", "t/a/c", "--rule", name, "--moves", "n,s"]
    assert (run(*find, "tac").status, run(*find, "cat").status) == (0, 1)
    with pytest.raises(Impossible, match="no move goes up"):
        draw_grid(Grid(["t", "a"]), paths=[[(2, 1), (1, 1)]], rule=name)
    words = ["otter", "badger", "heron", "gecko", "walrus", "falcon"]
    made = run("generate", "grid", *words, "--rule", name, "--level", "hard", "--seed", 1, "--json")
    for place in json.loads(made.out)["key"]:
        rows = [int(cell[1:].split("c")[0]) for cell in place["path"]]
        assert rows == sorted(rows)
