"""New puzzles as files: sheets to print, or text that wordwalk reads back."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wordwalk.clock import Clock
from wordwalk.errors import InputError, quoted
from wordwalk.files import FileName, require_writable
from wordwalk.words.accents import without_accents
from wordwalk.words.spelling import bare_letters, one_sigma

if TYPE_CHECKING:
    from wordwalk.export.fonts import Fonts
    from wordwalk.make.made import Generated, WordSearch

PICTURES = ("pdf", "png", "svg")
PAPERS = ("a4", "letter")
GRID_FORMATS, BOARD_FORMATS = (*PICTURES, "txt", "csv", "json"), (*PICTURES, "txt")
OVER_THE_FEWEST = 3  # What par allows, as in the daily puzzle.


@dataclass(frozen=True)
class Handout:
    """How the puzzles are to be written."""

    format: str
    title: str | None = None
    paper: str = "a4"
    font: FileName | None = None
    key: bool = False
    """A picture shows the key. A PDF always has the keys, after the puzzles."""

    def __post_init__(self) -> None:
        """Refuse a bad title or font before any puzzle is made."""
        self._titles("", 1)
        if self.paper not in PAPERS:
            raise InputError(f"unknown paper {quoted(self.paper)}; choose {' or '.join(PAPERS)}")
        if self.font and self.format in PICTURES:
            from wordwalk.export.fonts import Fonts

            Fonts(self.font)

    def of_grids(self, puzzles: Sequence[WordSearch]) -> list[bytes]:
        """The content of one PDF, or of a file for each puzzle."""
        titles = self._titles("Word search", len(puzzles))
        if self.format not in PICTURES:
            write = {"txt": _grid_text, "csv": _grid_csv, "json": _grid_json}[self.format]
            return [write(*pair).encode() for pair in zip(puzzles, titles, strict=True)]
        from wordwalk.export.sheets import grid_sheet

        return self._pictures(
            len(puzzles),
            lambda n, fonts, key: grid_sheet(puzzles[n], titles[n], self.paper, fonts, key),
        )

    def of_boards(self, boards: Sequence[Generated]) -> list[bytes]:
        if self.format == "txt":
            return ["".join(side + "\n" for side in made.board.sides).encode() for made in boards]
        from wordwalk.export.layout import Walk
        from wordwalk.export.sheets import board_sheet

        titles = self._titles("Letter Boxed", len(boards))

        def sheet(n: int, fonts: Fonts, key: bool) -> str:
            board, answer = boards[n].board, boards[n].answer
            plain = without_accents(board.letters)
            walks = [Walk(word, one_sigma(plain(word))) for word in answer]
            par = len(answer) + OVER_THE_FEWEST
            return board_sheet(board, walks, par, titles[n], self.paper, fonts, key)

        return self._pictures(len(boards), sheet)

    def _titles(self, usual: str, number: int) -> list[str]:
        title = " ".join((self.title or "").split()) or usual
        if not title.isprintable() or len(title) > 300:
            raise InputError("a title is plain text of up to 300 characters")
        return [title] if number == 1 else [f"{title} {n}" for n in range(1, number + 1)]

    def _pictures(self, number: int, sheet: Callable[[int, Fonts, bool], str]) -> list[bytes]:
        from wordwalk.export.fonts import Fonts
        from wordwalk.export.printing import to_pdf, to_png

        fonts = Fonts(self.font)
        if self.format == "pdf":
            pages = [(n, key) for key in (False, True) for n in range(number)]
            drawn = [sheet(n, fonts, key) for n, key in Clock().counting(pages, "pages drawn")]
            return [to_pdf(drawn, fonts)]
        svgs = (sheet(n, fonts, self.key) for n in range(number))
        return [to_png(svg, fonts) if self.format == "png" else svg.encode() for svg in svgs]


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


def word_search_fields(made: WordSearch) -> dict[str, Any]:
    """What `--json` prints and a .json file holds. This is a released format."""
    places = zip(made.words, made.paths, strict=True)
    return {
        "rule": "straight" if made.rule.straight else "boggle",
        "moves": made.rule.moves,
        "wrap": made.rule.wrap,
        "seed": made.seed,
        "grid": ["".join(tile or "." for tile in row) for row in made.grid.rows],
        "words": made.words,
        "key": [{"word": word, "path": list(map(str, path))} for word, path in places],
    }


def _grid_text(puzzle: WordSearch, title: str, between: str = " ") -> str:
    rows = (between.join(tile or "." for tile in row) for row in puzzle.grid.rows)
    return "\n".join([f"Title: {title}", "", *rows, "", "Words:", *map(_listed, puzzle.words), ""])


def _grid_csv(puzzle: WordSearch, title: str) -> str:
    """The mark tells a spreadsheet the encoding. No cell begins as a formula does."""
    heading, _, rest = _grid_text(puzzle, title, ",").partition("\n")
    return '\ufeff"' + heading.replace('"', '""') + '"\n' + rest


def _grid_json(puzzle: WordSearch, title: str) -> str:
    return json.dumps({"title": title, **word_search_fields(puzzle)}, ensure_ascii=False) + "\n"


def _listed(phrase: str) -> str:
    """As typed, unless it could be read back as several entries, or as an instruction."""
    is_simple = re.fullmatch(r"\w[\w'’-]+( \w[\w'’.-]*){0,2}", phrase)
    return phrase if is_simple else "".join(bare_letters(phrase))
