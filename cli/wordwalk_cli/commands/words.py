import click

from wordwalk.boxed.board import playable_words
from wordwalk.errors import Impossible
from wordwalk.report import shapes
from wordwalk_cli import options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.output import marked, on_terminal, say_all, say_json


@click.command("words", cls=BoardCommand)
@options.board
@options.min_length
@options.dictionary
@options.as_json
def command(board: str, min_length: int, dictionary: str | None, as_json: bool) -> None:
    """List the words that can be played on a board.

    \b
    Example:
      wordwalk words rok-edn-lci-wfa --min-length 9
    """
    puzzle = options.load_puzzle(board, dictionary)
    words = playable_words(puzzle, min_length=min_length)
    if as_json:
        say_json(shapes.playable(puzzle, words))
    else:
        say_all(map(marked, words) if on_terminal() else words)
    if not words:
        raise Impossible("no word of the list can be played on this board")
