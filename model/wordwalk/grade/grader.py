"""Trying programs on a suite, several at a time."""

import os
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import chain, count, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from wordwalk.clock import REPORT_INTERVAL, Clock
from wordwalk.errors import InputError
from wordwalk.grade.building import Program, build
from wordwalk.grade.cases import Specification, Test
from wordwalk.grade.failures import Failure, Result, result_of, smallest, text_of
from wordwalk.grade.marking import Share, shares_earned
from wordwalk.grade.running import MOST_MEMORY, CannotRun, Run, Runner
from wordwalk.grade.site_exports import Student
from wordwalk.grade.submissions import Submission

MOST_TIMEOUTS = 3


@dataclass
class Group:
    """The tests that broke one rule in one way, by number, and the smallest input that does."""

    numbers: list[int]
    example: Failure
    example_from: int
    """The test that the example was made from."""


@dataclass
class Grade:
    program: str
    student: Student
    built: Program | None = None
    passed: int = 0
    unrun: int = 0
    groups: list[Group] = field(default_factory=list)
    shares: list[Share] = field(default_factory=list)
    bonus_lacking: str | None = None
    """Empty if the bonus is earned, and None where the specification has none."""
    problems: list[str] = field(default_factory=list)
    """Why it does not build as specified, or why tests were not run."""
    notes: list[str] = field(default_factory=list)

    @property
    def failed(self) -> int:
        return self.unrun + sum(len(group.numbers) for group in self.groups)

    @property
    def mark(self) -> float:
        return round(sum(share.earned for share in self.shares), 1)


class Grader:
    def __init__(
        self,
        specification: Specification,
        tests: Sequence[Test],
        timeout: float,
        cores: int,
        shrinks: bool,
        memory: int = MOST_MEMORY,
    ) -> None:
        if os.name != "posix":
            raise InputError("grading needs Linux or macOS; on Windows, use WSL")
        Clock(timeout)  # This refuses a bad timeout.
        self._specification, self._tests, self._timeout = specification, tests, timeout
        self._cores, self._shrinks, self._memory = cores, shrinks, memory
        self._stop, self._counter, self._done = Event(), count(1), 0

    def grades(self, submissions: Sequence[Submission]) -> Generator[Grade, None, None]:
        """In the order given. Closing this ends every program that is still running."""
        lanes, progress = -(-self._cores // len(submissions)), Clock()
        with ThreadPoolExecutor(self._cores) as runs, ThreadPoolExecutor(self._cores) as graders:
            try:
                for future in [graders.submit(self._grade, s, runs, lanes) for s in submissions]:
                    while not wait([future], REPORT_INTERVAL).done:
                        progress.report(self._done, len(submissions) * len(self._tests), "tests")
                    yield future.result()
            finally:
                self._stop.set()
                graders.shutdown(cancel_futures=True)

    def _grade(self, submission: Submission, runs: ThreadPoolExecutor, lanes: int) -> Grade:
        grade, results, outputs = (
            Grade(submission.name, submission.student),
            list[Result](),
            list[str](),
        )
        with TemporaryDirectory(prefix="wordwalk-", ignore_cleanup_errors=True) as folder:
            try:
                program = build(submission, self._specification, Path(folder), self._stop)
                grade.built, grade.notes = program, list(program.notes)
                grade.problems += filter(None, [program.problem])
                runner = Runner(program.path, self._timeout, self._stop, self._memory)
                for run in self._runs(runner, runs, lanes):
                    results.append(result := result_of(self._tests[len(results)].case, run))
                    outputs.append(text_of(run.out) if result.is_right else "")
                    self._done = next(self._counter)
                if unrun := len(self._tests) - len(results):
                    grade.problems.append(
                        f"{MOST_TIMEOUTS} time-outs, so {unrun} tests were not run"
                    )
                else:
                    grade.notes += self._specification.notes(runner, program.code)
                grade.groups = self._grouped(results, runner)
            except CannotRun as error:
                grade.problems.append(str(error))
                grade.groups = self._grouped(results, None)
        grade.passed = sum(not result.failure for result in results)
        grade.unrun = len(self._tests) - len(results)
        for _, case in self._tests[len(results) :]:
            results.append(Result(case, blamed=(case.rules[-1],)))
            self._done = next(self._counter)
        grade.shares = shares_earned(self._specification, results)
        grade.bonus_lacking = self._bonus_lacking(outputs)
        return grade

    def _bonus_lacking(self, right_outputs: list[str]) -> str | None:
        judged = zip(self._tests, chain(right_outputs, repeat("")), strict=False)
        causes = [(name, case.bonus_lacking(output)) for (name, case), output in judged]
        lacking = (f"in the test '{name}', {cause}" for name, cause in causes if cause)
        return next(lacking, "" if any(cause == "" for _, cause in causes) else None)

    def _runs(
        self, runner: Runner, runs: ThreadPoolExecutor, lanes: int
    ) -> Generator[Run, None, None]:
        """No more are under way than could still time out, so the cores do not sway the marks."""
        waiting, timeouts = deque(test.case for test in self._tests), 0
        under_way: deque[Future[Run]] = deque()
        while True:
            while waiting and len(under_way) < min(lanes, MOST_TIMEOUTS - timeouts):
                case = waiting.popleft()
                under_way.append(runs.submit(runner.run, case.arguments, case.files))
            if not under_way:
                return
            yield (run := under_way.popleft().result())
            timeouts += run.over == "time"

    def _grouped(self, results: list[Result], runner: Runner | None) -> list[Group]:
        failures = {n: result.failure for n, result in enumerate(results, 1) if result.failure}
        alike: dict[tuple[str, str], list[int]] = {}
        broken = {failure.group for failure in failures.values()}
        for number, failure in failures.items():
            suspected = ((failure.kind, rule) for rule in failure.fault.suspects)
            group = next(filter(broken.__contains__, suspected), failure.group)
            alike.setdefault(group, []).append(number)
        groups = []
        for name, numbers in alike.items():
            own = [n for n in numbers if failures[n].group == name] or numbers
            least = min(own, key=lambda n: sum(map(len, failures[n].case.files.values())))
            example = smallest(failures[least], runner) if runner and self._shrinks else None
            groups.append(Group(numbers, example or failures[least], least))
        return groups
