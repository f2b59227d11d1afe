"""Students' work as it arrives: programs, sources, folders and archives, and whole classes."""

import io
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from more_itertools import map_reduce

from wordwalk.errors import CannotOpen, InputError, Tell, counted, notes_on, quoted, some_of
from wordwalk.grade.members import (
    ARCHIVE,
    DAMAGE,
    FOLDER,
    SOURCE,
    Member,
    TooLarge,
    cause_of,
    in_archive,
    is_clutter,
    on_disk,
)
from wordwalk.grade.running import CannotRun
from wordwalk.grade.site_exports import Student, site_export
from wordwalk.limits import MAX_FILE_BYTES, MAX_SUBMITTED_FILES, MAX_TAR_BYTES, MAX_TAR_FILES, MIB

DEEPEST, MOST_ARCHIVES = 3, 100  # Archives within archives, and in all.
_OVER_THE_LIMIT = (
    f"over the limit of {MAX_FILE_BYTES // MIB} MiB of sources and archives, "
    f"{MAX_SUBMITTED_FILES:,} files or {MOST_ARCHIVES} archives"
)


Sources = dict[PurePosixPath, tuple[bytes, Path | None]]


@dataclass(frozen=True)
class Submission:
    name: str
    program: str | None = None
    """The path of the program, if the submission needs no building."""
    members: Callable[[], Iterable[Member]] = tuple
    student: Student = Student()  # noqa: RUF009

    def sources(self) -> Sources:
        """Return the .c and .h files, each with its content and any place on the disk."""
        found = {}
        size = 0
        waiting = [("", iter(self.members()), 0)]
        try:
            for archive, members, depth in waiting:
                name = archive
                for count, (path, own_size, read, place) in enumerate(members):
                    is_source = SOURCE.search(path.name)
                    is_archive = ARCHIVE.search(path.name)
                    size += own_size if is_source or is_archive else 0
                    is_many = count >= MAX_SUBMITTED_FILES or len(waiting) > MOST_ARCHIVES
                    if size > MAX_FILE_BYTES or is_many:
                        raise TooLarge
                    name = path.name
                    if is_source:
                        found[path] = read(), place
                    elif is_archive and depth < DEEPEST:
                        waiting.append(
                            (name, in_archive(io.BytesIO(read()), name, path), depth + 1)
                        )
                    name = archive
        except TooLarge:
            raise CannotRun(_OVER_THE_LIMIT) from None
        except DAMAGE as error:
            raise CannotRun(f"{quoted(name)} cannot be read: {cause_of(error)}") from None
        return found


def one_submission(path: str) -> Submission:
    """Return the work at a path. A file that is no source or archive is the program itself."""
    place = Path(path)
    if path and (place.is_dir() or (place.is_file() and _is_work(place.name))):
        return Submission(path, None, partial(on_disk, place))
    return Submission(path, path)


def class_of(path: str, on_note: Tell) -> list[Submission]:
    """Return each student of a course site's export, or else each entry, in order of name."""
    if not os.path.exists(path):
        raise CannotOpen(f"{path}: no such file or folder")
    tell = notes_on(path, on_note)
    is_folder = os.path.isdir(path)
    try:
        members = list(
            on_disk(Path(path)) if is_folder else in_archive(path, path, PurePosixPath())
        )
        found = _of_a_site(members, tell) or (
            _class_in_folder(path) if is_folder else _class_in_archive(members, tell)
        )
    except TooLarge:
        raise InputError(
            f"{path}: over the limit of {MAX_TAR_BYTES // MIB:,} MiB or {MAX_TAR_FILES:,} files; "
            "give it unpacked"
        ) from None
    except DAMAGE as error:
        is_known = is_folder or ARCHIVE.search(path)
        cause = cause_of(error) if is_known else "a class is a folder or a zip, or a .tar.gz"
        raise InputError(f"{path}: {cause}") from None
    if not found:
        raise InputError(f"{path}: there are no submissions in it")
    return sorted(found, key=lambda submission: (submission.name.casefold(), submission.name))


def _of_a_site(members: list[Member], tell: Tell, depth: int = 0) -> list[Submission]:
    """Return the students of a site's export, which may lie in a folder, or else nothing."""
    members = [member for member in members if member.path.parts != (FOLDER,)]
    if export := site_export(members, tell):
        tell(f"an export of {export.site}, with {counted(len(export.work), 'student')}")
        if others := _as_submissions(_by_entry(export.others, 0)):
            names = some_of(other.name for other in others)
            tell(f"{names}: not named as {export.site} does, so marked apart")
        return [
            *(Submission(name, None, partial(iter, own), who) for name, who, own in export.work),
            *others,
        ]
    is_one_folder = len(_by_entry(members, 0)) == 1 and all(m.path.parts[1:] for m in members)
    if is_one_folder and depth < DEEPEST:
        inner = [m._replace(path=PurePosixPath(*m.path.parts[1:])) for m in members]
        return _of_a_site(inner, tell, depth + 1)
    return []


def _class_in_folder(folder: str) -> list[Submission]:
    found = []
    for entry in Path(folder).iterdir():
        if not is_clutter(entry.name):
            work = one_submission(str(entry))
            program = work.program if os.access(entry, os.X_OK) else None
            found.append(Submission(entry.name, program, work.members, Student(entry.name)))
    return found


def _class_in_archive(members: list[Member], tell: Tell) -> list[Submission]:
    entries = _by_entry(members, 0)
    if len(entries) == 1:  # A folder that was packed whole, unless the class has one student.
        [folder] = entries
        inner = _by_entry(members, 1)
        if sum(any(_is_work(m.path.name) for m in own) for own in inner.values()) > 1:
            tell(f"took each entry of {quoted(folder)} for a student")
            entries = inner
    return _as_submissions(entries)


def _as_submissions(entries: dict[str, list[Member]]) -> list[Submission]:
    return [Submission(n, None, partial(iter, own), Student(n)) for n, own in entries.items()]


def _by_entry(members: Iterable[Member], depth: int) -> dict[str, list[Member]]:
    within = (m for m in members if m.path.parts[depth:][:1] not in ((), (FOLDER,)))
    return map_reduce(within, lambda member: member.path.parts[depth])


def _is_work(name: str) -> bool:
    return name.lower().endswith(".c") or bool(ARCHIVE.search(name))
