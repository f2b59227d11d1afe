from collections.abc import Sequence
from contextlib import closing
from functools import partial

import click

from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.stats import stats
from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.readers.boards.read import read_puzzle
from wordwalk.report import shapes
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.files import FILE, one_from_stdin
from wordwalk_cli.output import note, say_json
from wordwalk_cli.table import say_row
from wordwalk_cli.workers import in_order


@click.command("stats", cls=BoardCommand)
@click.argument("boards", nargs=-1, required=True, type=FILE, metavar="BOARD...")
@options.min_length
@board_options.word_choice
@options.timeout
@options.as_json
def command(
    boards: Sequence[str], min_length: int, choice: WordChoice, timeout: float, as_json: bool
) -> Exit:
    """Count the words and answers of many boards, as CSV.

    The work runs on all cores, and the time limit is for each board.

    \b
    Example:
      wordwalk stats archive/*.json > archive.csv
    """
    one_from_stdin(*boards, choice.dictionary)
    words = options.load_words(choice.dictionary)
    Clock(timeout)  # This refuses a bad timeout before any worker meets it.

    jobs = []
    for source in boards:  # They are read here, since a worker does not share this process's pipes.
        try:
            puzzle = read_puzzle(source, words, on_note=note)
            jobs.append(partial(_row, source, puzzle, choice, min_length, timeout))
        except InputError as error:
            note(f"error: {error}")
    status = Exit.YES
    if not as_json:
        say_row(shapes.STATS_FIELDS)
    with closing(in_order(jobs)) as rows:
        for _, row in zip(Clock().counting(jobs, "boards"), rows, strict=True):
            if as_json:
                say_json(row)
            else:
                say_row(row[column] for column in shapes.STATS_FIELDS)
            if not row["complete"]:
                note(f"{row['source']}: out of time; what is not settled is left empty")
                status = Exit.OUT_OF_TIME
    return Exit.BAD_INPUT if len(jobs) < len(boards) else status


def _row(
    source: str, puzzle: Puzzle, choice: WordChoice, min_length: int, timeout: float
) -> shapes.Shape:
    figures = stats(choice.applied_to(puzzle), min_length=min_length, timeout=timeout)
    return shapes.stats(puzzle, figures, source)
