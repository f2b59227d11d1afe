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
    """Stop every clock during this block, as when loading a library. A limit is for searching."""
    before = now()
    try:
        yield
    finally:
        _seconds_off.set(monotonic() - before)


def now() -> float:
    """Return the time in seconds, less any that was spent `off_the_clock`."""
    return monotonic() - _seconds_off.get()


class Clock:
    """A time limit that a search checks as it goes. It also holds the search's progress."""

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
        """Raise OutOfTime if the limit has passed, and now and then report progress."""
        if (time := now()) > self._deadline:
            raise OutOfTime(f"the time limit of {self.timeout:g} s came before the result")
        if time > self._next_report:
            self._next_report = time + REPORT_INTERVAL
            if report := watcher.get():
                report(self)

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """Yield the items, and check the time after every few hundred."""
        for number, item in enumerate(items, 1):
            yield item
            if number % PACE == 0:
                self.check()

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """Yield the items, and check the time before each."""
        for item in items:
            self.check()
            yield item

    def counting(self, items: Sequence[T], noun: str) -> Iterator[T]:
        """Yield the items, and after each report how many are done."""
        for number, item in enumerate(items, 1):
            yield item
            self.report(number, len(items), noun)

    def report(self, done: int, total: int, noun: str) -> None:
        self.stage = f"{done} of {total} {noun}"
        self.done = done / total
        self.check()

    @contextmanager
    def at_most(self, seconds: float) -> Iterator[None]:
        """Leave the block quietly after `seconds`. Only the clock's own limit raises OutOfTime."""
        deadline = self._deadline
        self._deadline = min(deadline, now() + seconds)
        try:
            yield
        except OutOfTime:
            if self._deadline == deadline:
                raise
        finally:
            self._deadline = deadline
