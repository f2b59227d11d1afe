"""The figures by which boards are compared."""

from contextlib import suppress
from dataclasses import dataclass

from wordwalk.boxed.board import Puzzle, playable_words
from wordwalk.boxed.engine.count import count_chains
from wordwalk.boxed.engine.search import Search
from wordwalk.boxed.request import Request
from wordwalk.boxed.rules import Chain
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime


@dataclass(frozen=True)
class Stats:
    """None stands for what does not exist or, unless `complete`, was not settled in time."""

    playable: int
    fewest_words: int | None
    answers: tuple[int | None, ...]  # Of one, two and three words.
    best: Chain | None
    complete: bool


def stats(puzzle: Puzzle, *, min_length: int = 1, timeout: float | None = DEFAULT_TIMEOUT) -> Stats:
    """A board's figures. Running out of time raises nothing, but leaves them incomplete."""
    clock = Clock(timeout)
    counts: list[int | None] = [None] * 3
    complete = False
    try:
        search = Search(puzzle, Request(min_length=min_length), clock, "common")
        with suppress(OutOfTime):
            counts[0] = count_chains(search.space, 1, clock)
            counts[1] = count_chains(search.space, 2, clock)
            search.rank()
            counts[2] = count_chains(search.space, 3, clock)
            complete = True
    except Impossible:
        playable = len(playable_words(puzzle, min_length=min_length))
        return Stats(playable, None, (0, 0, 0), None, complete=True)
    best = next(iter(search.best()), None)
    return Stats(len(search.space.words), search.length, tuple(counts), best, complete)
