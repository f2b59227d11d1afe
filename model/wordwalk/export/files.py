"""Writing a file whole or not at all."""

import os
import shutil
from pathlib import Path

from wordwalk.errors import InputError


def write_whole(path: str | os.PathLike[str], text: str) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(text.encode())  # A pipe or device cannot be replaced.
        else:
            _replace(Path(os.path.realpath(path)), text.encode())
    except OSError as error:
        raise InputError(f"{path}: cannot write: {(error.strerror or 'failed').lower()}") from None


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
