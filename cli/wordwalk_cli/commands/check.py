from collections.abc import Sequence

import click

from wordwalk.boxed.check import Outcome, check
from wordwalk.readers.files.text import STDIN, stdin_lines
from wordwalk.readers.typed import split_words
from wordwalk.report import shapes, wording
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.files import one_from_stdin
from wordwalk_cli.output import note, paint, say, say_json
from wordwalk_cli.terminal import show_board


@click.command("check", cls=BoardCommand)
@board_options.board
@board_options.played
@board_options.word_choice
@options.as_json
def command(board: str, words: Sequence[str], choice: WordChoice, as_json: bool) -> Exit:
    """Check a Letter Boxed answer and say what is wrong.

    Without words, they are read from standard input.

    \b
    Example:
      wordwalk check rok-edn-lci-wfa flan now wreck kid
    """
    one_from_stdin(board, choice.dictionary, None if words else STDIN)
    puzzle = choice.puzzle(board, with_caveat=False)
    verdict = check(puzzle, words or split_words(stdin_lines()))
    correct = verdict.outcome is Outcome.CORRECT
    if as_json:
        say_json(shapes.verdict(puzzle, verdict))
    else:
        show_board(puzzle.board, set(puzzle.board.letters) - set(verdict.unused))
        say(paint(verdict.outcome.value, fg="green" if correct else "red", bold=True))
        if verdict.reason:
            say(verdict.reason)
        if verdict.unused:
            say(f"unused: {' '.join(verdict.unused)}")
    if verdict.outcome is Outcome.UNKNOWN_WORD:
        note(wording.word_list_caveat(puzzle))
    if correct and verdict.accepted < len(words):
        note(f"every letter is used by word {verdict.accepted}; the rest were not checked")
    return Exit.YES if correct else Exit.NO
