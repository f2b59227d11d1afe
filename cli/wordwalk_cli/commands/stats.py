from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

import click

from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.stats import stats
from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.readers.boards.read import read_puzzle
from wordwalk.report import shapes
from wordwalk.words.wordlist import WordList, as_word_list
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.files import FILE, one_from_stdin
from wordwalk_cli.output import note, say_json
from wordwalk_cli.table import say_row
from wordwalk_cli.workers import in_order

Job = tuple[str, Puzzle, bool]  # A source, its puzzle, and whether it has a word list of its own.


@click.command("stats", cls=BoardCommand)
@click.argument("boards", nargs=-1, required=True, type=FILE, metavar="BOARD...")
@options.min_length
@board_options.word_choice
@options.timeout
@options.as_json
def command(
    boards: tuple[str, ...], min_length: int, choice: WordChoice, timeout: float, as_json: bool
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
    jobs = list(_jobs(boards, words))
    status = Exit.YES
    if not as_json:
        say_row(shapes.STATS_FIELDS)
    work = partial(_row, words, choice, min_length, timeout)
    with closing(in_order(work, jobs)) as rows:
        for _, row in zip(Clock().counting(jobs, "boards"), rows, strict=True):
            if as_json:
                say_json(row)
            else:
                say_row(row[column] for column in shapes.STATS_FIELDS)
            if not row["complete"]:
                note(f"{row['source']}: out of time; what is not settled is left empty")
                status = Exit.OUT_OF_TIME
    return Exit.BAD_INPUT if len(jobs) < len(boards) else status


def _jobs(sources: Sequence[str], words: WordList | None) -> Iterator[Job]:
    """Read each board here, since a worker does not share this process's pipes."""
    for source in sources:
        try:
            puzzle = read_puzzle(source, words, on_note=note)
        except InputError as error:
            note(f"error: {error}")
            continue
        own_list = words is None and puzzle.words is not WordList.built_in()
        yield source, puzzle if own_list else replace(puzzle, words=WordList(())), own_list


def _row(
    words: WordList | None, choice: WordChoice, min_length: int, timeout: float, job: Job
) -> shapes.Shape:
    source, puzzle, own_list = job
    if not own_list:  # A shared list is not sent again with each board.
        puzzle = replace(puzzle, words=as_word_list(words))
    figures = stats(choice.applied_to(puzzle), min_length=min_length, timeout=timeout)
    return shapes.stats(puzzle, figures, source)
