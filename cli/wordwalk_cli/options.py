"""Arguments and options that several commands share."""

from collections.abc import Callable, Iterable
from functools import wraps
from string import ascii_lowercase
from typing import Any, NamedTuple, TypeVar

import click

from wordwalk.clock import DEFAULT_TIMEOUT
from wordwalk.words.wordlist import WordList
from wordwalk_cli.exits import after_a_no
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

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
    "--font", type=FILE, metavar="FILE", help="A font, for letters that a PDF or PNG lacks."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
explain = click.option(
    "--explain", is_flag=True, help="Also show the problem, and the method that solves it."
)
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


class WordsFrom(NamedTuple):
    """The files of `--words-from`, and the column to take from each."""

    files: tuple[str, ...]
    column: str | None

    def phrases(self) -> list[str]:
        return list(self.clues())

    def clues(self) -> dict[str, str]:
        """Each word or phrase, with its clue if it has one."""
        from wordwalk.readers.to_find import read_entries, with_clues

        return with_clues(
            e for file in self.files for e in read_entries(file, note, self.column).entries
        )


def words_from(help: str) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """`--words-from` and `--column`, which the command gets as `lists`."""

    def decorate(command: Callable[..., T]) -> Callable[..., T]:
        @click.option(
            "--words-from", type=FILE, multiple=True, metavar="FILE", help=f"{help} Repeatable."
        )
        @click.option("--column", metavar="NAME|N", help="The column of FILE that has the words.")
        @wraps(command)
        def run(words_from: tuple[str, ...], column: str | None, **rest: Any) -> T:
            if column is not None and not (words_from and column.strip()):
                raise click.UsageError("--column needs a heading or number, and --words-from FILE")
            lists = WordsFrom(tuple(dict.fromkeys(words_from)), column and " ".join(column.split()))
            return command(lists=lists, **rest)

        return run

    return decorate


def _choose_page(context: click.Context, _: click.Parameter, number: int | None) -> None:
    from wordwalk.readers.pictures.picture import chosen_page

    token = chosen_page.set(number)
    context.call_on_close(lambda: chosen_page.reset(token))


page = click.option(
    "--page",
    type=POSITIVE,
    metavar="N",
    callback=_choose_page,
    expose_value=False,
    help="Of a PDF. Default: the first that has a puzzle.",
)


def load_words(dictionary: str | None, letters: Iterable[str] = ascii_lowercase) -> WordList | None:
    """`letters` are the puzzle's, and are looked at only if the command ends in a no."""
    if dictionary is None:
        return None
    from wordwalk.readers.lists.dictionary import read_list

    listed = read_list(dictionary, note)
    after_a_no(lambda: listed.doubt(letters))
    return listed.words


def at_most_one(**flags: object) -> None:
    if len(given := [f"--{name}" for name, value in flags.items() if value]) > 1:
        raise click.UsageError(f"{' and '.join(given)} cannot be used together")
