"""Words that lie within others, as `rain` does in `rainforest`.

A solver may ring either place of such a word, and then other cells would be left for the message.
So where there is a message, it gets no place of its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule
from wordwalk.words.spelling import Letters


class Nest(NamedTuple):
    outer: Letters
    positions: range
    """The places of the inner word's letters in the outer word."""

    def within(self, path: Path) -> Path:
        return tuple(path[n] for n in self.positions)


def nests(words: Sequence[Letters], rule: Rule) -> dict[Letters, Nest]:
    """Return each word that a solver could find within a longer one, and where it lies."""
    may_reverse = not rule.also and all((-d, -a) in rule.moves for d, a in rule.moves)
    found = {}
    outers: list[Letters] = []
    for word in sorted(words, key=len, reverse=True):
        places = (
            Nest(outer, range(start, start + len(word))[::way])
            for way in ((1, -1) if may_reverse else (1,))
            for outer in outers
            for start in range(len(outer) - len(word) + 1)
            if outer[start : start + len(word)] == word[::way]
        )
        if nest := next(places, None):
            found[word] = nest
        else:
            outers.append(word)
    return found
