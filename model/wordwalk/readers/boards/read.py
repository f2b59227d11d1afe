"""Text to a Letter Boxed puzzle."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from wordwalk.boxed.board import Board, InvalidBoard
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.errors import Tell, ignore, naming_the_file, quoted
from wordwalk.readers.boards.nyt import is_nyt, parse_nyt
from wordwalk.readers.files.source import inline_text, is_day
from wordwalk.readers.files.text import (
    DASHES,
    Source,
    loaded,
    numbered_lines,
    read_content,
)
from wordwalk.readers.pictures.picture import read_picture

Lines = Sequence[tuple[int, str]]

_ENOUGH_LINES = 100  # With more sides than letters, the fault is among the first so many.
_DAILY = 12  # Letters, on four sides.
_FILLER = "[\\s,;|+.\"'○●─-╿]"  # What may stand between the letters of a side.


def read_puzzle(
    source: Source, words: Iterable[str] | None = None, *, on_note: Tell | None = None
) -> Puzzle:
    """Read a puzzle from sides, a board file, or the Times' JSON or page. `-` is stdin.

    `today`, `yesterday` or a date fetches that day's NYT puzzle, unless it is kept already.
    Its word list is `words`, else the NYT puzzle's own, else the built-in one. `on_note` hears of
    any choice in the reading.

    >>> read_puzzle("ROK EDN LCI WFA").board.sides
    ('rok', 'edn', 'lci', 'wfa')
    """
    on_note = on_note or ignore
    if is_day(source):
        from wordwalk.readers.boards.daily import read_day

        return read_day(str(source), words, on_note)
    if (text := inline_text(source)) is not None:
        name = quoted(text)
    else:
        file = loaded(source)
        if (reading := read_picture(file, on_note)) and not reading.sides:
            raise InvalidBoard(f"{file.name}: this is a grid, and no Letter Boxed board; use find")
        text = "-".join(reading.sides) if reading else read_content(file, on_note)
        name = file.name
    with naming_the_file(name, on_note) as tell:
        if is_nyt(text):
            return parse_nyt(text, words)
        text = unicodedata.normalize("NFC", text)
        board = (_parse_lines if "\n" in text.strip() else _parse_inline)(text, tell)
    odd = [side for side in board.sides if len(side) != 3]
    if len(board.sides) == 4 and len(odd) == 1 and len(odd[0]) in (2, 4):  # It is likely mistyped.
        tell(
            f"it has {len(board.letters)} letters, and a daily board has {_DAILY}; "
            f"check the side {quoted(odd[0])}"
        )
    return Puzzle(board, words)


def parse_sides(text: str) -> Board:
    """Return the board in the course's format, which has one side on each line."""
    sides = [(number, "".join(line.split())) for number, line in _first_lines(text)]
    for number, side in sides:
        if stranger := re.search("[^A-Za-z]", side):
            raise InvalidBoard(f"line {number}: {quoted(stranger[0])} is not a letter from a to z")
    return _board(sides)


def _first_lines(text: str) -> Lines:
    return list(islice(numbered_lines(text), _ENOUGH_LINES))


def _board(sides: Lines) -> Board:
    try:
        return Board(side for _, side in sides)
    except InvalidBoard as error:
        if error.side is None:
            raise
        raise InvalidBoard(f"line {sides[error.side][0]}: {error}") from None


def _parse_lines(text: str, tell: Tell) -> Board:
    """Return the board in some lines, a side on each or drawn as a square."""
    lines = [(n, line) for n, line in _first_lines(text) if re.sub(f"{_FILLER}|[-=_]", "", line)]
    sides = [(n, re.sub(_FILLER, "", line)) for n, line in lines]
    if len(lines) == 1:
        return _parse_inline(lines[0][1], tell)
    if len(sides) < 4 or any(len(side) != 2 for _, side in sides[1:-1]):
        return _board(sides)
    # A letter of the left side and one of the right on each middle line: is it the square itself?
    (_, top), *middle, (_, bottom) = lines
    even = len(sides[0][1]) == len(sides[-1][1]) == len(middle)
    board = _board(sides)  # For a drawing too, this names the line of any fault.
    gap = min(_widest_gap(line) for _, line in middle)
    if gap > max(_widest_gap(top), _widest_gap(bottom)) + (not even) or (
        even and gap and middle[2:]
    ):
        left, right = ("".join(side[n] for _, side in sides[1:-1]) for n in (0, 1))
        board = Board([sides[0][1], right, sides[-1][1], left])
        tell(f"read as a drawing of the square, {board}")
    elif even and middle[2:]:
        tell(f"read as {len(sides)} sides; to draw the square, put spaces across its middle")
    return board


def _widest_gap(line: str) -> int:
    return max(map(len, re.findall(rf"(?<=\w){_FILLER}++(?=\w)", line[:400])), default=0)


def _parse_inline(text: str, tell: Tell) -> Board:
    """Return the board on one line. The strongest mark parts its sides."""
    marks = [f"[/{DASHES}]", "[;|]", ",", r"\s{2,}|\t", r"\s"]
    splits = [[re.sub(_FILLER, "", part) for part in re.split(mark, text)] for mark in marks]
    splits = [list(filter(None, sides)) for sides in splits]
    sides = next((sides for sides in splits if len(sides) > 2), max(splits, key=len))
    how = None
    letters = "".join(sides)
    if len(sides) == len(letters) > 4 and sides != splits[0]:
        how = f"read as {len(sides)} sides of one letter; put - between the sides"
    if len(letters) == _DAILY and (len(sides) == 1 or how):
        sides = re.findall("...", letters)
        how = how and f"read as {'-'.join(sides)}; put - between letters for twelve sides"
    try:
        board = Board(sides)
    except InvalidBoard as error:
        advice = "; give a file, or sides such as rok-edn-lci-wfa" if len(sides) < 3 else ""
        raise InvalidBoard(f"{error}{advice}") from None
    if how:
        tell(how)
    return board
