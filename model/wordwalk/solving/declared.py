"""Constraints that declare their kind, so that the solver need not try every value."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from operator import itemgetter

from wordwalk.errors import InputError
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.constraint import ValueFunction

Part = int | slice | ValueFunction


def matching(first: Part, second: Part) -> library.Constraint:
    """Return a constraint on two variables: a part of one equals a part of the other.

    Each part is an index or a function. `matching(2, 0)` is a crossing, `matching(-1, 0)` a chain
    of words, and `matching(len, len)` equal lengths.

    >>> from wordwalk import Problem
    >>> problem = Problem()
    >>> problem.addVariables("xy", ["cat", "toe", "elk"])
    >>> problem.addConstraint(matching(-1, 0), "xy")
    >>> problem.best()
    [('cat', 'toe'), ('toe', 'elk')]
    """
    for part in (first, second):
        if not (callable(part) or isinstance(part, slice) or hasattr(part, "__index__")):
            raise InputError(f"each part of a matching is an index or a function, not {part!r}")
    return Matching([part if callable(part) else itemgetter(part) for part in (first, second)])


def one_of(rows: Iterable[Iterable[Hashable]]) -> library.Constraint:
    """Return a constraint on any variables: their values, in order, are one of the rows.

    A word is a row of letters. A row of another length than the variables' number never matches.

    >>> from wordwalk import Problem
    >>> problem = Problem()
    >>> problem.addVariables("xy", "ano")
    >>> problem.addConstraint(one_of(["an", "no", "of"]), "xy")
    >>> problem.best()
    [('a', 'n'), ('n', 'o')]
    """
    try:
        return OneOf(dict.fromkeys(map(tuple, rows)))
    except TypeError as error:
        raise InputError(f"one_of takes rows of values that can be hashed: {error}") from None


class Matching(library.FunctionConstraint):  # type: ignore[misc]
    def __init__(self, parts: Sequence[ValueFunction]) -> None:
        super().__init__(lambda one, other: parts[0](one) == parts[1](other))
        self.parts = parts


class OneOf(library.FunctionConstraint):  # type: ignore[misc]
    def __init__(self, rows: Mapping[tuple[Hashable, ...], None]) -> None:
        super().__init__(lambda *values: values in rows)
        self.rows = rows
