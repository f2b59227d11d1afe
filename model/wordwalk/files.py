"""Writing a file whole or not at all."""

import os
import re
import shutil
from pathlib import Path

from wordwalk.errors import InputError

_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
_MOST_LINKS = 40


def write_whole(path: str | os.PathLike[str], content: str | bytes) -> None:
    require_file_name(path)
    data = content.encode() if isinstance(content, str) else content
    try:
        if (descriptor := _descriptor_named(path)) is not None:
            # Opening it again would empty a log that the shell is appending to.
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # A pipe or device cannot be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise InputError(f"{path}: cannot write: {(error.strerror or 'failed').lower()}") from None


def require_file_name(path: str | os.PathLike[str]) -> None:
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):
        raise InputError(f"{os.fspath(path) or repr('')}: this names a folder; add a file name")


def _descriptor_named(path: str | os.PathLike[str]) -> int | None:
    """The open file that a name such as /dev/stdout stands for, directly or through links."""
    name = os.path.abspath(path)
    for _ in range(_MOST_LINKS):
        if numbered := re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,9})", name):
            return int(numbered[1])
        if name in _STREAMS or not os.path.islink(name):
            break
        name = os.path.abspath(os.path.join(os.path.dirname(name), os.readlink(name)))
    return _STREAMS.get(name)


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".wordwalk-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # A rename alone would override a read-only file.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
