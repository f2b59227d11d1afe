"""New boards with a known answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice, pairwise
from random import Random
from string import ascii_lowercase

from wordwalk.boxed.board import MIN_SIDES, Board, Puzzle
from wordwalk.boxed.request import ANY_ANSWER, Request
from wordwalk.boxed.rules import Chain, finishes, follows
from wordwalk.boxed.solve import fewest_and_count
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, quoted
from wordwalk.make.colouring import boards_for
from wordwalk.make.draft import Drafter, doubled_letter
from wordwalk.words.spelling import normalize_all
from wordwalk.words.wordlist import WordList, as_word_list

LAYOUTS_PER_DRAFT = 2
STEPS_PER_DRAFT = 3_000  # Steps, not seconds, so that a seed means the same on every machine.
SURVEYED_LETTERS = 16  # Beyond this, proving the fewest words can take hours.
TINY = 6  # Up to this many letters, nearly every board has a one-word answer.


@dataclass(frozen=True)
class Generated:
    """A board, the answer it was built around, and the seed that gives it again."""

    board: Board
    answer: Chain
    seed: int
    fewest_words: int | None = None
    """None, like `answers`, on a board so large that the solver only confirmed the answer."""
    answers: int | None = None
    """How many answers have the fewest words."""


class _TooHard(Exception):
    """A drafted chain is taking longer to lay out than drafting another would."""


def generate_board(
    answer: Sequence[str] = (),
    *,
    words: Iterable[str] | None = None,
    sides: int = 4,
    side_length: int = 3,
    max_answers: int | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Generated:
    """A board around `answer`, or around everyday words.

    With `max_answers`, no answer has fewer words than its own, and at most that many have as few.
    """
    letters = sides * side_length
    if sides < MIN_SIDES or side_length < 1 or letters > len(ascii_lowercase):
        raise InputError(f"{sides} sides of {side_length}: a board has 3+ sides and 3-26 letters")
    if max_answers is not None and max_answers < 1:
        raise InputError(f"a board has at least 1 answer, not {max_answers}")
    words = as_word_list(words)
    seed = Random().randrange(10**9) if seed is None else seed
    random, clock = Random(seed), Clock(timeout)
    clock.stage = "trying boards"

    if given := tuple(normalize_all(answer)):
        _require_fit(given, words, sides, side_length)
        candidates = _around(given, sides, side_length, random, clock)
    else:
        drafter = Drafter(words, letters, random, clock)
        drafts = drafter.chains() if max_answers is None else drafter.hard_chains()
        candidates = _around_drafts(drafts, sides, side_length, random)
    for board, chain in candidates:
        clock.check()
        puzzle = Puzzle(board, words)
        if max_answers is None and len(chain) > 2 and letters > SURVEYED_LETTERS:
            fewest_and_count(puzzle, Request(start=chain), clock)
            return Generated(board, chain, seed)
        fewest, answers = fewest_and_count(puzzle, ANY_ANSWER, clock)
        if max_answers is None:
            fits = fewest > 1 or bool(given) or letters <= TINY
        else:
            fits = fewest == len(chain) and answers <= max_answers
        if fits:
            return Generated(board, chain, seed, fewest, answers)
    raise Impossible(
        f"every layout of these words has a shorter answer, or more than {max_answers} as short"
    )


def _around(
    chain: Chain, sides: int, side_length: int, random: Random, clock: Clock
) -> Iterator[tuple[Board, Chain]]:
    board = None
    for board in boards_for(chain, sides, side_length, random, clock.check):
        yield board, chain
    if board is None:
        raise Impossible(f"on {sides} sides of {side_length}, two letters in a row must share one")


def _around_drafts(
    drafts: Iterator[Chain], sides: int, side_length: int, random: Random
) -> Iterator[tuple[Board, Chain]]:
    def on_step() -> None:
        if next(steps) > STEPS_PER_DRAFT:
            raise _TooHard

    for chain in drafts:
        steps = count()
        layouts = boards_for(chain, sides, side_length, random, on_step)
        with suppress(_TooHard):
            yield from ((board, chain) for board in islice(layouts, LAYOUTS_PER_DRAFT))


def _require_fit(chain: Chain, words: WordList, sides: int, side_length: int) -> None:
    for word in chain:
        if stranger := re.search("[^a-z]", word):
            raise InputError(f"{quoted(word)} has {stranger[0]!r}, which is not a letter a to z")
        if doubled := doubled_letter(word):
            raise Impossible(f"{quoted(word)} has a doubled letter, {doubled[0]!r}")
    for before, after in pairwise(chain):
        if not follows(before, after):
            cause = f"{quoted(after)} does not start with the last letter of {quoted(before)}"
            raise Impossible(f"the chain is broken: {cause}")
    letters = "".join(set("".join(chain)))
    if len(letters) != sides * side_length:
        room = f"{sides} sides of {side_length} hold {sides * side_length}"
        raise Impossible(f"the words have {len(letters)} different letters, but {room}")
    if not finishes(letters, chain):
        raise Impossible(f"every letter is used before {quoted(chain[-1])}")
    if unknown := [word for word in chain if word not in words]:
        raise Impossible(f"{quoted(unknown[0])} is not in the word list; give a list that has it")
