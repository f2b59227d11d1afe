import csv
import io
import os
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import click

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.stats import board_stats
from wordwalk.clock import Clock, watcher
from wordwalk.errors import InputError
from wordwalk.readers.board import read_puzzle
from wordwalk.readers.text import STDIN
from wordwalk.report import shapes
from wordwalk.words.wordlist import WordList
from wordwalk_cli import options
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.output import escape_controls, note, say_json, write

Row = dict[str, Any]
Job = tuple[str, Puzzle | InputError | None]  # A source, and its puzzle if already read.

_worker_words: WordList | None = None


@click.command("stats", cls=Command, epilog=options.BOARD_HELP)
@click.argument("boards", nargs=-1, required=True, type=options.FILE, metavar="BOARD...")
@options.min_length
@options.dictionary
@options.timeout
@options.as_json
def command(
    boards: tuple[str, ...], min_length: int, dictionary: str | None, timeout: float, as_json: bool
) -> Exit:
    """Count the words and answers of many boards, as CSV.

    The work runs on all cores, and the time limit is for each board.

    \b
    Example:
      wordwalk stats archive/*.json > archive.csv
    """
    options.one_from_stdin(*boards, dictionary)
    words = options.load_words(dictionary)
    Clock(timeout)  # This refuses a bad timeout before any worker meets it.
    progress = Clock()
    failed = unfinished = False
    if not as_json:
        _write_csv(shapes.STATS_FIELDS)
    for done, row in enumerate(_rows(boards, words, min_length, timeout), 1):
        if isinstance(row, InputError):
            note(f"error: {row}")
            failed = True
            continue
        if as_json:
            say_json(row)
        else:
            _write_csv([_cell(row[column]) for column in shapes.STATS_FIELDS])
        if not row["complete"]:
            note(f"{row['source']}: out of time; what is not settled is left empty")
            unfinished = True
        progress.stage, progress.done = f"{done} of {len(boards)} boards", done / len(boards)
        progress.check()
    return Exit.BAD_INPUT if failed else Exit.OUT_OF_TIME if unfinished else Exit.YES


def _rows(
    sources: Sequence[str], words: WordList | None, min_length: int, timeout: float
) -> Iterator[Row | InputError]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if (workers := min(cores or 1, len(sources))) == 1:
        yield from (_row(s, _read(s, words), min_length, timeout) for s in sources)
        return
    from multiprocessing import Pool

    # Standard input and pipes belong to this process, so they are read here.
    jobs = [(s, _read(s, words) if s == STDIN or s.startswith("/dev/") else None) for s in sources]
    with Pool(workers, _start_worker, [words]) as pool:
        yield from pool.imap(partial(_work, min_length, timeout), jobs)


def _start_worker(words: WordList | None) -> None:
    global _worker_words
    _worker_words = words
    watcher.set(None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends the pool on Ctrl-C.


def _work(min_length: int, timeout: float, job: Job) -> Row | InputError:
    source, puzzle = job
    return _row(source, puzzle or _read(source, _worker_words), min_length, timeout)


def _read(source: str, words: WordList | None) -> Puzzle | InputError:
    try:
        return read_puzzle(source, words)
    except InputError as error:
        return error


def _row(
    source: str, puzzle: Puzzle | InputError, min_length: int, timeout: float
) -> Row | InputError:
    if isinstance(puzzle, InputError):
        return puzzle
    return shapes.stats(puzzle, board_stats(puzzle, min_length, timeout), source)


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        return " ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        # A spreadsheet would run a cell that begins like a formula.
        return "'" * (value.startswith(tuple("=+-@")) and value != STDIN) + escape_controls(value)
    return value


def _write_csv(cells: Sequence[object]) -> None:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    write(line.getvalue())
