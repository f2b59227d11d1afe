"""The options of a new board. They are apart from the maker, so that help loads quickly."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordwalk.clock import DEFAULT_TIMEOUT
from wordwalk.errors import InputError
from wordwalk.options import Options, option
from wordwalk.solving.constraint import Constraint

ANY_NUMBER = range(1, sys.maxsize)
BOARD_LEVELS = {"easy": range(50, sys.maxsize), "medium": range(7, 50), "hard": range(1, 7)}
"""For each level, how many shortest answers a board may have."""


def answers_at(level: str) -> str:
    """Return a level's number of answers in words, such as `7 to 49`."""
    span = BOARD_LEVELS[level]
    return f"{span[0]} or more" if span.stop == sys.maxsize else f"{span[0]} to {span[-1]}"


@dataclass(frozen=True, kw_only=True)
class BoardOptions(Options):
    answer: Sequence[str] = ()
    level: str | None = option(
        None,
        "An easy board has {} shortest answers, a medium one {}, and a hard one {}.".format(
            *map(answers_at, BOARD_LEVELS)
        ),
        choices=BOARD_LEVELS,
    )
    words: Iterable[str] | None = None
    sides: int = option(4, "The number of sides.", "N")
    side_length: int = option(3, "The number of letters on each side.", "N")
    max_answers: int | None = option(None, "Allow at most N shortest answers; 1 means unique.", "N")
    ignore_accents: bool = False
    also: Iterable[Constraint] = ()
    timeout: float | None = DEFAULT_TIMEOUT

    @property
    def answers_wanted(self) -> range | None:
        """The numbers of shortest answers that the board may have, or None if any will do."""
        wanted = BOARD_LEVELS[self.level] if self.level else ANY_NUMBER
        if self.max_answers is None:
            return wanted if self.level else None
        if self.max_answers < 1:
            raise InputError(f"a board has at least 1 answer, not {self.max_answers}")
        if self.max_answers < wanted.start:
            raise InputError(
                f"a board that is {self.level} has more than {self.max_answers} answers"
            )
        return wanted[: self.max_answers + 1 - wanted.start]
