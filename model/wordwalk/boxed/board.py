"""A board, and its graph."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordwalk.boxed.chains import next_letters
from wordwalk.errors import InputError, quoted
from wordwalk.limits import MAX_BOARD_LETTERS
from wordwalk.notebook import Pictured
from wordwalk.words.spelling import (
    is_letter,
    is_turkish,
    lower_turkish_i,
    normalize,
    one_sigma,
)

if TYPE_CHECKING:
    import networkx as nx

MIN_SIDES = 3


class InvalidBoard(InputError):
    """The sides do not make a board; `side` is the index of the one at fault, if one is."""

    def __init__(self, cause: str, side: int | None = None) -> None:
        super().__init__(cause)
        self.side = side


@dataclass(frozen=True, init=False)
class Board(Pictured):
    """Three or more sides of letters, no letter twice. Four are top, right, bottom, left."""

    sides: tuple[str, ...]

    def __init__(self, sides: Iterable[str]) -> None:
        given = [unicodedata.normalize("NFC", side) for side in sides]
        turkish = is_turkish("".join(given))
        seen = set()
        accepted = []
        for index, side in enumerate(given):
            if not side:
                raise InvalidBoard("a side has no letters", index)
            if stranger := next((letter for letter in side if not is_letter(letter)), None):
                raise InvalidBoard(f"{quoted(stranger)} is not a letter", index)
            accepted.append(one_sigma(normalize(lower_turkish_i(side) if turkish else side)))
            for letter in accepted[-1]:
                if letter in seen:
                    raise InvalidBoard(f"the letter {letter!r} appears twice", index)
                seen.add(letter)
            if len(seen) > MAX_BOARD_LETTERS:
                raise InvalidBoard(f"a board has at most {MAX_BOARD_LETTERS} letters", index)
        if len(accepted) < MIN_SIDES:
            raise InvalidBoard(f"a board needs at least {MIN_SIDES} sides, not {len(accepted)}")
        object.__setattr__(self, "sides", tuple(accepted))

    def __str__(self) -> str:
        return "-".join(self.sides)

    @property
    def letters(self) -> str:
        return "".join(self.sides)

    @cached_property
    def graph(self) -> nx.Graph[str]:
        """The letters, with an edge between each two that lie on different sides."""
        import networkx as nx  # Most of a command's start-up time, so it loads on first use.

        graph = nx.from_dict_of_lists({**next_letters(self.sides)})
        nx.freeze(graph)
        return graph
