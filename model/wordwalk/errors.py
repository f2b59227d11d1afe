"""The ways in which a request ends without a result."""


class WordwalkError(Exception):
    """The base of every error that wordwalk raises on purpose."""


class InputError(WordwalkError, ValueError):
    """A file, puzzle or option cannot be used; the message names the cause."""


class Impossible(WordwalkError):
    """It is proven that what was asked for does not exist; the message says why."""


class OutOfTime(WordwalkError):
    """The time limit came first, so nothing is known either way."""


class BrokenInstall(WordwalkError, ImportError):
    """A library that wordwalk needs cannot be loaded; the message says what to reinstall."""


def quoted(text: str) -> str:
    """Users' text for a message: in quotes, shortened, with control characters escaped."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
