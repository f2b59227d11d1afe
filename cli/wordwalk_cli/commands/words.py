import click

from wordwalk.boxed.statement import playable_words
from wordwalk.errors import Impossible
from wordwalk.report import shapes
from wordwalk.words.rarities import rarities_of
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.output import marked, on_terminal, say_all, say_json


@click.command("words", cls=BoardCommand)
@board_options.board
@options.min_length
@board_options.word_choice
@options.as_json
def command(board: str, min_length: int, choice: WordChoice, as_json: bool) -> None:
    """List the words that can be played on a board.

    \b
    Example:
      wordwalk words rok-edn-lci-wfa --min-length 9
    """
    puzzle = choice.puzzle(board)
    words = playable_words(puzzle, min_length=min_length)
    if as_json:
        say_json(shapes.playable(puzzle, words))
    else:
        is_risky = rarities_of(puzzle.words).is_risky
        say_all((marked([word], is_risky) for word in words) if on_terminal() else words)
    if not words:
        raise Impossible("no word of the list can be played on this board")
