"""What the generators return: a new puzzle that can save itself."""

from collections.abc import Iterable
from typing import Any

from wordwalk.content.puzzles import MadeBoard, MadeGrid, MadeStrands
from wordwalk.errors import ignore
from wordwalk.export.handouts import (
    BOARD_FORMATS,
    GRID_FORMATS,
    OF_A_BOOK,
    OF_GRIDS,
    STRANDS_FORMATS,
    Handout,
)
from wordwalk.files import FileName, format_of, write_whole
from wordwalk.options import takes


class WordSearch(MadeGrid):
    """A new word search. Its `words` are as they were typed, and `paths` has the place of each."""

    @takes(Handout, but=["format", "language", *OF_A_BOOK])
    def save(self, path: FileName, title: str | None = None, **options: Any) -> None:
        """Write the puzzle as .pdf, .png, .svg, .html, .txt, .csv or .json, by the extension."""
        format = format_of(path, GRID_FORMATS)
        handout = Handout(format=format, title=title, language=self.language, **options)
        write_whole(path, *handout.of_grids([self], ignore))


class Strands(MadeStrands):
    """A new Strands board. Its `words` begin with the spangram, and `paths` has their places."""

    @takes(Handout, but=["format", "language", *OF_A_BOOK])
    def save(
        self, path: FileName, title: str | None = None, *, bank: str = "none", **options: Any
    ) -> None:
        """Write the board as .pdf, .png, .svg, .html or .json. The title is the theme's clue."""
        format = format_of(path, STRANDS_FORMATS)
        handout = Handout(format=format, title=title, language=self.language, bank=bank, **options)
        write_whole(path, *handout.of_grids([self], ignore))


class Generated(MadeBoard):
    """A new Letter Boxed board, with the answer that it was built around."""

    @takes(Handout, but=["format", *OF_GRIDS, *OF_A_BOOK])
    def save(
        self,
        path: FileName,
        title: str | None = None,
        *,
        words: Iterable[str] | None = None,
        **options: Any,
    ) -> None:
        """Write the board as .pdf, .png, .svg, .html or .txt, by the extension.

        An .html game accepts these `words`, or by default those of the built-in list.
        """
        handout = Handout(format=format_of(path, BOARD_FORMATS), title=title, **options)
        write_whole(path, *handout.of_boards([self], words))
