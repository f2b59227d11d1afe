import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any, NamedTuple

import click

from wordwalk.boxed.request import Request
from wordwalk.boxed.solve import best_answer
from wordwalk.clock import Clock
from wordwalk.export.drawing import (
    BINARY,
    FORMATS,
    Drawing,
    content_of,
    draw_board,
    draw_grid,
    draw_words,
)
from wordwalk.files import format_of, write_whole
from wordwalk.grid.hunt import Hunt
from wordwalk.grid.score import Game
from wordwalk.report.finding import best_words, near_miss_notes, ringed_picture
from wordwalk_cli import board_options, grid_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.files import require_good_output
from wordwalk_cli.options import WordsFrom, any_case_of, file_option, flag_option
from wordwalk_cli.output import note, on_terminal
from wordwalk_cli.progress import clear_progress


class Drawn(NamedTuple):
    """A drawing that may lack some of its words, as its exit status says."""

    drawing: Drawing
    status: Exit = Exit.YES
    png: Callable[[], bytes] | None = None
    """Makes the PNG, where that is the user's own picture with the words ringed."""


edges = flag_option("--edges", help="Show every edge of the graph in the picture.")


@click.group("export")
def command() -> None:
    """Export a board or grid as a picture or a graph.

    \b
    Examples:
      wordwalk export board rok-edn-lci-wfa --solve -o answer.svg
      wordwalk export grid pers/latg/sine/ters plates --format dot
    """


def _exported(draw: Callable[..., Drawn]) -> Callable[..., Exit]:
    """Give a command the output options, and send the drawing that it returns where they say."""

    @click.option(
        "--format",
        type=any_case_of(FORMATS),
        help="By default, the format is that of FILE's extension, or else svg.",
    )
    @file_option("-o", "--output", help="Write this file.")
    @flag_option("--json", "as_json", help="The same as --format json.")
    @options.font
    @wraps(draw)
    def export(
        format: str | None, output: str | None, as_json: bool, font: str | None, **arguments: Any
    ) -> Exit:
        options.at_most_one(json=as_json, format=format not in (None, "json"))
        format = "json" if as_json else format
        file = None if output == "-" else output
        if file is not None:  # A bad name is refused before any searching.
            require_good_output(file)
        format = format or ("svg" if file is None else format_of(file, FORMATS))
        if file is None and format in BINARY and on_terminal():
            raise click.UsageError(f"a terminal cannot show a {format}; add -o FILE")
        drawing, status, png = draw(**arguments)
        content = png() if png and format == "png" else content_of(drawing, format, font)
        if file is None:
            clear_progress()
            sys.stdout.buffer.write(content)
        else:
            write_whole(file, content)
        return status

    return export


@command.command("board", cls=BoardCommand)
@board_options.board
@board_options.played
@flag_option("--solve", "finish", help="Draw the best answer, after any words.")
@board_options.word_choice
@options.timeout
@edges
@_exported
def _board(
    board: str,
    words: Sequence[str],
    finish: bool,
    edges: bool,
    choice: WordChoice,
    timeout: float,
) -> Drawn:
    """Draw a board, with any words played on it.

    \b
    Example:
      wordwalk export board rok-edn-lci-wfa flan now wreck kid -o answer.svg
    """
    puzzle = choice.puzzle(board, played=words)
    if finish:
        [words] = best_answer(puzzle, Request(start=words), Clock(timeout)).answers
    return Drawn(draw_board(puzzle, words, edges=edges))


@command.command("grid", cls=Command, epilog=grid_options.GRID_HELP)
@grid_options.grid
@options.words
@options.section("The words to draw")
@grid_options.words_from
@options.section("How a word is walked")
@grid_options.rule
@grid_options.game
@options.ignore_accents
@options.section("Options")
@options.timeout
@edges
@_exported
def _grid(
    grid: str,
    words: Sequence[str],
    lists: WordsFrom,
    listed: bool,
    game: Game | None,
    edges: bool,
    timeout: float,
    **_: object,
) -> Drawn:
    """Draw a grid, with the path of each word.

    With --game and no words, it draws the words that score most.

    \b
    Examples:
      wordwalk export grid pers/latg/sine/ters plates --rule boggle -o plates.svg
      wordwalk export grid photo.jpg --listed -o solved.png
    """
    given, wanted, chosen = grid_options.load_grid(grid, words, lists, listed, timeout)
    if game and not wanted:
        wanted = best_words(given.grid, chosen, game, Clock(timeout))
    if not (listed or given.picture):
        return Drawn(draw_grid(given.grid, wanted, rule=chosen, edges=edges, timeout=timeout))
    # A list that was printed or misread may have a word too many. The others are still drawn.
    hunt = Hunt(given.grid, wanted, chosen, Clock(timeout))
    paths = [path for _, path in hunt.first_paths()]
    status = grid_options.outcome(hunt)
    note(*near_miss_notes(given, hunt.missing, chosen))
    drawing = draw_grid(given.grid, paths=paths, rule=chosen, edges=edges)
    if given.picture and not edges:
        return Drawn(drawing, status, partial(ringed_picture, given.picture, paths, chosen))
    return Drawn(drawing, status)


@command.command("words", cls=BoardCommand)
@board_options.board
@options.min_length
@board_options.word_choice
@_exported
def _words(board: str, min_length: int, choice: WordChoice) -> Drawn:
    """Draw a board's letters, with an edge for each playable word.

    \b
    Example:
      wordwalk export words rok-edn-lci-wfa -o words.gexf
    """
    return Drawn(draw_words(choice.puzzle(board), min_length=min_length))
