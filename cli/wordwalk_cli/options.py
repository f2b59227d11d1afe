"""Arguments and options that several commands share."""

from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import Any, TypeVar

import click

from wordwalk.clock import DEFAULT_TIMEOUT
from wordwalk.words.wordlist import WordList
from wordwalk_cli.exits import after_a_no
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note

F = TypeVar("F", bound=Callable[..., Any])

POSITIVE = click.IntRange(min=1)
SECONDS = click.FloatRange(min=0, min_open=True)

words = click.argument("words", nargs=-1, metavar="[WORD]...")
dictionary = click.option(
    "--dict", "dictionary", type=FILE, metavar="FILE", help="Use this word list."
)
ignore_accents = click.option(
    "--ignore-accents", is_flag=True, help="Match é as e, unless the puzzle has an é."
)
wrap = click.option("--wrap", is_flag=True, help="Opposite edges are joined.")
font = click.option(
    "--font", type=FILE, metavar="FILE", help="A .ttf font, for letters that a PDF or PNG lacks."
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


def load_words(dictionary: str | None, letters: Iterable[str] = ascii_lowercase) -> WordList | None:
    """`letters` are the puzzle's, and are looked at only if the command ends in a no."""
    if dictionary is None:
        return None
    from wordwalk.readers.wordlist import read_list

    listed = read_list(dictionary, note)
    after_a_no(lambda: listed.doubt(letters))
    return listed.words


def at_most_one(**flags: object) -> None:
    if len(given := [f"--{name}" for name, value in flags.items() if value]) > 1:
        raise click.UsageError(f"{' and '.join(given)} cannot be used together")
