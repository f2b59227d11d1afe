"""A text file for each student, in a folder or in a zip for a course site's bulk upload."""

import io
import os
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from wordwalk.errors import InputError
from wordwalk.files import require_writable, write_together, write_whole
from wordwalk.grade.grader import Grade
from wordwalk.grade.submissions import Submission
from wordwalk.report.course_sites import plain_text
from wordwalk.report.grades import GradeReport
from wordwalk.words.spelling import is_spelled

LONGEST_NAME = 60  # Characters, which may take four bytes each.
HOW_TO_REPEAT = (
    "Each failure has the smallest input that was found to show it. A / stands for a line end.",
    "To see it yourself, paste its repeat line into a shell, in the folder that has your source.",
)


class Feedback:
    """The files to hand back. A place that cannot take them is refused before any marking."""

    def __init__(
        self,
        report: GradeReport,
        place: str,
        submissions: Sequence[Submission],
        whole_class: str | None,
    ) -> None:
        if whole_class and Path(place).resolve().is_relative_to(Path(whole_class).resolve()):
            raise InputError(f"{place}: this lies among the submissions; choose another place")
        self._report = replace(report, is_for_students=True)
        self._place = place
        self._is_zip = place.lower().endswith(".zip")
        self._names = list(self._distinct_names(submissions))
        paths = [place] if self._is_zip else [os.path.join(place, name) for name in self._names]
        for path in filter(os.path.lexists, paths):
            raise InputError(f"{path}: this exists, and feedback replaces no file; give a new name")
        with suppress(OSError):  # Then it is not writable, and the message says why.
            os.makedirs(os.path.dirname(paths[0]))
        require_writable(paths[0] if place else place)

    def write(self, grades: Iterable[Grade]) -> None:
        files = {}
        for name, grade in zip(self._names, grades, strict=True):
            lines = [*self._report.lines(grade), *(HOW_TO_REPEAT if grade.groups else ())]
            files[name] = f"{plain_text(lines)}\n".encode()
        if not self._is_zip:
            write_together({os.path.join(self._place, name): files[name] for name in files})
            return
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        write_whole(self._place, packed.getvalue())

    def _distinct_names(self, submissions: Sequence[Submission]) -> Iterator[str]:
        taken = {""}
        for submission in submissions:
            upload = submission.student.upload_name if self._is_zip else None
            stem = _file_stem(self._report.name_of(submission))
            names = chain([upload or "", f"{stem}.txt"], (f"{stem}-{n}.txt" for n in count(2)))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            yield name


def _file_stem(name: str) -> str:
    """Return a name with a hyphen for all but its letters, their vowel signs, and its digits."""
    stem = "-".join("".join(c if c in "._" or is_spelled(c) else " " for c in name).split())
    return stem[:LONGEST_NAME].strip(".-") or "student"
