"""The three questions about a request: which answers are best, what are they all, how many."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.count import count_chains
from wordwalk.boxed.listing import Block, list_blocks
from wordwalk.boxed.rank import Sort
from wordwalk.boxed.request import ANY_ANSWER, Request
from wordwalk.boxed.search import Search
from wordwalk.boxed.space import Chain
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, OutOfTime
from wordwalk.wordlist import WordList, is_rare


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
    if limit < 1:
        raise InputError(f"the limit must be at least 1, not {limit}")
    clock = Clock(timeout)
    search = Search(puzzle, request, clock, sort, limit)
    found = _solution(search, request)
    if found.proven_shortest and found.complete:
        with suppress(Impossible, OutOfTime):
            return replace(found, everyday=_everyday_alternative(puzzle, request, search, clock))
    return found


def best_answer(puzzle: Puzzle, request: Request, timeout: float | None) -> Solution:
    """The first answer of `solve`, without the second search for an everyday one."""
    return _solution(Search(puzzle, request, Clock(timeout), "common"), request)


def iter_answers(
    puzzle: Puzzle,
    request: Request = ANY_ANSWER,
    *,
    sort: Sort | None = None,
    timeout: float | None = None,
) -> Iterator[Chain]:
    """Every answer, ranked or in a stable order. Raises OutOfTime if the list is cut short."""
    with suppress(Impossible):
        for block in answer_blocks(puzzle, request, sort, Clock(timeout)):
            yield from block.chains()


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
    search = Search(puzzle, request, clock)
    length = search.settle_length()
    clock.stage = "counting"
    if count := count_chains(search.space, length, clock):
        return count
    raise none_of_length(request)


def answer_blocks(
    puzzle: Puzzle, request: Request, sort: Sort | None, clock: Clock
) -> Iterator[Block]:
    """Every answer, where none raises Impossible with the reason."""
    search = Search(puzzle, request, clock, sort, keep=10)
    try:
        length = search.settle_length()
    except OutOfTime:
        yield from map(_block_of, search.best())
        raise
    search.require_listable(length)
    if sort:
        clock.stage = "listing, best first"
        chains = search.ranker.in_order(length)
        blocks: Iterator[Block] = (_block_of(search.space.prefix + chain) for chain in chains)
    else:
        blocks = list_blocks(search.space, length, clock)
    block = None
    for block in blocks:
        yield block
        clock.check()
    if block is None:
        raise none_of_length(request)


def rank_in_time(search: Search) -> bool:
    """Whether ranking ended in time. Running out raises only if nothing was found."""
    try:
        search.rank()
    except OutOfTime:
        if not search.best():
            raise
        return False
    return True


def none_of_length(request: Request) -> Impossible:
    return Impossible(f"no chain of exactly {request.length} word(s) uses every letter as asked")


def _solution(search: Search, request: Request) -> Solution:
    complete = rank_in_time(search)
    if not (answers := tuple(search.best())):
        raise none_of_length(request)
    return Solution(answers, request.length is None and search.length is not None, complete)


def _block_of(chain: Chain) -> Block:
    return Block([[word] for word in chain[:-1]], [""], [chain[-1:]])


def _everyday_alternative(
    puzzle: Puzzle, request: Request, solved: Search, clock: Clock
) -> Chain | None:
    chosen = {*request.start, *request.include}

    def is_everyday(word: str) -> bool:
        return word in chosen or not is_rare(word)

    answers = solved.best()
    if any(all(map(is_everyday, answer)) for answer in answers):
        return None
    everyday = replace(puzzle, words=WordList(filter(is_everyday, solved.space.words)))
    search = Search(everyday, request, clock, "common")
    rank_in_time(search)
    [answer] = search.best()
    return answer if len(answer) > len(answers[0]) else None
