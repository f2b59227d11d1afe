import sys
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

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
    format_of,
    with_png,
)
from wordwalk.files import require_writable
from wordwalk.grid.hunt import Hunt
from wordwalk.grid.rules import rule_with
from wordwalk.grid.score import Game
from wordwalk.report import wording
from wordwalk.report.finding import best_words, near_miss_notes, ringed_picture
from wordwalk_cli import board_options, grid_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.files import FILE, require_not_an_input
from wordwalk_cli.options import WordsFrom
from wordwalk_cli.output import note, on_terminal, write

STATUS = "wordwalk.status"  # Of a drawing that lacks some of its words.

edges = click.option("--edges", is_flag=True, help="The picture shows every edge of the graph.")


@click.group("export")
def command() -> None:
    """Export a board or grid as a picture or a graph.

    \b
    Examples:
      wordwalk export board rok-edn-lci-wfa --solve -o answer.svg
      wordwalk export grid pers/latg/sine/ters plates --format dot
    """


def _exported(draw: Callable[..., Drawing]) -> Callable[..., Exit | None]:
    """Give a command the output options, and send the drawing that it returns where they say."""

    @click.option(
        "--format",
        type=click.Choice(FORMATS, case_sensitive=False),
        help="Default: the extension of FILE, or else svg.",
    )
    @click.option("-o", "--output", type=FILE, metavar="FILE", help="Write this file.")
    @click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
    @options.font
    @wraps(draw)
    def export(
        format: str | None, output: str | None, as_json: bool, font: str | None, **arguments: Any
    ) -> Exit | None:
        options.at_most_one(json=as_json, format=format not in (None, "json"))
        format = "json" if as_json else format
        if output in (None, "-") and format in BINARY:
            if on_terminal():
                raise click.UsageError(f"a terminal cannot show a {format}; add -o FILE")
            sys.stdout.buffer.write(content_of(draw(**arguments), str(format), font))
        elif output is None or output == "-":
            write(draw(**arguments).render(format or "svg"))
        else:
            require_writable(output)  # A bad name is refused before any searching.
            require_not_an_input(output)
            format = format or format_of(output)
            draw(**arguments).save(output, format, font=font)
        status: Exit | None = click.get_current_context().meta.get(STATUS)
        return status

    return export


@command.command("board", cls=BoardCommand)
@board_options.board
@board_options.played
@click.option("--solve", "finish", is_flag=True, help="Draw the best answer, after any words.")
@board_options.word_choice
@options.timeout
@edges
@_exported
def _board(
    board: str,
    words: tuple[str, ...],
    finish: bool,
    edges: bool,
    choice: WordChoice,
    timeout: float,
) -> Drawing:
    """The letters and the steps between sides, with any words.

    \b
    Example:
      wordwalk export board rok-edn-lci-wfa flan now wreck kid -o answer.svg
    """
    puzzle = choice.puzzle(board, played=words)
    if finish:
        request = Request(start=words)
        found = best_answer(puzzle, request, Clock(timeout))
        [words] = found.answers
        if not found.proven_shortest and (proof := wording.proof(puzzle, found, request)):
            note(proof)
    return draw_board(puzzle, words, edges=edges)


@command.command("grid", cls=Command, epilog=grid_options.GRID_HELP)
@grid_options.grid
@options.words
@grid_options.words_from
@grid_options.rule
@grid_options.game
@options.ignore_accents
@options.timeout
@edges
@_exported
def _grid(
    grid: str,
    words: tuple[str, ...],
    lists: WordsFrom,
    listed: bool,
    rule: str,
    moves: str,
    wrap: bool,
    game: Game | None,
    ignore_accents: bool,
    edges: bool,
    timeout: float,
) -> Drawing:
    """The cells and the moves between them, with the path of each word.

    With --game and no words, it draws those that score most.

    \b
    Examples:
      wordwalk export grid pers/latg/sine/ters plates --rule boggle -o plates.svg
      wordwalk export grid photo.jpg --listed -o solved.png
    """
    chosen = rule_with(grid_options.rule_name(rule, listed), moves, wrap)
    given, wanted = grid_options.load_grid(
        grid, words, lists, listed, chosen, ignore_accents, timeout
    )
    if game and not wanted:
        wanted = best_words(given.grid, chosen, game, Clock(timeout))
    if wanted:
        grid_options.suggest_a_rule()
    if not (listed or given.picture):
        return draw_grid(given.grid, wanted, rule=chosen, edges=edges, timeout=timeout)
    # A list that was printed or misread may have a word too many. The others are still drawn.
    hunt = Hunt(given.grid, wanted, chosen, Clock(timeout))
    paths = [path for _, path in hunt.first_paths()]
    click.get_current_context().meta[STATUS] = grid_options.outcome(hunt)
    note(*near_miss_notes(given, hunt.missing, chosen))
    drawing = draw_grid(given.grid, paths=paths, rule=chosen, edges=edges)
    if given.picture and not edges:
        return with_png(drawing, partial(ringed_picture, given.picture, paths, chosen))
    return drawing


@command.command("words", cls=BoardCommand)
@board_options.board
@options.min_length
@board_options.word_choice
@_exported
def _words(board: str, min_length: int, choice: WordChoice) -> Drawing:
    """The letters, and an edge for each playable word.

    \b
    Example:
      wordwalk export words rok-edn-lci-wfa -o words.gexf
    """
    return draw_words(choice.puzzle(board), min_length=min_length)
