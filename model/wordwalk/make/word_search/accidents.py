"""A quick look for unwanted words through the letters that are about to be laid.

The audit would find them too, but mending a crowded grid afterward takes ten times as long.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from wordwalk.clock import Clock
from wordwalk.grid.moves import MOVES

Place = tuple[int, int]
Letters = Mapping[Any, str]  # By cell, or by any (row, column).
Words = tuple[Sequence[str], ...]


class StraightAccidents:
    """Looks for unwanted words in straight lines."""

    def __init__(self, avoided: Words, listed: Words, pairs: Iterable[Sequence[str]]) -> None:
        """Words of two letters are looked for only if they are among the `pairs`."""
        self._pairs = {tuple(text) for word in pairs for text in (word, word[::-1])}
        self._by_three = dict(_by_three(avoided))
        for three, found in _by_three(listed).items():
            self._by_three[three] = self._by_three.get(three, []) + found

    def objects_to(self, new: Letters, laid: Letters) -> bool:
        """Return whether the new letters, with some already laid, spell an unwanted word."""

        def letter(row: int, column: int) -> str | None:
            return new.get((row, column)) or laid.get((row, column))

        for row, column in new.keys() - laid.keys():
            for down, across in MOVES["king"]:
                if (beside := (row + down, column + across)) in new or beside not in laid:
                    continue
                if (new[row, column], laid[beside]) in self._pairs:
                    return True
                line = [letter(row + n * down, column + n * across) for n in (-1, 0, 1, 2)]
                for middle in (0, 1):
                    for text, at in self._by_three.get(tuple(line[middle : middle + 3]), ()):
                        places = enumerate(text, middle - at)
                        if all(letter(row + n * down, column + n * across) == t for n, t in places):
                            return True
        return False


@lru_cache(maxsize=8)  # The puzzles of a book all avoid the same words.
def _by_three(words: Words) -> dict[tuple[str | None, ...], list[tuple[Sequence[str], int]]]:
    """Return, for any three letters, each word that has them either way, and their place in it."""
    found: dict[tuple[str | None, ...], list[tuple[Sequence[str], int]]] = {}
    for word in words:
        for text in (word, word[::-1]):
            for at in range(1, len(text) - 1):
                found.setdefault(tuple(text[at - 1 : at + 2]), []).append((text, at))
    return found


class BentAccidents:
    """Looks for unwanted words along bent paths of king moves."""

    def __init__(self, unwanted: Iterable[Sequence[str]], clock: Clock) -> None:
        self._clock = clock
        self._by_pair: dict[tuple[str, str], list[tuple[Sequence[str], int]]] = {}
        for word in unwanted:
            for text in (word, word[::-1]):
                for at in range(len(text) - 1):
                    self._by_pair.setdefault((text[at], text[at + 1]), []).append((text, at))

    def objects_to(self, new: Letters, laid: Letters) -> bool:
        """Return whether an unwanted word runs through a new letter, other than along its word."""
        own = list(new)

        @cache
        def around(cell: Place) -> dict[str, list[Place]]:
            found: dict[str, list[Place]] = {}
            for down, across in MOVES["king"]:
                other = (cell[0] + down, cell[1] + across)
                if letter := new.get(other) or laid.get(other):
                    found.setdefault(letter, []).append(other)
            return found

        def extended(path: list[Place], rest: Sequence[str]) -> Iterator[list[Place]]:
            if not rest:
                yield path
                return
            if len(path) > 8:  # Only a long word of few letters has very many paths.
                self._clock.check()
            for cell in around(path[-1]).get(rest[0], ()):
                if cell not in path:
                    yield from extended([*path, cell], rest[1:])

        def is_own(path: list[Place]) -> bool:
            """Return whether the path only follows the new word, which cannot be helped."""
            return all(cell in new for cell in path) and all(
                abs(own.index(a) - own.index(b)) == 1 for a, b in pairwise(path)
            )

        def spelled_through(cell: Place, text: Sequence[str], at: int) -> Iterator[list[Place]]:
            """Yield the paths of a text that have its letter number `at` on this cell."""
            if not at or text[at - 1] in around(cell):
                for ending in extended([cell], text[at + 1 :]):
                    yield from extended(ending[::-1], text[:at][::-1])

        for cell in new.keys() - laid.keys():
            for neighbour in around(cell):
                for text, at in self._by_pair.get((new[cell], neighbour), ()):
                    if not all(map(is_own, spelled_through(cell, text, at))):
                        return True
        return False
