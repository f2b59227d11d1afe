"""What a student's program and the compiler may reach, and starting them within those bounds.

Linux confines by Landlock and seccomp, and macOS by `sandbox-exec`. None of these needs root.
"""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from subprocess import Popen
from threading import get_native_id
from typing import Any

from wordwalk.errors import InputError

Start = Callable[..., tuple[Popen[bytes], int]]
"""Takes the arguments of `Popen`, and returns the process and the id of its process group."""

# Not all of /usr, since people keep their own work in /usr/src, above all in Docker.
_SOFTWARE = "bin lib lib32 lib64 libexec include share/gcc* *-linux-gnu pyvenv.cfg"
_SYSTEM = (
    "/usr/share /etc/ld.so.cache /dev/zero /dev/random /dev/urandom /nix/store "
    "/System/Library /System/Cryptexes /System/Volumes/Preboot /Library/Apple /Library/Developer "
    "/Applications/Xcode.app /opt/homebrew /private/var/db/dyld /private/var/select"
)
# Landlock leaves these open: sockets, other processes, a file's attributes, and root's powers.
_DENIED_CALLS = """
    socket io_uring_setup setsid ptrace process_vm_readv process_vm_writev pidfd_getfd unshare
    chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat truncate file_setattr
    utime utimes futimesat utimensat setxattr lsetxattr fsetxattr setxattrat
    removexattr lremovexattr fremovexattr removexattrat keyctl add_key request_key
    shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semctl mq_open mq_unlink
    reboot kexec_load kexec_file_load init_module finit_module delete_module bpf perf_event_open
    settimeofday clock_settime adjtimex clock_adjtime sethostname setdomainname swapon swapoff
    iopl ioperm acct syslog quotactl setns fanotify_init
"""
_CALLS_ON_A_PROCESS = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_open prlimit64"
_INT = 0xFFFF_FFFF  # The kernel reads only these bits of a process id.
_MACOS_PROFILE = """
    (version 1) (allow default)
    (deny network* file-read-data file-write* signal mach-lookup appleevent-send lsopen)
    (allow signal (target same-sandbox))
    (allow file-read-data (literal "/") {readable})
    (allow file-read-data file-write* (literal "/dev/null") (subpath (param "scratch")))
"""


class CannotConfine(InputError):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"programs cannot be confined here: {cause}. "
            "To run them with all your own rights, as in a container, add --unconfined"
        )


def software_in(*prefixes: str | Path) -> list[Path]:
    """Return the folders of programs and libraries under each prefix, such as /usr/local."""
    return [
        path
        for prefix in prefixes
        for name in _SOFTWARE.split()
        for path in Path(prefix).glob(name)
    ]


def python_folders() -> list[Path]:
    """Return the folders that a script must read to run on the Python that runs wordwalk."""
    packages = map(find_spec, ["wordwalk", "wordwalk_cli", "wordwalk_data"])
    homes = [Path(found.origin).parents[1] for found in packages if found and found.origin]
    return [*software_in("/usr/local", sys.prefix, sys.base_prefix), *homes]


def start_unconfined(argv: Sequence[str], **options: Any) -> tuple[Popen[bytes], int]:
    process = Popen(argv, start_new_session=True, **options)
    return process, process.pid


@contextmanager
def confined(own_files: Iterable[Path], scratch: Path) -> Iterator[Start]:
    """Yield a function that starts a process with no network, and with few files within reach.

    The process may read the system's folders and `own_files`, and may write only in `scratch`.
    """
    system = [*software_in("/", "/usr"), *map(Path, _SYSTEM.split())]
    readable = [path.resolve() for path in [*system, *own_files] if path.exists()]
    if sys.platform == "darwin":
        command = _sandbox_exec(readable, scratch.resolve())
        yield lambda argv, **options: start_unconfined([*command, *argv], **options)
    elif sys.platform == "linux":
        # Linux confines a thread and all that it starts, so one thread is set aside for that. The
        # processes join the group of one that has ended, and have no way to leave that group.
        with Popen(["true"], process_group=0) as leader, ThreadPoolExecutor(1) as starter:
            starter.submit(_confine_this_thread, readable, scratch, leader.pid).result()

            def start(argv: Sequence[str], **options: Any) -> tuple[Popen[Any], int]:
                started = starter.submit(lambda: Popen(argv, process_group=leader.pid, **options))
                return started.result(), leader.pid

            yield start
    else:
        raise CannotConfine("that needs Linux or macOS")


def _sandbox_exec(readable: list[Path], scratch: Path) -> list[str]:
    """Return the command that confines on macOS. Paths are parameters, so none needs quoting."""
    rules = " ".join(f'(subpath (param "read{n}"))' for n in range(len(readable)))
    command = ["/usr/bin/sandbox-exec", "-p", _MACOS_PROFILE.format(readable=rules)]
    return [*command, f"-Dscratch={scratch}", *(f"-Dread{n}={p}" for n, p in enumerate(readable))]


def _confine_this_thread(readable: list[Path], scratch: Path, group: int) -> None:
    try:
        _restrict_calls(group)
        _restrict_files(readable, scratch)
    except OSError as error:
        cause = error.strerror or error
        raise CannotConfine(f"this Linux lacks Landlock or seccomp ({cause})") from None


def _restrict_files(readable: list[Path], scratch: Path) -> None:
    from landlockpy import AccessFS as Right
    from landlockpy import Ruleset, Scope

    read = Right.READ_FILE | Right.EXECUTE
    write = read | Right.WRITE_FILE | Right.TRUNCATE
    # Links and devices are left out, since they could lead out of the folder.
    arrange = Right.MAKE_REG | Right.MAKE_DIR | Right.REMOVE_FILE | Right.REMOVE_DIR
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for path in readable:
            rules.allow_path(path, read | Right.READ_DIR if path.is_dir() else read)
        rules.allow_path(scratch, write | arrange | Right.READ_DIR)
        rules.allow_path(os.devnull, write)
        rules.allow_path("/proc", Right.READ_DIR)  # `Popen` lists the open files there.
        rules.restrict()


def _restrict_calls(group: int) -> None:
    from seccompy import ArgCmp, CmpOp, Filter

    calls = Filter()
    for name in _DENIED_CALLS.split():
        with suppress(ValueError):  # Not every processor has every call.
            calls.errno(name, errno.EPERM)
    calls.errno("setpgid", errno.EPERM, args=[ArgCmp(1, CmpOp.NE, group)])
    # Before Linux 6.12, Landlock does not hold signals back. To `kill`, -1 means every process.
    for name in _CALLS_ON_A_PROCESS.split():
        for target in os.getpid(), get_native_id(), -os.getpgrp(), -1:
            calls.errno(name, errno.EPERM, args=[ArgCmp(0, CmpOp.MASKED_EQ, target & _INT, _INT)])
    calls.load()
