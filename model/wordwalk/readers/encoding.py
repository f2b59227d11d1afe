"""Telling how text was encoded."""

import codecs
import re
from contextlib import suppress

NOT_UTF8 = re.compile("[\udc80-\udcff]")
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


def decoder(start: bytes) -> codecs.IncrementalDecoder:
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), None)
    # Without a mark, UTF-16 gives itself away by zeros in every other byte.
    even, odd = start[0:400:2], start[1:400:2]
    for low, high, name in [(even, odd, "utf-16-le"), (odd, even, "utf-16-be")]:
        if not encoding and 0 not in low and high.count(0) > len(high) / 3:
            encoding = name
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    return codecs.getincrementaldecoder("utf-8")("surrogateescape")


def tidy(text: str) -> str:
    if not text.isascii():
        text = NOT_UTF8.sub(lambda byte: _WINDOWS_1252[ord(byte[0])], text)
        text = _INVISIBLE.sub("", text)
    if "\r" in text:  # One character is sought far faster than two.
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text


def decoded(data: bytes) -> str:
    return decoder(data).decode(data, final=True)


def is_binary(text: str) -> bool:
    return "\0" in text or len(_CONTROL.findall(text, 0, 4096)) > 2 + min(len(text), 4096) / 100


def unmarked_utf16(data: bytes) -> str | None:
    """Beyond Latin, UTF-16 has few zeros, but an alphabet's letters still share their high byte."""
    readings = []
    for encoding, high in [("utf-16-le", data[1:4000:2]), ("utf-16-be", data[0:4000:2])]:
        with suppress(UnicodeError):
            text = data.decode(encoding)
            is_likely = len(set(high)) <= 3 or "\n" in text[:2000] or "\r" in text[:2000]
            if is_likely and "".join(text[:2000].split()).isprintable():
                readings.append((len(set(high)), text))
    return min(readings)[1] if readings else None
