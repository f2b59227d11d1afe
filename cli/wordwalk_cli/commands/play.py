import sys
from collections.abc import Iterator

import click

from wordwalk.errors import Impossible, OutOfTime, counted, escape_controls
from wordwalk.play.game import OngoingGame
from wordwalk.readers.files.text import STDIN, stdin_lines
from wordwalk.readers.typed import split_words
from wordwalk.report import wording
from wordwalk.words.spelling import capitals, normalize
from wordwalk_cli import board_options, options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.files import one_from_stdin
from wordwalk_cli.output import on_terminal, paint, say, say_all, wrapped, write
from wordwalk_cli.terminal import show_board

HELP = "Type a word, or /undo, /hint (again for more), /accept, /giveup, /quit, /help."
COMMAND_MARKS = ("/", ":")  # No word can begin with these.


@click.command("play", cls=BoardCommand)
@board_options.board
@board_options.word_choice
@options.timeout
def command(board: str, choice: WordChoice, timeout: float) -> Exit:
    """Play Letter Boxed in the terminal.

    \b
    Example:
      wordwalk play today
    """
    one_from_stdin(board, choice.dictionary, STDIN)
    game = OngoingGame(choice.puzzle(board, with_caveat=False), timeout)
    _tell(HELP)
    if game.puzzle.par:
        _tell(f"Par: {counted(game.puzzle.par, 'word')}")
    _show(game)
    for line in map(normalize, _typed_lines(game)):
        if not line.startswith(COMMAND_MARKS):
            _play(game, line)
        elif not _obey(game, line[1:]):
            return Exit.NO
        if game.is_won:
            say(paint("Correct", fg="green", bold=True))
            _tell(*wording.review_lines(game.puzzle, game.review()))
            return Exit.YES
    say("\nNot all letters used" if on_terminal() else "Not all letters used")
    return Exit.NO


def _tell(*messages: str) -> None:
    say_all(map(wrapped, messages))


def _play(game: OngoingGame, word: str) -> None:
    verdict = game.play(word)
    if not verdict.reason:
        _show(game)
        return
    head, colon, rest = wrapped(f"{verdict.outcome.value}: {verdict.reason}").partition(":")
    say(paint(head, fg="red") + colon + rest)
    if game.refused:
        _tell("If it is a word, type /accept to play it.")


def _accept(game: OngoingGame, words: list[str]) -> None:
    """Add words to the list. With none named, add the word just refused, and play it."""
    refused = [game.refused] if game.refused else []
    if not (words := words or refused):
        _tell("Name the word: /accept WORD")
        return
    game.accept(words)
    _tell(f"Accepted {escape_controls(' '.join(words))}.")
    if words == refused:
        _play(game, words[0])


def _typed_lines(game: OngoingGame) -> Iterator[str]:
    lines = stdin_lines()
    while True:
        if on_terminal():
            first = game.next_letter and capitals(game.next_letter, game.puzzle.board.letters)
            write(f"{first}... > " if first else "> ")
        sys.stdout.flush()
        if (line := next(lines, None)) is None:
            return
        yield from [line] if line.startswith(COMMAND_MARKS) else split_words([line])


def _obey(game: OngoingGame, order: str) -> bool:
    """Carry out a command, and say whether the game goes on."""
    match list(split_words([order])):
        case ["undo" | "u"] if word := game.undo():
            _tell(f"Took back {word}.")
            _show(game)
        case ["undo" | "u"]:
            _tell("There is nothing to take back.")
        case ["hint" | "h"]:
            try:
                _tell(*wording.hint_lines(game.hint()))
            except (Impossible, OutOfTime) as error:
                _tell(str(error))
        case ["accept" | "a", *words]:
            _accept(game, words)
        case ["giveup" | "g"] | ["give", "up"]:
            try:
                _tell(f"One answer: {' '.join(game.best().answers[0])}")
            except (Impossible, OutOfTime) as error:
                _tell(f"No answer to show: {error}")
            return False
        case ["quit" | "q"]:
            return False
        case _:
            _tell(HELP)
    return True


def _show(game: OngoingGame) -> None:
    if on_terminal():
        say()
    show_board(game.puzzle.board, "".join(game.walks))
    if game.chain:
        _tell(f"Played: {' '.join(game.chain)}")
    if game.unused:
        _tell(f"Unused: {' '.join(game.unused)}")
