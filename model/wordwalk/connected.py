"""The connected groups of some things, where building a networkx graph would take too long."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def connected_groups(items: Iterable[T], beside: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yield the groups of items that `beside` joins. Each begins with the last item left.

    >>> list(connected_groups([1, 2, 4], lambda n: [n - 1, n + 1]))
    [[4], [2, 1]]
    """
    waiting = dict.fromkeys(items, True)
    while waiting:
        group = [waiting.popitem()[0]]
        for item in group:
            group += [other for other in beside(item) if waiting.pop(other, False)]
        yield group
