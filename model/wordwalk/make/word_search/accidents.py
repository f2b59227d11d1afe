"""A quick look for unwanted words through the letters that are about to be laid.

The audit would find them too, but mending a crowded grid afterward takes ten times as long.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from wordwalk.clock import Clock
from wordwalk.grid.moves import MOVES
from wordwalk.words.spelling import Letters

Laid = Mapping[Any, str]  # By cell, or by any (row, column).
Words = tuple[Letters, ...]
Trie = dict[str | None, Any]

TURN, END = "<", "."  # No word has these letters.
KING = MOVES["king"]


@lru_cache(maxsize=8)  # The puzzles of a book all avoid the same words.
def _from_any_letter(words: Words) -> Trie:
    """Return a trie that reads each word from any letter back to its first, and then onward."""
    root: Trie = {}
    for word in words:
        for at in range(len(word)):
            node = root
            for letter in (*word[at::-1], TURN, *word[at + 1 :], END):
                node = node.setdefault(letter, {})
    return root


class Accidents:
    """Looks for the words of some lists, in straight lines or along bent paths of king moves."""

    def __init__(self, lists: Iterable[Words], is_straight: bool, clock: Clock) -> None:
        self._tries = list(map(_from_any_letter, lists))
        self._is_straight = is_straight
        self._clock = clock

    def objects_to(self, new: Laid, laid: Laid) -> list[Any]:
        """Return the cells of an unwanted word through a new letter, or [] if there is none.

        What the new letters spell in their own order cannot be helped, and does not count.
        """
        own = {step for pair in pairwise(new) for step in (pair, pair[::-1])}

        def completed(node: Trie, path: list[Any]) -> list[Any]:
            if END in node and not own.issuperset(pairwise(path)):
                return path
            if TURN in node and (found := completed(node[TURN], path[::-1])):
                return found
            if len(path) > 8:  # Only a long word of few letters has very many paths.
                self._clock.check()
            row, column = path[-1]
            moves = KING
            if self._is_straight and path[1:]:
                moves = ((row - path[-2][0], column - path[-2][1]),)
            for down, across in moves:
                cell = row + down, column + across
                after = node.get(laid.get(cell) or new.get(cell))
                if after and cell not in path and (found := completed(after, [*path, cell])):
                    return found
            return []

        for cell, letter in new.items():
            for trie in self._tries if cell not in laid else ():
                if letter in trie and (found := completed(trie[letter], [cell])):
                    return found
        return []
