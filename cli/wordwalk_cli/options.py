"""Arguments and options that several commands share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from string import ascii_lowercase
from typing import Any, NamedTuple

import click

from wordwalk.clock import DEFAULT_TIMEOUT
from wordwalk.options import flag_of
from wordwalk.words.wordlist import WordList
from wordwalk_cli.exits import Exit, note_after
from wordwalk_cli.files import FILE
from wordwalk_cli.output import note

Function = Callable[..., Any]  # A command's function.
Decorator = Callable[[Function], Function]

SECONDS = click.FloatRange(min=0, min_open=True)

flag_option = partial(click.option, is_flag=True)
number_option = partial(click.option, type=click.IntRange(min=1), metavar="N")
file_option = partial(click.option, type=FILE, metavar="FILE")
any_case_of = partial(click.Choice, case_sensitive=False)

words = click.argument("words", nargs=-1, metavar="[WORD]...")
dictionary = file_option("--dict", "dictionary", help="Use this word list.")
ignore_accents = flag_option("--ignore-accents", help="Match é as e, unless the puzzle has an é.")
font = file_option("--font", help="Use this font, as for letters that a PDF or PNG lacks.")
as_json = flag_option("--json", "as_json", help="Print JSON.")
explain = flag_option("--explain", help="Also show the problem, and the method that solves it.")
min_length = number_option("--min-length", default=1, help="Leave out shorter words.")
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


def section(title: str) -> Decorator:
    """Put the options that are declared below this one, down to the next section, under a title."""

    def decorate(command: Function) -> Function:
        for declared in vars(command)["__click_params__"]:
            vars(declared).setdefault("section", title)
        return command

    return decorate


class WordsFrom(NamedTuple):
    """The files of `--words-from`, and the values of the options that say how to read them."""

    files: Sequence[str]
    choices: dict[str, Any]

    def clues(self) -> dict[str, str]:
        """Return each word or phrase of the files, with its clue or ""."""
        from wordwalk.readers.lists.rows import Choices
        from wordwalk.readers.to_find import read_entries, with_clues

        choices = Choices(**self.choices)
        return with_clues(e for file in self.files for e in read_entries(file, note, choices))


def list_choices(*columns: str) -> Decorator:
    """Give a command the options that say how to read a list. It is passed them as `choices`."""

    def decorate(command: Function) -> Function:
        @click.option(
            "--separator", metavar="TEXT", help="The mark between a list's cells; or tab, or none."
        )
        @click.option(
            "--headings/--no-headings", default=None, help="Its first row is headings, or is not."
        )
        @page
        @wraps(command)
        def run(**given: Any) -> Any:
            values = {name: given.pop(name) for name in ("separator", "headings", *columns)}
            choices = {name: value for name, value in values.items() if value is not None}
            return command(choices=choices, **given)

        for name in reversed(columns):
            holding = name.removesuffix("column").rstrip("_") or "word"
            column(flag_of(name), f"{holding}s")(run)
        return run

    return decorate


def words_from(help: str, *columns: str) -> Decorator:
    """Give a command `--words-from` and its options, which it is passed as `lists`."""

    def decorate(command: Function) -> Function:
        @file_option("--words-from", multiple=True, help=f"{help} Repeatable.")
        @list_choices("column", *columns)
        @wraps(command)
        def run(words_from: Sequence[str], choices: dict[str, Any], **rest: Any) -> Any:
            if choices and not words_from:
                raise click.UsageError(
                    f"{flag_of(min(choices))} is for a list's file; add --words-from FILE"
                )
            return command(lists=WordsFrom(tuple(dict.fromkeys(words_from)), choices), **rest)

        return run

    return decorate


def _choose(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is None:
        return
    from wordwalk.readers.files import chosen

    choice, kind = (chosen.PAGE, "PDF") if option.name == "page" else (chosen.TAB, "workbook")
    given = context.with_resource(chosen.choosing(choice, value))
    unused = f"--{option.name} was not used: it is for a {kind}, and none was read"
    note_after(lambda: "" if given.is_used else unused, Exit.YES, Exit.NO)


def page(command: Function) -> Function:
    """Give a command `--page` and `--tab`, whose values go straight to the readers."""
    how: dict[str, Any] = {"callback": _choose, "expose_value": False}
    tab = "Read this tab of a workbook, and not the first that holds anything."
    command = click.option("--tab", metavar="NAME|N", help=tab, **how)(command)
    page = "Read this page of a PDF, and not the first that has a puzzle."
    return number_option("--page", help=page, **how)(command)


def _column_name(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    if text is not None and not text.strip():
        raise click.BadParameter("give a heading or a number")
    return text and " ".join(text.split())


def column(option: str, holding: str) -> Decorator:
    help = f"The column of the table that has the {holding}."
    return click.option(option, metavar="NAME|N", callback=_column_name, help=help)


def load_words(dictionary: str | None, letters: Iterable[str] = ascii_lowercase) -> WordList | None:
    """Read the `--dict`, if any. After a no, a note names skipped words of these `letters`."""
    if dictionary is None:
        return None
    from wordwalk.readers.lists.dictionary import read_list

    listed = read_list(dictionary, note)
    note_after(lambda: listed.doubt(letters), Exit.NO)
    return listed.words


def at_most_one(**flags: object) -> None:
    if len(given := [f"--{name}" for name, value in flags.items() if value]) > 1:
        raise click.UsageError(f"{' and '.join(given)} cannot be used together")
