"""Time limits and progress reports for long searches."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar

from wordwalk.errors import InputError, OutOfTime

T = TypeVar("T")

PACE = 200
DEFAULT_TIMEOUT = 10.0
REPORT_INTERVAL = 0.1

# Whoever shows progress sets this, and is then called with the clock now and then.
watcher: ContextVar[Callable[["Clock"], None] | None] = ContextVar("watcher", default=None)
_seconds_off: ContextVar[float] = ContextVar("seconds_off", default=0.0)


@contextmanager
def off_the_clock() -> Iterator[None]:
    """For loading libraries and data: a time limit is for searching."""
    before = now()
    try:
        yield
    finally:
        _seconds_off.set(monotonic() - before)


def now() -> float:
    """In seconds, without those that were off the clock."""
    return monotonic() - _seconds_off.get()


class Clock:
    """A deadline that searches check as they go, and what they say they are doing."""

    def __init__(self, timeout: float | None = None) -> None:
        if timeout is not None and not timeout > 0:
            raise InputError(f"the timeout must be more than 0 seconds, not {timeout:g}")
        self.timeout = math.inf if timeout is None else timeout
        self._started = now()
        self.stage = "searching"
        self.done: float | None = None  # From 0 to 1, where the search can tell.
        self.best_so_far: Callable[[], str] = str  # Asked only when progress is shown.
        self._deadline = self._started + self.timeout
        self._next_report = self._started + REPORT_INTERVAL

    @property
    def elapsed(self) -> float:
        return now() - self._started

    def check(self) -> None:
        if (time := now()) > self._deadline:
            raise OutOfTime(f"the time limit of {self.timeout:g} s came before the result")
        if time > self._next_report:
            self._next_report = time + REPORT_INTERVAL
            if report := watcher.get():
                report(self)

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a check now and then, for those that cost more to use than to find."""
        for number, item in enumerate(items, 1):
            yield item
            if number % PACE == 0:
                self.check()

    def counting(self, items: Sequence[T], noun: str) -> Iterator[T]:
        """The items, with a report of how many are done after each."""
        for number, item in enumerate(items, 1):
            yield item
            self.report(number, len(items), noun)

    def report(self, done: int, total: int, noun: str) -> None:
        self.stage, self.done = f"{done} of {total} {noun}", done / total
        self.check()

    @contextmanager
    def at_most(self, seconds: float) -> Iterator[None]:
        """Abandon the block after `seconds`; only the real deadline raises."""
        deadline = self._deadline
        self._deadline = min(deadline, now() + seconds)
        try:
            yield
        except OutOfTime:
            if self._deadline == deadline:
                raise
        finally:
            self._deadline = deadline
