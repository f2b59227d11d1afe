"""Bytes to text, the same way for every input, however it was saved."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from io import BufferedIOBase
from typing import cast

from wordwalk.errors import InputError
from wordwalk.limits import MAX_FILE_BYTES, MAX_LINE_BYTES, MIB

Source = str | os.PathLike[str]

STDIN = "-"
_MARKS = [  # UTF-32's little-endian mark begins with UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
# Bytes that are not UTF-8 arrive as surrogates, and are then read as Windows-1252.
_WINDOWS_1252 = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")


class CannotOpen(InputError):
    """A file is missing, or is not something that can be read."""


def name_of(source: Source) -> str:
    return "standard input" if source == STDIN else os.fspath(source)


def read_text(source: Source) -> str:
    """The text of a file, a pipe or `-`, with each line ending in a plain newline."""
    name = name_of(source)
    try:
        if source == STDIN:
            data = _stdin().read(MAX_FILE_BYTES + 1)
        else:
            with open(source, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CannotOpen(f"{name}: {(error.strerror or 'cannot be read').lower()}") from None
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(name)
    text = _decoder(data).decode(data, final=True)
    if "\0" in text or len(_CONTROL.findall(text, 0, 4096)) > 2 + min(len(text), 4096) / 100:
        raise InputError(f"{name}: this is a binary file, not text; save it as plain text")
    return _tidy(text).rstrip("\x1a")  # DOS ends a file with Ctrl-Z.


def read_content(source: Source) -> str:
    """The text of a file that must not be empty."""
    text = read_text(source)
    if not text or text.isspace():
        raise InputError(f"{name_of(source)}: the file is empty")
    return text


def stdin_lines() -> Iterator[str]:
    """The lines of standard input that are not blank, stripped, each as soon as it arrives."""
    pending = ""
    for text in _stdin_text():
        *lines, pending = (pending + _tidy(text)).split("\n")
        yield from map(_within_limit, filter(str.strip, lines))
        _within_limit(pending)
    yield from filter(None, [_within_limit(pending.rstrip("\x1a"))])


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    return ((n, line) for n, line in enumerate(text.split("\n"), 1) if line and not line.isspace())


def _stdin() -> BufferedIOBase:
    if sys.stdin is None:
        raise CannotOpen("standard input is closed")
    return cast(BufferedIOBase, sys.stdin.buffer)


def _stdin_text() -> Iterator[str]:
    read = _stdin().read1
    chunk = read(1 << 16)
    if len(chunk) == 1:  # Too little to tell the encoding by, and not yet a line with a word.
        chunk += read(1 << 16)
    decoder, total = _decoder(chunk), 0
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


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), None)
    # Without a mark, UTF-16 gives itself away by zeros in every other byte.
    even, odd = start[0:400:2], start[1:400:2]
    for low, high, name in [(even, odd, "utf-16-le"), (odd, even, "utf-16-be")]:
        if not encoding and 0 not in low and high.count(0) > len(high) / 3:
            encoding = name
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    return codecs.getincrementaldecoder("utf-8")("surrogateescape")


def _tidy(text: str) -> str:
    if not text.isascii():
        text = re.sub("[\udc80-\udcff]", lambda byte: _WINDOWS_1252[ord(byte[0])], text)
        text = _INVISIBLE.sub("", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")
