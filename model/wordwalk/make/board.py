"""New boards with a known answer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice, pairwise
from random import Random
from string import ascii_lowercase

from wordwalk.boxed.board import MIN_SIDES, Board, Puzzle
from wordwalk.boxed.request import ANY_ANSWER, Request
from wordwalk.boxed.rules import Chain, finishes, follows
from wordwalk.boxed.solve import count_answers, fewest_and_count
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, quoted
from wordwalk.limits import MAX_BOARD_LETTERS
from wordwalk.make.colouring import boards_for
from wordwalk.make.draft import Drafter
from wordwalk.make.pool import doubled_letter, word_pool
from wordwalk.words.accents import Respell, without_accents
from wordwalk.words.grades import CORE, sections
from wordwalk.words.grading import grading_of
from wordwalk.words.spelling import is_letter, normalize_all, one_sigma
from wordwalk.words.wordlist import WordList, as_word_list, background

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
    ignore_accents: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Generated:
    """A board around `answer`, or around everyday words.

    With `max_answers`, no answer has fewer words than its own, and at most that many have as few.
    """
    letters, words = sides * side_length, as_word_list(words)
    most = len(ascii_lowercase) if grading_of(words).is_english else MAX_BOARD_LETTERS
    if sides < MIN_SIDES or side_length < 1 or letters > most:
        raise InputError(
            f"{sides} sides of {side_length}: a board has 3+ sides and 3-{most} letters"
        )
    if max_answers is not None and max_answers < 1:
        raise InputError(f"a board has at least 1 answer, not {max_answers}")
    seed = Random().randrange(10**9) if seed is None else seed
    random, clock = Random(seed), Clock(timeout)
    clock.stage = "trying boards"

    plain = without_accents("") if ignore_accents else str

    def walk(word: str) -> str:
        return one_sigma(plain(word))

    if given := tuple(normalize_all(answer)):
        walks = tuple(map(walk, given))
        _require_fit(walks, sides, side_length)
        word_of = {walk(word): _as_listed(word, words, walk) for word in given}
        candidates = _around(walks, sides, side_length, random, clock)
    else:
        word_of = word_pool(words, letters, walk)
        drafter = Drafter(list(word_of), letters, random, clock)
        drafts = drafter.chains() if max_answers is None else drafter.hard_chains()
        candidates = _around_drafts(drafts, sides, side_length, random)
    for board, walks in candidates:
        clock.check()
        puzzle = Puzzle(board, words, ignore_accents=ignore_accents)
        chain = tuple(map(word_of.__getitem__, walks))
        if max_answers is None and len(chain) > 2 and letters > SURVEYED_LETTERS:
            fewest_and_count(puzzle, Request(start=chain), clock)
            return Generated(board, chain, seed)
        fewest, answers = fewest_and_count(puzzle, ANY_ANSWER, clock)
        if max_answers is None:
            fits = fewest > 1 or bool(given) or letters <= TINY or _only_additions_solve(puzzle)
        else:
            fits = fewest == len(chain) and answers <= max_answers
        if fits:
            return Generated(board, chain, seed, fewest, answers)
    raise Impossible(
        f"every layout of these words has a shorter answer, or more than {max_answers} as short"
    )


def _only_additions_solve(puzzle: Puzzle) -> bool:
    """An obscure one-word answer from beyond the core list must not change a seed's board."""
    if background(puzzle.words).origin != "built-in":
        return False
    core = replace(puzzle, words=WordList(text for _, text in sections(CORE)))
    return count_answers(core, Request(length=1), timeout=None) == 0


def _as_listed(word: str, words: WordList, walk: Respell) -> str:
    if listed := word if word in words else next((w for w in words if walk(w) == walk(word)), ""):
        return listed
    raise Impossible(
        f"{quoted(word)} is not in the word list; accept it, or give a list that has it"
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


def _require_fit(chain: Chain, sides: int, side_length: int) -> None:
    for word in chain:
        if stranger := next((letter for letter in word if not is_letter(letter)), None):
            raise InputError(f"{quoted(word)} has {stranger!r}, which is not a letter")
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
