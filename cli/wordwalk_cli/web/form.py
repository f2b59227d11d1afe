"""The fields of a request. They are all text, and none is ever used as a file's name."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from wordwalk.errors import quoted
from wordwalk.options import Options
from wordwalk.readers.typed import split_words
from wordwalk_cli.web.asking import current
from wordwalk_cli.web.replies import Refusal, blaming

T = TypeVar("T", bound=Options)

LARGEST = 1_000
# Bookmarks hold these names of fields.
FIELD_NAMES = {"large_print": "large", "keys_per_page": "keys", "ignore_accents": "accents"}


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


def options(kind: type[T], **known: Any) -> T:
    """Return the options of `kind` that the fields give. A bad value is blamed on its field."""
    for one in kind.offered():
        name = FIELD_NAMES.get(one.name, one.name)
        facts = one.metadata
        if one.name in known or facts["metavar"] in ("FILE", "N|RxC") or not text(name).strip():
            continue
        if one.default is False:
            known[one.name] = True
        elif facts["metavar"] == "N" or one.name == "keys_per_page":
            known[one.name] = number(name, *reversed(facts.get("within", (1, LARGEST))))
        else:
            known[one.name] = text(name).strip()
        with blaming(name):
            kind(**known)
    return kind(**known)


def choice(name: str, options: Sequence[str]) -> str:
    """Return a field's value, which must be one of `options`. The first is the default."""
    if (chosen := text(name) or options[0]) not in options:
        raise Refusal(f"{quoted(chosen)} is not one of {', '.join(options)}", name)
    return chosen
