"""The files of a folder, a zip or a tar archive. No archive is unpacked to the disk."""

import lzma
import os
import re
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from wordwalk.limits import MAX_FILE_BYTES, MAX_TAR_BYTES, MAX_TAR_FILES

FOLDER = "(folder)"  # Stands in each folder, so that an empty one is not lost.
SOURCE = re.compile(r"\.[ch]$", re.IGNORECASE)
ARCHIVE = re.compile(r"\.(zip|tgz|tar(\.(gz|bz2|xz))?)$", re.IGNORECASE)
DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
)
_OF_A_SITE = re.compile(r"_attempt_.*\.txt$|\.yml$")
_CLUTTER = re.compile(
    r"\._|\.(?!.*_(assignsubmission|attempt|\d+_\d+)_)|(__MACOSX|Thumbs\.db|desktop\.ini)$"
)
_UTF8_NAME = 0x800  # A zip's flag.


class TooLarge(Exception):
    """A submission or an archive is over a limit of size or of files."""


class Member(NamedTuple):
    """A file, or the mark of a folder."""

    path: PurePosixPath
    size: int = 0
    read: Callable[[], bytes] = bytes
    on_disk: Path | None = None

    @property
    def name(self) -> str:
        """The whole path, with its accents composed, since macOS stores them apart."""
        return unicodedata.normalize("NFC", str(self.path))


def on_disk(place: Path) -> Iterator[Member]:
    """Yield a folder's files, or a source and its headers. Links could lead to others' work."""
    if not place.is_dir():
        headers = place.parent.glob("*.h") if place.suffix.lower() == ".c" else ()
        yield from (_file(path, place.parent) for path in [place, *filter(Path.is_file, headers)])
    for folder, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        yield Member(PurePosixPath(Path(folder).relative_to(place), FOLDER))
        for path in (Path(folder, name) for name in sorted(names) if not is_clutter(name)):
            if path.is_file() and not path.is_symlink():
                yield _file(path, place)


def in_archive(file: str | IO[bytes], name: str, within: PurePosixPath) -> Iterator[Member]:
    """Yield an archive's files as if they lay in `within`. No path leads up or out of that."""
    is_tar = ARCHIVE.search(name) and not name.lower().endswith(".zip")
    for text, is_folder, size, read in _in_tar(file) if is_tar else _in_zip(file):
        parts = [part for part in re.split(r"[/\\]", text) if part.strip(".")]
        if parts and not any(map(is_clutter, parts)):
            yield Member(within.joinpath(*parts, FOLDER if is_folder else ""), size, read)


def is_clutter(name: str) -> bool:
    """Return whether a system or a tool left this file. A student's name may begin with a dot."""
    return bool(_CLUTTER.match(name))


def cause_of(error: Exception) -> str:
    """Say why an archive cannot be read."""
    cause = "it has a password" if "encrypted" in str(error) else "it is damaged"
    return getattr(error, "strerror", None) or cause


def _file(path: Path, top: Path) -> Member:
    return Member(PurePosixPath(path.relative_to(top)), path.stat().st_size, path.read_bytes, path)


Listed = Iterator[tuple[str, bool, int, Callable[[], bytes]]]


def _in_zip(file: str | IO[bytes]) -> Listed:
    archive = zipfile.ZipFile(file)
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & _UTF8_NAME:  # Course sites write UTF-8 without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        yield name, info.is_dir(), info.file_size, partial(archive.read, info)


def _in_tar(file: str | IO[bytes]) -> Listed:
    """List a tar archive. It is read in order, so files that may be needed are kept, packed."""
    with tarfile.open(file) if isinstance(file, str) else tarfile.open(fileobj=file) as archive:
        for count, info in enumerate(archive):
            if count >= MAX_TAR_FILES or info.offset_data + info.size > MAX_TAR_BYTES:
                raise TooLarge
            is_needed = any(kind.search(info.name) for kind in (SOURCE, ARCHIVE, _OF_A_SITE))
            is_kept = info.isfile() and is_needed and info.size <= MAX_FILE_BYTES
            content = archive.extractfile(info) if is_kept else None
            kept = zlib.compress(content.read() if content else b"", 1)
            if info.isfile() or info.isdir():
                yield info.name, info.isdir(), info.size, partial(zlib.decompress, kept)
        # tarfile stops in silence at a damaged header, and students after it would be lost.
        if archive.fileobj and archive.fileobj.read(MAX_FILE_BYTES).strip(b"\0"):
            raise tarfile.ReadError
