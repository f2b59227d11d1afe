"""Arguments that name files."""

import os
from collections.abc import Iterable

import click

from wordwalk.errors import InputError
from wordwalk.readers.text import STDIN

FILE = click.Path(readable=False)  # For shell completion; the readers do the checking.


def one_from_stdin(*sources: str | None) -> None:
    if sources.count(STDIN) > 1:
        raise InputError("standard input can hold only one of the puzzle, word list and words")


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
