"""Hints: as much of the best answer as a player asks for, and no more."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordwalk.boxed.check import Outcome, require_legal
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.request import Request, as_meant, state_answer
from wordwalk.boxed.solve import best_and_count, is_possible
from wordwalk.boxed.statement import rules_of
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, quoted
from wordwalk.solving.house_rules import naming, under
from wordwalk.words.rarities import rarities_of

LEVELS = 4
OPENING_LETTERS = 3


@dataclass(frozen=True)
class Hint:
    """A hint toward the best way to finish. The fields of levels above its own are None."""

    words_needed: int
    proven_shortest: bool = True
    ways: int | None = None
    """How many ways there are to finish in that many words; None if time ran out."""
    rare: bool = False
    """The best way uses a rare word, which the editor may refuse."""
    outline: tuple[tuple[str, int], ...] | None = None
    """Level 2: each remaining word's first letter and length."""
    opening: str | None = None
    """Level 3: the next word's first letters. Even with the outline, they never give it away."""
    word: str | None = None
    """Level 4: the next word."""
    unusual: bool = field(default=False, repr=False)
    """The best way uses a rare word, even if the day's own list has it."""


def hint(
    puzzle: Puzzle,
    played: Sequence[str] = (),
    *,
    level: int = 1,
    exclude: Sequence[str] = (),
    everyday: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Hint:
    """Return a hint after the words played. An illegal word or a dead end raises Impossible.

    `exclude` and `everyday` are as in a `Request`.

    >>> from wordwalk import read_puzzle
    >>> hint(read_puzzle("lme-iuf-wcb-oas"), ["cows"], level=2).outline
    (('s', 11),)
    """
    if not 1 <= level <= LEVELS:
        raise InputError(f"the level must be from 1 to {LEVELS}, not {level}")
    puzzle, request = as_meant(puzzle, Request(start=played, exclude=exclude, everyday=everyday))
    played = tuple(request.start)
    if require_legal(rules_of(puzzle), played).outcome is Outcome.CORRECT:
        return Hint(words_needed=0)
    clock = Clock(timeout)
    if refused := set(played) & set(request.exclude):
        raise InputError(f"{quoted(min(refused))} is both played and excluded")
    try:
        with naming(puzzle.also):
            best, ways = best_and_count(puzzle, request, clock)
    except Impossible:
        if (kept := _words_that_can_stay(puzzle, request, clock)) is None:
            raise
        mistakes = ", then ".join(map(quoted, reversed(played[kept:])))
        raise Impossible(
            f"dead end: no answer goes on from here{under(puzzle.also)}; take back {mistakes}"
        ) from None
    rest = best.answers[0][len(played) :]
    known = len(rest) > 1 and len(rest[0]) > 2  # The next word's first letter is this one's last.
    return Hint(
        words_needed=len(rest),
        ways=ways,
        rare=any(map(rarities_of(puzzle.words).is_risky, rest)),
        outline=tuple((word[0], len(word)) for word in rest) if level >= 2 else None,
        opening=rest[0][: min(OPENING_LETTERS, len(rest[0]) - known - 1)] if level >= 3 else None,
        word=rest[0] if level >= 4 else None,
        unusual=any(map(rarities_of(puzzle.words).is_rare, rest)),
    )


def _words_that_can_stay(puzzle: Puzzle, request: Request, clock: Clock) -> int | None:
    """Return how many played words some answer begins with, or None if there is none."""
    for kept in reversed(range(len(request.start))):
        if is_possible(state_answer(puzzle, replace(request, start=request.start[:kept])), clock):
            return kept
    return None
