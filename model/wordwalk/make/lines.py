"""A quick look for unwanted words along the lines through a word that is about to be laid.

The audit would find them too, but mending a crowded grid afterward takes ten times as long.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from wordwalk.grid.moves import MOVES

Letters = Mapping[Any, str]  # By cell, or by any (row, column).


class LineWatch:
    def __init__(self, unwanted: Iterable[Sequence[str]]) -> None:
        self._by_three: dict[tuple[str | None, ...], list[tuple[Sequence[str], int]]] = {}
        for word in unwanted:
            for text in (word, word[::-1]):
                for at in range(1, len(text) - 1):
                    self._by_three.setdefault(tuple(text[at - 1 : at + 2]), []).append((text, at))

    def objects_to(self, new: Letters, laid: Letters) -> bool:
        """Whether the new letters, with some that are already there, spell an unwanted word."""

        def letter(row: int, column: int) -> str | None:
            return new.get((row, column)) or laid.get((row, column))

        for row, column in new.keys() - laid.keys():
            for down, across in MOVES["king"]:
                if (beside := (row + down, column + across)) in new or beside not in laid:
                    continue
                line = [letter(row + n * down, column + n * across) for n in (-1, 0, 1, 2)]
                for middle in (0, 1):
                    for text, at in self._by_three.get(tuple(line[middle : middle + 3]), ()):
                        places = enumerate(text, middle - at)
                        if all(letter(row + n * down, column + n * across) == t for n, t in places):
                            return True
        return False
