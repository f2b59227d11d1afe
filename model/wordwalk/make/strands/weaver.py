"""A search for paths that fill a blank board. It only proposes; the statement decides.

Each word begins or ends in the tightest corner that is left, so that no cell is walled in.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from random import Random

from wordwalk.clock import Clock
from wordwalk.grid.moves import MOVES, Cell, Path
from wordwalk.make.word_search.laying_solver import Objection
from wordwalk.solving.statement import Statement
from wordwalk.strands.constraints import midpoint

Letters = tuple[str, ...]

WALKS = 24  # Tried for one place, of which the first few that may stay are followed up.
FOLLOWED = 2
WANDERING = 3.0  # How far chance outweighs keeping close to the cells that are taken.


class Weaver:
    def __init__(
        self,
        size: tuple[int, int],
        objects_to: Objection,
        house: Statement,
        random: Random,
        clock: Clock,
    ) -> None:
        self._house = house
        self._size, self._objects_to, self._random, self._clock = size, objects_to, random, clock
        cells = [Cell(r + 1, c + 1) for r, c in product(*map(range, size))]
        self._around = {
            cell: [
                (other, midpoint(cell, other))
                for down, across in MOVES["king"]
                if (other := Cell(cell.row + down, cell.column + across)) in cells
            ]
            for cell in cells
        }
        self._letters: dict[Cell, str] = {}
        self._crossed: set[tuple[int, int]] = set()

    def paths(self, spangram: Letters, others: Sequence[Letters]) -> dict[Letters, Path] | None:
        """Try once to fill the board. Return each word's path, or None if the try fails."""
        self._letters, self._crossed = {}, set()
        axis = self._random.choice([n for n in (0, 1) if self._size[n] <= len(spangram)])
        start = self._random.choice([cell for cell in self._around if cell[axis] == 1])
        return self._lay([(spangram, self._walk(start, len(spangram), axis))], [spangram, *others])

    def _lay(
        self, places: Iterable[tuple[Letters, Path]], words: list[Letters]
    ) -> dict[Letters, Path] | None:
        """Put a word in one of `places`, and then the other `words`.

        Return all their paths, or None.
        """
        followed = 0
        for word, path in places:
            self._clock.check()
            rest = [other for other in words if other != word]
            if not path or not self._leaves_room(path, rest):
                continue
            new, steps = dict(zip(path, word, strict=True)), _midpoints(path)
            if self._objects_to(new, self._letters):
                continue
            before = self._letters, self._crossed
            self._letters, self._crossed = before[0] | new, before[1] | steps
            if (found := self._lay(self._places(rest), rest) if rest else {}) is not None:
                return found | {word: path}
            self._letters, self._crossed = before
            if (followed := followed + 1) == FOLLOWED:
                break
        return None

    def _places(self, words: list[Letters]) -> Iterator[tuple[Letters, Path]]:
        region = min(self._regions((), set()), key=len)
        for word in self._random.choices(words, [len(word) ** 2 for word in words], k=WALKS):
            start = min(region, key=lambda cell: self._openness(cell) + 1.5 * self._random.random())
            yield word, self._walk(start, len(word))

    def _walk(self, start: Cell, length: int, axis: int | None = None) -> Path:
        """Return a random path of `length` cells with one end at `start`, or () at a dead end.

        Given an `axis`, the path reaches the far side of the board along it.
        """
        path, crossed, way = [start], set[tuple[int, int]](), self._random.choice((1, -1))
        while left := length - len(path):
            steps = [(c, m) for c, m in self._free(path[-1]) if c not in path and m not in crossed]
            if axis is not None and all(cell[axis] < self._size[axis] for cell in path):
                steps = [(c, m) for c, m in steps if self._size[axis] - c[axis] < left]
            if self._house.constraints:
                steps = [(c, m) for c, m in steps if not self._house.broken_by([*path, c][::way])]
            if not steps:
                return ()
            # The spangram would keep to an edge, so it goes by chance alone.
            cell, middle = (
                self._random.choice(steps)
                if axis is not None
                else min(
                    steps,
                    key=lambda s: self._openness(s[0], path) + WANDERING * self._random.random(),
                )
            )
            path.append(cell)
            crossed.add(middle)
        return tuple(path[::way])

    def _free(self, cell: Cell) -> list[tuple[Cell, tuple[int, int]]]:
        letters, crossed = self._letters, self._crossed
        return [(c, m) for c, m in self._around[cell] if c not in letters and m not in crossed]

    def _openness(self, cell: Cell, walked: Sequence[Cell] = ()) -> int:
        return sum(other not in walked for other, _ in self._free(cell))

    def _regions(self, path: Path, steps: set[tuple[int, int]]) -> Iterator[list[Cell]]:
        """Yield the connected groups of cells that are still free once this path is taken."""
        seen = {*self._letters, *path}
        for first in self._around:
            if first not in seen:
                seen.add(first)
                region = [first]
                for cell in region:
                    near = [c for c, m in self._free(cell) if c not in seen and m not in steps]
                    seen.update(near)
                    region += near
                yield region

    def _leaves_room(self, path: Path, words: list[Letters]) -> bool:
        """Return whether, after this path, some of the words could just fill each free region."""
        sums = 1  # A bit for each total.
        for word in words:
            sums |= sums << len(word)
        return all(sums >> len(region) & 1 for region in self._regions(path, _midpoints(path)))


def _midpoints(path: Path) -> set[tuple[int, int]]:
    return {midpoint(*step) for step in pairwise(path)}
