"""The request that is being answered, however it has travelled."""

import sys
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field

from wordwalk.errors import MOST_NAMED

IN_A_BROWSER = sys.platform == "emscripten"  # As on the static site.


@dataclass
class Asking:
    fields: Mapping[str, str]
    body: bytes = b""
    """The bytes of a file that is being sent."""
    notes: dict[str, None] = field(default_factory=dict)
    """The notes for the user, each once."""

    def file_notes(self) -> list[str]:
        """Return the first few notes, which is as many as suit a download."""
        return list(self.notes)[:MOST_NAMED]


current: ContextVar[Asking] = ContextVar("asking")
