"""What goes back to the page: a result or a refusal, each with the library's notes."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Response, g

from wordwalk.errors import MOST_NAMED, WordwalkError
from wordwalk.export.print.fonts import MissingLetter
from wordwalk.report.shapes import Shape


class Refusal(Exception):
    """A message for the page to show, beside a field if one is to blame."""

    def __init__(self, message: str, field: str | None = None, **more: object) -> None:
        super().__init__(message)
        self.shape = {"message": _without_options(message), "field": field, **more}


def _without_options(message: str) -> str:
    """The library's advice on what to type in a command is of no use here."""
    first, *rest = message.split("; ")
    kept = (part for part in rest if not re.search(r"(?<![\w'])--[a-z]|`wordwalk", part))
    return "; ".join([first, *kept])


@contextmanager
def blaming(field: str) -> Iterator[None]:
    try:
        yield
    except WordwalkError as error:
        raise Refusal(str(error), field) from None


def note(message: str | None) -> None:
    if message:
        g.setdefault("notes", []).append(_without_options(message))


def reply(shape: Shape, **more: object) -> Shape:
    return {**shape, **more, "notes": list(dict.fromkeys(g.get("notes", ())))}


def download(content: Callable[[], bytes], has_a_font_field: bool = False) -> Response:
    """The page names the file. No browser will show or run what has this type."""
    try:
        file = content()
    except MissingLetter as error:
        if has_a_font_field:
            raise Refusal(
                f"{error.cause}; open a font that has it, or choose SVG or HTML", "font"
            ) from None
        raise Refusal(f"{error.cause}; choose SVG, which uses your own fonts", "format") from None
    notes = {"X-Notes": json.dumps(reply({})["notes"][:MOST_NAMED])}
    return Response(file, mimetype="application/octet-stream", headers=notes)
