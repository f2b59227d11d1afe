"""The three questions about a request: which answers are best, what are they all, how many."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.engine.count import count_chains
from wordwalk.boxed.engine.feasible import is_hopeless
from wordwalk.boxed.engine.listing import list_chains, list_text
from wordwalk.boxed.engine.search import Search
from wordwalk.boxed.engine.space import Space
from wordwalk.boxed.engine.standing import count_ahead
from wordwalk.boxed.order import Sort, weigher
from wordwalk.boxed.request import ANY_ANSWER, Request, as_meant, require_listable
from wordwalk.boxed.rules import Chain
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, OutOfTime
from wordwalk.words.grading import grading_of

T = TypeVar("T")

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


def solve(
    puzzle: Puzzle,
    request: Request = ANY_ANSWER,
    *,
    limit: int = 10,
    sort: Sort = "common",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Solution:
    """The `limit` best answers. Raises Impossible if none exists, OutOfTime if none was found."""
    found, more = solve_in_parts(puzzle, request, limit, sort, Clock(timeout))
    answers, complete = list(found.answers), found.complete
    try:
        answers.extend(more)
    except OutOfTime:
        complete = False
    return replace(found, answers=tuple(answers), complete=complete)


def solve_in_parts(
    puzzle: Puzzle, request: Request, limit: int, sort: Sort, clock: Clock
) -> tuple[Solution, Iterator[Chain]]:
    """The first of the best answers, and the rest as they are found, which may raise OutOfTime.

    Millions of answers could not be sorted and shown at the moment when time runs out.
    """
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    search = Search(puzzle, request, clock, sort, min(limit, FIRST_PART))
    # Only here, since the progress of a hint or a review must not give an answer away.
    clock.best_so_far = lambda: " ".join(next(iter(search.best()), ()))
    try:
        found = _solution(search, request)
    finally:
        clock.best_so_far = str
    if found.proven_shortest and found.complete:
        with suppress(Impossible, OutOfTime):
            found = replace(found, everyday=_everyday_alternative(puzzle, request, search, clock))
    if not found.complete or len(found.answers) < FIRST_PART:
        return found, iter(())
    ranked = search.in_order(search.settle_length())
    return found, islice(ranked, FIRST_PART, min(limit, sys.maxsize))


def best_answer(puzzle: Puzzle, request: Request, clock: Clock, sort: Sort = "common") -> Solution:
    """The first answer of `solve`, without the second search for an everyday one."""
    return _solution(Search(puzzle, request, clock, sort), request)


def rank_of(puzzle: Puzzle, answer: Chain, clock: Clock) -> int:
    """An answer's place, from 1, among those of its length in the default order of `solve`."""
    clock.stage, weigh = "ranking your answer", weigher("common", puzzle.words)
    return 1 + count_ahead(Space(puzzle, Request(length=len(answer)), weigh), weigh, answer, clock)


def best_and_count(puzzle: Puzzle, request: Request, clock: Clock) -> tuple[Solution, int | None]:
    """The best answer, and the number of answers of its length if there is time to count them."""
    search = Search(puzzle, request, clock, "common")
    best = _solution(search, request)
    if search.length is not None:
        with suppress(OutOfTime):
            return best, count_chains(search.space, search.length, clock)
    return best, None


def fewest_and_count(puzzle: Puzzle, request: Request, clock: Clock) -> tuple[int, int]:
    """The fewest words, or the length asked for, and the number of answers that have so many."""
    search = Search(puzzle, request, clock)
    length = search.settle_length()
    return len(search.space.prefix) + length, count_chains(search.space, length, clock)


def is_dead_end(puzzle: Puzzle, request: Request, clock: Clock) -> bool:
    """True if it is proven that no number of words will do."""
    return is_hopeless(Space(*as_meant(puzzle, request)), clock)


def iter_answers(
    puzzle: Puzzle,
    request: Request = ANY_ANSWER,
    *,
    sort: Sort | None = None,
    timeout: float | None = None,
) -> Iterator[Chain]:
    """Every answer, ranked or in a stable order. Raises OutOfTime if the list is cut short."""
    with suppress(Impossible):
        yield from answers_or_explain(puzzle, request, sort, Clock(timeout))


def count_answers(
    puzzle: Puzzle, request: Request = ANY_ANSWER, *, timeout: float | None = DEFAULT_TIMEOUT
) -> int:
    """The exact number of answers. Raises OutOfTime rather than return a part of it."""
    try:
        return count_or_explain(puzzle, request, Clock(timeout))
    except Impossible:
        return 0


def count_or_explain(puzzle: Puzzle, request: Request, clock: Clock) -> int:
    """The number of answers, where 0 raises Impossible with the reason."""
    clock.stage = "counting"
    if count := fewest_and_count(puzzle, request, clock)[1]:
        return count
    raise _none_of_length(request)


def answers_or_explain(
    puzzle: Puzzle, request: Request, sort: Sort | None, clock: Clock
) -> Iterator[Chain]:
    """Every answer, where none raises Impossible with the reason."""
    return _listed(puzzle, request, sort, clock, tuple, list_chains)


def answers_as_text(
    puzzle: Puzzle, request: Request, sort: Sort | None, clock: Clock
) -> Iterator[str]:
    """The same as lines, many at a time. Unranked, a very long list comes in another order."""
    return _listed(puzzle, request, sort, clock, lambda chain: " ".join(chain) + "\n", list_text)


def _listed(
    puzzle: Puzzle,
    request: Request,
    sort: Sort | None,
    clock: Clock,
    one: Callable[[Chain], T],
    unranked: Callable[[Space, int, Clock], Iterator[T]],
) -> Iterator[T]:
    search = Search(puzzle, request, clock, sort, keep=10)
    try:
        length = search.settle_length()
    except OutOfTime:
        yield from map(one, search.best())
        raise
    require_listable(length)
    clock.stage = "listing, best first" if sort else "listing"
    listed = map(one, search.in_order(length)) if sort else unranked(search.space, length, clock)
    if (first := next(listed, None)) is None:
        raise _none_of_length(request)
    yield first
    yield from listed


def _rank_in_time(search: Search) -> bool:
    """Whether ranking ended in time. Running out raises only if nothing was found."""
    try:
        search.rank()
    except OutOfTime:
        if not search.best():
            raise
        return False
    return True


def _none_of_length(request: Request) -> Impossible:
    return Impossible(f"no chain of exactly {request.length} word(s) uses every letter as asked")


def _solution(search: Search, request: Request) -> Solution:
    complete = _rank_in_time(search)
    if not (answers := tuple(search.best())):
        raise _none_of_length(request)
    return Solution(answers, request.length is None and search.length is not None, complete)


def _everyday_alternative(
    puzzle: Puzzle, request: Request, solved: Search, clock: Clock
) -> Chain | None:
    puzzle, request = as_meant(puzzle, request)
    chosen, is_rare = {*request.start, *request.include}, grading_of(puzzle.words).is_rare
    answers = solved.best()
    if any(not any(map(is_rare, set(answer) - chosen)) for answer in answers):
        return None
    search = Search(puzzle, replace(request, everyday=True), clock, "common")
    _rank_in_time(search)
    [answer] = search.best()
    return answer if len(answer) > len(answers[0]) else None
