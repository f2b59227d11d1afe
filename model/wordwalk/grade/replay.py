"""Tests for running without wordwalk: as the course's runner keeps them, or as a line to paste."""

import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from wordwalk.errors import InputError
from wordwalk.files import write_whole
from wordwalk.grade.cases import Case, Test
from wordwalk.grade.running import STDIN_FILE


def shell_line(case: Case, program: str) -> str:
    """Return a shell line that runs the command `program` on this case, in a new folder."""
    steps = ['cd "$(mktemp -d)"']
    for name, text in case.files.items():  # They hold only letters, digits and white space.
        steps.append(f"printf '{text.encode('unicode_escape').decode()}' > {name}")
    steps.append(" ".join([program, *case.arguments, "<", STDIN_FILE]))
    return f"({' && '.join(steps)})"


def written_numbers(tests: Sequence[Test]) -> dict[int, int]:
    """Number anew the tests that have one right output, since the course's runner skips none."""
    exact = [n for n, test in enumerate(tests, 1) if test.case.only_output is not None]
    return {number: written for written, number in enumerate(exact, 1)}


def write_tests(tests: Sequence[Test], folder: str, program: str) -> int:
    """Write the tests for the course's runner, and return how many. No file is overwritten."""
    name = os.path.basename(os.path.abspath(folder))
    numbers = written_numbers(tests)
    if not (folder and name and name.isprintable()):
        raise InputError(f"{folder!r} cannot be the folder of the tests; give a plain name")
    files = {
        Path(folder, file): text.encode()
        for number, written in numbers.items()
        for file, text in _course_files(tests[number - 1], written, name, program)
    }
    for path, content in files.items():
        if os.path.lexists(path) and not _holds(path, content):
            raise InputError(f"{path}: this would be overwritten; write to a new folder")
    with suppress(OSError):  # Then the writing fails, and says why.
        os.makedirs(folder)
    for path, content in files.items():
        write_whole(path, content)
    return len(numbers)


def written_command(case: Case, number: int, folder: str, program: str) -> str:
    """Return a shell line that runs the command `program` on a test, from the folder's parent."""
    if folder.startswith("-"):
        folder = f"./{folder}"

    def path(name: str) -> str:
        return shlex.quote(f"{folder}/{number}.{name}")

    return " ".join([program, *map(path, case.arguments), "<", path(STDIN_FILE)])


def _course_files(test: Test, number: int, folder: str, program: str) -> Iterator[tuple[str, str]]:
    case = test.case
    default = f"${{PROGRAM:-../solution/{program}}}"
    parts = {
        **case.files,
        "desc": f"{test.name}\n",
        "run": written_command(case, number, folder, default) + "\n",
        "out": case.only_output or "",
        "err": "",
        "rc": f"{case.status}\n",
    }
    return ((f"{number}.{name}", text) for name, text in parts.items())


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and os.access(path, os.R_OK) and path.read_bytes() == content
