"""Text to a Letter Boxed puzzle."""

import re
from collections.abc import Iterable
from itertools import islice

from wordwalk.boxed.board import Board, InvalidBoard, Puzzle
from wordwalk.errors import quoted
from wordwalk.readers.nyt import is_nyt, parse_nyt
from wordwalk.readers.source import inline_text
from wordwalk.readers.text import Source, name_of, numbered_lines, read_content

_ENOUGH_LINES = 27  # With more sides than letters, the fault is among the first so many.


def read_puzzle(source: Source, words: Iterable[str] | None = None) -> Puzzle:
    """The puzzle in inline sides, a board file, NYT JSON or a saved NYT page; `-` reads stdin.

    Its word list is `words`, else the NYT puzzle's own, else the built-in one.
    """
    if (text := inline_text(source)) is not None:
        name = quoted(text)
    else:
        text, name = read_content(source), name_of(source)
        if is_nyt(text):
            return parse_nyt(text, name, words)
    board = parse_sides(text, name) if "\n" in text.strip() else _parse_inline(text, name)
    return Puzzle(board, words)


def parse_sides(text: str, name: str) -> Board:
    """The board with one side on each line."""
    lines = list(islice(numbered_lines(text), _ENOUGH_LINES))
    try:
        return Board("".join(line.split()) for _, line in lines)
    except InvalidBoard as error:
        where = name if error.side is None else f"{name}, line {lines[error.side][0]}"
        raise InvalidBoard(f"{where}: {error}") from None


def _parse_inline(text: str, name: str) -> Board:
    pieces = re.split("[-,/\u2013\u2014]", text)  # Word processors turn hyphens into dashes.
    sides = text.split() if len(pieces) == 1 else ["".join(piece.split()) for piece in pieces]
    if len(sides) == 1 and len(sides[0]) == 12:
        sides = re.findall("...", sides[0])
    try:
        return Board(filter(None, sides))
    except InvalidBoard as error:
        advice = "; give a file, or sides such as rok-edn-lci-wfa" if len(sides) < 3 else ""
        raise InvalidBoard(f"{name}: {error}{advice}") from None
