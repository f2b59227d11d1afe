"""The one place where errors become messages and exit statuses."""

import os
import sys
from enum import IntEnum
from typing import Any

import click

from wordwalk.errors import Impossible, InputError, OutOfTime
from wordwalk_cli import INTERRUPTED
from wordwalk_cli.output import note
from wordwalk_cli.progress import showing_progress

CLOSED_PIPE = 141


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3


class Command(click.Command):
    """A command whose function returns its exit status, or None for success."""

    bad_input = Exit.BAD_INPUT

    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = self._status(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt:
            status = INTERRUPTED
        except BrokenPipeError:
            status = CLOSED_PIPE
            _discard_output()
        except OSError as error:
            status = self.bad_input
            note(f"error: {error.strerror or error}")
            _discard_output()
        ctx.exit(status)

    def _status(self, ctx: click.Context) -> int:
        try:
            with showing_progress():
                return int(super().invoke(ctx) or Exit.YES)
        except InputError as error:
            note(f"error: {error}")
            return self.bad_input
        except MemoryError:
            note("error: not enough memory")
            return self.bad_input
        except Impossible as error:
            note(str(error))
            return Exit.NO
        except OutOfTime as error:
            note(f"{error}; allow more with --timeout")
            return Exit.OUT_OF_TIME


class DropIn(Command):
    """A course program: it counts its own arguments, and any error is exit status 1."""

    bad_input = Exit.NO
    ignore_unknown_options = True


def _discard_output() -> None:
    """Python flushes again at exit, and would report the same failure with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
