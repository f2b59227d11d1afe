"""What a specification must say of an input, so that any program can be tried on it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from wordwalk.grade.running import Runner

T = TypeVar("T", str, tuple[str, ...])

EXIT_STATUS = "The exit status is 1 after an error, and otherwise 0"


class Fault(NamedTuple):
    rule: str
    """The sentence of the specification that is broken."""
    detail: str = ""
    """What exactly is wrong, where the output alone does not show it."""
    suspects: Sequence[str] = ()
    """More basic rules. If the program breaks one too, that most likely explains this fault."""


class Judgement(NamedTuple):
    answer: str
    """What the output means, however it is worded."""
    wrong: Fault | None = None
    """Why the answer is wrong, if it is."""
    flaws: tuple[Fault, ...] = ()
    """What else is wrong with a right answer."""
    blamed: Sequence[str] = ()
    """The rules that could explain a wrong answer, if they are not just the case's own."""


class Case(Protocol):
    """One input. What is expected of it is worked out by the model, and never written down."""

    @property
    def rules(self) -> Sequence[str]:
        """The rules that the answer rests on, the most basic first. The test is about the last."""

    @property
    def side_rules(self) -> Collection[str]:
        """The rules that a right answer may still break, such as the wording."""

    @property
    def arguments(self) -> Sequence[str]: ...

    @property
    def files(self) -> dict[str, str]:
        """The text of each input file, by its name. Standard input is `STDIN_FILE`."""

    @property
    def status(self) -> int: ...

    @property
    def is_solved(self) -> bool:
        """Whether the input is one that a right program accepts."""

    @property
    def is_huge(self) -> bool:
        """Whether the input is so large that a right but slow program may run out of time."""

    @property
    def second_chance(self) -> "Case | None":
        """The same test in another form, for a program that fails it by some other test's rule."""

    @property
    def expected(self) -> str:
        """The right output, in words."""

    @property
    def why(self) -> str: ...

    @property
    def only_output(self) -> str | None:
        """The exact output, if the specification leaves no choice."""

    def judge(self, output: str) -> Judgement: ...

    def bonus_lacking(self, right_output: str) -> str | None:
        """Say what an output lacks for the bonus: "" if nothing, None if this input cannot tell."""

    def smaller(self) -> Iterator["Case"]:
        """Yield inputs like this one with something taken out, the largest cuts first."""


class Test(NamedTuple):
    name: str
    case: Case


class Specification(NamedTuple):
    name: str
    suite: Callable[[int], list[Test]]
    """Returns the tests for a seed."""
    shares: Mapping[str, int]
    """What each rule is worth, of 100."""
    strict: Collection[str]
    """The rules whose whole share goes with one flaw."""
    flags: Sequence[str]
    """The options that gcc gets."""
    messages: Sequence[str]
    """Texts by which a finished source is known."""
    notes: Callable[[Runner, str], Iterator[str]]
    """Yields remarks that cost no marks, given a program's runner and its source."""


def size_of(case: Case) -> int:
    return sum(map(len, case.files.values()))


def shortened(items: T) -> Iterator[T]:
    """Yield `items` without a half, then a quarter, and so on. A long one gets only a few cuts."""
    size = len(items)
    while size := size // 2 or int(size == len(items) == 1):
        starts = range(0, len(items), size)
        for start in starts if len(starts) <= 16 else [starts[0], starts[1], starts[-2]]:
            yield items[:start] + items[start + size :]
        if size == 1:
            return
