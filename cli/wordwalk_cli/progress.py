"""A progress bar on standard error, for work that turns out to be long."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from wordwalk.clock import Clock, watcher

DELAY = 0.7  # Seconds before the bar appears.
WIDTH = 20
UP = "\x1b[A"


def columns() -> int:
    import shutil  # Slow to load, and only a terminal needs it.

    return shutil.get_terminal_size().columns


class _Bar:
    def __init__(self) -> None:
        self.showing: list[str] = []

    def draw(self, clock: Clock) -> None:
        sys.stdout.flush()  # Results that come slowly must not wait for a buffer to fill.
        if (elapsed := clock.elapsed) < DELAY or not sys.stderr.isatty():
            return
        if clock.done is None and math.isinf(clock.timeout):
            fill = (" " * (int(elapsed * 8) % (WIDTH - 2)) + "###").ljust(WIDTH)
        else:
            done = elapsed / clock.timeout if clock.done is None else clock.done
            fill = ("#" * int(WIDTH * min(done, 1))).ljust(WIDTH, "-")
        lines = [f"[{fill}] {elapsed:.0f} s  {clock.stage}"]
        if best := clock.best_so_far():
            lines.append(f"best so far: {best}")
        self._show(lines[-1:] if os.environ.get("TERM") == "dumb" else lines)

    def clear(self) -> None:
        if self.showing:
            self._show([])

    def _show(self, lines: list[str]) -> None:
        """Write over what is there, and go back to where it begins."""
        lines = [line[: columns() - 1] for line in lines]
        padded = [
            new.ljust(len(old)) for new, old in zip_longest(lines, self.showing, fillvalue="")
        ]
        sys.stderr.write("\r" + "\n".join(padded) + "\r" + UP * (len(padded) - 1))
        sys.stderr.flush()
        self.showing = lines


bar = _Bar()


@contextmanager
def showing_progress() -> Iterator[None]:
    token = watcher.set(bar.draw)
    try:
        yield
    finally:
        watcher.reset(token)
        bar.clear()
