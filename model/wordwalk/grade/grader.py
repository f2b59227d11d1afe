"""Trying submissions on a suite of tests, several submissions at a time."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from more_itertools import first_true, map_reduce

from wordwalk.clock import REPORT_INTERVAL, Clock
from wordwalk.errors import InputError, some_of
from wordwalk.grade.building import Program, builders, require_compiler
from wordwalk.grade.cases import Specification, Test, size_of
from wordwalk.grade.failures import Failure, Result, result_of, smallest
from wordwalk.grade.marking import Share, shares_earned
from wordwalk.grade.running import CannotRun, Limits, Runner, scratch_folder
from wordwalk.grade.submissions import Submission
from wordwalk.limits import MIB

MOST_MAINS = 8  # Sources of one student that are marked.
FULL_TIMEOUTS = 2  # After so many, a program gets only several times what it has needed so far.
LEAST_SECONDS = 0.15
TIMES_SLOWEST = 5


@dataclass
class Group:
    """The tests that broke one rule in one way, by number, and the smallest input that does."""

    numbers: list[int]
    example: Failure
    example_from: int
    """The number of the test that the example was made from."""


@dataclass
class Grade:
    submission: Submission
    built: Program | None = None
    passed: int = 0
    failed: int = 0
    """Tests that were not run count here, but one that was excused for its size does not."""
    right_answers: int = 0
    """The tests that got the right answer, even if with a flaw that fails them."""
    groups: list[Group] = field(default_factory=list)
    shares: list[Share] = field(default_factory=list)
    bonus_lacking: str | None = None
    """Why the bonus is not earned. It is empty if it is, and None if the course has no bonus."""
    problem: str | None = None
    """Why the submission does not build as specified, or cannot be run."""
    notes: list[str] = field(default_factory=list)

    @property
    def mark(self) -> float:
        return round(sum(share.earned for share in self.shares), 1)


@dataclass
class Grader:
    specification: Specification
    tests: Sequence[Test]
    limits: Limits
    shrinks: bool = True
    """Whether to look for the smallest input that shows each failure."""
    _tests_run: int = 0

    def check(self, submissions: Sequence[Submission]) -> None:
        """Raise `InputError` if these submissions cannot be marked safely on this system."""
        if os.name != "posix":
            raise InputError("grading needs Linux or macOS; on Windows, use WSL")
        Clock(self.limits.timeout)  # This refuses a bad timeout.
        with Runner(os.devnull, [], self.limits):  # This refuses a system that cannot confine.
            if any(submission.program is None for submission in submissions):
                require_compiler(self.limits)

    def grades(self, submissions: Sequence[Submission], cores: int) -> Generator[Grade, None, None]:
        """Yield each submission's grade, in order. Closing this ends every running program."""
        progress = Clock()
        total = len(submissions) * len(self.tests)
        with ThreadPoolExecutor(cores) as pool:
            try:
                for number, future in enumerate([pool.submit(self._grade, s) for s in submissions]):
                    while not wait([future], REPORT_INTERVAL).done:
                        done = max(self._tests_run, number * len(self.tests))
                        progress.report(min(done, total), total, "tests")
                    yield future.result()
            finally:
                self.limits.stop.set()
                pool.shutdown(cancel_futures=True)

    def _grade(self, submission: Submission) -> Grade:
        """Mark each of the submission's sources that has `main`, and return the best grade."""
        try:
            mains = builders(submission, self.specification, self.limits)
        except CannotRun as error:
            return self._not_run(submission, error)
        grades = {}
        for name, build in islice(mains.items(), MOST_MAINS):
            with scratch_folder() as folder:
                grades[name] = self._try(submission, build, folder)
            if not grades[name].failed:
                break
        best = max(grades, key=lambda name: grades[name].mark)
        others = [
            f"{name} ({_outcome(grades[name]) if name in grades else 'not tried'})"
            for name in mains
            if name != best
        ]
        if others:
            grades[best].notes.insert(0, f"marked {best}, and not {some_of(others, str)}")
        return grades[best]

    def _try(self, submission: Submission, build: Callable[[Path], Program], folder: Path) -> Grade:
        try:
            program = build(folder)
            with Runner(program.path, program.own_files, self.limits) as runner:
                results = dict(self._results(runner))
                grade = self._graded(submission, results)
                grade.built = program
                grade.problem = program.problem
                if slow := [name for n, (name, _) in enumerate(self.tests, 1) if n not in results]:
                    grade.notes.append(
                        f"it ran out of time on {some_of(slow)}; speed is not judged"
                    )
                if grade.mark:
                    grade.notes += self.specification.notes(runner, program.code)
                for group in grade.groups if self.shrinks else ():
                    group.example = smallest(group.example, runner)
        except CannotRun as error:
            return self._not_run(submission, error)
        return grade

    def _results(self, runner: Runner) -> Iterator[tuple[int, Result]]:
        """Yield each test's number and result, but leave out a huge input that only took too long.

        A program that hangs is still tried on every test, but soon with a much shorter time limit.
        """
        timeouts = 0
        slowest = 0.0
        for number, (_, case) in enumerate(self.tests, 1):
            timeout = self.limits.timeout
            if timeouts >= FULL_TIMEOUTS:
                enough = LEAST_SECONDS + TIMES_SLOWEST * slowest + size_of(case) / MIB
                timeout = min(timeout, enough)
            run = runner.run(case.arguments, case.files, timeout)
            self._tests_run += 1
            if b"LeakSanitizer has encountered a fatal error" in run.err:
                raise CannotRun("its sanitizer cannot run confined; give the source instead")
            if run.over != "time":
                slowest = max(slowest, run.seconds)
            elif case.is_huge and not timeouts:
                continue
            else:
                timeouts += 1
            result = result_of(case, run)
            if not (result.is_right or run.over) and (other := case.second_chance):
                again = result_of(other, runner.run(other.arguments, other.files, timeout))
                result = again if again.is_right else result
            yield number, result

    def _not_run(self, submission: Submission, error: CannotRun) -> Grade:
        results = {n: Result(case, blamed=case.rules) for n, (_, case) in enumerate(self.tests, 1)}
        grade = self._graded(submission, results)
        grade.problem = str(error)
        return grade

    def _graded(self, submission: Submission, results: dict[int, Result]) -> Grade:
        passed = sum(result.is_right and not result.failure for result in results.values())
        return Grade(
            submission,
            passed=passed,
            failed=len(results) - passed,
            right_answers=sum(result.is_right for result in results.values()),
            groups=_grouped({n: r.failure for n, r in results.items() if r.failure}),
            shares=shares_earned(self.specification, results),
            bonus_lacking=self._bonus_lacking(results),
        )

    def _bonus_lacking(self, results: dict[int, Result]) -> str | None:
        verdict = None
        for number, result in results.items():
            if cause := result.case.bonus_lacking(result.right_output):
                return f"in the test '{self.tests[number - 1].name}', {cause}"
            if cause == "":
                verdict = ""
        return verdict


def _outcome(grade: Grade) -> str:
    return f"mark {grade.mark:g}" if grade.built else str(grade.problem)


def _grouped(failures: dict[int, Failure]) -> list[Group]:
    """Group failed tests by kind and rule. One that a plainer failure explains joins that group."""
    broken = {failure.group for failure in failures.values()}

    def group_of(number: int) -> tuple[str, str]:
        failure = failures[number]
        suspected = ((failure.kind, rule) for rule in failure.fault.suspects)
        return first_true(suspected, failure.group, broken.__contains__)

    groups = []
    for name, numbers in map_reduce(failures, group_of).items():
        own = [n for n in numbers if failures[n].group == name] or numbers
        least = min(own, key=lambda n: size_of(failures[n].case))
        groups.append(Group(numbers, failures[least], least))
    return groups
