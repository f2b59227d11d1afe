import sys
from collections.abc import Iterator

import click

from wordwalk.boxed.solve import Solution
from wordwalk.errors import Impossible, OutOfTime
from wordwalk.play.game import Game
from wordwalk.readers.text import STDIN, stdin_lines
from wordwalk.readers.typed import split_words
from wordwalk.report import wording
from wordwalk.words.spelling import normalize
from wordwalk_cli import options
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.exits import Exit
from wordwalk_cli.files import one_from_stdin
from wordwalk_cli.output import on_terminal, paint, say, say_all, write
from wordwalk_cli.terminal import board_lines

HELP = "Type a word, or /undo, /hint (again for more), /giveup, /quit, /help."
COMMAND_MARKS = ("/", ":")  # No word can begin with these.


@click.command("play", cls=BoardCommand)
@options.board
@options.dictionary
@options.timeout
def command(board: str, dictionary: str | None, timeout: float) -> Exit:
    """Play Letter Boxed in the terminal.

    \b
    Example:
      wordwalk play rok-edn-lci-wfa
    """
    one_from_stdin(board, dictionary, STDIN)
    game = Game(options.load_puzzle(board, dictionary), timeout)
    say(HELP)
    if game.puzzle.par:
        say(f"Par: {wording.counted(game.puzzle.par, 'word')}")
    _show(game)
    for line in map(normalize, _typed_lines(game)):
        if line.startswith(COMMAND_MARKS):
            if not _obey(game, line[1:].replace(" ", "")):
                return Exit.NO
        elif (verdict := game.play(line)).reason:
            say(f"{paint(verdict.outcome.value, fg='red')}: {verdict.reason}")
        else:
            _show(game)
            if not game.unused:
                _celebrate(game)
                return Exit.YES
    say("\n" * on_terminal() + "Not all letters used")
    return Exit.NO


def _typed_lines(game: Game) -> Iterator[str]:
    lines = stdin_lines()
    while True:
        if on_terminal():
            write(f"{game.next_letter.upper()}... > " if game.next_letter else "> ")
        sys.stdout.flush()
        if (line := next(lines, None)) is None:
            return
        yield from [line] if line.startswith(COMMAND_MARKS) else split_words([line])


def _obey(game: Game, order: str) -> bool:
    """Carry out a command, and say whether the game goes on."""
    match order:
        case "undo" | "u" if word := game.undo():
            say(f"Took back {word}.")
            _show(game)
        case "undo" | "u":
            say("There is nothing to take back.")
        case "hint" | "h":
            try:
                say_all(wording.hint_lines(game.hint()))
            except (Impossible, OutOfTime) as error:
                say(str(error))
        case "giveup" | "g":
            if best := _best(game):
                say(f"One answer: {' '.join(best.answers[0])}")
            return False
        case "quit" | "q":
            return False
        case _:
            say(HELP)
    return True


def _show(game: Game) -> None:
    if on_terminal():
        say_all(["", *board_lines(game.puzzle.board, "".join(game.chain)), ""])
    if game.chain:
        say(f"Played: {' '.join(game.chain)}")
    if game.unused:
        say(f"Unused: {' '.join(game.unused)}")


def _best(game: Game) -> Solution | None:
    try:
        return game.best()
    except (Impossible, OutOfTime) as error:
        say(f"No answer to show: {error}")
        return None


def _celebrate(game: Game) -> None:
    say(paint("Correct", fg="green", bold=True))
    say(wording.against_par(game))
    if best := _best(game):
        say(wording.against_best(game, best))
