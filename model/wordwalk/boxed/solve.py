"""The three questions about a request: which answers are best, what are they all, how many."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from wordwalk.boxed.chains import Chain, as_line, chains_in
from wordwalk.boxed.engine.kinds import engine_settles
from wordwalk.boxed.engine.search import EngineSearch
from wordwalk.boxed.order import Sort
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.refusals import require_listable
from wordwalk.boxed.request import ANY_ANSWER, Request, state_answer
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.clock import DEFAULT_TIMEOUT, Clock, off_the_clock
from wordwalk.errors import Impossible, InputError, OutOfTime, counted
from wordwalk.solving.house_rules import naming
from wordwalk.words.constraints import Everyday

if TYPE_CHECKING:
    from wordwalk.boxed.problem import ProblemSearch

    Search = EngineSearch | ProblemSearch

FIRST_PART = 10_000  # Answers.


@dataclass(frozen=True)
class Solution:
    """The best answers found, best first, and what is proven about them."""

    answers: tuple[Chain, ...]
    proven_shortest: bool
    """No answer has fewer words. False if the request fixed the length, as none is sought."""
    complete: bool
    """The search ended in time, so these are the true best."""
    everyday: Chain | None = None
    """Where every shortest answer needs a rare word, the best longer answer that needs none."""


def search_for(
    statement: AnswerStatement, clock: Clock, sort: Sort | None = None, keep: int = 1
) -> Search:
    """Return the engine's search if it knows every constraint, or else the general solver's.

    It raises Impossible if the statement plainly has no answer.
    """
    if engine_settles(statement):
        return EngineSearch(statement, clock, sort, keep)
    with off_the_clock():
        from wordwalk.boxed.problem import ProblemSearch  # This loads python-constraint.

    return ProblemSearch(statement, clock, sort, keep)


def is_possible(statement: AnswerStatement, clock: Clock) -> bool:
    """Return whether the statement has an answer."""
    try:
        return search_for(statement, clock).is_possible()
    except Impossible:
        return False


def solve(
    puzzle: Puzzle,
    request: Request = ANY_ANSWER,
    *,
    limit: int = 10,
    sort: Sort = "common",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Solution:
    """Return the `limit` best answers.

    It raises Impossible if none exists, and OutOfTime if none was found in time.

    >>> from wordwalk import read_puzzle
    >>> solve(read_puzzle("lme-iuf-wcb-oas"), limit=1).answers
    (('cows', 'subfamilies'),)
    """
    with naming(puzzle.also):
        return best_answers(puzzle, request, limit, sort, Clock(timeout))


def best_answers(
    puzzle: Puzzle, request: Request, limit: int, sort: Sort, clock: Clock
) -> Solution:
    """Return the `limit` best answers as `solve` does, within a clock that is already running."""
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    search = search_for(state_answer(puzzle, request), clock, sort, min(limit, FIRST_PART))
    # Only here, since the progress of a hint or a review must not give an answer away.
    clock.best_so_far = lambda: " ".join(next(iter(search.best()), ()))
    try:
        found = _solution(search, request)
    finally:
        clock.best_so_far = str
    if found.proven_shortest and found.complete:
        with suppress(Impossible, OutOfTime):
            found = replace(
                found, everyday=_everyday_alternative(puzzle, request, found.answers, clock)
            )
    if not found.complete or len(found.answers) < FIRST_PART:
        return found
    # Millions could not be sorted at the moment when time runs out, so the rest come in order.
    answers = list(found.answers)
    complete = False
    with suppress(OutOfTime):
        answers += islice(search.in_order(len(answers[0])), FIRST_PART, min(limit, sys.maxsize))
        complete = True
    return replace(found, answers=tuple(answers), complete=complete)


def best_answer(puzzle: Puzzle, request: Request, clock: Clock, sort: Sort = "common") -> Solution:
    """Return the best answer alone. Unlike `solve`, it offers no everyday one beside it."""
    return _solution(search_for(state_answer(puzzle, request), clock, sort), request)


def rank_of(puzzle: Puzzle, answer: Chain, clock: Clock) -> int:
    """Return an answer's place, from 1, among those of its length in the order of `solve`."""
    clock.stage = "ranking your answer"
    statement = state_answer(puzzle, Request(length=len(answer)))
    return 1 + search_for(statement, clock, "common").count_ahead(answer)


def best_and_count(puzzle: Puzzle, request: Request, clock: Clock) -> tuple[Solution, int | None]:
    """Return the best answer, and how many have its length, or None if time runs out."""
    search = search_for(state_answer(puzzle, request), clock, "common")
    best = _solution(search, request)
    with suppress(OutOfTime):
        return best, search.count(search.settle_length())
    return best, None


def fewest_and_count(puzzle: Puzzle, request: Request, clock: Clock) -> tuple[int, int]:
    """Return the fewest words, or the length asked for, and how many answers have so many."""
    search = search_for(state_answer(puzzle, request), clock)
    length = search.settle_length()
    return length, search.count(length)


def iter_answers(
    puzzle: Puzzle,
    request: Request = ANY_ANSWER,
    *,
    sort: Sort | None = None,
    timeout: float | None = None,
) -> Iterator[Chain]:
    """Yield every answer, ranked or in a stable order. Raises OutOfTime if cut short.

    >>> from wordwalk import Board
    >>> list(iter_answers(Puzzle(Board("abc"), ["ab", "bc", "cb"])))
    [('ab', 'bc')]
    """
    with suppress(Impossible):
        yield from chains_in(answers_or_explain(puzzle, request, sort, Clock(timeout)))


def count_answers(
    puzzle: Puzzle, request: Request = ANY_ANSWER, *, timeout: float | None = DEFAULT_TIMEOUT
) -> int:
    """Return the exact number of answers. Raises OutOfTime rather than return a part of it.

    >>> from wordwalk import read_puzzle
    >>> count_answers(read_puzzle("rok-edn-lci-wfa"), Request(length=4))
    1151704
    """
    try:
        return count_or_explain(puzzle, request, Clock(timeout))
    except Impossible:
        return 0


def count_or_explain(puzzle: Puzzle, request: Request, clock: Clock) -> int:
    """Return the number of answers. If there are none, raise Impossible with the reason."""
    clock.stage = "counting"
    if count := fewest_and_count(puzzle, request, clock)[1]:
        return count
    raise _none_of_length(request)


def answers_or_explain(
    puzzle: Puzzle, request: Request, sort: Sort | None, clock: Clock
) -> Iterator[str]:
    """Yield every answer as a line, many at a time. If there are none, raise Impossible."""
    search = search_for(state_answer(puzzle, request), clock, sort)
    length = search.settle_length()
    require_listable(length)
    clock.stage = "listing, best first" if sort else "listing"
    listed = map(as_line, search.in_order(length)) if sort else search.text(length)
    if (first := next(listed, None)) is None:
        raise _none_of_length(request)
    yield first
    yield from listed


def _none_of_length(request: Request) -> Impossible:
    words = counted(request.length or 0, "word")
    return Impossible(f"no chain of exactly {words} uses every letter as asked")


def _solution(search: Search, request: Request) -> Solution:
    """Return the search's best answers. If time runs out, they are those found so far."""
    complete = True
    try:
        search.rank()
    except OutOfTime:
        if not search.best():
            raise
        complete = False
    if not (answers := tuple(search.best())):
        raise _none_of_length(request)
    return Solution(answers, request.length is None, complete)


def _everyday_alternative(
    puzzle: Puzzle, request: Request, answers: Sequence[Chain], clock: Clock
) -> Chain | None:
    """Return the best answer with no rare word, if all the shortest ones need one."""
    everyday = replace(request, everyday=True)
    [no_rare_word] = state_answer(puzzle, everyday).of_kind(Everyday)
    if any(map(no_rare_word.accepts, answers)):
        return None
    [answer] = best_answer(puzzle, everyday, clock).answers
    return answer if len(answer) > len(answers[0]) else None
