"""Hints: as much of the best answer as a player asks for, and no more."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.check import require_legal
from wordwalk.boxed.count import count_chains
from wordwalk.boxed.feasible import is_hopeless
from wordwalk.boxed.request import Request
from wordwalk.boxed.search import Search
from wordwalk.boxed.solve import rank_in_time
from wordwalk.boxed.space import Chain, Space
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, OutOfTime, quoted
from wordwalk.wordlist import is_rare

LEVELS = 4
OPENING_LETTERS = 3


@dataclass(frozen=True)
class Hint:
    """What a level reveals; the fields of higher levels are None."""

    words_needed: int
    proven_shortest: bool = True
    ways: int | None = None
    """How many ways there are to finish in that many words; None if time ran out."""
    rare: bool = False
    """The best way uses a rare word."""
    outline: tuple[tuple[str, int], ...] | None = None
    """Level 2: each remaining word's first letter and length."""
    opening: str | None = None
    """Level 3: the next word's first letters, never all of them."""
    word: str | None = None
    """Level 4: the next word."""


def hint(
    puzzle: Puzzle,
    played: Sequence[str] = (),
    *,
    level: int = 1,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Hint:
    """A hint after the words played. An illegal word or a dead end raises Impossible."""
    if not 1 <= level <= LEVELS:
        raise InputError(f"the level must be from 1 to {LEVELS}, not {level}")
    request = Request(start=played)
    played = tuple(request.start)
    if not require_legal(puzzle, played).unused:
        return Hint(words_needed=0)
    clock = Clock(timeout)
    try:
        search = Search(puzzle, request, clock, "common")
        rank_in_time(search)
    except Impossible:
        if (kept := _longest_way_out(puzzle, played, clock)) is None:
            raise
        mistakes = ", then ".join(map(quoted, reversed(played[kept:])))
        raise Impossible(f"dead end: no answer goes on from here; take back {mistakes}") from None
    rest = search.best()[0][len(played) :]
    ways = None
    if search.length is not None:
        with suppress(OutOfTime):
            ways = count_chains(search.space, search.length, clock)
    return Hint(
        words_needed=len(rest),
        proven_shortest=search.length is not None,
        ways=ways,
        rare=any(map(is_rare, rest)),
        outline=tuple((word[0], len(word)) for word in rest) if level >= 2 else None,
        opening=rest[0][:-1][:OPENING_LETTERS] if level >= 3 else None,
        word=rest[0] if level >= 4 else None,
    )


def _longest_way_out(puzzle: Puzzle, played: Chain, clock: Clock) -> int | None:
    """How many of the words can stay; None if the board has no answer at all."""
    for kept in reversed(range(len(played))):
        if not is_hopeless(Space(puzzle, Request(start=played[:kept])), clock):
            return kept
    return None
