import click

from wordwalk.errors import Impossible
from wordwalk.play.hint import LEVELS, hint
from wordwalk.report import shapes, wording
from wordwalk_cli import options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.output import on_terminal, say_all, say_json
from wordwalk_cli.terminal import board_lines


@click.command("hint", cls=BoardCommand)
@options.board
@options.played
@click.option(
    "--level",
    type=click.IntRange(1, LEVELS),
    default=1,
    metavar="1-4",
    help="1 words still needed (default), 2 their first letters and lengths, "
    "3 the next word's opening, 4 that word.",
)
@options.dictionary
@options.timeout
@options.as_json
def command(
    board: str,
    words: tuple[str, ...],
    level: int,
    dictionary: str | None,
    timeout: float,
    as_json: bool,
) -> None:
    """Get a nudge, not the answer, after any words played.

    \b
    Example:
      wordwalk hint rok-edn-lci-wfa flan --level 2
    """
    puzzle = options.load_puzzle(board, dictionary)
    try:
        given = hint(puzzle, words, level=level, timeout=timeout)
    except Impossible as error:
        if as_json:
            say_json(shapes.no_hint(puzzle, level, error))
        raise
    if as_json:
        say_json(shapes.hint(puzzle, level, given))
        return
    if on_terminal():
        say_all([*board_lines(puzzle.board, "".join(words).lower()), ""])
    say_all(wording.hint_lines(given))
