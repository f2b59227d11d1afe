"""New puzzles as files: sheets to print, or text that wordwalk reads back."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING

from wordwalk.clock import Clock
from wordwalk.errors import InputError, Tell, quoted, some_of
from wordwalk.export.print.paper import USUAL_SIZES, paper_size
from wordwalk.files import FileName, require_writable
from wordwalk.made.instructions import BANKS, Cover, Wording
from wordwalk.made.language import language_of
from wordwalk.made.puzzles import MadeBoard, MadeGrid, MadeStrands
from wordwalk.made.text_formats import WRITERS, as_saved_day
from wordwalk.words.spelling import printed_text

if TYPE_CHECKING:
    from wordwalk.export.print.fonts import Fonts
    from wordwalk.export.print.page import Style

PICTURES = ("pdf", "png", "svg")
FOR_A_SOLVER = (*PICTURES, "html")
GRID_FORMATS = (*FOR_A_SOLVER, *WRITERS)
STRANDS_FORMATS = (*FOR_A_SOLVER, "json")
BOARD_FORMATS = (*FOR_A_SOLVER, "txt")
KEYS_PER_PAGE = (1, 2, 4, 6)
BOOK_KEYS = 4
LONGEST = 2000  # Characters, in the instructions or a paragraph of the front page.
BARE_DPI = 300
FEWEST_DPI, MOST_DPI = 36, 2400
# The formats that each option of a handout bears on. The others bear on all, or are refused.
ONLY_FOR = {
    "instructions": FOR_A_SOLVER,
    "keys_only": ("pdf",),
    "no_keys": ("pdf",),
    "keys_per_page": ("pdf",),
    "bare": ("png", "svg"),
    "dpi": ("png",),
}


@dataclass(frozen=True)
class Handout:
    """How the puzzles are to be written."""

    format: str
    title: str | None = None
    paper: str = "a4"
    font: FileName | bytes | None = None
    key: bool = False
    """A picture shows the key. A PDF has the keys after the puzzles."""
    large_print: bool = False
    bank: str = "words"
    language: str = "en"
    instructions: str | None = None
    keys_only: bool = False
    no_keys: bool = False
    keys_per_page: int | None = None
    bare: bool = False
    dpi: int | None = None
    subtitle: str = ""
    author: str = ""
    front: str = ""
    """The text of the page behind a book's title."""

    def __post_init__(self) -> None:
        """Refuse a bad title or font before any puzzle is made."""
        self._cover("")
        self._wording()
        if self.keys_only and self.no_keys:
            raise InputError("choose the keys alone or no keys, but not both")
        paper_size(self.paper)
        if self.bank not in BANKS:
            raise InputError(f"unknown bank {quoted(self.bank)}; choose from {', '.join(BANKS)}")
        if not self._is_for_a_solver and (self.bank != "words" or self.large_print):
            raise InputError(
                f"a .{self.format} file is plain text, and lists the words; choose a sheet or .html"
            )
        if self.font and self.format in PICTURES:
            self._fonts.width("", 1)

    def check_options(self, on_note: Tell) -> None:
        """Tell of those that were given, and can change nothing."""
        given = [f.name for f in fields(self) if getattr(self, f.name) != f.default]
        causes = {
            name: f"it is for {' or '.join(f'.{kind}' for kind in ONLY_FOR[name])}"
            for name in given
            if self.format not in ONLY_FOR.get(name, [self.format])
        }
        if self._is_bare:
            around = ["title", "paper", "large_print", "instructions"]
            causes |= dict.fromkeys(around, "a bare picture has only the letters")
        elif self.format == "pdf" and self.no_keys:
            causes["keys_per_page"] = "there are no keys"
        elif self.format == "pdf" and self.keys_only:
            around = ["instructions", "large_print", "subtitle", "author", "front"]
            causes |= dict.fromkeys(around, "there are only keys")
        for name in filter(causes.__contains__, given):
            on_note(f"--{name.replace('_', '-')} was not used: {causes[name]}")

    def check_clues(self, entries: Mapping[str, str], on_note: Tell) -> None:
        """Tell of clues that will not be shown, and of words that need one."""
        bare = [word for word, clue in entries.items() if not clue.strip()]
        if self.bank != "clues":
            if len(bare) < len(entries) and self._is_for_a_solver:
                on_note("the list has clues, which are left out; to show them, add --bank clues")
        elif len(bare) == len(entries):
            how = "add a column headed 'clue', or write each line as 'word: its clue'"
            raise InputError(f"the list has no clues; {how}")
        elif bare:
            on_note(f"no clue for {some_of(bare)}; the first letter is given instead")

    def of_grids(self, puzzles: Sequence[MadeGrid], on_note: Tell) -> list[bytes]:
        """The content of one PDF, or of a file for each puzzle."""
        self._require_room_for([rule for made in puzzles for rule in made.rule.also])
        wording = self._wording()
        is_strands = isinstance(puzzles[0], MadeStrands)
        titles = self._titles(
            "Strands" if is_strands else wording.language.say("Word search"), len(puzzles)
        )
        titled = list(zip(puzzles, titles, strict=True))
        if self.format == "html":
            from wordwalk.export.playable import word_search_file

            return [word_search_file(*pair, wording, self.large_print) for pair in titled]
        if is_strands and self.format == "json":
            return [as_saved_day(made, self.title or "").encode() for made in puzzles]
        if self.format not in PICTURES:
            return [WRITERS[self.format](*pair).encode() for pair in titled]
        from wordwalk.export.print.sheets import bare_grid, grid_sheet

        def pages(style: Style, key: bool) -> list[str]:
            if key and self.format == "pdf" and (self.keys_per_page or 1) > 1:
                return self._key_pages(list(zip(titles, puzzles, strict=True)), style, on_note)
            sheet = bare_grid if self._is_bare else grid_sheet
            return [sheet(*pair, style, key) for pair in Clock().counting(titled, "pages drawn")]

        return self._sheets(pages)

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

            return [board_file(*pair, words, self._wording(), self.large_print) for pair in titled]
        from wordwalk.export.print.sheets import bare_board, board_sheet

        sheet = bare_board if self._is_bare else board_sheet
        return self._sheets(lambda style, key: [sheet(*pair, style, key) for pair in titled])

    def of_book(self, puzzles: Sequence[tuple[str, MadeGrid]], on_note: Tell) -> list[bytes]:
        from wordwalk.export.print.book import book_pages, numbered

        cover = self._cover(self._wording().language.say("Word searches"))
        keys = 0 if self.no_keys else self.keys_per_page or BOOK_KEYS
        notes: list[str] = []  # A book that is refused is tried on other paper, and has none.

        def pages(style: Style) -> list[str]:
            if self.keys_only:
                return self._key_pages(numbered(puzzles), style, notes.append)
            return book_pages(puzzles, cover, style, keys, notes.append)

        content = self._printed(pages)
        for note in notes:
            on_note(note)
        return content

    def _key_pages(
        self, puzzles: Sequence[tuple[str, MadeGrid]], style: Style, on_note: Tell
    ) -> list[str]:
        from wordwalk.export.print.keys import key_pages
        from wordwalk.export.print.page import Page

        [title] = self._titles(style.wording.language.say("Keys"), 1)
        most = self.keys_per_page or BOOK_KEYS
        return [p.svg() for p in key_pages(puzzles, most, lambda _: Page(title, style), on_note)]

    def _wording(self) -> Wording:
        own = self.instructions and printed_text(self.instructions, "an instruction", LONGEST)
        return Wording(language_of(self.language), self.bank, own)

    def _cover(self, usual_title: str) -> Cover:
        front = "\n".join(
            printed_text(line, "each line of the front page", LONGEST)
            for line in self.front.strip().split("\n")
        )
        subtitle = printed_text(self.subtitle, "a subtitle")
        author = printed_text(self.author, "an author's name")
        return Cover(self._titles(usual_title, 1)[0], subtitle, author, front)

    @property
    def _is_bare(self) -> bool:
        return self.bare and self.format in ONLY_FOR["bare"]

    @property
    def _is_for_a_solver(self) -> bool:
        return self.format in FOR_A_SOLVER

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

    def _sheets(self, pages: Callable[[Style, bool], list[str]]) -> list[bytes]:
        """`pages` draws the puzzles, or their keys."""
        if self.format != "pdf":
            parts = [self.key]
        else:
            parts = [True] if self.keys_only else [False] if self.no_keys else [False, True]
        return self._printed(lambda style: [page for key in parts for page in pages(style, key)])

    def _printed(self, draw: Callable[[Style], list[str]]) -> list[bytes]:
        from wordwalk.export.drawing import printed
        from wordwalk.export.print.letters import TooLarge
        from wordwalk.export.print.page import LARGE_PRINT, Style

        smallest = LARGE_PRINT if self.large_print else 0
        style = Style(paper_size(self.paper), self._fonts, smallest, wording=self._wording())
        dpi = self.dpi or (BARE_DPI if self.bare else None)
        try:
            return printed(draw(style), self.format, self._fonts, dpi)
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
