"""Trying programs on a suite, several at a time."""

import os
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import count
from threading import Event

from wordwalk.clock import REPORT_INTERVAL, Clock
from wordwalk.errors import InputError
from wordwalk.grade.cases import Test
from wordwalk.grade.failures import Failure, failure_of, smallest, text_of
from wordwalk.grade.running import CannotRun, Run, Runner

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
    passed: int = 0
    unrun: int = 0
    groups: list[Group] = field(default_factory=list)
    bonus: bool | None = None
    """None where the specification has none."""
    problem: str | None = None
    """Why some tests, or all, were not run."""

    @property
    def failed(self) -> int:
        return self.unrun + sum(len(group.numbers) for group in self.groups)


class Grader:
    def __init__(self, tests: Sequence[Test], timeout: float, cores: int, shrinks: bool) -> None:
        if os.name != "posix":
            raise InputError("grading needs Linux or macOS; on Windows, use WSL")
        Clock(timeout)  # This refuses a bad timeout.
        self._tests, self._timeout, self._cores, self._shrinks = tests, timeout, cores, shrinks
        self._stop, self._counter, self._done = Event(), count(1), 0

    def grades(self, programs: Sequence[str]) -> Generator[Grade, None, None]:
        """In the order given. Closing this ends every program that is still running."""
        lanes, progress = -(-self._cores // len(programs)), Clock()
        with ThreadPoolExecutor(self._cores) as runs, ThreadPoolExecutor(self._cores) as graders:
            try:
                for future in [graders.submit(self._grade, p, runs, lanes) for p in programs]:
                    while not wait([future], REPORT_INTERVAL).done:
                        progress.report(self._done, len(programs) * len(self._tests), "tests")
                    yield future.result()
            finally:
                self._stop.set()
                graders.shutdown(cancel_futures=True)

    def _grade(self, program: str, runs: ThreadPoolExecutor, lanes: int) -> Grade:
        runner, grade = Runner(program, self._timeout, self._stop), Grade(program)
        failures: dict[int, Failure] = {}
        bonuses = []
        try:
            for number, run in enumerate(self._runs(runner, runs, lanes), 1):
                case = self._tests[number - 1].case
                if failure := failure_of(case, run):
                    failures[number] = failure
                grade.passed += not failure
                bonuses.append(case.earns_bonus("" if failure else text_of(run.out)))
                self._done = next(self._counter)
            grade.groups = self._grouped(failures, runner)
        except CannotRun as error:
            grade.problem = str(error)
            grade.groups = self._grouped(failures, None)
        grade.unrun = len(self._tests) - len(bonuses)
        for _ in range(grade.unrun):
            self._done = next(self._counter)
        if grade.unrun and not grade.problem:
            grade.problem = f"{MOST_TIMEOUTS} time-outs, so {grade.unrun} tests were not run"
        bonuses += [test.case.earns_bonus("") for test in self._tests[len(bonuses) :]]
        if telling := [earned for earned in bonuses if earned is not None]:
            grade.bonus = all(telling)
        return grade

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

    def _grouped(self, failures: dict[int, Failure], runner: Runner | None) -> list[Group]:
        alike: dict[object, list[int]] = {}
        broken = {failure.group for failure in failures.values()}
        for number, failure in failures.items():
            suspected = failure.kind, failure.fault.suspect
            alike.setdefault(suspected if suspected in broken else failure.group, []).append(number)
        groups = []
        for group, numbers in alike.items():
            own = [n for n in numbers if failures[n].group == group] or numbers
            least = min(own, key=lambda n: sum(map(len, failures[n].case.files.values())))
            example = smallest(failures[least], runner) if runner and self._shrinks else None
            groups.append(Group(numbers, example or failures[least], least))
        return groups
