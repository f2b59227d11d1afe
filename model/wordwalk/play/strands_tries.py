"""Telling a Strands player's theme words from the other words that were tried."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from wordwalk.clock import Clock
from wordwalk.grid.moves import Path
from wordwalk.play.strands_hint import LIKELY
from wordwalk.strands.constraints import Apart, LongEnough
from wordwalk.strands.solve import Answer, Day

MOST_PATHS = 200


class Tries(NamedTuple):
    themes: dict[str, Path]
    others: dict[str, str]
    """Each word that is no theme word, with the reason."""


def fault_of(day: Day, word: str, clock: Clock) -> str | None:
    """Return why the game would not take the word at all, or None if it would."""
    if not LongEnough().holds((word, ())):
        return f"too short: {LongEnough()}"
    return None if any(day.paths_of(word, clock)) else "not in the grid"


def sort_tries(
    day: Day,
    count: int,
    answers: Sequence[Answer],
    vouched: Sequence[str],
    tried: Iterable[str],
    clock: Clock,
) -> Tries:
    """Sort the words tried into theme words and others.

    A theme word takes its path in the likeliest answer that has it.

    Unless the answer is official, a word that the player vouches for needs only some free cells.
    """
    tries = Tries({}, {})
    for word in dict.fromkeys([*vouched, *tried]):
        paths = [p for a in answers if a.odds > LIKELY for w, p in a.words if w == word]
        if (fault := fault_of(day, word, clock)) is None and word in vouched and not day.answer:
            paths += islice(day.paths_of(word, clock), MOST_PATHS)
        free = [p for p in paths if all(Apart().holds((word, p), t) for t in tries.themes.items())]
        if fault or not paths:
            tries.others[word] = fault or (
                "no theme word" if day.answer else "likely no theme word"
            )
        elif not free or len(tries.themes) == count:
            tries.others[word] = "no room beside the theme words"
        else:
            tries.themes[word] = free[0]
    return tries
