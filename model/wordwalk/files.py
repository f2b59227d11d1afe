"""Reading a file within the size limit, and writing files whole or not at all."""

import errno
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from wordwalk.errors import CannotOpen, InputError, naming_the_file
from wordwalk.limits import MAX_FILE_BYTES, MIB
from wordwalk.signals import stopping_held

FileName = str | os.PathLike[str]


def read_whole(path: FileName) -> bytes:
    with naming_the_file(path):
        try:
            with open(path, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise CannotOpen((error.strerror or "cannot be read").lower()) from None
        except ValueError:
            raise CannotOpen("this is no file name") from None
        require_small(len(data))
    return data


def data_lines(path: Any) -> list[str]:
    """Return the lines of one of wordwalk's own data files, without comments and blank lines."""
    return re.findall(r"(?m)^[^#\n].*", path.read_text("utf-8"))


def require_small(size: int, when: str = "") -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"larger than the limit of {MAX_FILE_BYTES // MIB} MiB {when}".strip())


def require_writable(path: FileName) -> None:
    """Raise InputError if the path cannot be written. Call it before any long work."""
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):
        raise InputError(f"{os.fspath(path) or repr('')}: this names a folder; add a file name")
    if _is_stream(path):
        return
    with _writing(path):
        folder = os.path.dirname(target := os.path.realpath(path))
        os.stat(os.path.join(folder, ""))
        if not os.access(folder, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if os.path.exists(target):
            open(target, "ab").close()  # A rename alone would override a read-only file.


def format_of(path: FileName, formats: Sequence[str]) -> str:
    """Return the format that a file's extension names. It must be one of `formats`."""
    if not (extension := os.path.splitext(path)[1].lower()):
        require_writable(path)  # It may be a folder.
    if (format := "dot" if extension == ".gv" else extension[1:]) not in formats:
        raise InputError(f"{path}: unknown extension; use one of .{', .'.join(formats)}")
    return format


def write_whole(path: FileName, content: str | bytes) -> None:
    write_together({os.fspath(path): content.encode() if isinstance(content, str) else content})


def write_together(contents: Mapping[str, bytes]) -> None:
    """Write several files. None is replaced until all have been written beside their places."""
    from pathlib import Path  # Slow to load, and most commands write no file.

    for path in contents:
        require_writable(path)
    streams = list(filter(_is_stream, contents))
    for path in streams:
        # Appending keeps what is in a log that the shell has opened with >>.
        with _writing(path), open(path, "ab") as stream:
            stream.write(contents[path])
    targets = {path: Path(os.path.realpath(path)) for path in contents if path not in streams}
    drafts = {p: to.with_name(f".wordwalk-{os.urandom(6).hex()}.tmp") for p, to in targets.items()}
    with stopping_held():
        try:
            for path, draft in drafts.items():
                with _writing(path), draft.open("xb") as file:
                    file.write(contents[path])
                    file.flush()
                    os.fsync(file.fileno())
                    if targets[path].exists():
                        draft.chmod(targets[path].stat().st_mode)
            for path, draft in drafts.items():
                with _writing(path):
                    draft.replace(targets[path])
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)


@contextmanager
def _writing(path: FileName) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot write: {(error.strerror or 'failed').lower()}") from None


def _is_stream(path: FileName) -> bool:
    """Return whether the path names a pipe, a device or an open file, which cannot be replaced."""
    target = os.readlink(path) if os.path.islink(path) else ""
    is_open = any(re.match("/dev/(std|fd/)|/proc/", name) for name in (os.fspath(path), target))
    return is_open or (os.path.exists(path) and not os.path.isfile(path))
