"""What a specification must say of an input, so that any program can be tried on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T", str, tuple[str, ...])

STDIN_FILE = "in"


class Fault(NamedTuple):
    rule: str
    """The sentence of the specification that is broken."""
    detail: str = ""
    """What exactly is wrong, where the output alone does not show it."""
    suspect: str | None = None
    """A more basic rule. If the program breaks that too, it most likely explains this."""


class Case(Protocol):
    """One input. What is expected of it is worked out by the model, and never written down."""

    @property
    def arguments(self) -> Sequence[str]: ...

    @property
    def files(self) -> dict[str, str]:
        """By name. Standard input is `STDIN_FILE`."""

    @property
    def status(self) -> int: ...

    @property
    def expected(self) -> str:
        """The right output, in words."""

    @property
    def why(self) -> str: ...

    @property
    def only_output(self) -> str | None:
        """The exact output, if the specification leaves no choice."""

    def fault_in(self, output: str) -> Fault | None: ...

    def earns_bonus(self, right_output: str) -> bool | None:
        """None if this input cannot tell."""

    def smaller(self) -> Iterator["Case"]:
        """Inputs that are like this one with something taken out, the boldest first."""


class Test(NamedTuple):
    name: str
    case: Case


def shortened(items: T) -> Iterator[T]:
    """Without a half, a quarter, and so on. Of a long sequence, only a few of each are tried."""
    size = len(items)
    while size := size // 2 or int(size == len(items) == 1):
        starts = range(0, len(items), size)
        for start in starts if len(starts) <= 16 else [starts[0], starts[1], starts[-2]]:
            yield items[:start] + items[start + size :]
        if size == 1:
            return
