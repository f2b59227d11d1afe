"""Arguments and options that the grid commands share."""

import shlex
from collections.abc import Sequence
from dataclasses import replace

import click

from wordwalk.clock import Clock
from wordwalk.errors import InputError, naming_the_file, notes_on, some_of
from wordwalk.grid.grid import ignoring_accents, spellings
from wordwalk.grid.hunt import (
    Hunt,
    Job,
    for_given_words,
    named_word,
    rule_for,
    words_to_find,
)
from wordwalk.grid.moves import MOVES
from wordwalk.grid.rules import RULES, Rule, name_rule
from wordwalk.grid.score import GAMES
from wordwalk.readers.files.text import name_of
from wordwalk.readers.grids.read import GridFile, read_grid_file
from wordwalk.readers.to_find import listed_in
from wordwalk.readers.typed import grid_in_pieces
from wordwalk.report.finding import picture_caveat
from wordwalk_cli import options
from wordwalk_cli.exits import Exit, command_name, note_after
from wordwalk_cli.files import FILE, same_file
from wordwalk_cli.options import Function, any_case_of, flag_option
from wordwalk_cli.output import note

GRID_HELP = (
    "GRID is rows (pers/latg/sine/ters), a text file, a workbook, a picture or a PDF; - is stdin."
)

grid = click.argument("grid", type=FILE)
game = click.option(
    "--game",
    type=any_case_of(list(GAMES)),
    callback=lambda _, __, name: GAMES.get(name),
    help="Use this game's rule, shortest word and score.",
)


def words_from(command: Function) -> Function:
    """Give a command the options that say which words to find, for `load_grid`."""
    listed = flag_option("--listed", help="Find the words that GRID lists.")
    return listed(options.words_from("Find this file's words.")(command))


def rule(command: Function) -> Function:
    """Give a command `--rule`, `--moves` and `--wrap`."""
    command = flag_option("--wrap", help="Opposite edges are joined.")(command)
    command = click.option(
        "--moves",
        metavar="NAME",
        help=f"{', '.join(MOVES)}; compass points (e,s,se); or rows:columns (2:-1). Default king.",
        shell_complete=lambda _, __, typed: [name for name in MOVES if name.startswith(typed)],
    )(command)
    return click.option(
        "--rule",
        type=any_case_of(list(RULES)),
        help="A cell may be used again, only once, or in one straight line. The default is "
        "revisit for words that you name, straight for a file's, and boggle for the word list.",
    )(command)


def load_grid(
    source: str,
    named: Sequence[str],
    lists: options.WordsFrom,
    listed: bool,
    timeout: float | None,
    is_a_game: bool = False,
) -> tuple[GridFile, list[str], Rule]:
    """Read the grid, and return it with the words to find and the rule that the options give."""
    if rows := grid_in_pieces([source, *named]):
        meant = shlex.join(["/".join([source, *named[: rows - 1]]), *named[rows - 1 :]])
        raise InputError(f"GRID is one argument; try: {command_name()} {meant}")
    given = read_grid_file(source, note, note)
    asked = click.get_current_context().params
    job: Job = "a game" if is_a_game else "a list" if listed or lists.files else "named words"
    name = asked["rule"] or (asked["game"] and asked["game"].rule)
    rule = rule_for(job, given.rule, name, asked["moves"], asked["wrap"])
    grid = given.grid
    clock = Clock(timeout)
    if asked["ignore_accents"]:
        grid = ignoring_accents(grid)
    elif named or listed or lists.files:
        grid = for_given_words(grid)
    if "," not in spellings(grid):
        named = [w for text in named for w in list(filter(str.strip, text.split(","))) or [text]]
    words = [named_word(grid, text, rule, clock) for text in named]
    named_ones = set(words)
    more: dict[str, str] = {}
    for file in [None, *lists.files] if listed else lists.files:
        if file is None or (not lists.choices and (source == file or same_file(source, file))):
            with naming_the_file(name_of(file or source), note) as tell:
                phrases = listed_in(given, tell)
        else:
            phrases = list(lists._replace(files=(file,)).clues())
        more |= words_to_find(grid, phrases, rule, clock, notes_on(file or source, note))
    note_after(lambda: picture_caveat(given), Exit.NO)
    if rule.straight and not name:
        note_after(lambda: f"that is by {name_rule(rule)}; --rule boggle lets words bend", Exit.NO)
    return replace(given, grid=grid), [*words, *(w for w in more if w not in named_ones)], rule


def outcome(hunt: Hunt) -> Exit:
    note(*(f"not found: {word}" for word in hunt.missing))
    note(*(f"too short for the game: {word}" for word in hunt.too_short))
    if hunt.unsettled:
        note(f"out of time, so not settled: {some_of(hunt.unsettled, str)}; see --timeout")
        return Exit.OUT_OF_TIME
    return Exit.NO if hunt.missing or hunt.too_short else Exit.YES
