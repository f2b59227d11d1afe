"""The page of a PDF, and the tab of a workbook, that a command was told to read."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any


@dataclass
class Chosen:
    value: Any
    is_used: bool = False


PAGE: ContextVar[Chosen | None] = ContextVar("page", default=None)
TAB: ContextVar[Chosen | None] = ContextVar("tab", default=None)


def taken(choice: ContextVar[Chosen | None]) -> Any:
    """What was chosen, if anything. A choice that no reader takes deserves a note."""
    if not (chosen := choice.get()):
        return None
    chosen.is_used = True
    return chosen.value
