"""Running a program within limits of time, memory and output, and leaving nothing of it behind."""

import errno
import os
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic
from typing import Literal

from wordwalk.grade.confinement import confined, start_unconfined
from wordwalk.limits import MIB

STDIN_FILE = "in"
TIMEOUT = 5.0
MOST_OUTPUT = 1 * MIB
KEPT_ERROR_OUTPUT = 1 << 16
MOST_WRITTEN = 64 * MIB  # To any one file. This and the next hold on Linux alone.
MOST_MEMORY = 2048 * MIB
GLANCE = 0.02  # Seconds between looks at a program that is still running.

_PATH = os.pathsep.join([os.path.dirname(sys.executable), "/usr/local/bin", "/usr/bin", "/bin"])


class CannotRun(Exception):
    """No test can be run, and the cause lies in the submission."""


class Stopped(Exception):
    """The grader is shutting down."""


@dataclass(frozen=True)
class Limits:
    """The terms on which programs are run."""

    timeout: float = TIMEOUT
    memory: int = MOST_MEMORY
    is_confined: bool = True
    stop: Event = field(default_factory=Event)
    """Setting this ends every program that is running."""


@dataclass(frozen=True)
class Run:
    out: bytes
    err: bytes
    status: int
    """The exit status, or minus the number of the signal that ended the program."""
    over: Literal["time", "output", "memory"] | None = None
    """The limit at which the program was stopped, if it was."""
    memory: int = MOST_MEMORY
    """The memory that the program was allowed."""
    seconds: float = 0


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="wordwalk-", dir=parent, ignore_cleanup_errors=True)
    try:
        yield Path(folder.name)
    finally:
        with suppress(RecursionError):  # A program may nest folders too deeply to remove.
            folder.cleanup()


class Runner(ExitStack):
    """Runs one program, one run at a time, until the `with` block around it ends.

    The program may read `own_files`, and may write in `scratch`, which is a new folder by default.
    """

    def __init__(
        self, program: str, own_files: Iterable[Path], limits: Limits, scratch: Path | None = None
    ) -> None:
        super().__init__()
        # The PATH is not searched: wordwalk's own drop-in would pass for a missing program.
        self._program = os.path.abspath(program)
        self._limits = limits
        with ExitStack() as opened:
            keep = opened.enter_context
            self._scratch = scratch or keep(scratch_folder())
            self._start = start_unconfined
            if limits.is_confined:
                self._start = keep(confined([Path(program), *own_files], self._scratch))
            self._out = keep((self._scratch / "out").open("a+b", 0))
            self._err = keep((self._scratch / "err").open("a+b", 0))
            self._waiter = keep(ThreadPoolExecutor(1))
            self.push(opened.pop_all())

    def run(
        self, arguments: Sequence[str], files: Mapping[str, str], timeout: float | None = None
    ) -> Run:
        """Run the program in a new folder that has `files`, with `STDIN_FILE` as its input."""
        self._out.truncate(0)
        self._err.truncate(0)
        with scratch_folder(self._scratch) as folder:
            for name, text in files.items():
                (folder / name).write_bytes(text.encode())
            with (folder / STDIN_FILE).open("rb") as stdin, _explained(self._program):
                process, group = self._start(
                    [self._program, *arguments],
                    cwd=folder,
                    env=_clean_environment(folder),
                    stdin=stdin,
                    stdout=self._out,
                    stderr=self._err,
                )
            started = monotonic()
            try:
                _limit_files(process.pid)
                ended = self._waiter.submit(process.wait)
                over = self._watch(ended, group, started + (timeout or self._limits.timeout))
            finally:
                with suppress(OSError):
                    os.killpg(group, signal.SIGKILL)
                process.kill()  # An unconfined one may have moved to another group.
                process.wait()
        out = os.pread(self._out.fileno(), MOST_OUTPUT, 0)
        err = os.pread(self._err.fileno(), KEPT_ERROR_OUTPUT, 0)
        return Run(out, err, process.returncode, over, self._limits.memory, monotonic() - started)

    def _watch(
        self, ended: Future[int], group: int, deadline: float
    ) -> Literal["time", "output", "memory"] | None:
        """Wait until the program ends, or return the limit that it passes first."""
        while not self._limits.stop.is_set():
            has_ended = wait([ended], GLANCE).done
            if self._out.seek(0, os.SEEK_END) > MOST_OUTPUT:
                return "output"
            if has_ended:
                return None
            if monotonic() > deadline:
                return "time"
            if _memory_of(group) > self._limits.memory:
                return "memory"
            if self._err.seek(0, os.SEEK_END) > KEPT_ERROR_OUTPUT:
                self._err.truncate(KEPT_ERROR_OUTPUT)  # Chatter may go on, but fills no disk.
        raise Stopped


def _clean_environment(folder: Path) -> dict[str, str]:
    """Return all that a program is told of its surroundings. Nothing of the grader's is in it."""
    return {
        "PATH": _PATH,
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "LC_MESSAGES": "C",
        "CCACHE_DISABLE": "1",
    }


@contextmanager
def _explained(program: str) -> Iterator[None]:
    """Turn a failure to start `program` into a `CannotRun` that says what to do about it."""
    try:
        yield
    except OSError as error:
        if error.filename != program:  # Not the program's fault, as when memory is short.
            raise
        causes = {
            errno.EACCES: "not executable; compile it, or use chmod +x",
            errno.ENOEXEC: "not a program for this computer; compile it, or give it a #! line",
            errno.ENOENT: "its interpreter is missing; check its #! line and its line ends",
        }
        if not os.path.exists(program):
            raise CannotRun("no such file") from None
        if error.errno == errno.EACCES and os.access(program, os.X_OK):
            raise CannotRun("its interpreter is out of reach; see --unconfined") from None
        cause = causes.get(error.errno or 0, f"cannot be run: {str(error.strerror).lower()}")
        raise CannotRun(cause) from None


def _limit_files(pid: int) -> None:
    """Keep a process from dumping core, and from filling the disk with one endless file."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (MOST_WRITTEN, MOST_WRITTEN))


def _memory_of(group: int) -> int:
    """Return the bytes that a process group has in use, or 0 where the system does not say.

    A limit on address space would stop programs that only reserve much, so real use is watched.
    """
    pages = 0
    for name in os.listdir("/proc") if sys.platform == "linux" else ():
        with suppress(OSError, IndexError):  # The process may have ended meanwhile.
            if name.isdigit() and os.getpgid(int(name)) == group:
                pages += int(Path(f"/proc/{name}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE")
