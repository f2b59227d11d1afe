from collections.abc import Sequence

import click

from wordwalk.boxed.puzzle import walker
from wordwalk.errors import Impossible
from wordwalk.play.hint import LEVELS, hint
from wordwalk.report import shapes, wording
from wordwalk.words.spelling import normalize
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.output import note, say_all, say_json
from wordwalk_cli.terminal import show_board


@click.command("hint", cls=BoardCommand)
@board_options.board
@board_options.played
@click.option(
    "--level",
    type=click.IntRange(1, LEVELS),
    default=1,
    metavar="1-4",
    help="Reveal how many words are needed (1, the default), their first letters and lengths (2), "
    "the next word's first letters (3), or that word (4).",
)
@board_options.repeated_word("--exclude", help="Avoid this word, which the game refused.")
@board_options.everyday
@board_options.word_choice
@options.timeout
@options.as_json
def command(
    board: str,
    words: Sequence[str],
    level: int,
    exclude: Sequence[str],
    everyday: bool,
    choice: WordChoice,
    timeout: float,
    as_json: bool,
) -> None:
    """Get a nudge, not the answer, after any words played.

    \b
    Example:
      wordwalk hint rok-edn-lci-wfa flan --level 2
    """
    puzzle = choice.puzzle(board, played=words)
    try:
        given = hint(
            puzzle, words, level=level, exclude=exclude, everyday=everyday, timeout=timeout
        )
    except Impossible as error:
        if as_json:
            say_json(shapes.no_hint(puzzle, level, error))
        raise
    if as_json:
        say_json(shapes.hint(puzzle, level, given))
    else:
        show_board(puzzle.board, walker(puzzle)(normalize("".join(words))))
        say_all(wording.hint_lines(given))
    note(*wording.hint_notes(puzzle, given, is_free=not (everyday or exclude)))
