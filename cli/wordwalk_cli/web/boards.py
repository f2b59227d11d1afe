"""Letter Boxed: opening a board, playing it and solving it."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from typing import cast

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.check import with_supplied_words
from wordwalk.boxed.order import Sort
from wordwalk.boxed.puzzle import Puzzle, walker
from wordwalk.boxed.request import Request
from wordwalk.boxed.solve import count_or_explain
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime
from wordwalk.export.playable import board_data
from wordwalk.limits import MAX_LISTED_WORDS, MAX_WORD_LETTERS
from wordwalk.play.game import OngoingGame
from wordwalk.play.hint import LEVELS, hint
from wordwalk.readers.boards.daily import date_of, read_day
from wordwalk.readers.boards.read import read_puzzle
from wordwalk.readers.files.text import Content
from wordwalk.report import shapes, wording
from wordwalk.report.shapes import Shape
from wordwalk.report.solving import Solving
from wordwalk.words.wordlist import WordList, accepting, background
from wordwalk_cli.web import form, uploads
from wordwalk_cli.web.replies import Refusal, blaming, is_a_day, note, reply

FIRST_ANSWERS = 20
MOST_ANSWERS = 2000
REMEDY = "for the game's own words, choose today or a date, or open a word list"


def game() -> Shape:
    """Play the words again, up to the first that is refused, and return the state of the game."""
    played, verdict = _played()
    puzzle = played.puzzle
    return reply(
        shapes.about(puzzle, par=puzzle.par, date=puzzle.date),
        day=_day(),
        word_list=background(puzzle.words).origin,
        picture=board_data(puzzle.board, puzzle.ignore_accents),
        chain=played.chain,
        walks=played.walks,
        unused=list(played.unused),
        next_letter=played.next_letter,
        verdict=verdict,
        refused=played.refused if len(played.refused or "") > 1 else None,
    )


def give_hint() -> Shape:
    played = _played()[0]
    level = form.number("level", LEVELS) or 1
    puzzle = played.puzzle
    avoided = [word for word in form.words("avoid") if word not in played.chain]
    with _with_caveats(puzzle):
        given = hint(puzzle, played.chain, level=level, exclude=avoided)
    note(*wording.hint_notes(puzzle, given, not avoided, REMEDY))
    return reply(shapes.hint(puzzle, level, given), lines=list(wording.hint_lines(given)))


def review() -> Shape:
    played = _played()[0]
    given = played.review(reveal=form.flag("reveal"))
    lines = list(wording.review_lines(played.puzzle, given))
    return reply(shapes.review(played.puzzle, given), lines=lines)


def solve() -> Shape:
    request = Request(
        length=form.number("length", MAX_LISTED_WORDS),
        start=form.words("start"),
        include=form.words("include"),
        exclude=form.words("exclude"),
        perfect=form.flag("perfect"),
        min_length=form.number("min_length", MAX_WORD_LETTERS) or 1,
        max_letters=form.number("max_letters", MAX_WORD_LETTERS),
        everyday=form.flag("everyday"),
    )
    sort = cast(Sort, form.choice("sort", ["common", "short"]))
    limit = form.number("limit", MOST_ANSWERS) or FIRST_ANSWERS
    puzzle = puzzle_with([*request.start, *request.include])
    clock = Clock(DEFAULT_TIMEOUT)
    solving = Solving(puzzle, request, clock, note, REMEDY, has_options=False)
    with _with_caveats(puzzle, request.start):
        found = solving.best(limit, sort)
    solving.tell_what_is_proven(found, in_full=True)
    count = None
    with suppress(OutOfTime):
        count = count_or_explain(puzzle, replace(request, length=len(found.answers[0])), clock)
    has_more = found.complete and len(found.answers) == limit < MOST_ANSWERS and count != limit
    return reply(
        shapes.solution(puzzle, found),
        answers=[_traced(puzzle, answer) for answer in found.answers],
        total=wording.answer_total(count, len(found.answers[0])),
        next_limit=min(5 * limit, MOST_ANSWERS) if has_more else None,
    )


def _traced(puzzle: Puzzle, answer: Chain) -> Shape:
    return {**shapes.answer(puzzle, answer), "walks": list(map(walker(puzzle), answer))}


def puzzle_with(words: Sequence[str]) -> Puzzle:
    """Return the puzzle that was asked for, with the words that the player supplies."""
    longer = with_supplied_words(listed := _puzzle(), words)
    note(*wording.supplied_word_notes(listed, longer))
    return longer


def _played() -> tuple[OngoingGame, Shape | None]:
    played = OngoingGame(_puzzle(), DEFAULT_TIMEOUT)
    if len(words := form.words("words")) > MAX_LISTED_WORDS:
        raise Refusal(f"a game has at most {MAX_LISTED_WORDS} words", "word")
    for word in words:
        if (verdict := played.play(word)).reason:
            return played, shapes.verdict(played.puzzle, verdict)
    return played, None


def _puzzle() -> Puzzle:
    listed = uploads.word_list()
    file = uploads.file_in("file")
    if not (file or form.text("board").strip()):
        raise Refusal("give the letters of a board, such as rok-edn-lci-wfa", "board")
    with blaming("file" if file else "board"):
        source = file or _day() or Content.typed("Board", form.text("board"))
        words = listed.words if listed else None
        puzzle, notes = _read(
            source, words, form.words("accept") + form.words("vouched"), form.flag("accents")
        )
    note(*notes)
    return puzzle


def _day() -> str | None:
    """Return the day asked for as a date, so that tomorrow a bookmark leads to the same puzzle."""
    text = form.text("board").strip()
    return date_of(text, datetime.datetime.now(datetime.UTC)) if is_a_day(text) else None


@lru_cache(maxsize=8)
def _read(
    source: Content | str, words: WordList | None, accepted: Sequence[str], ignore_accents: bool
) -> tuple[Puzzle, list[str]]:
    """Read a puzzle, or a date's. It is cached, since every word played asks for it again."""
    notes: list[str] = []
    if isinstance(source, Content):
        puzzle = read_puzzle(source, words, on_note=notes.append)
    else:
        puzzle = read_day(source, words, notes.append)
    longer = accepting(puzzle.words, accepted)
    return replace(puzzle, words=longer, ignore_accents=ignore_accents), notes


@contextmanager
def _with_caveats(puzzle: Puzzle, played: Sequence[str] = ()) -> Iterator[None]:
    try:
        yield
    except Impossible:
        note(wording.word_list_caveat(puzzle, played, REMEDY))
        if listed := uploads.word_list():
            note(listed.doubt(puzzle.board.letters))
        raise
