"""The ways in which a request ends without a result, and the wording of messages."""

from collections.abc import Callable, Iterable

MOST_NAMED = 10

Tell = Callable[[str], object]  # Takes a note for the user.


class WordwalkError(Exception):
    """The base of every error that wordwalk raises on purpose."""


class InputError(WordwalkError, ValueError):
    """A file, puzzle or option cannot be used; the message names the cause."""


class CannotOpen(InputError):
    """A file is missing, or is not something that can be read."""


class Impossible(WordwalkError):
    """It is proven that what was asked for does not exist; the message says why."""


class OutOfTime(WordwalkError):
    """The time limit came first, so nothing is known either way."""


class BrokenInstall(WordwalkError, ImportError):
    """A library that wordwalk needs cannot be loaded; the message says what to reinstall."""


def quoted(text: str) -> str:
    """Users' text for a message: in quotes, shortened, with control characters escaped."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


class MissingLetter(InputError):
    def __init__(self, letter: str) -> None:
        self.cause = f"the font has no {quoted(letter)}"
        super().__init__(f"{self.cause}; give one that has it with --font FILE")


def some_of(
    texts: Iterable[str], show: Callable[[str], str] = quoted, most: int = MOST_NAMED
) -> str:
    """The first few of a list for a message, such as `'cat', 'dog' and 7 more`."""
    listed = list(texts)
    more = f" and {len(listed) - most:,} more" if len(listed) > most else ""
    return ", ".join(map(show, listed[:most])) + more


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
