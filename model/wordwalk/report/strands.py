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
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path, cell_names, placed_shapes
from wordwalk.play.strands_hint import spare_words, word_to_hint
from wordwalk.play.strands_tries import Tries, fault_of, sort_tries
from wordwalk.report.shapes import Shape
from wordwalk.strands.constraints import plain_word, state_day
from wordwalk.strands.solve import Answer, Answers, Day, likely_answers

CONSULTED = 30  # Answers, for a hint.
SPARE = 10


@dataclass(frozen=True)
class Progress:
    """A puzzle, and what its player knows."""

    day: Day
    count: int | None
    clock: Clock
    on_note: Tell
    found: Sequence[str] = ()
    excluded: Sequence[str] = ()

    def words_found(self) -> list[str]:
        """Return the words that the player has found, as the grid has them."""
        words = [plain_word(self.day.grid, typed) for typed in self.found]
        for word in words:
            if not any(self.day.paths_of(word, self.clock)):
                raise InputError(f"{quoted(word)} is not in the grid")
        return words

    def tries(self, tried: Sequence[str]) -> Tries:
        """Sort the words that were tried, and those found, into theme words and others."""
        day = self.day
        answers = []
        found, tried = ([plain_word(day.grid, w) for w in words] for words in (self.found, tried))
        if found or tried:
            sound = tuple(word for word in found if not fault_of(day, word, self.clock))
            with suppress(WordwalkError):
                answers = replace(self, found=sound, on_note=ignore).answers(CONSULTED).best
        count = len(day.answer.words) if day.answer else self.count or 0
        return sort_tries(day, count, answers, found, tried, self.clock)

    def answers(self, limit: int) -> Answers:
        answers = self._answers(limit)
        if not self.day.answer:
            are = "these are likely answers" if answers.best[1:] else "this is a likely answer"
            self.on_note(f"{are}, not proven; if the game refuses a word, exclude it")
        return answers

    def hint(self, level: int, of_the_spangram: bool) -> Shape:
        """Return a hint as JSON fields, with its text under `lines`."""
        answers = self._answers(CONSULTED)
        found = self.words_found()
        word = word_to_hint(answers.best, found, of_the_spangram)
        hint = word and _hint_shape(*word, level, word == answers.best[0].words[0])
        if hint and not self.day.answer:
            whose = (
                "the spangram of the likeliest answer"
                if of_the_spangram
                else "a word on which the likeliest answers agree"
            )
            self.on_note(f"this is a guess: {whose}")
        done = "the spangram is found" if of_the_spangram else "every word is found"
        lines = list(_hint_lines(hint)) if hint else [done]
        return {"hint": hint, **_standing(self.day, answers), "lines": lines}

    def spare(self, limit: int | None) -> Shape:
        """Return the words that earn the game's hints, as JSON fields with text under `lines`."""
        answers = self._answers(CONSULTED)
        tried = [plain_word(self.day.grid, word) for word in (*self.found, *self.excluded)]
        spare = spare_words(self.day, answers.best, tried, self.clock)[: limit or SPARE]
        if not spare:
            raise Impossible("the board has no other word")
        if not self.day.accepted:
            self.on_note("these are from the built-in word list, so the game may refuse some")
        lines = list(answer_lines(Answer(tuple(spare))))
        return {"spare": placed_shapes(spare), **_standing(self.day, answers), "lines": lines}

    def _answers(self, limit: int) -> Answers:
        if official := self.day.answer:
            if self.count not in (None, len(official.words)):
                self.on_note(
                    f"this day has {counted(len(official.words), 'word')}, not {self.count}"
                )
            if strays := [word for word in self.words_found() if word not in dict(official.words)]:
                self.on_note(f"not in this day's answer: {some_of(strays)}")
            return Answers([official])
        if self.count is None:
            raise InputError("give the number of words, with the spangram, as the game shows it")
        known = tuple(self.found), tuple(self.excluded)
        answers = _likely(
            self.day.grid.rows, self.count, *known, max(limit, CONSULTED), self.clock.timeout
        )
        answers = answers._replace(best=answers.best[:limit])
        if not answers.is_complete:
            self.on_note("the time limit came first, so there may be likelier answers")
        self.on_note(doubt_about(answers))
        return answers


def doubt_about(answers: Answers) -> str:
    """Return a warning if the answers suggest a mistyped letter or number of words, or else ""."""
    if answers.likelier_count:
        return (
            f"an answer of {counted(answers.likelier_count, 'word')} is far likelier; "
            "check the number of words, and the letters"
        )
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
    listed = [{"spangram": words[0][0], "words": placed_shapes(words)} for words, _ in answers.best]
    return {"answers": listed, "complete": answers.is_complete, **_standing(day, answers)}


def _standing(day: Day, answers: Answers) -> Shape:
    return {"official": bool(day.answer), "doubtful": answers.is_doubtful}


def answer_lines(answer: Answer) -> Iterator[str]:
    return (" ".join([word, *map(str, path)]) for word, path in answer.words)


def answer_drawing(day: Day, answer: Answer) -> Drawing:
    return draw_grid(day.grid, paths=[path for _, path in answer.words], rule="boggle")


def _hint_shape(word: str, path: Path, level: int, is_spangram: bool) -> Shape:
    """Return the fields of a hint. Those of levels above its own are None."""
    return {
        "level": level,
        "spangram": is_spangram,
        "length": len(word),
        "first": str(path[0]) if level >= 2 else None,
        "cells": cell_names(sorted(path)) if level >= 3 else None,
        "word": word if level >= 4 else None,
        "path": cell_names(path) if level >= 4 else None,
    }


def _hint_lines(hint: Shape) -> Iterator[str]:
    yield f"{'the spangram' if hint['spangram'] else 'a word'} has {hint['length']} letters"
    if hint["word"]:
        yield " ".join([hint["word"], *hint["path"]])
    elif hint["first"]:
        yield f"it begins at {hint['first']}"
        if hint["cells"]:
            yield f"its cells, unordered: {' '.join(hint['cells'])}"
