"""Reading a file within the size limit, and writing files whole or not at all."""

import errno
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from wordwalk.errors import CannotOpen, InputError, quoted
from wordwalk.limits import MAX_FILE_BYTES, MIB
from wordwalk.signals import stopping_held

FileName = str | os.PathLike[str]

_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
_MOST_LINKS = 40


def read_whole(path: FileName) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CannotOpen(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None
    except ValueError:
        raise CannotOpen(f"{quoted(os.fspath(path))} is no file name") from None
    require_small(len(data), path)
    return data


def require_small(size: int, name: FileName) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_FILE_BYTES // MIB} MiB")


def require_writable(path: FileName) -> None:
    """Refuse now, before any long work, a name that could not be written after it."""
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


def write_whole(path: FileName, content: str | bytes) -> None:
    write_together({os.fspath(path): content.encode() if isinstance(content, str) else content})


def write_together(contents: Mapping[str, bytes]) -> None:
    """No file is replaced until all have been written beside their places."""
    from pathlib import Path  # Slow to load, and most commands write no file.

    for path in contents:
        require_writable(path)
    streams = list(filter(_is_stream, contents))
    for path in streams:
        # Opening /dev/stdout again would empty a log that the shell is appending to.
        descriptor = _descriptor_named(path)
        opened = path if descriptor is None else descriptor
        with _writing(path), open(opened, "wb", closefd=descriptor is None) as stream:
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
    """A pipe, a device or an open file, none of which can be replaced."""
    return _descriptor_named(path) is not None or (
        os.path.exists(path) and not os.path.isfile(path)
    )


def _descriptor_named(path: FileName) -> int | None:
    """The open file that a name such as /dev/stdout stands for, directly or through links."""
    name = os.path.abspath(path)
    for _ in range(_MOST_LINKS):
        if numbered := re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,9})", name):
            return int(numbered[1])
        if name in _STREAMS or not os.path.islink(name):
            break
        name = os.path.abspath(os.path.join(os.path.dirname(name), os.readlink(name)))
    return _STREAMS.get(name)
