"""The request that is being answered, however it has travelled, and the routes that answer."""

import sys
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[[], Any])

IN_A_BROWSER = sys.platform == "emscripten"  # As on the static site.


@dataclass
class Asking:
    fields: Mapping[str, str]
    body: bytes = b""
    """The bytes of a file that is being sent."""
    notes: list[str] = field(default_factory=list)


current: ContextVar[Asking] = ContextVar("asking")
handlers: dict[str, Callable[[], Any]] = {}


def route(name: str) -> Callable[[F], F]:
    def register(handler: F) -> F:
        handlers[name] = handler
        return handler

    return register
