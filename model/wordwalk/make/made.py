"""New puzzles, as the generators return them."""

import os
from dataclasses import dataclass

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import Chain
from wordwalk.export.handouts import BOARD_FORMATS, GRID_FORMATS, Handout, format_among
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

    def save(
        self,
        path: FileName,
        title: str | None = None,
        *,
        paper: str = "a4",
        font: FileName | None = None,
        key: bool = False,
    ) -> None:
        """Write what `generate grid -o` does: a .pdf, .png, .svg, .txt, .csv or .json file."""
        handout = Handout(format_among(os.fspath(path), GRID_FORMATS), title, paper, font, key)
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
    ) -> None:
        """Write what `generate board -o` does: a .pdf, .png, .svg or .txt file."""
        handout = Handout(format_among(os.fspath(path), BOARD_FORMATS), title, paper, font, key)
        write_whole(path, *handout.of_boards([self]))
