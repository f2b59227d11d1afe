from typing import Any

import click

from wordwalk.make.board import generate_board
from wordwalk.report import shapes
from wordwalk.words.wordlist import as_word_list
from wordwalk_cli import board_options, options
from wordwalk_cli.board_options import WordChoice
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
@board_options.repeated_word("--from", "answer", help="A word of the answer.")
@click.option("--sides", type=int, default=4, metavar="N", help="Default 4.")
@click.option("--side-length", type=int, default=3, metavar="N", help="Default 3.")
@click.option(
    "--max-answers",
    type=options.POSITIVE,
    metavar="N",
    help="At most N answers of the fewest words; 1 means unique.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same board.")
@board_options.word_choice
@options.timeout
@options.as_json
def _board(choice: WordChoice, as_json: bool, **wishes: Any) -> None:
    """Make a Letter Boxed board. Only --json shows its answer.

    \b
    Examples:
      wordwalk generate board --max-answers 1
      wordwalk generate board --from blowflies --from sumac
    """
    words = choice.added_to(as_word_list(options.load_words(choice.dictionary)))
    made = generate_board(words=words, ignore_accents=choice.ignore_accents, **wishes)
    if as_json:
        say_json(shapes.generated(made))
        return
    if on_terminal():
        say_all([*board_lines(made.board), ""])
    say(str(made.board))
