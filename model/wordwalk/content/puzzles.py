"""New puzzles, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import Chain
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.content.language import language_of
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule
from wordwalk.notebook import Pictured
from wordwalk.solving.constraint import Constraint
from wordwalk.words.spelling import hidden_part

Fields = dict[str, Any]  # Values by their names, as in a JSON object.
Clues = dict[str, str]  # Words, each with its clue or "".


@dataclass(frozen=True)
class MadeGrid(Pictured):
    grid: Grid
    words: tuple[str, ...]
    paths: tuple[Path, ...]
    rule: Rule
    seed: int
    clues: tuple[str, ...] = field(default=(), repr=False)
    """A clue for each word, or () if no word has one."""
    message: str = field(default="", repr=False)
    language: str = field(default="en", repr=False)
    ignore_accents: bool = field(default=False, repr=False)


class MadeStrands(MadeGrid):
    """A new Strands board. Its words use every cell once, and the first is the spangram."""


Titled = tuple[str, MadeGrid]  # A puzzle, after its title.


@dataclass(frozen=True)
class MadeBoard(Pictured):
    board: Board
    answer: Chain
    seed: int
    fewest_words: int | None = None
    """The fewest words of any answer. It is None, as `answers` is, on a very large board."""
    answers: int | None = None
    """How many answers have the fewest words."""
    ignore_accents: bool = field(default=False, repr=False)
    also: tuple[Constraint, ...] = field(default=(), repr=False)
    """The board's house rules."""


class Theme(NamedTuple):
    """The words of one puzzle of a book."""

    name: str
    clues: Clues
    """Each word of the theme, with its clue or ""."""
    options: Fields
    """The theme's own `seed`, `level`, `size` and `shape`, where it has them."""


def as_in_the_grid(made: MadeGrid, text: str) -> str:
    """Return a word or the message of a puzzle, without any accents that its grid leaves out."""
    return language_of(made.language).plain(text) if made.ignore_accents else text


def hidden_text(made: MadeGrid, index: int) -> str:
    """Return the part of a puzzle's entry that is in its grid, spelled as it is there."""
    return as_in_the_grid(made, hidden_part(made.words[index]))


def puzzle_of(made: MadeBoard, words: Iterable[str] | None) -> Puzzle:
    return Puzzle(made.board, words, ignore_accents=made.ignore_accents, also=made.also)
