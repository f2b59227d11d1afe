"""New puzzles, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import Chain
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule
from wordwalk.made.language import language_of
from wordwalk.notebook import Pictured
from wordwalk.solving.constraint import Constraint


@dataclass(frozen=True)
class MadeGrid(Pictured):
    grid: Grid
    words: tuple[str, ...]
    paths: tuple[Path, ...]
    rule: Rule
    seed: int
    clues: tuple[str, ...] = field(default=(), repr=False)
    """One for each word, if any has one."""
    message: str = field(default="", repr=False)
    language: str = field(default="en", repr=False)
    ignore_accents: bool = field(default=False, repr=False)


class MadeStrands(MadeGrid):
    """Its words use every cell once. The first is the spangram."""


@dataclass(frozen=True)
class MadeBoard(Pictured):
    board: Board
    answer: Chain
    seed: int
    fewest_words: int | None = None
    """None, like `answers`, on a board so large that the solver only confirmed the answer."""
    answers: int | None = None
    """How many answers have the fewest words."""
    ignore_accents: bool = field(default=False, repr=False)
    also: tuple[Constraint, ...] = field(default=(), repr=False)
    """Its house rules."""


class Theme(NamedTuple):
    """Of a book."""

    name: str
    clues: dict[str, str]
    """For each of its words."""
    seed: int | None = None


def as_in_the_grid(made: MadeGrid, text: str) -> str:
    """One of its words, or its message, without any accents that the grid leaves out."""
    return language_of(made.language).plain(text) if made.ignore_accents else text


def puzzle_of(made: MadeBoard, words: Iterable[str] | None) -> Puzzle:
    return Puzzle(made.board, words, ignore_accents=made.ignore_accents, also=made.also)
