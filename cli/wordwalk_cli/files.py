"""Arguments that name files."""

import os

import click

from wordwalk.errors import InputError
from wordwalk.files import require_writable
from wordwalk.readers.files.text import STDIN

FILE = click.Path(readable=False)  # For shell completion; the readers do the checking.


def one_from_stdin(*sources: str | None) -> None:
    if sources.count(STDIN) > 1:
        raise InputError("standard input can hold only one of the puzzle, word list and words")


def given_files() -> list[str]:
    """Return the running command's arguments that may name files to read."""
    given = click.get_current_context().params
    names = "board", "grid", "dictionary", "mask", "font", "table", "avoid", "front"
    single = map(given.get, names)
    return [*filter(None, single), *given.get("words_from", ())]


def require_good_output(output: str) -> None:
    """Refuse, before any work, a file that cannot be written or that is one of the inputs."""
    require_writable(output)
    if os.path.isfile(output) and any(same_file(source, output) for source in given_files()):
        raise InputError(f"{output}: this is one of the inputs; write to another file")


def same_file(one: str, other: str) -> bool:
    """Return whether two arguments name one file. `-` is whatever standard input is."""
    try:
        return os.path.samestat(*(os.stat(0 if name == STDIN else name) for name in (one, other)))
    except (OSError, ValueError):
        return False
