"""The ways in which a request ends without a result, and the wording of messages."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

MOST_NAMED = 10

Tell = Callable[[str], object]  # Takes a note for the user.


def ignore(note: str) -> None:
    """Take a note and do nothing with it, where there is nobody to tell."""


def notes_on(name: object, on_note: Tell) -> Tell:
    """Return a function that passes each note on, with the name of its file before it."""
    return lambda note: on_note(with_file_name(name, note))


@contextmanager
def naming_the_file(name: object, on_note: Tell = ignore) -> Iterator[Tell]:
    """Put a file's name before any InputError of the block, and yield `notes_on` that file.

    Where such blocks lie within each other, the innermost names the file.
    """
    try:
        yield notes_on(name, on_note)
    except InputError as error:
        if not error.names_its_file:
            error.args = (with_file_name(name, error),)
            error.names_its_file = True
        raise


def with_file_name(name: object, message: object) -> str:
    """Return a message as `a.txt: cause`, or as `a.txt, line 3: cause` if it begins with a line."""
    return f"{name}{',' if re.match('(line|row) [0-9]', str(message)) else ':'} {message}"


class WordwalkError(Exception):
    """The base of every error that wordwalk raises on purpose."""


class InputError(WordwalkError, ValueError):
    """A file, puzzle or option cannot be used; the message names the cause."""

    names_its_file = False


class CannotOpen(InputError):
    """A file is missing, or is not something that can be read."""


class Impossible(WordwalkError):
    """What was asked for is proven not to exist; the message says why."""


class OutOfTime(WordwalkError):
    """The time limit came first, so nothing is known either way."""


class BrokenInstall(WordwalkError, ImportError):
    """A library that wordwalk needs cannot be loaded; the message says what to reinstall."""


def quoted(text: str) -> str:
    """Return a user's text as a message shows it: quoted, shortened, and with controls escaped."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def escape_controls(text: str) -> str:
    """Return a user's text with control characters spelled out, so it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class MissingLetter(InputError):
    def __init__(self, letter: str) -> None:
        self.cause = f"the font has no {quoted(letter)}"
        super().__init__(f"{self.cause}; give one that has it with --font FILE")


def some_of(
    texts: Iterable[str], show: Callable[[str], str] = quoted, most: int = MOST_NAMED
) -> str:
    """Return the first few texts as a message lists them, such as `'cat', 'dog' and 7 more`."""
    listed = list(texts)
    more = f" and {len(listed) - most:,} more" if len(listed) > most else ""
    return ", ".join(map(show, listed[:most])) + more


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun, such as `1 word` or `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
