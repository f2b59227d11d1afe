"""The exact covers of what is left of a grid, counted with a memo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from wordwalk.clock import Clock
from wordwalk.strands.pieces import Piece


class CoverCounter:
    """Sets of cells are bits. A cover is built from its first free cell on, so it is met once."""

    def __init__(self, pieces: Sequence[Piece], size: int, clock: Clock) -> None:
        self._clock, self.everything = clock, (1 << size) - 1
        self._by_first: dict[int, dict[int, list[Piece]]] = defaultdict(lambda: defaultdict(list))
        for piece in pieces:
            self._by_first[piece.cells & -piece.cells][piece.cells].append(piece)
        lengths = [len(piece.path) for piece in pieces]
        self._shortest, self._longest = min(lengths, default=1), max(lengths, default=0)
        self.count = cache(self._count)
        self.exist = cache(self._exist)

    def next_pieces(self, free: int, words: int) -> Iterator[Piece]:
        """Those that begin a cover of the free cells by so many words."""
        for rest, pieces in self._steps(free, words):
            if self.exist(rest, words - 1):
                yield from pieces

    def _count(self, free: int, words: int) -> int:
        if free == words == 0:
            return 1
        return sum(len(own) * self.count(rest, words - 1) for rest, own in self._steps(free, words))

    def _exist(self, free: int, words: int) -> bool:
        return free == words == 0 or any(
            self.exist(rest, words - 1) for rest, _ in self._steps(free, words)
        )

    def _steps(self, free: int, words: int) -> Iterator[tuple[int, list[Piece]]]:
        """The pieces that can take the first free cell, grouped by the cells that they leave."""
        self._clock.check()
        if free and self._shortest * words <= free.bit_count() <= self._longest * words:
            for cells, pieces in self._by_first[free & -free].items():
                if cells & free == cells:
                    yield free ^ cells, pieces
