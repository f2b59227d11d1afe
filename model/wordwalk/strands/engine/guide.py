"""The exact covers of what is left of a grid, counted with a memo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from wordwalk.clock import Clock
from wordwalk.grid.moves import Placed
from wordwalk.solving.model import Guide
from wordwalk.strands.pieces import Piece


class CoverGuide(Guide):
    """Offers only words that lead to a cover. Each takes the first free cell. Sets are bits."""

    def __init__(self, pieces: Sequence[Piece], cells: int, words: int, clock: Clock) -> None:
        self._clock = clock
        self._everything = (1 << cells) - 1
        self._words = words
        self._cells = {piece.path: piece.cells for piece in pieces}
        self._by_first: dict[int, dict[int, list[Piece]]] = defaultdict(lambda: defaultdict(list))
        for piece in pieces:
            self._by_first[piece.cells & -piece.cells][piece.cells].append(piece)
        lengths = [len(piece.path) for piece in pieces]
        self._shortest = min(lengths, default=1)
        self._longest = max(lengths, default=0)
        self.count = cache(self._count)
        self.exist = cache(self._exist)

    @property
    def total(self) -> int:
        return self.count(self._everything, self._words)

    def summary(self, walk: list[Placed]) -> int:
        """Return the cells that are still free."""
        return self._everything - sum(self._cells[path] for _, path in walk)

    def options(self, walk: list[Placed]) -> Iterator[Placed]:
        words = self._words - len(walk)
        for rest, pieces in self._steps(self.summary(walk), words):
            if self.exist(rest, words - 1):
                yield from (piece[:2] for piece in pieces)

    def _count(self, free: int, words: int) -> int:
        if free == words == 0:
            return 1
        return sum(len(own) * self.count(rest, words - 1) for rest, own in self._steps(free, words))

    def _exist(self, free: int, words: int) -> bool:
        return free == words == 0 or any(
            self.exist(rest, words - 1) for rest, _ in self._steps(free, words)
        )

    def _steps(self, free: int, words: int) -> Iterator[tuple[int, list[Piece]]]:
        """Yield the cells left by each shape that takes the first free cell, with its pieces."""
        self._clock.check()
        if free and self._shortest * words <= free.bit_count() <= self._longest * words:
            for cells, pieces in self._by_first[free & -free].items():
                if cells & free == cells:
                    yield free ^ cells, pieces
