"""Arguments and options that the grid commands share."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace

import click
from click.core import ParameterSource

from wordwalk.clock import Clock
from wordwalk.errors import InputError, notes_on, some_of
from wordwalk.grid.grid import Grid, sought, spellings
from wordwalk.grid.hunt import Hunt, words_to_find
from wordwalk.grid.moves import MOVES
from wordwalk.grid.rules import RULES, Rule
from wordwalk.grid.score import GAMES, Game
from wordwalk.readers.files.text import name_of
from wordwalk.readers.grids.read import GridFile, read_grid_file
from wordwalk.readers.to_find import listed_in, read_phrases
from wordwalk.readers.typed import grid_in_pieces
from wordwalk.report.finding import picture_caveat
from wordwalk_cli import options
from wordwalk_cli.exits import Exit, command_name, note_after
from wordwalk_cli.files import FILE, same_file
from wordwalk_cli.options import F, T, wrap
from wordwalk_cli.output import note

GRID_HELP = (
    "GRID is rows (pers/latg/sine/ters), a text file, a workbook, a picture or a PDF; - is stdin."
)

grid = click.argument("grid", type=FILE)
game = click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    callback=lambda _, __, name: GAMES.get(name),
    help="Use this game's rule, shortest word and score.",
)


def words_from(command: Callable[..., T]) -> Callable[..., T]:
    """Give a command the options that say which words to find, for `load_grid`."""
    listed = click.option(
        "--listed",
        is_flag=True,
        help="Find the words that GRID lists, in straight lines by default.",
    )
    return listed(options.words_from("Find this file's words.")(command))


def rule_name(name: str, listed: bool) -> str:
    """Return the name of the rule to use. One that is given comes before a game's."""
    if _is_rule_given():
        return name
    chosen: Game | None = click.get_current_context().params["game"]
    return chosen.rule if chosen else "straight" if listed else name


def _is_rule_given() -> bool:
    return click.get_current_context().get_parameter_source("rule") is not ParameterSource.DEFAULT


def rule(command: F) -> F:
    """Give a command `--rule`, `--moves` and `--wrap`."""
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
    given = click.get_current_context().params
    if not (_is_rule_given() or given["listed"] or given["game"]):
        note(
            "used --rule revisit, where a path may bend and use a cell again; "
            "Boggle needs --rule boggle, and a word search --rule straight"
        )


def load_grid(
    source: str,
    named: Sequence[str],
    lists: options.WordsFrom,
    listed: bool,
    rule: Rule,
    ignore_accents: bool,
    timeout: float | None,
) -> tuple[GridFile, list[str]]:
    """Read the grid, and return it with the words to find in it."""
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
    for file in [None, *lists.files] if listed else lists.files:
        if file is None or (not lists.column and (source == file or same_file(source, file))):
            phrases = listed_in(given, name_of(file or source), note)
        else:
            phrases = read_phrases(file, note, lists.column)
        more = words_to_find(grid, phrases, rule, Clock(timeout), notes_on(file or source, note))
        words += [word for word in more if word not in known]
        known.update(more)
    note_after(lambda: picture_caveat(given), Exit.NO)
    return replace(given, grid=grid), words


def outcome(hunt: Hunt) -> Exit:
    note(*(f"not found: {word}" for word in hunt.missing))
    if hunt.unsettled:
        note(f"out of time, so not settled: {some_of(hunt.unsettled, str)}; see --timeout")
        return Exit.OUT_OF_TIME
    return Exit.NO if hunt.missing else Exit.YES
