"""Spreading jobs over all cores, without hanging or leaving processes behind."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from operator import call
from typing import TypeVar

from wordwalk.clock import watcher
from wordwalk.errors import InputError
from wordwalk.signals import stopping_held

Result = TypeVar("Result")

MOST_WORKERS = 60  # Windows cannot wait for more.


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(jobs: Sequence[Callable[[], Result]]) -> Generator[Result, None, None]:
    """Yield each job's result, in order."""
    if (workers := min(cores(), len(jobs), MOST_WORKERS)) <= 1:
        yield from map(call, jobs)
        return
    with ProcessPoolExecutor(workers, initializer=_start) as pool:
        try:
            # A worker inherits the hold, and so cannot be interrupted while it starts.
            with stopping_held(only_ctrl_c=True):
                results = pool.map(call, jobs)
            yield from results
        except (BrokenExecutor, EOFError):
            raise InputError("a worker was killed, perhaps for lack of memory; stopping") from None
        finally:
            for worker in multiprocessing.active_children():
                worker.terminate()


def _start() -> None:
    watcher.set(None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends the workers on Ctrl-C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
