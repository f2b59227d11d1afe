import sys
from collections.abc import Sequence
from pathlib import Path

import click

from wordwalk.errors import CannotOpen, InputError
from wordwalk.grade.wordsearch import transcript
from wordwalk.grid.find import first_path_per_start
from wordwalk.readers.files.text import stdin_lines
from wordwalk.readers.grids.course_file import read_square
from wordwalk.words.spelling import normalize
from wordwalk_cli.exits import DropIn, Exit
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note, say, write


@click.command("wordsearch", cls=DropIn)
@click.argument("files", nargs=-1, type=FILE, metavar="PUZZLE_FILE")
def command(files: Sequence[str]) -> Exit:
    """Find a word in a square grid as the course program does.

    The file holds the size N, then N x N letters. The word comes from standard input.

    \b
    Example:
      echo hello | wordsearch puzzle.txt
    """
    if len(files) != 1:
        note("Usage: wordsearch <puzzle file name>")
        return Exit.BAD_INPUT
    try:
        grid = read_square(Path(files[0]))
    except CannotOpen:
        say("Cannot Open Puzzle File!")
        return Exit.NO
    write(transcript.PROMPT)
    sys.stdout.flush()
    if not (line := next(stdin_lines(), "")):
        raise InputError("no word was given on standard input")
    word = normalize(line.split()[0])
    write(transcript.after_prompt(grid, first_path_per_start(grid, word)))
    return Exit.YES
