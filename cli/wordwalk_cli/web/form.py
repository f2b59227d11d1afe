"""The fields of a request. They are all text, and none is ever used as a file's name."""

import re
from collections.abc import Sequence

from wordwalk.errors import quoted
from wordwalk.readers.typed import split_words
from wordwalk_cli.web.asking import current
from wordwalk_cli.web.replies import Refusal


def text(name: str) -> str:
    return current.get().fields.get(name, "").replace("\r\n", "\n")


def flag(name: str) -> bool:
    return bool(text(name))


def words(name: str) -> tuple[str, ...]:
    return tuple(split_words([text(name)]))


def number(name: str, most: int, least: int = 1) -> int | None:
    if not (typed := text(name).strip()):
        return None
    if not (re.fullmatch("[0-9]{1,18}", typed) and least <= int(typed) <= most):
        raise Refusal(f"give a whole number from {least} to {most:,}", name)
    return int(typed)


def choice(name: str, options: Sequence[str]) -> str:
    """The first option is the default."""
    if (chosen := text(name) or options[0]) not in options:
        raise Refusal(f"{quoted(chosen)} is not one of {', '.join(options)}", name)
    return chosen
