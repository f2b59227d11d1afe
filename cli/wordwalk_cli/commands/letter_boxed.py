import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from wordwalk.boxed.board import InvalidBoard
from wordwalk.boxed.check import INVALID_BOARD, check
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.errors import InputError, naming_the_file
from wordwalk.readers.boards.read import parse_sides
from wordwalk.readers.files.text import read_text, stdin_lines
from wordwalk.words.wordlist import WordList
from wordwalk_cli.exits import DropIn, Exit
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note, say


@click.command("letter-boxed", cls=DropIn)
@click.argument("files", nargs=-1, type=FILE, metavar="BOARD_FILE DICTIONARY_FILE")
def command(files: Sequence[str]) -> Exit:
    """Judge a Letter Boxed answer as the course program does.

    Words come from standard input, one a line. Exactly one line is printed.

    \b
    Example:
      letter-boxed board.txt dict.txt < answer.txt
    """
    if len(files) != 2:
        raise InputError("usage: letter-boxed BOARD_FILE DICTIONARY_FILE")
    board_file, dictionary_file = map(Path, files)  # As a path, "-" is an ordinary name.
    if not os.path.exists(files[0]):
        _explain(f"{files[0]}: no such file or directory")
        return Exit.NO
    try:
        with naming_the_file(files[0]):
            board = parse_sides(read_text(board_file))
    except InvalidBoard as error:
        say(INVALID_BOARD)
        _explain(str(error))
        return Exit.NO
    verdict = check(Puzzle(board, WordList([read_text(dictionary_file)])), stdin_lines())
    say(verdict.outcome.value)
    if verdict.unused:
        _explain(verdict.reason or f"unused: {' '.join(verdict.unused)}")
    return Exit.YES


def _explain(cause: str) -> None:
    """Give a note only to a terminal, since the course's test runner compares standard error."""
    if sys.stderr.isatty():
        note(cause)
