"""A day's answer: the official one, or the likeliest that the letters allow."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from wordwalk.clock import Clock
from wordwalk.errors import Impossible, InputError, OutOfTime, counted, quoted
from wordwalk.grid.find import paths_of
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path, Placed
from wordwalk.strands.constraints import CoverStatement, Includes, state_cover
from wordwalk.strands.doubt import is_unlike_a_day, likelier_count
from wordwalk.strands.engine.guessing import Guesser
from wordwalk.strands.lexicon import lexicon
from wordwalk.strands.pieces import pieces_of
from wordwalk.words.wordlist import accepting


class Answer(NamedTuple):
    words: tuple[Placed, ...]
    """Each word with its path. The spangram comes first."""
    odds: float = 1
    """How likely this answer is, as a share of how likely the best one is."""


class Day(NamedTuple):
    grid: Grid
    answer: Answer | None = None
    """The official answer, if the day came with one."""
    clue: str = ""
    date: str = ""
    shown_count: int | None = None
    """The number of words, as a screenshot shows it."""
    accepted: Sequence[str] = ()
    """Every word that the game takes, if the day says."""

    def paths_of(self, word: str, clock: Clock) -> Iterator[Path]:
        return paths_of(state_cover(self.grid, 1).walk, word, clock)


class Answers(NamedTuple):
    best: list[Answer]
    is_complete: bool = True
    """The time limit did not cut the search short."""
    is_doubtful: bool = False
    """The best answer is unlike a real day's."""
    likelier_count: int | None = None


def likely_answers(statement: CoverStatement, limit: int, clock: Clock) -> Answers:
    """Return up to `limit` answers, the likeliest first.

    It raises Impossible if the known words give none, and OutOfTime if none turned up in time.
    """
    clock.stage = "covering the grid"
    guesser = guesser_for(statement, clock)
    is_complete = True
    try:
        for attempt in count():
            guesser.guess(effort=3**attempt)
            if guesser.has_tried_all or next(_accepted(statement, guesser), None):
                break
    except OutOfTime:
        is_complete = False
    best = list(islice(_accepted(statement, guesser), limit))
    other = likelier_count(guesser, statement.count)
    if best:
        is_doubtful = bool(other) or is_unlike_a_day(guesser, len(statement.ranks))
        return Answers(best, is_complete, is_doubtful, other)
    advice = "check the letters and the number of words, or add a word that you have found"
    advice += f"; there is an answer of {counted(other, 'word')}" if other else ""
    if guesser.has_tried_all:
        raise Impossible(f"no {counted(statement.count, 'known word')} make an answer; {advice}")
    raise OutOfTime(
        f"no likely answer of {counted(statement.count, 'word')} turned up in time; {advice}"
    )


def guesser_for(statement: CoverStatement, clock: Clock) -> Guesser:
    found = [wish.word for wish in statement.of_kind(Includes)]
    pieces = pieces_of(statement.walk, accepting(lexicon().words, found), clock)
    words = {piece.word for piece in pieces}
    for word in found:
        if word not in words:
            raise InputError(f"{quoted(word)} is not in the grid")
    alone = {piece for piece in pieces if statement.allows(piece[:2])}
    return Guesser(statement, pieces, alone, clock)


def _accepted(statement: CoverStatement, guesser: Guesser) -> Iterator[Answer]:
    """Yield the guesser's answers that keep every rule of the statement, the likeliest first."""
    least = None
    for cost, parts, themes in sorted(guesser.guesses.values()):
        spangram = "".join(part.word for part in parts), sum((part.path for part in parts), ())
        words = (spangram, *sorted(piece[:2] for piece in themes))
        if statement.accepts_in_any_order(words):
            least = cost if least is None else least
            yield Answer(words, math.exp(least - cost))
