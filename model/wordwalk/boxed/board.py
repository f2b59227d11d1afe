"""A board, and a puzzle: a board with the words allowed on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, product
from string import ascii_letters
from typing import TYPE_CHECKING

from wordwalk.errors import InputError, quoted
from wordwalk.wordlist import WordList

if TYPE_CHECKING:
    import networkx as nx

MIN_SIDES = 3


class InvalidBoard(InputError):
    """The sides do not make a board; `side` is the index of the one at fault, if one is."""

    def __init__(self, cause: str, side: int | None = None) -> None:
        super().__init__(cause)
        self.side = side


@dataclass(frozen=True, init=False)
class Board:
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

    def _repr_svg_(self) -> str:
        from wordwalk.export.board_picture import board_svg

        return board_svg(self, ())

    @property
    def letters(self) -> str:
        return "".join(self.sides)

    @cached_property
    def graph(self) -> nx.Graph[str]:
        """The letters, with an edge between each two that lie on different sides."""
        import networkx as nx  # Most of a command's start-up time, so it loads on first use.

        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.letters)
        for one, other in combinations(self.sides, 2):
            graph.add_edges_from(product(one, other))
        nx.freeze(graph)
        return graph


@dataclass(frozen=True)
class Puzzle:
    """A board and its word list, with the par and date of a published puzzle."""

    board: Board
    words: WordList = field(default_factory=WordList.built_in, repr=False)
    par: int | None = None
    date: str | None = None

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()


def playable_words(puzzle: Puzzle, *, min_length: int = 1) -> list[str]:
    """The words of the list that are walks on the board, in alphabetical order."""
    step = "|".join(f"[{side}](?![{side}])" for side in puzzle.board.sides)
    # The look-ahead drops most words several times faster than the steps would.
    walks = puzzle.words._matching(f"(?=[{puzzle.board.letters}]++$)(?:{step})++")
    return [word for word in walks if len(word) >= min_length]
