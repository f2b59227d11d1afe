"""What the generators return: a made puzzle that can save itself."""

import os
from collections.abc import Iterable

from wordwalk.export.handouts import (
    BOARD_FORMATS,
    GRID_FORMATS,
    STRANDS_FORMATS,
    Handout,
    format_among,
)
from wordwalk.files import FileName, write_whole
from wordwalk.made.instructions import clues_of
from wordwalk.made.puzzles import MadeBoard, MadeGrid, MadeStrands


class WordSearch(MadeGrid):
    """The words are as typed, and `paths` has the place of each. The seed gives it again."""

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
        instructions: str | None = None,
    ) -> None:
        """Write what `generate grid -o` does: .pdf, .png, .svg, .html, .txt, .csv or .json."""
        format = format_among(os.fspath(path), GRID_FORMATS)
        handout = Handout(
            format, title, paper, font, key, large_print, bank, self.language, instructions
        )
        handout.check_clues(clues_of(self), lambda _: None)
        write_whole(path, *handout.of_grids([self], lambda _: None))


class Strands(MadeStrands):
    """The words are as typed, the spangram first, and `paths` has the place of each."""

    def save(
        self,
        path: FileName,
        title: str | None = None,
        *,
        paper: str = "a4",
        font: FileName | None = None,
        key: bool = False,
        bank: str = "none",
    ) -> None:
        """Write what `generate strands -o` does. The title is the theme's clue."""
        format = format_among(os.fspath(path), STRANDS_FORMATS)
        bank = "words" if format == "json" else bank
        handout = Handout(format, title, paper, font, key, bank=bank, language=self.language)
        write_whole(path, *handout.of_grids([self], lambda _: None))


class Generated(MadeBoard):
    """A board, the answer it was built around, and the seed that gives it again."""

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
        language: str = "en",
        instructions: str | None = None,
    ) -> None:
        """Write what `generate board -o` does: .pdf, .png, .svg, .html or .txt.

        An .html game takes these `words`, or by default those of the built-in list.
        """
        format = format_among(os.fspath(path), BOARD_FORMATS)
        handout = Handout(
            format, title, paper, font, key, large_print, "words", language, instructions
        )
        write_whole(path, *handout.of_boards([self], words))
