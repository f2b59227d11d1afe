"""A program's grade as JSON, as a row of a table, and as a report that a student can act on."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordwalk.errors import counted
from wordwalk.grade.cases import Test
from wordwalk.grade.failures import text_of
from wordwalk.grade.grader import Grade, Group
from wordwalk.grade.replay import shell_line, written_command, written_numbers
from wordwalk.grade.running import STDIN_FILE
from wordwalk.grade.submissions import Submission
from wordwalk.report.shapes import Shape

GRADE_FIELDS = [
    "program",
    "passed",
    "failed",
    "bonus",
    "problem",
    "broken",
    "mark",
    "notes",
    "student",
    "id",
    "late",
]
LONGEST_LINE = 2000  # To paste.
MOST_OUTPUT = 2000  # Characters that are kept of what came.
MOST_NAMES, MOST_LINES, MOST_COLUMNS = 4, 18, 70  # Of what a report shows.


@dataclass(frozen=True)
class GradeReport:
    specification: str
    seed: int
    tests: Sequence[Test]
    is_for_students: bool = False
    """If so, none of the grader's folders is shown, and commands work where the source lies."""

    def row(self, grade: Grade) -> list[object]:
        broken = "; ".join(f"{g.example.fault.rule} ({len(g.numbers)})" for g in grade.groups)
        facts = self._facts(grade) | {"broken": broken, "notes": "; ".join(self.notes(grade))}
        facts["late"] = "yes" if facts["late"] else None
        return [facts[name] for name in GRADE_FIELDS]

    def shape(self, grade: Grade) -> Shape:
        return self._facts(grade) | {
            "rules": [
                {"rule": rule, "earned": earned, "share": worth, "why": why or None}
                for rule, earned, worth, _, why in grade.shares
            ],
            "notes": self.notes(grade),
            "failures": [self._failure(grade, group) for group in grade.groups],
        }

    def _facts(self, grade: Grade) -> Shape:
        student = grade.submission.student
        return {
            "program": grade.submission.name,
            "passed": grade.passed,
            "failed": grade.failed,
            "bonus": None if grade.bonus_lacking is None else not grade.bonus_lacking,
            "problem": grade.problem,
            "mark": int(grade.mark) if grade.mark % 1 == 0 else grade.mark,
            "student": student.name,
            "id": student.id,
            "late": student.is_late,
        }

    def notes(self, grade: Grade) -> list[str]:
        """Return the remarks that cost no marks."""
        if grade.bonus_lacking and grade.mark:
            return [*grade.notes, f"no bonus: {grade.bonus_lacking}"]
        return grade.notes

    def _failure(self, grade: Grade, group: Group) -> Shape:
        case = group.example.case
        run = group.example.run
        built = grade.built
        assert built, "only a program that was built can fail a test"

        def shown(output: bytes) -> str:
            if self.is_for_students:  # A usage message or an assertion has the program's folder.
                folder = os.fsencode(os.path.dirname(os.path.abspath(built.path)).rstrip("/") + "/")
                output = output.replace(folder + b"source/", b"").replace(folder, b"./")
            return text_of(output[:MOST_OUTPUT])

        return {
            "rule": group.example.fault.rule,
            "kind": group.example.kind,
            "tests": [self.tests[number - 1].name for number in group.numbers],
            "arguments": list(case.arguments),
            "files": case.files,
            "expected": case.expected,
            "expected_status": case.status,
            "why": case.why,
            "output": shown(run.out),
            "error_output": shown(run.err),
            "status": None if run.over or run.status < 0 else run.status,
            "detail": group.example.fault.detail or None,
            "repeat": self._repeat(
                built.students_command if self.is_for_students else built.command, group
            ),
        }

    def _repeat(self, program: str, group: Group) -> str:
        """Return a shell line that repeats a failure. wordwalk itself writes a large input."""
        line = shell_line(group.example.case, program)
        number = len(line) > LONGEST_LINE and written_numbers(self.tests).get(group.example_from)
        if not number:
            return line
        write = f"wordwalk grade {self.specification} --seed {self.seed} --write-tests tests"
        command = written_command(group.example.case, number, "tests", program)
        return f'(cd "$(mktemp -d)" && {write} && {command})'

    def lines(self, grade: Grade) -> Iterator[str]:
        """Yield the whole report. It has the program's output, which a front end must escape."""
        yield from self.summary(grade)
        if grade.failed and grade.right_answers:
            yield ""
            for rule, earned, worth, _, why in grade.shares:
                yield f"  {earned:4g} of {worth:2}  {rule}: {why or 'kept'}"
        for group in grade.groups:
            yield ""
            yield from self.group_lines(grade, group)
        if grade.groups:
            yield ""

    def name_of(self, submission: Submission) -> str:
        is_a_path = self.is_for_students and not any(submission.student)
        return os.path.basename(os.path.abspath(submission.name)) if is_a_path else submission.name

    def summary(self, grade: Grade) -> Iterator[str]:
        total = grade.passed + grade.failed
        outcome = f"passed {grade.passed} of {total}" if grade.failed else f"passed all {total}"
        outcome += " tests"
        if flawed := grade.right_answers - grade.passed:
            outcome = f"the right answer in {grade.right_answers} of {total} tests"
            outcome += f", but {flawed} of those fail for another reason"
        if grade.problem:
            outcome += f" ({grade.problem})"
        yield f"{self.name_of(grade.submission)}: {outcome}"
        if grade.bonus_lacking is not None and grade.mark:
            earned = "not earned" if grade.bonus_lacking else "earned"
            yield f"  The bonus, a path from each starting cell: {earned}"
        yield f"  Mark: {grade.mark:g} of 100"
        yield from (f"  Note: {note}" for note in self.notes(grade))

    def group_lines(self, grade: Grade, group: Group) -> Iterator[str]:
        return _failure_lines(self._failure(grade, group))


def _failure_lines(failure: Shape) -> Iterator[str]:
    names = list(dict.fromkeys(failure["tests"]))[:MOST_NAMES]
    others = sum(name not in names for name in failure["tests"])
    if others:
        names.append(f"and {others} more")
    status = [] if failure["status"] is None else [f"with exit status {failure['status']}"]
    files = {
        "input" if name == STDIN_FILE else name: [_excerpt(text.replace("\r", ""))]
        for name, text in failure["files"].items()
    }
    came = failure["output"].removesuffix("\n")
    parts = {
        "tests": names,
        "arguments": [" ".join(failure["arguments"]) or "(none)"],
        **files,
        "expected": [f"{failure['expected']}, with exit status {failure['expected_status']}"],
        "because": [failure["why"]],
        "came": [*(_cut(came.expandtabs(4).split("\n")) if came else ["(nothing)"]), *status],
        "stderr": _cut(failure["error_output"].splitlines()[:3]),
        "so": [failure["detail"]] if failure["detail"] else [],
        "repeat": [failure["repeat"]],
    }
    yield f"  {failure['rule']}: {failure['kind']} in {counted(len(failure['tests']), 'test')}"
    for label, lines in parts.items():
        for number, line in enumerate(lines):
            yield f"    {'' if number else label:10}{line}".rstrip(" ")


def _excerpt(text: str) -> str:
    """Return a file's text on one line, with its size if it is cut."""
    lines = text.splitlines()
    if len(whole := " / ".join(lines)) <= 2 * MOST_COLUMNS:
        return whole or "(empty)"
    return (
        f"{whole[: MOST_COLUMNS // 2]}... ({counted(len(lines), 'line')}, "
        f"the longest of {max(map(len, lines)):,} characters)"
    )


def _cut(lines: list[str]) -> list[str]:
    shown = [f"{line[:MOST_COLUMNS]}..." if line[MOST_COLUMNS:] else line for line in lines]
    return [*shown[:MOST_LINES], "..."] if lines[MOST_LINES:] else shown
