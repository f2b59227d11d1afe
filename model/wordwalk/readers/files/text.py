"""Any input as text, however it was saved."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from itertools import chain
from typing import NamedTuple, cast

from wordwalk.errors import CannotOpen, InputError, Tell, ignore, naming_the_file, quoted
from wordwalk.files import read_whole, require_small
from wordwalk.limits import MAX_FILE_BYTES, MAX_LINE_BYTES, MIB
from wordwalk.readers.files.cells import INVISIBLE, Sheet


class Content(NamedTuple):
    """Input that is already at hand. Whatever it says, it is never taken for a file's name."""

    name: str
    data: bytes
    encoding: str = ""
    """The data's encoding, if it is known."""

    @classmethod
    def typed(cls, name: str, text: str) -> "Content":
        return cls(name, text.encode(), "utf-8")


Source = str | os.PathLike[str] | Content

STDIN = "-"
DASHES = "\\-\u2013\u2014"  # For a character class. Word processors turn hyphens into dashes.

_LETTER = re.compile(r"[^\W\d_]")
_WESTERN = ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def name_of(source: Source) -> str:
    if isinstance(source, Content):
        return source.name
    return "standard input" if source == STDIN else os.fspath(source)


def loaded(source: Source) -> Content:
    """Return a file's name and bytes, so that even a pipe can be read more than once."""
    if not isinstance(source, Content):
        data = _stdin().read(MAX_FILE_BYTES + 1) if source == STDIN else read_whole(source)
        source = Content(name_of(source), data)
    with naming_the_file(source.name):
        require_small(len(source.data))
    return source


def is_pdf(data: bytes) -> bool:
    return re.match(rb"(?:\xef\xbb\xbf|\s){0,9}%PDF-", data) is not None


def is_picture(data: bytes) -> bool:
    """Return whether this is a picture or a PDF. Some kinds are known only to be refused."""
    kinds = rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|\0...ftyp|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0"
    return is_pdf(data) or re.match(kinds, data, re.DOTALL) is not None


def read_text(source: Source) -> str:
    """Return the text of a file, a pipe or `-`, with each line ending in a plain newline."""
    name, data, encoding = loaded(source)
    with naming_the_file(name):
        return _as_text(data, encoding, ignore)


def read_content(source: Source, on_note: Tell = ignore) -> str:
    """Return the text of a puzzle's file, unpacking it if need be. An empty file is an error."""
    return read_sheets(source, on_note, is_a_puzzle=True)[0].text


def read_sheets(
    source: Source, on_note: Tell, every_tab: bool = False, is_a_puzzle: bool = False
) -> list[Sheet]:
    """Return a file's text and cells as one sheet, or with `every_tab` one for each tab."""
    name, data, encoding = loaded(source)
    with naming_the_file(name, on_note) as tell:
        if (data := _unzipped(data)).startswith(b"{\\rtf") or is_picture(data):
            kind = "a document" if data.startswith((b"{", b"%")) else "a picture, a binary file"
            raise InputError(f"this is {kind}, and only text will do here")
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            from wordwalk.readers.files.office import office_sheets

            sheets = [s._replace(text=_tidy(s.text)) for s in office_sheets(data, tell, every_tab)]
        else:
            # A grid's letters are in no language, so chardet cannot tell Latin code pages apart.
            if is_a_puzzle and not encoding and re.search(rb"[A-Za-z]\W?[\xc0-\xff]", data[:9999]):
                encoding = _encoding_of(data, _WESTERN)
            sheets = [Sheet(_as_text(data, encoding, tell))]
        require_content("".join(sheet.text for sheet in sheets))
    return sheets


def stdin_lines() -> Iterator[str]:
    """Yield each line of standard input that is not blank, stripped, as soon as it arrives."""
    chunks = _stdin_chunks()
    pending = ""
    first = next(chunks, b"")
    for text in codecs.iterdecode(chain([first], chunks), _encoding_of(first), "replace"):
        *lines, pending = (pending + _tidy(text)).split("\n")
        yield from map(_within_limit, filter(str.strip, lines))
        _within_limit(pending)
    yield from filter(None, [_within_limit(pending)])


def require_content(text: str) -> str:
    if not text or text.isspace():
        raise InputError("the file is empty")
    return text


def require_not_markup(text: str) -> None:
    if re.match(r"\s*<(!doctype|\?xml|html|head|body|table|div|svg|ul)\b", text, re.IGNORECASE):
        raise InputError("this is a web page or XML; copy its text into a plain file")


def has_letter(text: str) -> bool:
    return _LETTER.search(text) is not None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank, each with its number."""
    return ((n, line) for n, line in enumerate(text.split("\n"), 1) if line and not line.isspace())


def _encoding_of(data: bytes, among: list[str] | None = None) -> str:
    import chardet

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=MAX_FILE_BYTES,
        compat_names=False,
        include_encodings=among,
        exclude_encodings=["koi8-r", "koi8-u"],  # Windows' Russian capitals would be read as these.
    )["encoding"]
    # Later lines of standard input may have accents. An arrow key's control characters give None.
    return "utf-8" if found in ("ascii", None) else str(found)


def _as_text(data: bytes, encoding: str, on_note: Tell) -> str:
    encoding = encoding or _encoding_of(data)
    text = _tidy(data.decode(encoding, "replace"))
    if "\0" in text:
        raise InputError("this is a binary file, not text; save it as plain text")
    if not encoding.startswith("utf") and (word := re.search(r"\w{0,20}[^\0-\x7f]\w*", text)):
        on_note(
            f"not UTF-8, so read as {encoding}, which gives {quoted(word[0])}; "
            "if that is wrong, save the file as UTF-8"
        )
    return text


def _tidy(text: str) -> str:
    if not text.isascii():
        text = INVISIBLE.sub("", text)
    if "\r" in text:  # One character is sought far faster than two.
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.


def _unzipped(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    import gzip
    import zlib

    try:
        data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("the gzip file is damaged or cut short") from None
    require_small(len(data))
    return data


def _stdin() -> BufferedIOBase:
    if sys.stdin is None:
        raise CannotOpen("standard input is closed")
    return cast(BufferedIOBase, sys.stdin.buffer)


def _stdin_chunks() -> Iterator[bytes]:
    total = 0
    while chunk := _stdin().read1(1 << 16):
        with naming_the_file(name_of(STDIN)):
            require_small(total := total + len(chunk))
        yield chunk


def _within_limit(line: str) -> str:
    if len(line.encode()) > MAX_LINE_BYTES:
        limit = MAX_LINE_BYTES // MIB
        raise InputError(f"standard input: a line is longer than the limit of {limit} MiB")
    return line.strip()
