"""Any input as text, however it was saved."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from itertools import chain
from typing import NamedTuple, cast

from wordwalk.errors import CannotOpen, InputError, Tell, ignore
from wordwalk.files import read_whole, require_small
from wordwalk.limits import MAX_FILE_BYTES, MAX_LINE_BYTES, MIB
from wordwalk.readers.files.cells import INVISIBLE, Sheet


class Content(NamedTuple):
    """Input that is already at hand. Whatever it says, it is never taken for a file's name."""

    name: str
    data: bytes


Source = str | os.PathLike[str] | Content

STDIN = "-"
DASHES = "\\-\u2013\u2014"  # For a character class. Word processors turn hyphens into dashes.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]

_LETTER = re.compile(r"[^\W\d_]")


def name_of(source: Source) -> str:
    if isinstance(source, Content):
        return source.name
    return "standard input" if source == STDIN else os.fspath(source)


def loaded(source: Source) -> Content:
    """A file that can now be read again, though it may have been a pipe."""
    return Content(name_of(source), _read_bytes(source))


def is_pdf(data: bytes) -> bool:
    return re.match(rb"(?:\xef\xbb\xbf|\s){0,9}%PDF-", data) is not None


def is_picture(data: bytes) -> bool:
    """Or a PDF. Some of these kinds are known only so that they can be refused by name."""
    kinds = rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|\0...ftyp|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0"
    return is_pdf(data) or re.match(kinds, data, re.DOTALL) is not None


def read_text(source: Source) -> str:
    """The text of a file, a pipe or `-`, with each line ending in a plain newline."""
    return _as_text(_read_bytes(source), name_of(source), ignore)


def read_content(source: Source, on_note: Tell = ignore) -> str:
    """The same for a file that must not be empty, and may be gzipped, a workbook or a document."""
    return read_sheets(source, on_note)[0].text


def read_sheets(source: Source, on_note: Tell, every_tab: bool = False) -> list[Sheet]:
    """With the cells, where the file has any. Only `every_tab` of a workbook gives several."""
    name = name_of(source)
    data = _unzipped(_read_bytes(source), name)
    if data.startswith(b"{\\rtf") or is_picture(data):
        kind = "a document" if data.startswith((b"{", b"%")) else "a picture, a binary file"
        raise InputError(f"{name}: this is {kind}, and only text will do here")
    if not data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return [Sheet(require_content(_as_text(data, name, on_note), name))]
    from wordwalk.readers.files.office import office_sheets

    found = office_sheets(data, name, on_note, every_tab)
    sheets = [sheet._replace(text=_tidy(sheet.text)) for sheet in found]
    require_content("".join(sheet.text for sheet in sheets), name)
    return sheets


def stdin_lines() -> Iterator[str]:
    """The lines of standard input that are not blank, stripped, each as soon as it arrives."""
    pending = ""
    for text in _stdin_text():
        *lines, pending = (pending + _tidy(text)).split("\n")
        yield from map(_within_limit, filter(str.strip, lines))
        _within_limit(pending)
    yield from filter(None, [_within_limit(pending)])


def require_content(text: str, name: str) -> str:
    if not text or text.isspace():
        raise InputError(f"{name}: the file is empty")
    return text


def require_not_markup(text: str, name: str) -> None:
    if re.match(r"\s*<(!doctype|\?xml|html|head|body|table|div|svg|ul)\b", text, re.IGNORECASE):
        raise InputError(f"{name}: this is a web page or XML; copy its text into a plain file")


def has_letter(text: str) -> bool:
    return _LETTER.search(text) is not None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    return ((n, line) for n, line in enumerate(text.split("\n"), 1) if line and not line.isspace())


def _encoding_of(data: bytes) -> str:
    if data.isascii() and 0 not in data:  # Loading chardet would double the time of a solve.
        return "ascii"
    import chardet

    found = chardet.detect(
        data, include_encodings=ENCODINGS, compat_names=False, max_bytes=MAX_FILE_BYTES
    )
    return found["encoding"] or "utf-8"  # None if it has control characters, as an arrow key has.


def _as_text(data: bytes, name: str, on_note: Tell) -> str:
    encoding = _encoding_of(data)
    text = _tidy(data.decode(encoding, "replace"))
    if "\0" in text:
        raise InputError(f"{name}: this is a binary file, not text; save it as plain text")
    if encoding == "cp1252" and (first := re.search("[^\0-\x7f]", text)):
        where = f"{name}, line {text.count(chr(10), 0, first.start()) + 1}"
        sample = text[first.start() :][:4096]
        # Russian or Greek in a code page of its own would come out as nothing but accents.
        if len(re.findall("[^\0-\x7f]", sample)) > 5 + 2 * len(re.findall("[A-Za-z]", sample)):
            raise InputError(f"{where}: unknown encoding; save the file as UTF-8")
        on_note(f"{where}: not UTF-8, so read as Windows-1252")
    return text


def _tidy(text: str) -> str:
    if not text.isascii():
        text = INVISIBLE.sub("", text)
    if "\r" in text:  # One character is sought far faster than two.
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.


def _read_bytes(source: Source) -> bytes:
    if isinstance(source, Content):
        data = source.data
    else:
        data = _stdin().read(MAX_FILE_BYTES + 1) if source == STDIN else read_whole(source)
    require_small(len(data), name_of(source))
    return data


def _unzipped(data: bytes, name: str) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    import gzip
    import zlib

    try:
        data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name}: the gzip file is damaged or cut short") from None
    require_small(len(data), name)
    return data


def _stdin() -> BufferedIOBase:
    if sys.stdin is None:
        raise CannotOpen("standard input is closed")
    return cast(BufferedIOBase, sys.stdin.buffer)


def _stdin_chunks() -> Iterator[bytes]:
    total = 0
    while chunk := _stdin().read1(1 << 16):
        require_small(total := total + len(chunk), name_of(STDIN))
        yield chunk


def _stdin_text() -> Iterator[str]:
    """The first whole line that is not ASCII settles the encoding for the rest."""
    chunks, held = _stdin_chunks(), b""
    for chunk in chunks:
        held += chunk
        # With a zero byte it is UTF-16 or UTF-32, which takes more than one short line to tell.
        end = 0 if 0 in held else max(map(held.rfind, b"\r\n")) + 1
        if not end:  # Without a whole line, whole blocks will do.
            end = len(held) - len(held) % 4096
        if end:
            if (encoding := _encoding_of(held[:end])) != "ascii":
                break
            yield held[:end].decode()
            held = held[end:]
    else:
        encoding = _encoding_of(held)
    yield from codecs.iterdecode(chain([held], chunks), encoding, "replace")


def _within_limit(line: str) -> str:
    if len(line.encode()) > MAX_LINE_BYTES:
        limit = MAX_LINE_BYTES // MIB
        raise InputError(f"standard input: a line is longer than the limit of {limit} MiB")
    return line.strip()
