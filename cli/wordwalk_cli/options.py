"""Arguments and options that several commands share."""

import os
from collections.abc import Iterable

import click

from wordwalk.boxed.board import Puzzle
from wordwalk.clock import DEFAULT_TIMEOUT
from wordwalk.errors import InputError
from wordwalk.readers.board import read_puzzle
from wordwalk.readers.text import STDIN
from wordwalk.readers.wordlist import read_words
from wordwalk.words.wordlist import WordList

BOARD_HELP = """BOARD is sides (rok-edn-lci-wfa), a board file, a New York Times puzzle as JSON or
a saved page, or - for standard input."""

FILE = click.Path(readable=False)  # For shell completion; the readers do the checking.
POSITIVE = click.IntRange(min=1)
SECONDS = click.FloatRange(min=0, min_open=True)

board = click.argument("board", type=FILE)
words = click.argument("words", nargs=-1, metavar="[WORD]...")
dictionary = click.option(
    "--dict", "dictionary", type=FILE, metavar="FILE", help="Use this word list, one word a line."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
min_length = click.option(
    "--min-length", type=POSITIVE, default=1, metavar="N", help="Leave out shorter words."
)
timeout = click.option(
    "--timeout",
    type=SECONDS,
    default=DEFAULT_TIMEOUT,
    metavar="SECONDS",
    help=f"Stop searching after this long. Default {DEFAULT_TIMEOUT:g}.",
)
timeout_unless_all = click.option(
    "--timeout",
    type=SECONDS,
    metavar="SECONDS",
    help=f"Stop searching after this long. Default {DEFAULT_TIMEOUT:g}, or none with --all.",
)


def load_words(dictionary: str | None) -> WordList | None:
    return None if dictionary is None else read_words(dictionary)


def load_puzzle(source: str, dictionary: str | None) -> Puzzle:
    one_from_stdin(source, dictionary)
    return read_puzzle(source, load_words(dictionary))


def one_from_stdin(*sources: str | None) -> None:
    if sources.count(STDIN) > 1:
        raise InputError("standard input can hold only one of the puzzle, word list and words")


def at_most_one(**flags: object) -> None:
    if len(given := [f"--{name}" for name, value in flags.items() if value]) > 1:
        raise click.UsageError(f"{' and '.join(given)} cannot be used together")


def require_not_an_input(output: str, inputs: Iterable[str | None]) -> None:
    for source in filter(None, inputs):
        if os.path.isfile(output) and same_file(source, output):
            raise InputError(f"{output}: this is one of the inputs; write to another file")


def same_file(one: str, other: str) -> bool:
    """Whether two arguments name one file, under any names. `-` is whatever standard input is."""
    try:
        return os.path.samestat(*(os.stat(0 if name == STDIN else name) for name in (one, other)))
    except (OSError, ValueError):
        return False
