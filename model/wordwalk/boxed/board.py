"""A board, and a puzzle: a board with the words allowed on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_letters
from typing import TYPE_CHECKING

from wordwalk.boxed.rules import next_letters
from wordwalk.errors import InputError, quoted
from wordwalk.notebook import Pictured
from wordwalk.words.wordlist import WordList, as_word_list, matching

if TYPE_CHECKING:
    import networkx as nx

MIN_SIDES = 3
BUILT_IN: Iterable[str] = iter(())  # Stands for the built-in list, which loads only if it is used.


class InvalidBoard(InputError):
    """The sides do not make a board; `side` is the index of the one at fault, if one is."""

    def __init__(self, cause: str, side: int | None = None) -> None:
        super().__init__(cause)
        self.side = side


@dataclass(frozen=True, init=False)
class Board(Pictured):
    """Three or more sides of letters a-z, no letter twice. Four are top, right, bottom, left."""

    sides: tuple[str, ...]

    def __init__(self, sides: Iterable[str]) -> None:
        seen: set[str] = set()
        accepted = []
        for index, side in enumerate(sides):
            if not side:
                raise InvalidBoard("a side has no letters", index)
            for letter in side:
                if letter not in ascii_letters:
                    raise InvalidBoard(f"{quoted(letter)} is not a letter from a to z", index)
                if letter.lower() in seen:
                    raise InvalidBoard(f"the letter {letter.lower()!r} appears twice", index)
                seen.add(letter.lower())
            accepted.append(side.lower())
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

        graph: nx.Graph[str] = nx.from_dict_of_lists({**next_letters(self.sides)})
        nx.freeze(graph)
        return graph


@dataclass(frozen=True, init=False)
class Puzzle(Pictured):
    """A board and its word list, with the par and date of a published puzzle."""

    board: Board
    words: WordList = field(repr=False)
    par: int | None
    date: str | None

    def __init__(
        self,
        board: Board,
        words: Iterable[str] | None = BUILT_IN,
        par: int | None = None,
        date: str | None = None,
    ) -> None:
        listed = as_word_list(None if words is BUILT_IN else words)
        vars(self).update(board=board, words=listed, par=par, date=date)


def playable_words(puzzle: Puzzle, *, min_length: int = 1) -> list[str]:
    """The words of the list that are walks on the board, in alphabetical order."""
    alike: dict[str, str] = defaultdict(str)
    for letter, onward in next_letters(puzzle.board.sides).items():
        alike[onward] += letter
    step = "|".join(f"[{letters}](?![^\n{onward}])" for onward, letters in alike.items())
    # The look-ahead drops most words several times faster than the steps would.
    walks = matching(puzzle.words, f"(?=[{puzzle.board.letters}]++$)(?:{step})++")
    return [word for word in walks if len(word) >= min_length]
