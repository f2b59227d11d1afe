"""Arguments and options that the grid commands share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import click

from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import MOVES
from wordwalk.grid.rules import RULES, Rule
from wordwalk.readers.grid import read_grid
from wordwalk_cli.options import FILE
from wordwalk_cli.output import note

F = TypeVar("F", bound=Callable[..., Any])

GRID_HELP = "GRID is rows (pers/latg/sine/ters), a text or CSV file, or - for standard input."

grid = click.argument("grid", type=FILE)


def rule(command: F) -> F:
    """The options that `chosen_rule` takes."""
    command = click.option("--wrap", is_flag=True, help="Opposite edges are joined.")(command)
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


def chosen_rule(name: str, moves: Any, wrap: bool) -> Rule:
    return replace(RULES[name], moves=moves, wrap=wrap)


def load_grid(source: str) -> Grid:
    return read_grid(source, on_skip=note)
