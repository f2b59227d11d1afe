"""The page of a PDF, and the tab of a workbook, that a command or the page was told to read."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from wordwalk.errors import quoted, some_of


@dataclass
class Chosen:
    value: Any
    is_used: bool = False
    among: Sequence[str] = ()
    """The tabs that there were to choose from, once a reader has seen them."""


PAGE: ContextVar[Chosen | None] = ContextVar("page", default=None)
TAB: ContextVar[Chosen | None] = ContextVar("tab", default=None)


@contextmanager
def choosing(choice: ContextVar[Chosen | None], value: Any) -> Iterator[Chosen]:
    token = choice.set(chosen := Chosen(value))
    try:
        yield chosen
    finally:
        choice.reset(token)


def taken(choice: ContextVar[Chosen | None], among: Iterable[str] = ()) -> Any:
    """Return the page or tab that was chosen, if any, and record that a reader has used it."""
    if not (chosen := choice.get()):
        return None
    chosen.is_used = True
    chosen.among = tuple(among) or chosen.among
    return chosen.value


def only_the_first_of(tabs: list[str]) -> str:
    """Return the note that only the first of a workbook's tabs was read."""
    return (
        f"read the tab {quoted(tabs[0])}, and not {some_of(tabs[1:])}; "
        "choose another with --tab NAME"
    )
