"""What goes back to the page: a result or a refusal, each with the library's notes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from wordwalk.errors import WordwalkError
from wordwalk.readers.files.source import names_a_day
from wordwalk.report.shapes import Shape
from wordwalk_cli.web.asking import IN_A_BROWSER, current

INSTALL = "install the wordwalk program on a computer"


class Refusal(Exception):
    """A message for the page to show, beside a field if one is to blame."""

    def __init__(self, message: str, field: str | None = None, **more: object) -> None:
        super().__init__(message)
        self.shape = {"message": _without_options(message), "field": field, **more}


def _without_options(message: str) -> str:
    """Return a message without its advice on command-line options."""
    first, *rest = message.split("; ")
    kept = (part for part in rest if not re.search(r"(?<![\w'])--[a-z]|`wordwalk", part))
    return "; ".join([first, *kept])


@contextmanager
def blaming(field: str) -> Iterator[None]:
    try:
        yield
    except WordwalkError as error:
        raise Refusal(str(error), field) from None


def note(*messages: str) -> None:
    current.get().notes |= dict.fromkeys(map(_without_options, filter(None, messages)))


def reply(shape: Shape, **more: object) -> Shape:
    return {**shape, **more, "notes": list(current.get().notes)}


def is_a_day(text: str) -> bool:
    """Return whether the text asks for a day of the Times. The static site refuses one."""
    if names_a_day(text) and IN_A_BROWSER:
        raise Refusal(f"a site may not fetch the Times' days; type the letters, or {INSTALL}")
    return names_a_day(text)
