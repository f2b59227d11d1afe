"""New puzzles as files: sheets to print, or text that wordwalk reads back."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordwalk.clock import Clock
from wordwalk.errors import InputError, quoted, some_of
from wordwalk.export.print.paper import USUAL_SIZES, paper_size
from wordwalk.files import FileName, require_writable
from wordwalk.made.instructions import BANKS
from wordwalk.made.puzzles import MadeBoard, MadeGrid
from wordwalk.made.text_formats import WRITERS
from wordwalk.words.spelling import printed_text

if TYPE_CHECKING:
    from wordwalk.export.print.fonts import Fonts
    from wordwalk.export.print.page import Style

PICTURES = ("pdf", "png", "svg")
GRID_FORMATS = (*PICTURES, "html", *WRITERS)
BOARD_FORMATS = (*PICTURES, "html", "txt")
KEYS_PER_PAGE = (1, 2, 4, 6)
LARGE_PRINT = 16  # Points.


@dataclass(frozen=True)
class Handout:
    """How the puzzles are to be written."""

    format: str
    title: str | None = None
    paper: str = "a4"
    font: FileName | bytes | None = None
    key: bool = False
    """A picture shows the key. A PDF always has the keys, after the puzzles."""
    large_print: bool = False
    bank: str = "words"

    def __post_init__(self) -> None:
        """Refuse a bad title or font before any puzzle is made."""
        self._titles("", 1)
        paper_size(self.paper)
        if self.bank not in BANKS:
            raise InputError(f"unknown bank {quoted(self.bank)}; choose from {', '.join(BANKS)}")
        if not self._is_for_a_solver and (self.bank != "words" or self.large_print):
            raise InputError(
                f"a .{self.format} file is plain text, and lists the words; choose a sheet or .html"
            )
        if self.font and self.format in PICTURES:
            self._fonts.width("", 1)

    def check_clues(self, entries: Mapping[str, str], on_note: Callable[[str], object]) -> None:
        """Tell of clues that will not be shown, and of words that need one."""
        bare = [word for word, clue in entries.items() if not clue.strip()]
        if self.bank != "clues":
            if len(bare) < len(entries) and self._is_for_a_solver:
                on_note(
                    "the list has clues, which are left out; to show them, choose the bank 'clues'"
                )
        elif len(bare) == len(entries):
            how = "add a column headed 'clue', or write each line as 'word: its clue'"
            raise InputError(f"the list has no clues; {how}")
        elif bare:
            on_note(f"no clue for {some_of(bare)}; the first letter is given instead")

    def of_grids(self, puzzles: Sequence[MadeGrid]) -> list[bytes]:
        """The content of one PDF, or of a file for each puzzle."""
        self._require_room_for([rule for made in puzzles for rule in made.rule.also])
        titled = list(zip(puzzles, self._titles("Word search", len(puzzles)), strict=True))
        if self.format == "html":
            from wordwalk.export.playable import word_search_file

            return [word_search_file(*pair, self.bank, self.large_print) for pair in titled]
        if self.format not in PICTURES:
            return [WRITERS[self.format](*pair).encode() for pair in titled]
        from wordwalk.export.print.sheets import grid_sheet

        return self._sheets(
            len(puzzles), lambda n, style, key: grid_sheet(*titled[n], style, self.bank, key)
        )

    def of_boards(
        self, boards: Sequence[MadeBoard], words: Iterable[str] | None = None
    ) -> list[bytes]:
        """A game in HTML takes these words."""
        self._require_room_for([rule for made in boards for rule in made.also])
        if self.format == "txt":
            return ["".join(side + "\n" for side in made.board.sides).encode() for made in boards]
        titled = list(zip(boards, self._titles("Letter Boxed", len(boards)), strict=True))
        if self.format == "html":
            from wordwalk.export.playable import board_file

            return [board_file(*pair, words, self.large_print) for pair in titled]
        from wordwalk.export.print.sheets import board_sheet

        return self._sheets(len(boards), lambda n, style, key: board_sheet(*titled[n], style, key))

    def of_book(self, puzzles: Sequence[tuple[str, MadeGrid]], keys_per_page: int) -> list[bytes]:
        from wordwalk.export.print.book import book_pages

        [title] = self._titles("Word searches", 1)
        return self._printed(
            lambda style: book_pages(puzzles, title, style, self.bank, keys_per_page)
        )

    @property
    def _is_for_a_solver(self) -> bool:
        return self.format in (*PICTURES, "html")

    def _require_room_for(self, house_rules: Sequence[object]) -> None:
        if house_rules and not self._is_for_a_solver:
            cause = f"a .{self.format} file cannot carry the house rule '{house_rules[0]}'"
            raise InputError(f"{cause}; choose a sheet or .html")

    @cached_property
    def _fonts(self) -> Fonts:
        from wordwalk.export.print.fonts import Fonts

        return Fonts(self.font)

    def _titles(self, usual: str, number: int) -> list[str]:
        title = printed_text(self.title or "", "a title") or usual
        return [title] if number == 1 else [f"{title} {n}" for n in range(1, number + 1)]

    def _sheets(self, number: int, sheet: Callable[[int, Style, bool], str]) -> list[bytes]:
        kinds = (False, True) if self.format == "pdf" else (self.key,)
        pages = [(n, key) for key in kinds for n in range(number)]
        return self._printed(
            lambda style: [
                sheet(n, style, key) for n, key in Clock().counting(pages, "pages drawn")
            ]
        )

    def _printed(self, draw: Callable[[Style], list[str]]) -> list[bytes]:
        from wordwalk.export.drawing import printed
        from wordwalk.export.print.letters import TooLarge
        from wordwalk.export.print.page import Style

        style = Style(paper_size(self.paper), self._fonts, LARGE_PRINT if self.large_print else 0)
        try:
            return printed(draw(style), self.format, self._fonts)
        except TooLarge as error:
            refusal = (
                f"{'in large print, ' if self.large_print else ''}{self.paper} paper has {error}"
            )
        for paper in USUAL_SIZES:
            with suppress(TooLarge):
                draw(style._replace(size=paper_size(paper)))
                raise InputError(f"{refusal}; {paper} paper would hold it")
        raise InputError(refusal)


def format_among(path: str, formats: Sequence[str]) -> str:
    if not os.path.splitext(path)[1]:
        require_writable(path)  # It may be a folder.
    if (format := os.path.splitext(path)[1].lower().removeprefix(".")) not in formats:
        known = ", ".join(f".{name}" for name in formats)
        raise InputError(f"{path}: unknown extension; use one of {known}")
    return format


def file_names(path: str, format: str, number: int) -> list[str]:
    """Only a PDF holds several puzzles; other files are numbered."""
    stem, extension = os.path.splitext(path)
    names = [f"{stem}-{n:0{len(str(number))}}{extension}" for n in range(1, number + 1)]
    return [path] if number == 1 or format == "pdf" else names
