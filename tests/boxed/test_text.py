"""Answers written as text in bulk, against brute force and against the answers one at a time."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from oracles import brute_answers, random_puzzle, random_request
from wordwalk import (
    Board,
    Impossible,
    Outcome,
    OutOfTime,
    Puzzle,
    Request,
    check,
    iter_answers,
    read_puzzle,
)
from wordwalk.boxed.engine import three_word_text
from wordwalk.boxed.solve import answers_as_text
from wordwalk.clock import Clock

THREE = Request(length=3)
RICH = "rls-qnt-aio-ube"


def lines_of(answers):
    return [" ".join(answer) + "\n" for answer in answers]


def written(puzzle, request, sort=None):
    with suppress(Impossible):
        pieces = list(answers_as_text(puzzle, request, sort, Clock()))
        assert pieces and all(piece.endswith("\n") for piece in pieces)
        return "".join(pieces).splitlines(keepends=True)
    return []


@pytest.fixture
def every_board_is_rich(monkeypatch):
    monkeypatch.setattr(three_word_text, "RICH_BOARD", 0)


@cache
def three_word_case(seed):
    random = Random(seed)
    puzzle = random_puzzle(random)
    request = random_request(random, puzzle)
    request = replace(request, length=3 + len(request.start[:-1]), max_letters=None)
    return puzzle, request, brute_answers(puzzle, request, request.length)


@pytest.mark.parametrize("seed", range(300))
def test_text_by_middle_words_agrees_with_brute_force(seed, every_board_is_rich, monkeypatch):
    monkeypatch.setattr(three_word_text, "MOST_LINES", [1, 40, 10**6][seed % 3])
    puzzle, request, expected = three_word_case(seed)
    assert sorted(written(puzzle, request)) == sorted(lines_of(expected))


def test_many_of_those_cases_are_written_by_middle_words(every_board_is_rich):
    reordered = [
        request
        for puzzle, request, _ in map(three_word_case, range(300))
        if written(puzzle, request) != lines_of(iter_answers(puzzle, request))
    ]
    assert len(reordered) > 40
    assert any(request.include for request in reordered)


def test_accents_are_kept_in_the_text(every_board_is_rich):
    puzzle = Puzzle(Board("abcde"), ["áb", "bç", "çdé", "éa", "bcd", "dé"], ignore_accents=True)
    assert sorted(written(puzzle, THREE)) == lines_of(sorted(iter_answers(puzzle, THREE)))
    assert "áb bç çdé\n" in written(puzzle, THREE)


@pytest.mark.parametrize("sort", [None, "short"])
def test_an_ordinary_board_is_written_in_the_order_of_its_answers(sort):
    puzzle = read_puzzle("rok-edn-lci-wfa")
    expected = lines_of(iter_answers(puzzle, THREE, sort=sort))
    assert len(expected) > 1000
    assert written(puzzle, THREE, sort) == expected


def test_a_rich_board_is_written_in_bounded_pieces(monkeypatch):
    monkeypatch.setattr(three_word_text, "MOST_LINES", 1)
    puzzle = read_puzzle(RICH)
    for piece in islice(answers_as_text(puzzle, THREE, None, Clock()), 300):
        firsts, between, lasts = map(set, zip(*map(str.split, piece.splitlines()), strict=True))
        assert len(between) == 1 and 1 in (len(firsts), len(lasts))


def test_a_rich_board_keeps_to_the_time_limit_and_shows_progress(ticking):
    puzzle, clock, pieces = read_puzzle(RICH), Clock(0.3), []
    with pytest.raises(OutOfTime):
        pieces.extend(answers_as_text(puzzle, THREE, None, clock))
    assert 0 < clock.done < 1
    assert check(puzzle, pieces[-1].splitlines()[-1].split()).outcome is Outcome.CORRECT
