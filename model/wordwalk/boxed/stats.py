"""The figures by which boards are compared."""

from contextlib import suppress
from dataclasses import dataclass

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.request import Request, state_answer
from wordwalk.boxed.solve import search_for
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime


@dataclass(frozen=True)
class Stats:
    """A board's figures. One is None if it does not exist, or was not settled in time."""

    playable: int
    fewest_words: int | None
    answers: tuple[int | None, ...]  # Of one, two and three words.
    best: Chain | None
    complete: bool


def stats(puzzle: Puzzle, *, min_length: int = 1, timeout: float | None = DEFAULT_TIMEOUT) -> Stats:
    """Return a board's figures. If time runs out, they are returned incomplete.

    >>> from wordwalk import Board
    >>> stats(Puzzle(Board("abc"), ["ab", "bc", "cab"])).answers
    (1, 2, 0)
    """
    clock = Clock(timeout)
    counts: list[int | None] = [None] * 3
    complete = False
    statement = state_answer(puzzle, Request(min_length=min_length))
    try:
        search = search_for(statement, clock, "common")
        with suppress(OutOfTime):
            counts[0] = search.count(1)
            counts[1] = search.count(2)
            search.rank()
            counts[2] = search.count(3)
            complete = True
    except Impossible:
        return Stats(len(statement.words), None, (0, 0, 0), None, complete=True)
    best = next(iter(search.best()), None)
    return Stats(len(statement.words), search.length, tuple(counts), best, complete)
