"""A progress bar on standard error, for work that turns out to be long."""

import math
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wordwalk.clock import Clock, watcher

DELAY = 0.7  # Seconds before the bar appears.
WIDTH = 20


class _Bar:
    def __init__(self) -> None:
        self.showing = 0  # Characters on the screen.

    def draw(self, clock: Clock) -> None:
        sys.stdout.flush()  # Results that come slowly must not wait for a buffer to fill.
        if (elapsed := clock.elapsed) < DELAY or not sys.stderr.isatty():
            return
        if clock.done is None and math.isinf(clock.timeout):
            fill = (" " * (int(elapsed * 8) % (WIDTH - 2)) + "###").ljust(WIDTH)
        else:
            done = elapsed / clock.timeout if clock.done is None else clock.done
            fill = ("#" * int(WIDTH * min(done, 1))).ljust(WIDTH, "-")
        line = f"[{fill}] {elapsed:.0f} s  {clock.stage}"[: shutil.get_terminal_size().columns - 1]
        self._show(line)

    def clear(self) -> None:
        if self.showing:
            self._show("")

    def _show(self, line: str) -> None:
        sys.stderr.write(f"\r{line.ljust(self.showing)}\r")
        sys.stderr.flush()
        self.showing = len(line)


bar = _Bar()


@contextmanager
def showing_progress() -> Iterator[None]:
    token = watcher.set(bar.draw)
    try:
        yield
    finally:
        watcher.reset(token)
        bar.clear()
