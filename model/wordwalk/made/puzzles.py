"""New puzzles, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import Chain
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule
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


def puzzle_of(made: MadeBoard, words: Iterable[str] | None) -> Puzzle:
    return Puzzle(made.board, words, ignore_accents=made.ignore_accents, also=made.also)
