import sys
from pathlib import Path

import click

from wordwalk.errors import InputError
from wordwalk.export.overlay import steps_by_cell
from wordwalk.grid.find import first_path_per_start
from wordwalk.grid.moves import Cell
from wordwalk.readers.square import read_square
from wordwalk.readers.text import CannotOpen, stdin_lines
from wordwalk.words.spelling import normalize
from wordwalk_cli.exits import DropIn, Exit
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note, say, write


@click.command("wordsearch", cls=DropIn)
@click.argument("files", nargs=-1, type=FILE, metavar="PUZZLE_FILE")
def command(files: tuple[str, ...]) -> Exit:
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
    write("Enter the word to search: ")
    sys.stdout.flush()
    if not (line := next(stdin_lines(), "")):
        raise InputError("no word was given on standard input")
    word = normalize(line.split()[0])
    steps = steps_by_cell(first_path_per_start(grid, word))

    say("\nPrinting puzzle before search:")
    for tiles in grid.rows:
        say(" ".join(tiles) + " ")
    if not steps:
        say("\nWord not found!")
        return Exit.YES
    say("\nWord found!\nPrinting the search path:")
    comma = "," if max(numbers[-1] for numbers in steps.values()) >= 10 else ""
    shown = {cell: comma.join(map(str, reversed(numbers))) for cell, numbers in steps.items()}
    places = range(1, grid.width + 1)
    for row in places:
        say("".join(shown.get(Cell(row, column), "0") + "\t" for column in places))
    return Exit.YES
