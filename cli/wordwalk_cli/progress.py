"""A progress bar on standard error, for work that turns out to be long."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordwalk.clock import Clock, watcher

DELAY = 0.7  # Seconds before the bar appears.
LAYOUTS = "[{bar:20}] {desc}", "{desc}"  # The second line is for the best answer so far.

shown: list[Any] = []
"""The lines that are on the screen."""


def columns() -> int:
    import shutil  # Slow to load, and only a terminal needs it.

    return shutil.get_terminal_size().columns


def clear_progress() -> None:
    while shown:
        shown.pop().close()


@contextmanager
def showing_progress() -> Iterator[None]:
    token = watcher.set(_draw)
    try:
        yield
    finally:
        watcher.reset(token)
        clear_progress()


def _draw(clock: Clock) -> None:
    sys.stdout.flush()  # Results that come slowly must not wait for a buffer to fill.
    if clock.elapsed < DELAY or not sys.stderr.isatty():
        return
    from tqdm import tqdm

    texts = [f"{clock.elapsed:.0f} s  {clock.stage}"]
    if best := clock.best_so_far():
        texts.append(f"best so far: {best}")
    for layout in LAYOUTS[len(shown) : len(texts)]:
        shown.append(tqdm(total=1, bar_format=layout, leave=False, ncols=columns() - 1, nrows=9))
    for line, text in zip(shown, texts, strict=False):
        line.n = min(clock.done or clock.elapsed / clock.timeout, 1)
        line.set_description_str(text)
