from random import Random

import pytest

from oracles import solutions
from wordwalk import Board, InputError, Outcome, Puzzle, Request, answer_problem, check, solve
from wordwalk.boxed import chains
from wordwalk.make.boards.colouring import boards_for

BOARD = Board(["rok", "edn", "lci", "wfa"])


def test_a_problem_needs_a_length():
    with pytest.raises(InputError, match="needs a length"):
        answer_problem(Puzzle(BOARD), Request())


def test_no_playable_word_is_no_solution():
    assert answer_problem(Puzzle(BOARD, ["zzz"]), Request(length=2)).getSolutions() == []


def test_a_narrow_last_word_guides_the_words_before_it():
    problem = answer_problem(Puzzle(BOARD), Request(length=6))
    tried = set()
    problem.addConstraint(lambda last: last == "kid", [5])
    problem.addConstraint(lambda word, _: not tried.add(word), [3, 4])
    chain = list(problem.getSolution().values())
    assert (check(Puzzle(BOARD), chain).accepted, chain[5], len(tried)) == (6, "kid", 1)


def test_the_graph_checker_solver_problem_and_generator_share_one_rule_for_steps(monkeypatch):
    def may_step(one_side, other_side):
        return abs(one_side - other_side) == 1

    monkeypatch.setattr(chains.may_step, "__code__", may_step.__code__)
    puzzle = Puzzle(Board(["a", "b", "c"]), ["abc", "bac"])
    assert list(puzzle.board.graph.edges) == [("a", "b"), ("b", "c")]
    assert check(puzzle, ["bac"]).outcome is Outcome.SAME_SIDE
    assert solve(puzzle).answers == (("abc",),)
    assert solutions(answer_problem(puzzle, Request(length=1))) == [("abc",)]
    assert not list(boards_for(["abca"], 3, 1, Random(1), lambda: None))
