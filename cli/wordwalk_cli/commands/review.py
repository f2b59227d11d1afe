from collections.abc import Sequence

import click

from wordwalk.play.review import review
from wordwalk.readers.files.text import STDIN, stdin_lines
from wordwalk.readers.typed import split_words
from wordwalk.report import shapes, wording
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.files import one_from_stdin
from wordwalk_cli.options import flag_option
from wordwalk_cli.output import note, show, wrapped


@click.command("review", cls=BoardCommand)
@board_options.board
@board_options.played
@flag_option("--reveal", help="Also show the best answer, and the editor's.")
@board_options.word_choice
@options.timeout
@options.as_json
def command(
    board: str,
    words: Sequence[str],
    reveal: bool,
    choice: WordChoice,
    timeout: float,
    as_json: bool,
) -> Exit:
    """See how good your answer is, without spoilers.

    Without words, they are read from standard input.

    \b
    Example:
      wordwalk review rok-edn-lci-wfa flan now wreck kid
    """
    one_from_stdin(board, choice.dictionary, None if words else STDIN)
    words = words or tuple(split_words(stdin_lines()))
    puzzle = choice.puzzle(board, played=words, with_caveat=False)
    given = review(puzzle, words, reveal=reveal, timeout=timeout)
    show(as_json, shapes.review(puzzle, given), map(wrapped, wording.review_lines(puzzle, given)))
    if given.words < len(words):
        note(f"every letter is used by word {given.words}; the rest were left out")
    return Exit.YES if given.correct else Exit.NO
