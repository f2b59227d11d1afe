"""New puzzles as files: sheets to print, or text that wordwalk reads back."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from wordwalk.clock import Clock
from wordwalk.content.instructions import BANKS, Cover, Wording, clues_of
from wordwalk.content.language import LANGUAGES, language_of
from wordwalk.content.puzzles import MadeBoard, MadeGrid, MadeStrands, Titled
from wordwalk.content.text_formats import WRITERS, as_saved_day
from wordwalk.errors import InputError, Tell, some_of
from wordwalk.export.print.paper import USUAL_SIZES, paper_size
from wordwalk.files import FileName
from wordwalk.limits import MAX_MADE_SIDE
from wordwalk.options import Options, flag_of, option
from wordwalk.words.spelling import printed_text

if TYPE_CHECKING:
    from wordwalk.export.print.fonts import Fonts
    from wordwalk.export.print.page import Style

PICTURES = ("pdf", "png", "svg")
FOR_A_SOLVER = (*PICTURES, "html")
GRID_FORMATS = (*FOR_A_SOLVER, *WRITERS)
STRANDS_FORMATS = (*FOR_A_SOLVER, "json")
BOARD_FORMATS = (*FOR_A_SOLVER, "txt")
BOOK_KEYS = 4
LONGEST = 2000  # Characters, in the instructions or a paragraph of the front page.
BARE_DPI = 300
# Options that only some kinds of puzzle have.
OF_GRIDS = "bank", "keys_per_page"
OF_A_PICTURE = "key", "bare", "dpi"
OF_A_BOOK = "subtitle", "author", "front"


@dataclass(frozen=True, kw_only=True)
class Handout(Options):
    """How new puzzles are written. An option's `formats` are the only ones that it changes."""

    format: str = "pdf"
    title: str | None = option(None, "Print this title.", "TEXT", section="The sheet")
    bank: str = option(
        "words",
        "What a sheet lists. By default a word search lists its words, and Strands nothing.",
        choices=BANKS,
    )
    language: str = option(
        "en", "The language of all that is printed or played.", choices=LANGUAGES
    )
    instructions: str | None = option(
        None,
        "Print these in place of wordwalk's own, or '' for none.",
        "TEXT",
        formats=FOR_A_SOLVER,
    )
    paper: str = option("a4", "a4, letter, 6x9 in inches, or 148x210mm.", "SIZE")
    large_print: bool = option(False, "Use a bold grid, and type of 16 points or more; 12 in keys.")
    font: FileName | bytes | None = option(None, "Use this font for the letters it has.", "FILE")
    bare: bool = option(False, "Draw only the letters, in a .png or .svg.", formats=("png", "svg"))
    dpi: int | None = option(
        None,
        f"The resolution of a .png. Default 180, or {BARE_DPI} with --bare.",
        "N",
        within=(36, 2400),
        formats=("png",),
    )
    key: bool = option(
        False,
        "Draw the key, and not the puzzle, in a .png or .svg.",
        section="Keys",
        formats=("png", "svg"),
    )
    keys_only: bool = option(False, "Write a PDF of the keys alone.", formats=("pdf",))
    no_keys: bool = option(False, "Write a PDF without the keys.", formats=("pdf",))
    keys_per_page: int | None = option(
        None,
        f"How many keys share a page of a PDF. Default 1, or {BOOK_KEYS} in a book.",
        choices=(1, 2, 4, 6),
        formats=("pdf",),
    )
    subtitle: str = option("", "Print this under the title.", "TEXT", section="The title page")
    author: str = option("", "Print this author's name.", "NAME")
    front: str = option("", "Print this text on the page behind the title.", "FILE")

    def __post_init__(self) -> None:
        """Refuse a bad title or font before any puzzle is made."""
        super().__post_init__()
        self._cover("")
        self._wording()
        if self.keys_only and self.no_keys:
            raise InputError("choose the keys alone or no keys, but not both")
        paper_size(self.paper)
        if self.font and self.format in PICTURES:
            self._fonts.width("", 1)

    def check_options(self, given: Iterable[str], on_note: Tell) -> None:
        """Give a note for each of the `given` options that can change nothing in this format."""
        causes = {
            one.name: f"it is for {' or '.join(f'.{kind}' for kind in one.metadata['formats'])}"
            for one in self.offered()
            if self.format not in one.metadata.get("formats", [self.format])
        }
        if self._is_bare:
            around = ["title", "paper", "large_print", "instructions"]
            causes |= dict.fromkeys(around, "a bare picture has only the letters")
        elif self.format == "pdf" and self.no_keys:
            causes["keys_per_page"] = "there are no keys"
        elif self.format == "pdf" and self.keys_only:
            around = ["instructions", *OF_A_BOOK]
            causes |= dict.fromkeys(around, "there are only keys")
        for name in filter(causes.__contains__, given):
            on_note(f"{flag_of(name)} was not used: {causes[name]}")

    def largest_side(self, puzzles: Sequence[Titled], in_a_book: bool) -> int:
        """Return the rows of the largest grid that fits beside these titled puzzles' lists.

        Only large print sets a limit. It is the same for the keys, so that they are of these grids.
        """
        if not self.large_print or self._is_bare:
            return MAX_MADE_SIDE
        from wordwalk.export.print import book, layout, sheets

        if in_a_book:
            return layout.largest_side(book.sample_sheets(puzzles, self._style))
        [title] = self._titles("Word search", 1)
        return layout.largest_side([sheets.headed_sheet(p, title, self._style) for _, p in puzzles])

    @property
    def has_only_keys(self) -> bool:
        return self.keys_only if self.format == "pdf" else self.key

    def _check_clues(self, puzzles: Iterable[MadeGrid], on_note: Tell) -> None:
        """Give a note on clues that will not be shown, or on words that need one."""
        entries = {word: clue for made in puzzles for word, clue in clues_of(made).items()}
        bare = [word for word, clue in entries.items() if not clue.strip()]
        if self.bank != "clues":
            if len(bare) < len(entries) and self.format in FOR_A_SOLVER:
                on_note("the list has clues, which are left out; to show them, add --bank clues")
        elif len(bare) == len(entries):
            raise InputError(
                "the list has no clues; "
                "add a column headed 'clue', or write each line as 'word: its clue'"
            )
        elif bare:
            on_note(f"no clue for {some_of(bare)}; the first letter is given instead")

    def of_grids(self, puzzles: Sequence[MadeGrid], on_note: Tell) -> list[bytes]:
        """Return the bytes of one PDF of these word searches, or of a file for each."""
        self._check_clues(puzzles, on_note)
        wording = self._wording()
        is_strands = isinstance(puzzles[0], MadeStrands)
        self._require_room_for(puzzles[0].rule.also, is_strands or self.bank == "words")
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
        """Return the bytes of one PDF of these boards, or of a file for each.

        A game in HTML accepts these `words`.
        """
        self._require_room_for(boards[0].also)
        if self.format == "txt":
            return ["".join(side + "\n" for side in made.board.sides).encode() for made in boards]
        titled = list(zip(boards, self._titles("Letter Boxed", len(boards)), strict=True))
        if self.format == "html":
            from wordwalk.export.playable import board_file

            return [board_file(*pair, words, self._wording(), self.large_print) for pair in titled]
        from wordwalk.export.print.sheets import bare_board, board_sheet

        sheet = bare_board if self._is_bare else board_sheet
        return self._sheets(lambda style, key: [sheet(*pair, style, key) for pair in titled])

    def of_book(self, puzzles: Sequence[Titled], on_note: Tell) -> list[bytes]:
        """Return, as a list of one, the bytes of a PDF book of these titled puzzles."""
        from wordwalk.export.print.book import book_pages, numbered

        self._check_clues((made for _, made in puzzles), on_note)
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

    def _key_pages(self, puzzles: Sequence[Titled], style: Style, on_note: Tell) -> list[str]:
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
        return self.bare and self.format in ("png", "svg")

    def _require_room_for(self, house_rules: Sequence[object], has_words: bool = True) -> None:
        """Refuse what a file of plain text cannot hold."""
        if self.format in FOR_A_SOLVER:
            return
        if house_rules:
            raise InputError(
                f"a .{self.format} file cannot carry the house rule '{house_rules[0]}'; "
                "choose a sheet or .html"
            )
        if self.large_print or not has_words:
            raise InputError(
                f"a .{self.format} file is plain text, and lists the words; choose a sheet or .html"
            )

    @cached_property
    def _fonts(self) -> Fonts:
        from wordwalk.export.print.fonts import Fonts

        return Fonts(self.font)

    def _titles(self, usual: str, number: int) -> list[str]:
        title = printed_text(self.title or "", "a title") or usual
        return [title] if number == 1 else [f"{title} {n}" for n in range(1, number + 1)]

    def _sheets(self, pages: Callable[[Style, bool], list[str]]) -> list[bytes]:
        """Return the files of the puzzles, their keys or both. `pages` draws either."""
        is_both = self.format == "pdf" and not (self.keys_only or self.no_keys)
        parts = [False, True] if is_both else [self.has_only_keys]
        return self._printed(lambda style: [page for key in parts for page in pages(style, key)])

    @cached_property
    def _style(self) -> Style:
        from wordwalk.export.print.page import LARGE_PRINT, Style

        smallest = LARGE_PRINT if self.large_print else 0
        return Style(paper_size(self.paper), self._fonts, smallest, wording=self._wording())

    def _printed(self, draw: Callable[[Style], list[str]]) -> list[bytes]:
        from wordwalk.export.drawing import printed
        from wordwalk.export.print.letters import TooLarge

        style = self._style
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


def file_names(path: str, format: str, number: int) -> list[str]:
    """Return the names of the files for `number` puzzles. Only a PDF holds several."""
    stem, extension = os.path.splitext(path)
    names = [f"{stem}-{n:0{len(str(number))}}{extension}" for n in range(1, number + 1)]
    return [path] if number == 1 or format == "pdf" else names
