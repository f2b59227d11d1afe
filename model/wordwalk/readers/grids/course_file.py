"""The puzzle file of `wordsearch`: a size N, then N x N letters."""

import re
import unicodedata

from more_itertools import sliced

from wordwalk.errors import InputError, naming_the_file, quoted
from wordwalk.grid.grid import Grid, require_size
from wordwalk.readers.files.text import Source, name_of, numbered_lines, read_text, require_content
from wordwalk.words.spelling import split_letters


def read_square(source: Source) -> Grid:
    """Read the course's grid file. White space between its letters carries no meaning."""
    with naming_the_file(name_of(source)):
        return _square_in(require_content(read_text(source)))


def _square_in(text: str) -> Grid:
    head = re.match(r"\s*\+?([0-9]{1,18})", text)
    if not head or not (size := int(head[1])):
        line = next(numbered_lines(text))[0]
        raise InputError(f"line {line}: the file must begin with the grid's size, such as 5")
    require_size(size * size)
    letters: list[str] = []
    for number, line_text in numbered_lines(text.replace(head[0].strip(), " ", 1)):
        row = split_letters(unicodedata.normalize("NFC", "".join(line_text.split())))
        if stranger := next((tile for tile in dict.fromkeys(row) if not tile[0].isalpha()), None):
            raise InputError(f"line {number}: {quoted(stranger)} is not a letter")
        if len(letters) + len(row) > size * size:
            raise InputError(f"line {number}: more than {size} x {size} letters")
        letters += row
    if len(letters) < size * size:
        raise InputError(f"{size} x {size} needs {size * size} letters, not {len(letters)}")
    return Grid(sliced(letters, size))
