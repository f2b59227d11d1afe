"""A Strands puzzle's answers or a hint, with their notes, as lines and as JSON."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from wordwalk.clock import Clock, off_the_clock
from wordwalk.errors import (
    Impossible,
    InputError,
    Tell,
    WordwalkError,
    counted,
    ignore,
    quoted,
    some_of,
)
from wordwalk.export.drawing import Drawing, draw_grid
from wordwalk.grid.find import first_path
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path, Placed
from wordwalk.play.strands_hint import StrandsHint, spare_words, strands_hint
from wordwalk.play.strands_tries import Tries, fault_of, sort_tries
from wordwalk.report.shapes import Shape
from wordwalk.strands.constraints import plain_word, state_cover, state_day
from wordwalk.strands.solve import Answer, Answers, Day, likely_answers

CONSULTED = 30  # Answers, for a hint.
SPARE = 10


@dataclass(frozen=True)
class Progress:
    """A puzzle, and what its player knows."""

    day: Day
    count: int | None
    found: Sequence[str] = ()
    excluded: Sequence[str] = ()

    def places(self, clock: Clock) -> dict[str, Path]:
        """Return a path for each word that the player has found."""
        grid, places = self.day.grid, {}
        walk = state_cover(grid, 1).walk
        for word in (plain_word(grid, typed) for typed in self.found):
            if not (path := first_path(walk, word, clock)):
                raise InputError(f"{quoted(word)} is not in the grid")
            places[word] = path
        return places

    def tries(self, tried: Sequence[str], clock: Clock) -> Tries:
        """Sort the words that were tried, and those found, into theme words and others."""
        day, answers = self.day, list[Answer]()
        found, tried = ([plain_word(day.grid, w) for w in words] for words in (self.found, tried))
        if found or tried:
            sound = tuple(word for word in found if not fault_of(day, word, clock))
            with suppress(WordwalkError):
                answers = replace(self, found=sound).answers(CONSULTED, clock, ignore).best
        count = len(day.answer.words) if day.answer else self.count or 0
        return sort_tries(day, count, answers, found, tried, clock)

    def answers(self, limit: int, clock: Clock, on_note: Tell) -> Answers:
        answers = self._answers(limit, clock, on_note)
        if not self.day.answer:
            are = "these are likely answers" if answers.best[1:] else "this is a likely answer"
            on_note(f"{are}, not proven; if the game refuses a word, exclude it")
        return answers

    def hint(self, level: int, of_the_spangram: bool, clock: Clock, on_note: Tell) -> Shape:
        """Return a hint as JSON fields, with its text under `lines`."""
        answers, found = self._answers(CONSULTED, clock, on_note), self.places(clock)
        hint = strands_hint(answers.best, found, level, of_the_spangram)
        if hint and not self.day.answer:
            whose = (
                "the spangram of the likeliest answer"
                if of_the_spangram
                else "a word on which the likeliest answers agree"
            )
            on_note(f"this is a guess: {whose}")
        done = "the spangram is found" if of_the_spangram else "every word is found"
        lines = list(_hint_lines(hint)) if hint else [done]
        return {"hint": hint and _hint_shape(hint), **_standing(self.day, answers), "lines": lines}

    def spare(self, limit: int | None, clock: Clock, on_note: Tell) -> Shape:
        """Return the words that earn the game's hints as JSON fields, with their text under
        `lines`.
        """
        answers = self._answers(CONSULTED, clock, on_note)
        tried = [plain_word(self.day.grid, word) for word in (*self.found, *self.excluded)]
        spare = spare_words(self.day, answers.best, tried, clock)[: limit or SPARE]
        if not spare:
            raise Impossible("the board has no other word")
        if not self.day.accepted:
            on_note("these are from the built-in word list, so the game may refuse some")
        lines = list(answer_lines(Answer(tuple(spare))))
        return {"spare": _placed(spare), **_standing(self.day, answers), "lines": lines}

    def _answers(self, limit: int, clock: Clock, on_note: Tell) -> Answers:
        if official := self.day.answer:
            if self.count not in (None, len(official.words)):
                on_note(f"this day has {counted(len(official.words), 'word')}, not {self.count}")
            if strays := [word for word in self.places(clock) if word not in dict(official.words)]:
                on_note(f"not in this day's answer: {some_of(strays)}")
            return Answers([official])
        if self.count is None:
            raise InputError("give the number of words, with the spangram, as the game shows it")
        known = tuple(self.found), tuple(self.excluded)
        answers = _likely(self.day.grid.rows, self.count, *known, limit, clock.timeout)
        if not answers.is_complete:
            on_note("the time limit came first, so there may be likelier answers")
        if doubt := doubt_about(answers):
            on_note(doubt)
        return answers


def doubt_about(answers: Answers) -> str:
    """Return a warning if the answers suggest a mistyped letter or number of words, or else ""."""
    if answers.likelier_count:
        likelier = f"an answer of {counted(answers.likelier_count, 'word')} is far likelier"
        return f"{likelier}; check the number of words, and the letters"
    unlike = "this is unlike a real answer; check the letters, and the number of words"
    return unlike if answers.is_doubtful else ""


@lru_cache(maxsize=8)
@off_the_clock()  # It has a limit of its own, and may use all of it.
def _likely(
    rows: Sequence[Sequence[str]],
    count: int,
    found: Sequence[str],
    excluded: Sequence[str],
    limit: int,
    timeout: float,
) -> Answers:
    """Return the likely answers. They are cached, since the page asks again for each hint."""
    return likely_answers(state_day(Grid(rows), count, found, excluded), limit, Clock(timeout))


def answers_shape(day: Day, answers: Answers) -> Shape:
    listed = [{"spangram": words[0][0], "words": _placed(words)} for words, _ in answers.best]
    return {"answers": listed, "complete": answers.is_complete, **_standing(day, answers)}


def _standing(day: Day, answers: Answers) -> Shape:
    return {"official": bool(day.answer), "doubtful": answers.is_doubtful}


def _placed(words: Sequence[Placed]) -> list[Shape]:
    return [{"word": word, "path": _names(path)} for word, path in words]


def answer_lines(answer: Answer) -> Iterator[str]:
    return (" ".join([word, *map(str, path)]) for word, path in answer.words)


def answer_drawing(day: Day, answer: Answer) -> Drawing:
    return draw_grid(day.grid, paths=[path for _, path in answer.words], rule="boggle")


def _hint_shape(hint: StrandsHint) -> Shape:
    return {
        "level": hint.level,
        "spangram": hint.is_spangram,
        "length": hint.length,
        "first": hint.first and str(hint.first),
        "cells": hint.cells and _names(hint.cells),
        "word": hint.word,
        "path": hint.path and _names(hint.path),
    }


def _hint_lines(hint: StrandsHint) -> Iterator[str]:
    yield f"{'the spangram' if hint.is_spangram else 'a word'} has {hint.length} letters"
    if hint.word and hint.path:
        yield " ".join([hint.word, *_names(hint.path)])
    elif hint.first:
        yield f"it begins at {hint.first}"
        if hint.cells:
            yield f"its cells, unordered: {' '.join(_names(hint.cells))}"


def _names(cells: Sequence[object]) -> list[str]:
    return list(map(str, cells))
