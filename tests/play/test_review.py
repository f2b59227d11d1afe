import json
from random import Random

import pytest

from oracles import brute_answers, random_puzzle
from wordwalk import Puzzle, Request, Review, iter_answers, read_puzzle, review
from wordwalk.words.wordlist import counted_list

BOARD = "rok-edn-lci-wfa"
WORDS = ["flan", "now", "wreck", "kid", "ferial", "lockdown"]


@pytest.mark.parametrize("seed", range(150))
def test_the_figures_agree_with_a_list_of_all_answers(seed):
    random = Random(seed)
    puzzle = random_puzzle(random)
    if seed % 3 == 0:
        puzzle = Puzzle(
            puzzle.board, counted_list((w, random.randint(8, 10)) for w in puzzle.words)
        )
    by_length = [brute_answers(puzzle, Request(), length) for length in (1, 2, 3, 4)]
    for answers in filter(None, by_length):
        ranked = list(iter_answers(puzzle, Request(length=len(answers[0])), sort="common"))
        answer = random.choice(answers)
        given = review(puzzle, answer, timeout=None)
        assert (given.rank, given.of) == (ranked.index(answer) + 1, len(answers))
        assert given.fewest_words == len(next(filter(None, by_length))[0])
        assert given.fewest_letters == min(sum(map(len, other)) for other in answers)


def test_other_answers_are_named_only_if_revealed(run, save):
    day = {"sides": BOARD.split("-"), "dictionary": WORDS, "ourSolution": ["A", "B"], "par": 5}
    played = ["review", save(json.dumps(day)), "flan", "now", "wreck", "kid", "zzz"]
    assert run(*played).lines == [
        "You took 4 words and 15 letters; par is 5.",
        "The fewest possible is 2 words, 2 fewer.",
        "It is the only 4-word answer.",
    ]
    assert "lockdown" not in "".join(run(*played)[:2]) + run(*played, "--json").out
    assert run(*played, "--reveal").lines[-2:] == [
        "The best answer: ferial lockdown",
        "The editor's answer: a b",
    ]


def test_an_answer_that_is_not_one(run):
    assert review(read_puzzle(BOARD, WORDS), ["flan"]) == Review(
        False, 1, 4, reason="Not all letters used: r o k e d c i w"
    )
    ran = run("review", BOARD, "wrecked", "--json")
    assert (json.loads(ran.out)["correct"], ran.status) == (False, 1)


def test_what_time_leaves_open_is_none(ticking):
    given = review(read_puzzle(BOARD), ["flan", "now", "wreck", "kid"], timeout=0.5)
    assert (given.correct, given.fewest_words, given.rank) == (True, 2, None)
