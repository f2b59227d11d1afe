"""A constraint on a sequence of values: the words of an answer, or the cells of a path.

Each has its test, `holds`, and its sentence, `str`. It can also read a solution one value at a
time, and keep a summary of what it has read. Two beginnings with one summary can end alike.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

Scopes = Iterable[Sequence[int]]  # Groups of variables.

ValueFunction = Callable[[Any], Any]  # It gives a part of a value, its cost, or a sort key.
Lookup = Callable[[int, ValueFunction], Any]
"""Turns a function of a variable's value into a CPMpy expression. Other results are numbered."""


class Constraint:
    """A condition on a whole solution. The subclasses below are conditions on its parts."""

    is_local: ClassVar[bool] = False
    """Whether every stretch of a solution passes too, so that a search can test it early."""
    option: ClassVar[str] = ""
    """The command-line option that asks for it, with fields in braces. A puzzle's rule has none."""

    def holds(self, *values: Any, **_: Any) -> bool:
        raise NotImplementedError

    def scopes(self, size: int) -> Scopes:
        """Return each group of variables whose values `holds` is given."""
        return [range(size)]

    def accepts(self, values: Sequence[Any]) -> bool:
        return all(self.holds(*(values[i] for i in scope)) for scope in self.scopes(len(values)))

    @property
    def is_on_the_whole(self) -> bool:
        return type(self).scopes is Constraint.scopes

    @property
    def has_summary(self) -> bool:
        """Whether the constraint's summary keeps less than every value."""
        return type(self).after is not Constraint.after

    def blank(self) -> Any:
        """Return the summary before any value."""
        return ()

    def after(self, summary: Any, value: Any, /) -> Any:
        """Return the summary after one more value, or None if that value breaks the constraint."""
        values = (*summary, value)
        return None if self.is_local and not self.holds(*values) else values

    def is_met(self, summary: Any, /) -> bool:
        """Return whether a solution may end with this summary."""
        return self.is_local or self.accepts(summary)

    def is_final(self, summary: Any, /) -> bool:
        """Return whether a solution must end with this summary."""
        return False

    def formula(self, of: Lookup, size: int) -> Iterable[Any] | None:
        """Return the constraint as comparisons for CPMpy, where a table would be too large."""
        return None


class Summarised(Constraint):
    """A condition that is stated by its summary, from which its test follows."""

    def holds(self, *values: Any) -> bool:
        summary = self.blank()
        for value in values:
            if (summary := self.after(summary, value)) is None:
                return False
        return self.is_met(summary)


class OnStretches(Constraint):
    """A condition on a whole solution that every stretch of it meets too."""

    is_local = True


class OnEach(Constraint):
    """A condition on each value alone."""

    is_local = True

    def scopes(self, size: int) -> Scopes:
        return [[i] for i in range(size)]

    def after(self, summary: Any, value: Any) -> Any:
        return () if self.holds(value) else None


class OnPairs(Constraint):
    """A condition on each two values in a row."""

    is_local = True

    def scopes(self, size: int) -> Scopes:
        return [[i, i + 1] for i in range(size - 1)]

    def after(self, previous: Any, value: Any) -> Any:
        return None if previous and not self.holds(*previous, value) else (value,)
