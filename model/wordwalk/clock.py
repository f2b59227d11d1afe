"""Time limits and progress reports for long searches."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

from wordwalk.errors import InputError, OutOfTime

DEFAULT_TIMEOUT = 10.0
REPORT_INTERVAL = 0.1

# Whoever shows progress sets this, and is then called with the clock now and then.
watcher: ContextVar[Callable[["Clock"], None] | None] = ContextVar("watcher", default=None)


class Clock:
    """A deadline that searches check as they go, and what they say they are doing."""

    def __init__(self, timeout: float | None = None) -> None:
        if timeout is not None and not timeout > 0:
            raise InputError(f"the timeout must be more than 0 seconds, not {timeout:g}")
        self.timeout = math.inf if timeout is None else timeout
        self.started = monotonic()
        self.stage = "searching"
        self.done: float | None = None  # From 0 to 1, where the search can tell.
        self._deadline = self.started + self.timeout
        self._next_report = self.started + REPORT_INTERVAL

    def check(self) -> None:
        if (now := monotonic()) > self._deadline:
            raise OutOfTime(f"the time limit of {self.timeout:g} s came before the result")
        if now > self._next_report:
            self._next_report = now + REPORT_INTERVAL
            if report := watcher.get():
                report(self)

    @contextmanager
    def at_most(self, seconds: float) -> Iterator[None]:
        """Abandon the block after `seconds`; only the real deadline raises."""
        deadline = self._deadline
        self._deadline = min(deadline, monotonic() + seconds)
        try:
            yield
        except OutOfTime:
            if self._deadline == deadline:
                raise
        finally:
            self._deadline = deadline
