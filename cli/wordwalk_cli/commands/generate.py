from typing import Any

import click

from wordwalk.make.board import generate_board
from wordwalk.report import shapes
from wordwalk_cli import options
from wordwalk_cli.exits import Command
from wordwalk_cli.output import on_terminal, say, say_all, say_json
from wordwalk_cli.terminal import board_lines


@click.group("generate")
def command() -> None:
    """Make a new puzzle.

    \b
    Example:
      wordwalk generate board --seed 7 --max-answers 1
    """


@command.command("board", cls=Command)
@options.repeated_word("--from", "answer", help="A word of the answer.")
@click.option("--sides", type=int, default=4, metavar="N", help="Default 4.")
@click.option("--side-length", type=int, default=3, metavar="N", help="Default 3.")
@click.option(
    "--max-answers",
    type=options.POSITIVE,
    metavar="N",
    help="At most N answers of the fewest words; 1 means unique.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same board.")
@options.dictionary
@options.timeout
@options.as_json
def _board(dictionary: str | None, as_json: bool, **wishes: Any) -> None:
    """Make a Letter Boxed board. Only --json shows its answer.

    \b
    Examples:
      wordwalk generate board --max-answers 1
      wordwalk generate board --from blowflies --from sumac
    """
    made = generate_board(words=options.load_words(dictionary), **wishes)
    if as_json:
        say_json(shapes.generated(made))
        return
    if on_terminal():
        say_all([*board_lines(made.board), ""])
    say(str(made.board))
