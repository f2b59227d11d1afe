"""Students' work as it arrives: programs, sources, folders and zips, and whole classes of them.

A zip is never unpacked. Only its C files are read, into memory.
"""

import io
import os
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wordwalk.errors import CannotOpen, InputError, quoted
from wordwalk.grade.running import CannotRun
from wordwalk.limits import MAX_FILE_BYTES, MAX_SUBMITTED_FILES, MIB

DEEPEST, MOST_ZIPS = 3, 100  # Zips within zips, and in all.
_OVER_THE_LIMIT = (
    f"over the limit of {MAX_FILE_BYTES // MIB} MiB of sources and zips, "
    f"{MAX_SUBMITTED_FILES:,} files or {MOST_ZIPS} zips"
)
_FOLDER = "(folder)"  # Stands in each folder of a zip, so that an empty one is not lost.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


class Member(NamedTuple):
    """A file, or an empty folder."""

    path: PurePosixPath
    size: int
    read: Callable[[], bytes]
    on_disk: Path | None = None


@dataclass(frozen=True)
class Submission:
    name: str
    program: str | None = None
    """The path of one that needs no building."""
    members: Callable[[], Iterable[Member]] = tuple

    def sources(self) -> dict[PurePosixPath, tuple[bytes, Path | None]]:
        """Its .c and .h files, each with its content and perhaps its own place on the disk."""
        found, size = {}, 0
        waiting = [(iter(self.members()), 0)]
        for members, depth in waiting:
            for count, (path, own_size, read, on_disk) in enumerate(members):
                kind = path.suffix.lower()
                size += own_size * (kind in (".c", ".h", ".zip"))
                if size > MAX_FILE_BYTES or count >= MAX_SUBMITTED_FILES or waiting[MOST_ZIPS:]:
                    raise CannotRun(_OVER_THE_LIMIT)
                try:
                    if kind in (".c", ".h"):
                        found[path] = read(), on_disk
                    elif kind == ".zip" and depth < DEEPEST:
                        inside = _in_zip(zipfile.ZipFile(io.BytesIO(read())), path)
                        waiting.append((inside, depth + 1))
                except _ZIP_ERRORS as error:
                    cause = "it has a password" if "encrypted" in str(error) else "it is damaged"
                    cause = getattr(error, "strerror", None) or cause
                    raise CannotRun(f"{quoted(path.name)} cannot be read: {cause}") from None
        return found


def one_submission(path: str, name: str | None = None) -> Submission:
    """A file that is no source or zip is taken to be the program itself."""
    name, place = name or path, Path(path)
    if path and (place.is_dir() or (place.is_file() and place.suffix.lower() in (".c", ".zip"))):
        return Submission(name, None, partial(_on_disk, place))
    return Submission(name, path)


def class_of(path: str, on_note: Callable[[str], object]) -> list[Submission]:
    """Each entry of a folder or zip, in the order of their names."""
    if not os.path.exists(path):
        raise CannotOpen(f"{path}: no such file or folder")
    try:
        found = _class_in_folder(path) if os.path.isdir(path) else _class_in_zip(path, on_note)
    except _ZIP_ERRORS as error:
        cause = getattr(error, "strerror", None) or "a class is a folder or a zip"
        raise InputError(f"{path}: {cause}") from None
    if not found:
        raise InputError(f"{path}: there are no submissions in it")
    return sorted(found, key=lambda submission: (submission.name.casefold(), submission.name))


def _class_in_folder(folder: str) -> list[Submission]:
    found = []
    for entry in Path(folder).iterdir():
        if not _is_clutter(entry.name):
            submission = one_submission(str(entry), entry.name)
            is_runnable = not submission.program or os.access(entry, os.X_OK)
            found.append(submission if is_runnable else Submission(entry.name))
    return found


def _class_in_zip(path: str, on_note: Callable[[str], object]) -> list[Submission]:
    entries = _by_entry(_in_zip(zipfile.ZipFile(path), PurePosixPath()), 0)
    if len(entries) == 1:  # A folder that was zipped whole, unless the class has one student.
        [(folder, members)] = entries.items()
        inner = _by_entry(members, 1)
        is_work = (
            any(m.path.suffix.lower() in (".c", ".zip") for m in own) for own in inner.values()
        )
        if sum(is_work) > 1:
            on_note(f"{path}: took each entry of {quoted(folder)} for a student")
            entries = inner
    return [Submission(name, None, partial(iter, own)) for name, own in entries.items()]


def _by_entry(members: Iterable[Member], depth: int) -> dict[str, list[Member]]:
    entries = defaultdict(list)
    for member in members:
        if (parts := member.path.parts[depth:]) and parts[0] != _FOLDER:
            entries[parts[0]].append(member)
    return entries


def _on_disk(place: Path) -> Iterator[Member]:
    """Links are not followed: one could lead to another student's work."""
    if not place.is_dir():
        headers = place.parent.glob("*.h") if place.suffix.lower() == ".c" else ()
        yield from (_file(path, place.parent) for path in [place, *filter(Path.is_file, headers)])
    for folder, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for path in (Path(folder, name) for name in sorted(names) if not _is_clutter(name)):
            if path.is_file() and not path.is_symlink():
                yield _file(path, place)


def _file(path: Path, top: Path) -> Member:
    return Member(PurePosixPath(path.relative_to(top)), path.stat().st_size, path.read_bytes, path)


def _in_zip(archive: zipfile.ZipFile, within: PurePosixPath) -> Iterator[Member]:
    """No path leads up or out, whatever the zip says."""
    for info in archive.infolist():
        parts = [part for part in re.split(r"[/\\]", info.filename) if part.strip(".")]
        if parts and not any(map(_is_clutter, parts)):
            path = within.joinpath(*parts, *[_FOLDER] * info.is_dir())
            yield Member(path, info.file_size, partial(archive.read, info))


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")
