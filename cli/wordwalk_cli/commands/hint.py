from collections.abc import Iterator
from dataclasses import asdict

import click

from wordwalk.boxed.hint import LEVELS, Hint, hint
from wordwalk.errors import Impossible
from wordwalk_cli import options
from wordwalk_cli.exits import Command
from wordwalk_cli.output import counted, on_terminal, say_all, say_json
from wordwalk_cli.terminal import board_lines


@click.command("hint", cls=Command, epilog=options.BOARD_HELP)
@options.board
@options.words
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
    head = {"board": str(puzzle.board), "level": level}
    try:
        given = hint(puzzle, words, level=level, timeout=timeout)
    except Impossible as error:
        if as_json:
            say_json({**head, "words_needed": None, "reason": str(error)})
        raise
    if as_json:
        say_json({**head, **asdict(given)})
        return
    if on_terminal():
        say_all([*board_lines(puzzle.board, "".join(words).lower()), ""])
    say_all(hint_lines(given))


def hint_lines(given: Hint) -> Iterator[str]:
    if not given.words_needed:
        yield "Correct: no more words needed"
        return
    needed = f"{counted(given.words_needed, 'more word')} needed"
    if not given.proven_shortest:
        needed = f"at most {needed}"
    if given.ways is not None:
        needed += f", in {counted(given.ways, 'way')}"
    yield needed + " (the best has a rare word)" * given.rare
    if given.outline:
        yield ", ".join(f"{first}{'_' * (size - 1)} ({size})" for first, size in given.outline)
    if given.word:
        yield f"next: {given.word}"
    elif given.opening:
        yield f"next: {given.opening}..."
