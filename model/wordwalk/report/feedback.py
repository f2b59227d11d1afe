"""A text file for each student, fit to hand back."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count

from wordwalk.errors import InputError
from wordwalk.files import require_writable, write_together
from wordwalk.grade.grader import Grade
from wordwalk.report.course_sites import plain_text
from wordwalk.report.grades import GradeReport

LONGEST_NAME = 60  # Characters, which may take four bytes each.
HOW_TO_REPEAT = (
    "Each failure has the smallest input that was found to show it. A / stands for a line end.",
    "To see it yourself, paste its repeat line into a shell, in the folder that has your source.",
)


class Feedback:
    def __init__(self, report: GradeReport, folder: str, whole_class: str | None) -> None:
        """A folder that cannot be used is refused before any marking."""
        if whole_class and _is_within(folder, whole_class):
            raise InputError(f"{folder}: this lies among the submissions; choose another folder")
        with suppress(OSError):  # Then it is not writable, and the message says why.
            os.makedirs(folder)
        require_writable(os.path.join(folder or os.devnull, "feedback.txt"))
        self._report, self._folder = replace(report, is_for_students=True), folder
        self._files: dict[str, bytes] = {}
        self._taken: set[str] = set()

    def add(self, grade: Grade) -> None:
        lines = [*self._report.lines(grade), *(HOW_TO_REPEAT if grade.groups else ())]
        name = next(name for name in self._names(grade) if name.casefold() not in self._taken)
        self._taken.add(name.casefold())
        self._files[os.path.join(self._folder, name)] = f"{plain_text(lines)}\n".encode()

    def write(self) -> int:
        write_together(self._files)
        return len(self._files)

    def _names(self, grade: Grade) -> Iterator[str]:
        stem = re.sub(r"[^\w.]+", "-", self._report.name_of(grade))[:LONGEST_NAME].strip(".-")
        yield f"{stem or 'student'}.txt"
        yield from (f"{stem or 'student'}-{number}.txt" for number in count(2))


def _is_within(path: str, folder: str) -> bool:
    inner, outer = os.path.realpath(path), os.path.realpath(folder)
    return os.path.commonpath([inner, outer]) == outer
