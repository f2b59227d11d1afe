"""Arguments and options that the board commands share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any

import click

from wordwalk.boxed.check import with_supplied_words
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.readers.boards.read import read_puzzle
from wordwalk.readers.typed import split_words
from wordwalk.report import wording
from wordwalk.words.wordlist import WordList, accepting
from wordwalk_cli import options
from wordwalk_cli.exits import Exit, note_after
from wordwalk_cli.files import FILE, one_from_stdin
from wordwalk_cli.options import Decorator, Function, flag_option
from wordwalk_cli.output import note

_board = click.argument("board", type=FILE)
played = click.argument(
    "words", nargs=-1, metavar="[WORD]...", callback=lambda _, __, given: tuple(split_words(given))
)
everyday = flag_option("--everyday", help="Use no rare word, even if that takes more words.")


def board(command: Function) -> Function:
    return _board(options.page(command))


def repeated_word(*names: str, help: str) -> Decorator:
    return click.option(
        *names,
        multiple=True,
        metavar="WORD",
        callback=lambda _, __, given: tuple(split_words(given)),
        help=f"{help} Repeat it, or give a,b.",
    )


@dataclass(frozen=True)
class WordChoice:
    """The options that say which words count."""

    dictionary: str | None
    accepted: Sequence[str]
    ignore_accents: bool

    def puzzle(
        self,
        source: str,
        played: Sequence[str] = (),
        included: Sequence[str] = (),
        with_caveat: bool = True,
    ) -> Puzzle:
        """Read the puzzle, with a note on each played word that has to be taken on trust."""
        one_from_stdin(source, self.dictionary)
        letters: list[str] = []
        puzzle = read_puzzle(source, options.load_words(self.dictionary, letters), on_note=note)
        letters += puzzle.board.letters
        listed = self.applied_to(puzzle)
        longer = with_supplied_words(listed, [*played, *included])
        note(*wording.supplied_word_notes(listed, longer))
        if with_caveat:
            note_after(lambda: wording.word_list_caveat(longer, played), Exit.NO)
        return longer

    def applied_to(self, puzzle: Puzzle) -> Puzzle:
        return replace(
            puzzle, words=self.added_to(puzzle.words), ignore_accents=self.ignore_accents
        )

    def added_to(self, words: WordList) -> WordList:
        return accepting(words, self.accepted)


def word_choice(command: Function) -> Function:
    """Give a command the options of a `WordChoice`, which it is passed as `choice`."""

    @options.dictionary
    @repeated_word("--accept", help="Add this word to the list.")
    @options.ignore_accents
    @wraps(command)
    def run(
        dictionary: str | None, accept: Sequence[str], ignore_accents: bool, **rest: Any
    ) -> Any:
        return command(choice=WordChoice(dictionary, accept, ignore_accents), **rest)

    return run
