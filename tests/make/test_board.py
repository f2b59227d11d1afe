from itertools import permutations
from random import Random

import pytest

from oracles import is_walk
from wordwalk import (
    Board,
    Impossible,
    InputError,
    Outcome,
    OutOfTime,
    Puzzle,
    WordList,
    check,
    generate_board,
    is_rare,
    iter_answers,
)
from wordwalk.make.boards.colouring import boards_for

BOARDS = {1: "rhi-aeu-osy-tnd", 2: "meb-trl-oia-cnk", 7: "dsg-ipt-nhl-eau"}


@pytest.mark.parametrize("shape", [(4, 3), (3, 1), (3, 3), (5, 3), (4, 5), (8, 2), (3, 8), (13, 2)])
def test_a_board_has_its_shape_and_passes_the_checker_with_its_everyday_answer(shape):
    sides, side_length = shape
    made = generate_board(sides=sides, side_length=side_length, seed=1, timeout=None)
    assert list(map(len, made.board.sides)) == [side_length] * sides
    verdict = check(Puzzle(made.board), made.answer)
    assert (verdict.outcome, verdict.accepted) == (Outcome.CORRECT, len(made.answer))
    assert not any(map(is_rare, made.answer))


def test_the_reported_seed_gives_the_board_again():
    made = generate_board(timeout=None)
    assert generate_board(seed=made.seed, timeout=None) == made


@pytest.mark.parametrize("seed", range(3))
def test_one_answer_at_most_means_unique(seed):
    made = generate_board(max_answers=1, seed=seed, timeout=None)
    assert list(iter_answers(Puzzle(made.board))) == [made.answer]
    assert (len(made.answer), made.fewest_words, made.answers) == (2, 2, 1)


@pytest.mark.parametrize("seed", range(15))
def test_colouring_finds_each_layout_once(seed):
    random = Random(seed)
    words = ["".join(random.sample("abcdef", 6)), "".join(random.sample("abcdef", 4))]
    every = (Board(["".join(p[n : n + 2]) for n in (0, 2, 4)]) for p in permutations("abcdef"))

    def unordered(board):
        return sorted("".join(sorted(side)) for side in board.sides)

    expected = {tuple(unordered(b)) for b in every if all(is_walk(b, word) for word in words)}
    found = [tuple(unordered(b)) for b in boards_for(words, 3, 2, random, lambda: None)]
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("balloon next", "doubled letter, 'll'"),
        ("blowflies music", "must start with .s."),
        ("blowflies sumach", "13 different letters, but 4 sides of 3 hold 12"),
        ("cat toe", "5 different letters"),
        ("blowflies sumac cab", "every letter is used before 'cab'"),
        ("blowflies scuma", "'scuma' is not in the word list"),
    ],
)
def test_an_impossible_answer_is_explained(answer, reason):
    with pytest.raises(Impossible, match=reason):
        generate_board(answer.split())


def test_a_letter_next_to_all_others_has_no_side():
    word = "abacadaeaf"
    with pytest.raises(Impossible, match="must share one"):
        generate_board([word], words=WordList([word]), sides=3, side_length=2)


def test_a_given_answer_that_always_has_a_rival():
    words = WordList(["ab", "bc", "cb", "ba"])
    with pytest.raises(Impossible, match="every layout"):
        generate_board(["ab", "bc"], words=words, sides=3, side_length=1, max_answers=1)


def test_a_request_that_cannot_be_met_runs_out_of_time(ticking):
    with pytest.raises(OutOfTime):
        generate_board(words=WordList(["cat", "toe"]), timeout=1)


@pytest.mark.parametrize("shape", [(2, 3), (9, 3), (4, 0)])
def test_shapes_that_are_no_board(shape):
    with pytest.raises(InputError):
        generate_board(sides=shape[0], side_length=shape[1])


@pytest.mark.parametrize("seed", range(8))
def test_a_drafted_board_never_has_a_one_word_answer(seed):
    words = ["abcde", "efghi", "efghij", "bcde", "abcdefghi"]
    made = generate_board(words=words, sides=9, side_length=1, seed=seed, timeout=None)
    assert (made.answer, made.fewest_words) == (("bcde", "efghij"), 2)


def test_max_answers_allows_no_shorter_answer():
    words = ["ab", "bc", "abc"]
    with pytest.raises(Impossible, match="shorter answer"):
        generate_board(["ab", "bc"], words=words, sides=3, side_length=1, max_answers=5)


@pytest.mark.parametrize(("seed", "board"), BOARDS.items())
def test_a_released_seed_keeps_its_board(seed, board):
    assert str(generate_board(seed=seed, timeout=None).board) == board


def test_a_theme_word_is_passed_over_by_steps_and_not_by_time(run, save, monkeypatch):
    monkeypatch.setattr("wordwalk.make.boards.themes.PATIENCE", 20_000)
    asked = ["generate", "board", "--words-from", save("cat\nsun\nbadger"), "--level", "hard"]
    quick, slow = (run(*asked, "--seed", 2, "--timeout", seconds) for seconds in (60, 6000))
    assert quick == slow and "passed over" in quick.err and quick.status == 0


def test_a_level_that_is_out_of_reach_gets_advice(run, ticking):
    ran = run("generate", "board", "--include", "cat", "--level", "hard", "--timeout", 0.5)
    assert ran.status == 3 and "a longer word" in ran.err
