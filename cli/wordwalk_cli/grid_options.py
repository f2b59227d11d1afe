"""Arguments and options that the grid commands share."""

import shlex
from collections.abc import Sequence

import click
from click.core import ParameterSource

from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.grid.grid import Grid, sought, spellings
from wordwalk.grid.hunt import words_to_find
from wordwalk.grid.moves import MOVES
from wordwalk.grid.rules import RULES, Rule
from wordwalk.readers.grid import read_grid_file
from wordwalk.readers.text import name_of, notes_on
from wordwalk.readers.to_find import listed_in, read_phrases
from wordwalk.readers.typed import grid_in_pieces
from wordwalk_cli import options
from wordwalk_cli.exits import command_name
from wordwalk_cli.files import FILE, same_file
from wordwalk_cli.options import F, wrap
from wordwalk_cli.output import note

GRID_HELP = "GRID is rows (pers/latg/sine/ters), a text, CSV or JSON file, or - for standard input."

grid = click.argument("grid", type=FILE)
words_from = options.words_from("Find this file's words. It may be the puzzle's own file.")


def rule(command: F) -> F:
    """The options that `rule_with` takes."""
    command = wrap(command)
    command = click.option(
        "--moves",
        default="king",
        metavar="NAME",
        help=f"{', '.join(MOVES)}; compass points (e,s,se); or rows:columns (2:-1). Default king.",
        shell_complete=lambda _, __, typed: [name for name in MOVES if name.startswith(typed)],
    )(command)
    return click.option(
        "--rule",
        type=click.Choice(list(RULES), case_sensitive=False),
        default="revisit",
        help="A cell may be used again (default), only once, or in one straight line.",
    )(command)


def suggest_a_rule() -> None:
    """The default rule suits neither Boggle nor a word search, and its results look plausible."""
    if click.get_current_context().get_parameter_source("rule") is ParameterSource.DEFAULT:
        note(
            "used --rule revisit, where a path may bend and use a cell again; "
            "Boggle needs --rule boggle, and a word search --rule straight"
        )


def load_grid(
    source: str,
    named: Sequence[str],
    lists: options.WordsFrom,
    rule: Rule,
    ignore_accents: bool,
    timeout: float | None,
) -> tuple[Grid, list[str]]:
    """The grid, and the words to find in it."""
    if rows := grid_in_pieces([source, *named]):
        meant = shlex.join(["/".join([source, *named[: rows - 1]]), *named[rows - 1 :]])
        raise InputError(f"GRID is one argument; try: {command_name()} {meant}")
    given = read_grid_file(source, note, note)
    grid = Grid(given.grid.rows, ignore_accents=True) if ignore_accents else given.grid
    typed = list(named)
    if "," not in spellings(grid):
        typed = [
            word for text in named for word in list(filter(str.strip, text.split(","))) or [text]
        ]
    words = [sought(grid, text) for text in typed]
    known = set(words)
    for file in lists.files:
        if not lists.column and (source == file or same_file(source, file)):
            phrases = listed_in(given, name_of(file), note)
        else:
            phrases = read_phrases(file, note, lists.column)
        listed = words_to_find(grid, phrases, rule, Clock(timeout), notes_on(file, note))
        words += [word for word in listed if word not in known]
        known.update(listed)
    return grid, words
