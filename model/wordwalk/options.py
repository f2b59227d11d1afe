"""Options that are declared once, as the fields of a dataclass.

The library's functions, the commands and the page all take their names, defaults, choices and
descriptions from that one declaration.
"""

import inspect
from collections.abc import Callable, Collection
from dataclasses import Field, dataclass, field, fields
from typing import Any, TypeVar

from wordwalk.errors import InputError, quoted

F = TypeVar("F", bound=Callable[..., Any])


def option(default: Any, help: str, metavar: str | None = None, **facts: Any) -> Any:
    """Return a dataclass field that the commands and the page offer to their users.

    A `metavar` of N means a whole number, and FILE the name of a file. Among the `facts`,
    `choices` lists the values allowed, and `within` gives a number's least and greatest value.
    """
    return field(default=default, metadata={"help": help, "metavar": metavar, **facts})


def flag_of(name: str) -> str:
    """Return an option's name as the command line has it, such as `--large-print`."""
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class Options:
    """The base of a set of options. It refuses a value that is not among an option's choices."""

    def __post_init__(self) -> None:
        for one in self.offered():
            value = getattr(self, one.name)
            choices = one.metadata.get("choices")
            if choices and isinstance(value, str | int) and value not in choices:
                known = ", ".join(map(str, choices))
                raise InputError(f"unknown {one.name} {quoted(str(value))}; choose from {known}")
            least, most = one.metadata.get("within", (None, None))
            if most and value is not None and not least <= value <= most:
                raise InputError(f"{one.name} is from {least} to {most:,}, not {value}")

    @classmethod
    def offered(cls) -> list[Field[Any]]:
        """Return the fields that were declared with `option`."""
        return [one for one in fields(cls) if one.metadata]


def takes(kind: type[Options], but: Collection[str] = ()) -> Callable[[F], F]:
    """Make a function's signature show the fields of `kind` in place of its `**options`."""

    def decorate(function: F) -> F:
        own = inspect.signature(function)
        *named, _ = own.parameters.values()
        hidden = {*own.parameters, *but}
        named += (p for p in inspect.signature(kind).parameters.values() if p.name not in hidden)
        vars(function)["__signature__"] = own.replace(parameters=named)
        return function

    return decorate
