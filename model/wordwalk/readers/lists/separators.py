"""The marks that can part a list's cells, and the splitting of lines at one of them."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wordwalk.readers.files.cells import Row, plain_cell

Lines = list[tuple[int, str]]  # Each with its number.

_LATIN = "A-Za-zÀ-ɏḀ-ỿ"
_OTHER = rf"[^\W\d_{_LATIN}ʰ-˿ªº]"  # A letter of any other script.
# A mark inside quotation marks, brackets or HTML parts nothing.
_SHELTERED = re.compile(r'"[^"]*"|“[^“”]*”|\([^()]*\)|\[[^\[\]]*\]|</?[a-z][^<>]*>|&#?\w+;')


class Separator(NamedTuple):
    name: str
    pattern: str
    """A line has the separator if this is found in it. The last group, if any, is the mark."""
    delimiter: str = ""
    """The character between cells that are quoted as in CSV."""
    is_before_a_clue: bool = False
    """Only a line's first mark counts, since the clue may have more."""

    def is_in(self, line: str) -> bool:
        return re.search(self.pattern, _masked(line)) is not None

    def split(self, lines: Lines) -> Iterator[Row]:
        if not self.delimiter:
            for number, line in lines:
                yield Row(number, list(map(plain_cell, self.pieces(line))))
            return
        texts = (line + "\n" for _, line in lines)
        escape = None
        if self is BARS:
            texts = (text.lstrip().removeprefix("|") for text in texts)
            escape = "\\"
        reader = csv.reader(
            texts, delimiter=self.delimiter, skipinitialspace=True, escapechar=escape
        )
        start = 0
        with suppress(csv.Error):  # A cell of 128 KiB. The rows stop short, as `rows_of` notices.
            for cells in reader:
                yield Row(lines[start][0], list(map(plain_cell, cells)))
                start = reader.line_num

    def pieces(self, line: str) -> Iterator[str]:
        """Yield the texts between the marks of one line."""
        start = 0
        for found in re.finditer(self.pattern, _masked(line)) if self.pattern else ():
            yield line[start : found.start(found.lastindex or 0)]
            start = found.end(found.lastindex or 0)
            if self.is_before_a_clue:
                break
        yield line[start:]


NONE = Separator("line ends", "")
BARS = Separator("bars", r"^\s*\|", "|")
COLON = Separator("colons", r"(?:(?<!\d):(?!//)|:(?=\s)|：)(?=\s*\S)", is_before_a_clue=True)
DASH = Separator("dashes", r"(?<=\S)(\s+[-–=]+\s|\s*—)", is_before_a_clue=True)
TAB = Separator("tabs", r"\S *\t+ *\S", "\t")
COMMA = Separator("commas", r"(?<!\d),|,(?!\d)", ",")
SPACE = Separator("spaces", r"\S +\S", " ")
SCRIPT = Separator(
    "the change of script",
    # The C of `витамин C` is no word of its own.
    rf"^(?=[^{_LATIN}]*?{_OTHER})[^{_LATIN}]*(\s)(?=[{_LATIN}]\S|[aI] )"
    rf"|^(?=[\W\d]*[{_LATIN}])(?:(?!{_OTHER}).)*(\s)(?={_OTHER})",
    is_before_a_clue=True,
)
USUAL = (
    TAB,
    BARS,
    COLON,
    DASH,
    Separator("semicolons", ";", ";"),
    SCRIPT,
    COMMA,
    Separator("wide gaps", r"(?<=[^\s.:)*•-])\s{2,}(?=\S)"),
)
"""The separators that are tried, in order."""

_BY_NAME = {"tab": "\t", r"\t": "\t", "comma": ",", "semicolon": ";", "colon": ":", "pipe": "|"}


def separator_named(text: str) -> Separator:
    """Return the separator that a user or a file asks for: a mark, or a name such as `tab`."""
    mark = _BY_NAME.get(text.lower(), text)
    named = {" ": SPACE, "space": SPACE, "none": NONE, ":": COLON, ",": COMMA, "\t": TAB}
    delimiter = mark if len(mark) == 1 and mark not in '"\r\n' else ""
    return named.get(mark.lower()) or Separator(repr(mark), re.escape(mark), delimiter)


def _masked(line: str) -> str:
    return _SHELTERED.sub(lambda found: "_" * len(found[0]), line)
