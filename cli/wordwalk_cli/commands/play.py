import sys
from collections.abc import Iterator

import click

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.check import check
from wordwalk.boxed.hint import LEVELS, hint
from wordwalk.boxed.request import ANY_ANSWER
from wordwalk.boxed.solve import Solution, best_answer
from wordwalk.errors import Impossible, OutOfTime
from wordwalk.readers.text import STDIN, stdin_lines
from wordwalk.wordlist import normalize
from wordwalk_cli import options
from wordwalk_cli.commands.hint import hint_lines
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.output import counted, on_terminal, paint, say, say_all, write
from wordwalk_cli.terminal import board_lines

HELP = "Type a word, or /undo, /hint (again for more), /giveup, /quit, /help."
COMMAND_MARKS = ("/", ":")  # No word can begin with these.


@click.command("play", cls=Command, epilog=options.BOARD_HELP)
@options.board
@options.dictionary
@options.timeout
def command(board: str, dictionary: str | None, timeout: float) -> Exit:
    """Play Letter Boxed in the terminal.

    \b
    Example:
      wordwalk play rok-edn-lci-wfa
    """
    options.one_from_stdin(board, dictionary, STDIN)
    return _Game(options.load_puzzle(board, dictionary), timeout).play()


class _Game:
    def __init__(self, puzzle: Puzzle, timeout: float) -> None:
        self._puzzle, self._timeout = puzzle, timeout
        self._chain: list[str] = []
        self._hint_level = 0

    def play(self) -> Exit:
        say(HELP)
        if self._puzzle.par:
            say(f"Par: {counted(self._puzzle.par, 'word')}")
        self._chain_changed()
        for line in map(normalize, self._lines()):
            if line.startswith(COMMAND_MARKS):
                if not self._obey(line[1:].replace(" ", "")):
                    return Exit.NO
            elif self._try(line):
                self._celebrate()
                return Exit.YES
        say("\n" * on_terminal() + "Not all letters used")
        return Exit.NO

    def _lines(self) -> Iterator[str]:
        lines = stdin_lines()
        while True:
            if on_terminal():
                write(f"{self._chain[-1][-1].upper()}... > " if self._chain else "> ")
            sys.stdout.flush()
            if (line := next(lines, None)) is None:
                return
            yield line

    def _try(self, word: str) -> bool:
        """Play a word if it is legal, and say whether that wins."""
        verdict = check(self._puzzle, [*self._chain, word])
        if verdict.reason:
            say(f"{paint(verdict.outcome.value, fg='red')}: {verdict.reason}")
            return False
        self._chain.append(word)
        self._chain_changed()
        return not verdict.unused

    def _obey(self, order: str) -> bool:
        """Carry out a command, and say whether the game goes on."""
        match order:
            case "undo" | "u" if self._chain:
                say(f"Took back {self._chain.pop()}.")
                self._chain_changed()
            case "undo" | "u":
                say("There is nothing to take back.")
            case "hint" | "h":
                self._hint()
            case "giveup" | "g":
                if best := self._best():
                    say(f"One answer: {' '.join(best.answers[0])}")
                return False
            case "quit" | "q":
                return False
            case _:
                say(HELP)
        return True

    def _chain_changed(self) -> None:
        self._hint_level = 0
        used = set("".join(self._chain))
        if on_terminal():
            say_all(["", *board_lines(self._puzzle.board, used), ""])
        if self._chain:
            say(f"Played: {' '.join(self._chain)}")
        if unused := [letter for letter in self._puzzle.board.letters if letter not in used]:
            say(f"Unused: {' '.join(unused)}")

    def _hint(self) -> None:
        self._hint_level = level = min(self._hint_level + 1, LEVELS)
        try:
            say_all(hint_lines(hint(self._puzzle, self._chain, level=level, timeout=self._timeout)))
        except (Impossible, OutOfTime) as error:
            say(str(error))

    def _best(self) -> Solution | None:
        try:
            return best_answer(self._puzzle, ANY_ANSWER, self._timeout)
        except (Impossible, OutOfTime) as error:
            say(f"No answer to show: {error}")
            return None

    def _celebrate(self) -> None:
        say(paint("Correct", fg="green", bold=True))
        par = f"; par is {self._puzzle.par}" if self._puzzle.par else ""
        say(f"You took {counted(len(self._chain), 'word')}{par}.")
        if best := self._best():
            shortest, known = best.answers[0], "" if best.proven_shortest else " found"
            if len(shortest) < len(self._chain):
                say(f"The shortest answer{known} has {len(shortest)}: {' '.join(shortest)}")
            else:
                say(f"That is as short as the shortest answer{known}.")
