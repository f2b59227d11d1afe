"""Steps that must not be stopped half-way."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stopping_held(*, only_ctrl_c: bool = False) -> Iterator[None]:
    """Put off Ctrl-C, `kill` and a closed terminal until the block ends. Windows cannot do this."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    held = {signal.SIGINT} if only_ctrl_c else {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, held)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
