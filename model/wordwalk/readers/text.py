"""Bytes to text, the same way for every input, however it was saved."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from io import BufferedIOBase, BytesIO
from typing import NamedTuple, cast

from wordwalk.errors import InputError, quoted
from wordwalk.limits import MAX_FILE_BYTES, MAX_LINE_BYTES, MIB
from wordwalk.readers import encoding


class Content(NamedTuple):
    """Input that is already at hand. Whatever it says, it is never taken for a file's name."""

    name: str
    data: bytes


Source = str | os.PathLike[str] | Content
Notes = Callable[[str], object] | None  # Told of each choice that a reader makes.

STDIN = "-"
DASHES = "\\-\u2013\u2014"  # For a character class. Word processors turn hyphens into dashes.
_LETTER = re.compile(r"[^\W\d_]")


class CannotOpen(InputError):
    """A file is missing, or is not something that can be read."""


def name_of(source: Source) -> str:
    if isinstance(source, Content):
        return source.name
    return "standard input" if source == STDIN else os.fspath(source)


def read_text(source: Source) -> str:
    """The text of a file, a pipe or `-`, with each line ending in a plain newline."""
    return _as_text(encoding.decoded(_read_bytes(source)), name_of(source))


def read_content(source: Source, on_note: Notes = None) -> str:
    """The same for a file that must not be empty, and may be compressed or oddly encoded."""
    name = name_of(source)
    data = _unzipped(_read_bytes(source), name)
    text = encoding.decoded(data)
    if encoding.is_binary(text):
        text = encoding.unmarked_utf16(data) or text
    if not text.isascii() and (first := encoding.NOT_UTF8.search(text)):
        where = f"{name}, line {text.count(chr(10), 0, first.start()) + 1}"
        sample = text[first.start() : first.start() + 4096]
        if len(encoding.NOT_UTF8.findall(sample)) > 5 + 2 * len(re.findall("[A-Za-z]", sample)):
            _as_text(text, name)
            raise InputError(f"{where}: unknown encoding; save the file as UTF-8")
        if on_note and not encoding.is_binary(text):
            on_note(f"{where}: not UTF-8, so read as Windows-1252")
    if text.startswith(("{\\rtf", "%PDF")):
        raise InputError(f"{name}: this is a document, not text; save it as plain text")
    return require_content(_as_text(text, name), name)


def require_content(text: str, name: str) -> str:
    if not text or text.isspace():
        raise InputError(f"{name}: the file is empty")
    return text


def require_not_markup(text: str, name: str) -> None:
    if re.match(r"\s*<(!doctype|\?xml|html|head|body|table|div|svg|ul)\b", text, re.IGNORECASE):
        raise InputError(f"{name}: this is a web page or XML; copy its text into a plain file")


def has_letter(text: str) -> bool:
    return _LETTER.search(text) is not None


def stdin_lines() -> Iterator[str]:
    """The lines of standard input that are not blank, stripped, each as soon as it arrives."""
    pending = ""
    for text in _stdin_text():
        *lines, pending = (pending + encoding.tidy(text)).split("\n")
        yield from map(_within_limit, filter(str.strip, lines))
        _within_limit(pending)
    yield from filter(None, [_within_limit(pending.rstrip("\x1a"))])


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    return ((n, line) for n, line in enumerate(text.split("\n"), 1) if line and not line.isspace())


def _read_bytes(source: Source) -> bytes:
    name = name_of(source)
    try:
        if isinstance(source, Content):
            data = source.data
        elif source == STDIN:
            data = _stdin().read(MAX_FILE_BYTES + 1)
        else:
            with open(source, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CannotOpen(f"{name}: {(error.strerror or 'cannot be read').lower()}") from None
    except ValueError:
        raise CannotOpen(f"{quoted(name)} is no file name") from None
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(name)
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
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(name)
    return data


def _as_text(text: str, name: str) -> str:
    if encoding.is_binary(text):
        raise InputError(f"{name}: this is a binary file, not text; save it as plain text")
    return encoding.tidy(text).rstrip("\x1a")  # DOS ends a file with Ctrl-Z.


def _stdin() -> BufferedIOBase:
    if sys.stdin is None:
        raise CannotOpen("standard input is closed")
    return cast(BufferedIOBase, sys.stdin.buffer)


def _stdin_text() -> Iterator[str]:
    read = _stdin().read1
    chunk = read(1 << 16)
    if len(chunk) == 1:  # Too little to tell the encoding by, and not yet a line with a word.
        chunk += read(1 << 16)
    decoder, total = encoding.decoder(chunk), 0
    while chunk:
        if (total := total + len(chunk)) > MAX_FILE_BYTES:
            raise _too_large(name_of(STDIN))
        yield decoder.decode(chunk)
        chunk = read(1 << 16)
    yield decoder.decode(b"", final=True)


def _within_limit(line: str) -> str:
    if len(line.encode()) > MAX_LINE_BYTES:
        limit = MAX_LINE_BYTES // MIB
        raise InputError(f"standard input: a line is longer than the limit of {limit} MiB")
    return line.strip()


def _too_large(name: str) -> InputError:
    return InputError(f"{name}: larger than the limit of {MAX_FILE_BYTES // MIB} MiB")
