"""New boards with a known answer."""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from random import Random
from string import ascii_lowercase
from typing import Any

from wordwalk.boxed.board import MIN_SIDES, Board
from wordwalk.boxed.chains import Chain
from wordwalk.boxed.check import Outcome, check, require_legal
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.request import ANY_ANSWER, Request
from wordwalk.boxed.solve import fewest_and_count
from wordwalk.boxed.statement import rules_of
from wordwalk.clock import Clock
from wordwalk.errors import Impossible, InputError, OutOfTime, quoted
from wordwalk.limits import MAX_BOARD_LETTERS
from wordwalk.make.boards.colouring import boards_for
from wordwalk.make.boards.draft import Drafter
from wordwalk.make.boards.options import BoardOptions
from wordwalk.make.boards.word_pool import unplayable_pair, word_pool
from wordwalk.make.results import Generated
from wordwalk.make.seeds import seed_or_any
from wordwalk.make.word_search.filler import blocked_words
from wordwalk.options import takes
from wordwalk.solving.house_rules import as_rules, naming
from wordwalk.solving.statement import Statement
from wordwalk.words.accents import Respell, without_accents
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import bare_letters, is_letter, normalize, normalize_all, one_sigma
from wordwalk.words.wordlist import WordList, accepting, as_word_list

LAYOUTS_PER_DRAFT = 2
STEPS_PER_DRAFT = 3_000  # Steps, not seconds, so that a seed means the same on every machine.
DRAFT_STEPS, SOLVING_STEPS = 25, 2_000  # What these cost, where a step of a layout costs 1.
SURVEYED_LETTERS = 16  # Beyond this, proving the fewest words can take hours.
TINY = 6  # Up to this many letters, nearly every board has a one-word answer.


class GaveUp(Exception):
    """The steps ran out before a board was found."""


class _TooHard(Exception):
    """A drafted chain is taking longer to lay out than drafting another would."""


@takes(BoardOptions)
def generate_board(
    answer: Sequence[str] = (),
    *,
    include: str | None = None,
    seed: int | None = None,
    **options: Any,
) -> Generated:
    """Return a new board: around `answer`, around `include` and a partner, or around any words.

    With `max_answers` or `level`, no answer has fewer words than its own, and they limit how many
    have as few. The word to include counts as a word even if the list lacks it. Its answers keep
    the house rules in `also`.

    >>> generate_board(["blowflies", "sumac"], seed=1).fewest_words
    2
    """
    rules = as_rules(options.pop("also", ()))
    with naming(rules):
        return make_board(BoardOptions(answer=answer, also=rules, **options), include, seed)


def make_board(
    options: BoardOptions, include: str | None, seed: int | None, most_steps: float = math.inf
) -> Generated:
    """Return a new board, or raise GaveUp after `most_steps` steps of work."""
    try:
        return _make(options, include, seed, most_steps)
    except OutOfTime as error:
        if not (options.level or options.max_answers):
            raise
        advice = (
            "a longer word with rarer letters, or another level" if include else "another level"
        )
        raise OutOfTime(
            f"{error}; few such boards have that many answers, so try {advice}"
        ) from None


def require_shape(sides: int, side_length: int, words: WordList) -> None:
    most = len(ascii_lowercase) if rarities_of(words).is_english else MAX_BOARD_LETTERS
    if sides < MIN_SIDES or side_length < 1 or sides * side_length > most:
        raise InputError(
            f"{sides} sides of {side_length}: a board has 3+ sides and 3-{most} letters"
        )


def _make(
    options: BoardOptions, include: str | None, seed: int | None, most_steps: float
) -> Generated:
    answer = options.answer
    level = options.level
    also = tuple(options.also)
    sides = options.sides
    side_length = options.side_length
    ignore_accents = options.ignore_accents
    letters = sides * side_length
    words = as_word_list(options.words)
    steps = 0
    require_shape(sides, side_length, words)
    if answer and include:
        raise InputError("give a whole answer, or one word to include, but not both")
    wanted = options.answers_wanted
    seed = seed_or_any(seed)
    random = Random(seed)
    clock = Clock(options.timeout)
    clock.stage = "trying boards"

    def spend(more: int) -> None:
        nonlocal steps
        if (steps := steps + more) > most_steps:
            raise GaveUp
        clock.check()

    plain = without_accents("") if ignore_accents else str

    def walk(word: str) -> str:
        return one_sigma(plain(word))

    house = Statement(also)
    if given := tuple(normalize_all(answer)):
        walks = tuple(map(walk, given))
        _require_fit(walks, sides, side_length)
        word_of = {walk(word): _as_listed(word, words, walk) for word in given}
        candidates = _around(walks, sides, side_length, random, clock)
    else:
        theme = "" if include is None else "".join(bare_letters(include))
        word_of = word_pool(words, letters, walk, house, wide=bool(theme))
        drafter = Drafter(list(word_of), walk(theme), letters, random, lambda: spend(DRAFT_STEPS))
        if include is None:
            drafts = drafter.chains()
        else:
            _require_playable(walk(theme), include)
            if (needed := len(set(walk(theme)))) > letters:
                raise Impossible(f"{quoted(include)} has {needed} different letters, of {letters}")
            word_of[walk(theme)] = theme = (
                typed if (typed := normalize(include)).isalpha() else theme
            )
            if (broken := house.broken_by([theme])) and broken.is_local:
                raise Impossible(f"{quoted(include)} breaks a rule: {broken}")
            words = accepting(words, [theme])
            drafts = drafter.chains_with(walk(theme))
        drafts = (d for d in drafts if not house.broken_by([word_of[step] for step in d]))
        if wanted and wanted.stop < sys.maxsize:
            drafts = drafter.hard(drafts, 4) if level == "medium" else drafter.hard(drafts)
        candidates = _around_drafts(drafts, sides, side_length, random, spend)
    others = f"is not {level}" if level else f"more than {options.max_answers} as short"
    refusal = f"every layout of these words has a shorter answer, or {others}"
    for board, walks in candidates:
        spend(SOLVING_STEPS)
        puzzle = Puzzle(board, words, ignore_accents=ignore_accents, also=also)
        chain = tuple(map(word_of.__getitem__, walks))
        if not given and any(word != theme and word in blocked_words() for word in chain):
            continue
        if (verdict := check(puzzle, chain)).outcome is not Outcome.CORRECT:
            if given:  # On any layout, its words are walks alike.
                raise Impossible(verdict.reason)
            continue
        made = Generated(board, chain, seed, ignore_accents=ignore_accents, also=also)
        if not wanted and len(chain) > 2 and letters > SURVEYED_LETTERS:
            fewest_and_count(puzzle, Request(start=chain), clock)
            return made
        fewest, answers = fewest_and_count(puzzle, ANY_ANSWER, clock)
        if not wanted:
            is_meant = bool(given) or len(chain) == 1 or letters <= TINY
            fits = fewest > 1 or is_meant
        else:
            fits = fewest == len(chain) and answers in wanted
        if fits:
            return replace(made, fewest_words=fewest, answers=answers)
    raise Impossible(refusal)


def _require_playable(walk: str, typed: str) -> None:
    if len(walk) < 2 or not all(map(is_letter, walk)):
        raise InputError(f"{quoted(typed)} is no word to build a board around")
    if doubled := unplayable_pair(walk):
        raise Impossible(f"{quoted(typed)} has a doubled letter, {doubled!r}")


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
    drafts: Iterator[Chain],
    sides: int,
    side_length: int,
    random: Random,
    spend: Callable[[int], None],
) -> Iterator[tuple[Board, Chain]]:
    def on_step() -> None:
        spend(1)
        if next(steps) > STEPS_PER_DRAFT:
            raise _TooHard

    for chain in drafts:
        steps = count()
        layouts = boards_for(chain, sides, side_length, random, on_step)
        with suppress(_TooHard):
            yield from ((board, chain) for board in islice(layouts, LAYOUTS_PER_DRAFT))


def _require_fit(chain: Chain, sides: int, side_length: int) -> None:
    letters = list(dict.fromkeys("".join(chain)))
    for word in chain:
        _require_playable(word, word)
    if MIN_SIDES <= len(letters) <= MAX_BOARD_LETTERS:
        # What breaks a rule where each letter has a side of its own, breaks it on any board.
        require_legal(rules_of(Puzzle(Board(letters), chain)), chain)
    if len(letters) != sides * side_length:
        raise Impossible(
            f"the words have {len(letters)} different letters, "
            f"but {sides} sides of {side_length} hold {sides * side_length}"
        )
