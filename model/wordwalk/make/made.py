"""New puzzles, as the generators return them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import Chain
from wordwalk.export.handouts import BOARD_FORMATS, GRID_FORMATS, Handout, format_among
from wordwalk.export.instructions import clues_of
from wordwalk.files import FileName, write_whole
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule


@dataclass(frozen=True)
class WordSearch:
    """The words are as typed, and `paths` has the place of each. The seed gives it again."""

    grid: Grid
    words: tuple[str, ...]
    paths: tuple[Path, ...]
    rule: Rule
    seed: int
    clues: tuple[str, ...] = field(default=(), repr=False)
    """One for each word, if any has one."""
    message: str = field(default="", repr=False)

    def save(
        self,
        path: FileName,
        title: str | None = None,
        *,
        paper: str = "a4",
        font: FileName | None = None,
        key: bool = False,
        large_print: bool = False,
        bank: str = "words",
    ) -> None:
        """Write what `generate grid -o` does: .pdf, .png, .svg, .html, .txt, .csv or .json."""
        format = format_among(os.fspath(path), GRID_FORMATS)
        handout = Handout(format, title, paper, font, key, large_print, bank)
        handout.check_clues(clues_of(self), lambda _: None)
        write_whole(path, *handout.of_grids([self]))


@dataclass(frozen=True)
class Generated:
    """A board, the answer it was built around, and the seed that gives it again."""

    board: Board
    answer: Chain
    seed: int
    fewest_words: int | None = None
    """None, like `answers`, on a board so large that the solver only confirmed the answer."""
    answers: int | None = None
    """How many answers have the fewest words."""

    def save(
        self,
        path: FileName,
        title: str | None = None,
        *,
        paper: str = "a4",
        font: FileName | None = None,
        key: bool = False,
        large_print: bool = False,
        words: Iterable[str] | None = None,
    ) -> None:
        """Write what `generate board -o` does: .pdf, .png, .svg, .html or .txt.

        An .html game takes these `words`, or by default those of the built-in list.
        """
        format = format_among(os.fspath(path), BOARD_FORMATS)
        handout = Handout(format, title, paper, font, key, large_print)
        write_whole(path, *handout.of_boards([self], words))
