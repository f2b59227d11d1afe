"""Running a program once, and leaving nothing of it behind. This is no sandbox."""

import errno
import os
import selectors
import signal
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Event
from time import monotonic
from typing import Literal

from wordwalk.limits import MIB

STDIN_FILE = "in"
MOST_OUTPUT = 1 * MIB
MOST_WRITTEN = 64 * MIB  # To any one file. This and the next hold on Linux alone.
MOST_MEMORY = 2048 * MIB
GLANCE = 0.02  # Seconds between looks at a program that says nothing.

Limit = Literal["time", "output", "memory"]


class CannotRun(Exception):
    """The program itself is the trouble, so no test can be run."""


class Stopped(Exception):
    """The grader is shutting down."""


@dataclass(frozen=True)
class Run:
    out: bytes
    err: bytes
    status: int
    """Negative for the signal that ended it."""
    over: Limit | None = None
    """The limit at which it was stopped, if it was."""
    memory: int = MOST_MEMORY
    """What it was allowed."""


@dataclass(frozen=True)
class Runner:
    program: str
    timeout: float
    stop: Event
    memory: int = MOST_MEMORY

    def run(self, arguments: Sequence[str], files: Mapping[str, str]) -> Run:
        """In a fresh folder. Standard input is a file, so a program may leave it unread."""
        with tempfile.TemporaryDirectory(prefix="wordwalk-", ignore_cleanup_errors=True) as folder:
            for name, text in files.items():
                Path(folder, name).write_bytes(text.encode())
            with self._start(arguments, folder) as process:
                pipes = [pipe.fileno() for pipe in (process.stdout, process.stderr) if pipe]
                heard = {pipe: bytearray() for pipe in pipes}
                try:
                    _restrain(process.pid)
                    over = self._listen(process, heard)
                finally:
                    with suppress(OSError):
                        os.killpg(process.pid, signal.SIGKILL)
                    process.kill()  # In case it has moved to another group.
        out, err = map(bytes, heard.values())
        return Run(out, err, process.returncode, over, self.memory)

    def _start(self, arguments: Sequence[str], folder: str) -> Popen[bytes]:
        # The PATH is not searched: wordwalk's own drop-in would pass for a missing program.
        path = os.path.abspath(self.program)
        with Path(folder, STDIN_FILE).open("rb") as stdin:
            try:
                return Popen(
                    [path, *arguments],
                    cwd=folder,
                    stdin=stdin,
                    stdout=PIPE,
                    stderr=PIPE,
                    start_new_session=True,
                )
            except OSError as error:
                if error.filename != path:  # Not the program's fault, as when memory is short.
                    raise
                raise CannotRun(_why_not(path, error)) from None

    def _listen(self, process: Popen[bytes], heard: dict[int, bytearray]) -> Limit | None:
        """Until the program ends. A child that it leaves may hold the pipes open for ever."""
        deadline, next_weighing = monotonic() + self.timeout, monotonic() + GLANCE
        with selectors.PollSelector() as pipes:
            for pipe in heard:
                pipes.register(pipe, selectors.EVENT_READ)
            while not self.stop.is_set():
                has_ended = process.poll() is not None
                if pipes.get_map():
                    ready = pipes.select(0 if has_ended else GLANCE)
                else:
                    ready = []
                    with suppress(TimeoutExpired):
                        process.wait(GLANCE)
                for key, _ in ready:
                    heard[key.fd] += (chunk := os.read(key.fd, 1 << 16))
                    if not chunk:
                        pipes.unregister(key.fd)
                if max(map(len, heard.values())) > MOST_OUTPUT:
                    return "output"
                if has_ended and not ready:
                    return None
                if monotonic() > deadline:
                    return None if has_ended else "time"
                if monotonic() > next_weighing:
                    next_weighing = monotonic() + GLANCE
                    if _resident(process.pid) > self.memory:
                        return "memory"
        raise Stopped


def _why_not(path: str, error: OSError) -> str:
    if not os.path.exists(path):
        return "no such file"
    causes = {
        errno.EACCES: "not executable; compile it, or use chmod +x",
        errno.ENOEXEC: "not a program for this computer; compile it, or give it a #! line",
        errno.ENOENT: "its interpreter is missing; check its #! line and its line ends",
    }
    return causes.get(error.errno or 0, f"cannot be run: {str(error.strerror).lower()}")


def _restrain(pid: int) -> None:
    """No core dumps, and no filling the disk with one endless file."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (MOST_WRITTEN, MOST_WRITTEN))


def _resident(session: int) -> int:
    """The memory of a program and its children, such as the real one behind a shell script.

    A limit on address space would stop sanitizers and Java, so real use is watched instead.
    """
    pages = 0
    for name in os.listdir("/proc") if sys.platform == "linux" else ():
        with suppress(OSError, IndexError):  # It may have ended meanwhile.
            if name.isdigit() and os.getsid(int(name)) == session:
                pages += int(Path(f"/proc/{name}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE")
