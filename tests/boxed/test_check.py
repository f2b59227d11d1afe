from random import Random

import networkx as nx
import pytest

from oracles import is_walk, random_puzzle
from wordwalk import Board, InputError, Outcome, Puzzle, Verdict, WordList, check, playable_words

BOARD = Board(["rok", "edn", "lci", "wfa"])
PUZZLE = Puzzle(BOARD, WordList(["flan", "now", "wreck", "kid", "a"]))


def test_the_board_is_a_frozen_graph_whose_edges_cross_sides():
    assert (len(BOARD.graph), BOARD.graph.number_of_edges()) == (12, 54)
    assert BOARD.graph.has_edge("r", "e") and not BOARD.graph.has_edge("r", "o")
    assert nx.is_frozen(BOARD.graph)


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        (["ab", "cd"], "at least 3 sides"),
        (["ab", "cd", "eA"], "'a' appears twice"),
        (["ab", "c1", "ef"], "'1' is not a letter"),
        (["ab", "cé", "E\u0301f"], "'é' appears twice"),
        (["ab", "", "ef"], "no letters"),
    ],
)
def test_invalid_boards(sides, cause):
    with pytest.raises(InputError, match=cause):
        Board(sides)


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("flan now wreck kid", Verdict(Outcome.CORRECT, 4, "")),
        ("flan now", Verdict(Outcome.INCOMPLETE, 2, "rkedci")),
        ("flan zox", Verdict(Outcome.OFF_BOARD, 1, "rokedciw", "zox", "zx")),
        ("z", Verdict(Outcome.OFF_BOARD, 0, BOARD.letters, "z", "z")),
        ("flan rok", Verdict(Outcome.BROKEN_CHAIN, 1, "rokedciw", "rok", "nr")),
        ("wrecked", Verdict(Outcome.SAME_SIDE, 0, BOARD.letters, "wrecked", "ed")),
        ("week", Verdict(Outcome.SAME_SIDE, 0, BOARD.letters, "week", "ee")),
        ("a a an", Verdict(Outcome.UNKNOWN_WORD, 2, "rokednlciwf", "an")),
    ],
)
def test_verdicts(words, verdict):
    assert check(PUZZLE, words.split()) == verdict


def test_no_word_is_taken_after_the_verdict():
    words = iter(["FLAN", "", " now ", "wreck", "kid", "zzz"])
    assert check(PUZZLE, words).outcome is Outcome.CORRECT
    assert list(words) == ["zzz"]


def test_one_string_is_not_mistaken_for_its_letters():
    with pytest.raises(InputError, match="not one string"):
        check(PUZZLE, "flan")


@pytest.mark.parametrize("seed", range(30))
def test_playable_words_are_those_that_the_checker_accepts(seed):
    puzzle = random_puzzle(Random(seed))
    accepted = [word for word in puzzle.words if check(puzzle, [word]).accepted]
    assert playable_words(puzzle) == accepted
    assert accepted == [word for word in puzzle.words if is_walk(puzzle.board, word)]
