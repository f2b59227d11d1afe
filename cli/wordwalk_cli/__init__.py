"""The three console scripts."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

INTERRUPTED = 130


class _Closed(io.StringIO):
    """Stands for a closed standard output. Writing a result to it is an error."""

    def write(self, text: str) -> int:
        raise OSError("standard output is closed")

    @property
    def buffer(self) -> Any:
        return self


def wordwalk() -> None:
    _run("wordwalk_cli.main", "wordwalk")


def letter_boxed() -> None:
    _run("wordwalk_cli.commands.letter_boxed", "letter-boxed")


def wordsearch() -> None:
    _run("wordwalk_cli.commands.wordsearch", "wordsearch")


def _run(module: str, name: str) -> None:
    gc.set_threshold(200_000)  # Searches make many objects and hardly any cycles.
    for threads in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(threads, "1")  # Idle ones of numpy and OpenCV would spin.
    sys.set_int_max_str_digits(0)  # A count may have any number of digits.
    # The caller may have closed these, as with `>&-`.
    sys.stderr = sys.stderr or io.StringIO()
    sys.stdout = sys.stdout or (_Closed() if name == "wordwalk" else io.StringIO())
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Piped results are UTF-8 everywhere; a terminal shows what it can.
        terminal = sys.stdout.isatty()
        encoding = None if terminal else "utf-8"
        sys.stdout.reconfigure(
            encoding=encoding, errors="replace", line_buffering=terminal, write_through=False
        )
    try:
        import_module(module).command(prog_name=name)
    except KeyboardInterrupt:  # Caught here too, so that Ctrl-C during the imports is quiet.
        sys.exit(INTERRUPTED)
    except Exception as error:  # A fault of wordwalk's own must not pass for a proven no.
        with suppress(OSError):
            print(f"error: unexpected {error!a}", file=sys.stderr, flush=True)
        sys.exit(2 if name == "wordwalk" else 1)
    finally:
        gc.freeze()  # This spares the interpreter a last, slow collection on its way out.
