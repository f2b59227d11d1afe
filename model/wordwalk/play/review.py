"""How good an answer is, without giving away another."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.check import Outcome, check, with_supplied_words
from wordwalk.boxed.puzzle import Puzzle, spelled_as_listed
from wordwalk.boxed.request import ANY_ANSWER, Request
from wordwalk.boxed.solve import best_answer, count_or_explain, rank_of
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import OutOfTime


@dataclass(frozen=True)
class Review:
    """How good an answer is. A figure is None if the answer is wrong, or time ran out first."""

    correct: bool
    words: int
    letters: int
    par: int | None = None
    reason: str | None = None
    """Why the answer is not correct."""
    fewest_words: int | None = None
    fewest_letters: int | None = None
    """The fewest letters of any answer that has as many words as this one."""
    rank: int | None = None
    """The answer's place, from 1, among those with as many words, in the order of `solve`."""
    of: int | None = None
    best: Chain | None = None
    """The board's best answer. Like the editor's, it is None unless it was to be revealed."""
    editors_answer: Chain | None = None


def review(
    puzzle: Puzzle,
    answer: Sequence[str],
    *,
    reveal: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Review:
    """Compare an answer with the others. Words after the last letter is used are ignored.

    >>> from wordwalk import read_puzzle
    >>> review(read_puzzle("lme-iuf-wcb-oas"), ["cows", "subfamilies"]).rank
    1
    """
    clock = Clock(timeout)
    puzzle = with_supplied_words(puzzle, answer)
    chain = spelled_as_listed(puzzle, answer)
    verdict = check(puzzle, chain)
    correct = verdict.outcome is Outcome.CORRECT
    reason = None
    if correct:
        chain = chain[: verdict.accepted]
    else:
        reason = f"{verdict.outcome.value}: {verdict.reason or ' '.join(verdict.unused)}"
    found = Review(correct, len(chain), sum(map(len, chain)), puzzle.par, reason)
    if reveal:
        found = replace(found, editors_answer=puzzle.editors_answer)
    if not correct:
        return found

    as_long = Request(length=len(chain))
    # On a large board one figure may never be settled, so none may take all the time.
    with suppress(OutOfTime):
        with clock.at_most(clock.timeout / 3):
            [best] = best_answer(puzzle, ANY_ANSWER, clock).answers
            found = replace(found, fewest_words=len(best), best=best if reveal else None)
        with clock.at_most(clock.timeout / 4):
            if (shortest := best_answer(puzzle, as_long, clock, "short")).complete:
                found = replace(found, fewest_letters=sum(map(len, shortest.answers[0])))
        found = replace(found, of=count_or_explain(puzzle, as_long, clock))
        found = replace(found, rank=rank_of(puzzle, chain, clock))
    return found
