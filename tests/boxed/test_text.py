"""Answers written as text in bulk, against the answers one at a time."""

from contextlib import suppress

import pytest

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
from wordwalk.boxed.solve import answers_or_explain
from wordwalk.clock import Clock

THREE = Request(length=3)
RICH = "rls-qnt-aio-ube"


def lines_of(answers):
    return [" ".join(answer) + "\n" for answer in answers]


def written(puzzle, request, sort=None):
    with suppress(Impossible):
        pieces = list(answers_or_explain(puzzle, request, sort, Clock()))
        assert pieces and all(piece.endswith("\n") for piece in pieces)
        return "".join(pieces).splitlines(keepends=True)
    return []


def test_accents_are_kept_in_the_text():
    puzzle = Puzzle(Board("abcde"), ["áb", "bç", "çdé", "éa", "bcd", "dé"], ignore_accents=True)
    assert sorted(written(puzzle, THREE)) == lines_of(sorted(iter_answers(puzzle, THREE)))
    assert "áb bç çdé\n" in written(puzzle, THREE)


@pytest.mark.parametrize("sort", [None, "short"])
def test_an_ordinary_board_is_written_in_the_order_of_its_answers(sort):
    puzzle = read_puzzle("rok-edn-lci-wfa")
    expected = lines_of(iter_answers(puzzle, THREE, sort=sort))
    assert len(expected) > 1000
    assert written(puzzle, THREE, sort) == expected


def test_a_rich_board_keeps_to_the_time_limit_and_shows_progress(ticking):
    puzzle, clock, pieces = read_puzzle(RICH), Clock(0.3), []
    with pytest.raises(OutOfTime):
        pieces.extend(answers_or_explain(puzzle, THREE, None, clock))
    assert 0 < clock.done < 1
    assert check(puzzle, pieces[-1].splitlines()[-1].split()).outcome is Outcome.CORRECT
