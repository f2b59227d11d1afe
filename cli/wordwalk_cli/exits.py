"""The one place where errors become messages and exit statuses.

Left to itself, click or Python would end several failures with status 1, which here is a proven no.
"""

import errno
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import Any

import click

from wordwalk.errors import BrokenInstall, Impossible, InputError, OutOfTime, escape_controls
from wordwalk_cli import INTERRUPTED
from wordwalk_cli.output import note
from wordwalk_cli.progress import showing_progress

CLOSED_PIPE = 141


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3


class Guarded(click.Command):
    """A command that turns any failure into a message and the right exit status."""

    failure = Exit.BAD_INPUT

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        with self._guard():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with self._guard():
            return self.run(ctx)

    def run(self, ctx: click.Context) -> Any:
        return super().invoke(ctx)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        status: int = self.failure
        try:
            try:
                yield
                return
            except click.ClickException as error:
                lines = error.message.split("\n")  # click quotes some arguments as they came.
                vars(error)["message"] = "\n".join(map(escape_controls, lines))
                error.show()
                status = error.exit_code
            except (InputError, BrokenInstall) as error:
                note(f"error: {error}")
            except MemoryError:
                note("error: not enough memory")
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            status = INTERRUPTED
        except OSError as error:
            _discard(sys.stdout)
            # Windows calls a closed pipe an invalid argument.
            if error.errno == errno.EPIPE or (sys.platform, error.errno) == ("win32", errno.EINVAL):
                status = CLOSED_PIPE
            else:
                status = self.failure
                with suppress(OSError):
                    note(f"error: {error.strerror or error}")
            _discard(sys.stderr)
        raise click.exceptions.Exit(status)


class Command(Guarded):
    """A command whose function returns its exit status, or None for success."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = defaultdict(list)
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                sections[getattr(option, "section", "Options")].append(record)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records)

    def run(self, ctx: click.Context) -> Any:
        try:
            with showing_progress():
                status = super().run(ctx) or Exit.YES
        except Impossible as error:
            note(str(error))
            status = Exit.NO
        except OutOfTime as error:
            note(f"{error}; allow more with --timeout")
            status = Exit.OUT_OF_TIME
        for explain, statuses in ctx.meta.get(_DOUBTS, ()):
            if status in statuses:
                note(explain())
        ctx.exit(int(status))


class DropIn(Command):
    """A course program: it counts its own arguments, and any error is exit status 1."""

    failure = Exit.NO
    ignore_unknown_options = True


_DOUBTS = "wordwalk.doubts"


def note_after(explain: Callable[[], str], *statuses: Exit) -> None:
    """Arrange for a note from `explain`, if the command ends with one of these statuses."""
    click.get_current_context().meta.setdefault(_DOUBTS, []).append((explain, statuses))


def command_name() -> str:
    """Return the running command as one would type it."""
    return " ".join(["wordwalk", *click.get_current_context().command_path.split()[1:]])


def _discard(stream: Any) -> None:
    """Send a stream to nowhere. Python flushes it at exit, and would show a traceback."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
