"""A search for paths that fill a blank board. It only proposes; the statement decides.

Each word begins or ends in the tightest corner that is left, so that no cell is walled in.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from wordwalk.clock import Clock
from wordwalk.connected import connected_groups
from wordwalk.grid.moves import MOVES, Cell, Path, Size, moved
from wordwalk.make.word_search.accidents import Accidents
from wordwalk.solving.statement import Statement
from wordwalk.strands.constraints import Midpoint, midpoint, midpoints
from wordwalk.words.spelling import Letters

Paths = dict[Letters, Path]

Free = dict[Cell, dict[Cell, Midpoint]]
"""For each free cell, the cells that a step can reach, each with the midpoint of that step."""

WALKS = 16  # Tried for one place, of which the first few that may stay are followed up.
FOLLOWED = 3
WANDERING = 3.0  # How far chance outweighs keeping close to the cells that are taken.


class Weaver:
    def __init__(
        self,
        size: Size,
        accidents: Accidents,
        house: Statement,
        random: Random,
        clock: Clock,
    ) -> None:
        self._house = house
        self._size, self._accidents, self._random, self._clock = size, accidents, random, clock
        cells = [Cell(r + 1, c + 1) for r, c in product(*map(range, size))]
        self._around = {
            cell: {
                other: midpoint(cell, other)
                for move in MOVES["king"]
                if (other := moved(cell, move)) in cells
            }
            for cell in cells
        }
        self.blamed: Counter[Letters] = Counter()
        """How often each word has had a share in spelling something by accident."""

    def paths(self, words: list[Letters]) -> Paths | None:
        """Try once to fill the board with these words, of which the first is the spangram.

        Return each word's path, or None if the try fails.
        """
        spangram = words[0]
        axis = self._random.choice([n for n in (0, 1) if self._size[n] <= len(spangram)])
        start = self._random.choice([cell for cell in self._around if cell[axis] == 1])
        place = spangram, self._walk(self._around, start, spangram, {}, axis)
        return self._lay(self._around, [place], words, {})

    def _lay(
        self,
        free: Free,
        places: Iterable[tuple[Letters, Path]],
        words: list[Letters],
        laid: Paths,
    ) -> Paths | None:
        """Put a word in one of `places`, and then the other `words`. Return all paths, or None."""
        followed = 0
        for word, path in places:
            self._clock.check()
            if not path:
                continue
            paths = laid | {word: path}
            rest = [other for other in words if other != word]
            if not rest:
                return paths
            regions = list(connected_groups(left := _without(free, path), left.__getitem__))
            if not _could_fill(regions, rest):
                continue
            onward = self._places(left, min(regions, key=len), rest, paths)
            if found := self._lay(left, onward, rest, paths):
                return found
            if (followed := followed + 1) == FOLLOWED:
                break
        return None

    def _places(
        self, free: Free, region: list[Cell], words: list[Letters], laid: Paths
    ) -> Iterator[tuple[Letters, Path]]:
        # Words that are long, or that keep spelling something, go first while there is room.
        weights = [(len(word) + self.blamed[word]) ** 2 for word in words]
        for word in self._random.choices(words, weights, k=WALKS):
            start = min(region, key=lambda cell: len(free[cell]) + 1.5 * self._random.random())
            yield word, self._walk(free, start, word, laid)

    def _walk(
        self, free: Free, start: Cell, word: Letters, laid: Paths, axis: int | None = None
    ) -> Path:
        """Return a random path for a word, with one end at `start`, or () at a dead end.

        No step spells anything by accident. Given an `axis`, the path reaches the far side of the
        board along it.
        """
        letters = {c: t for w in laid for c, t in zip(laid[w], w, strict=True)}
        own: dict[Cell, str] = {}
        crossed = set()
        way = self._random.choice((1, -1))
        steps = {start: (0, 0)}  # The first cell is reached by no step, so it crosses none.

        def cost(cell: Cell) -> float:
            # The spangram would keep to an edge, so it goes by chance alone.
            openness = len(free[cell].keys() - own.keys()) if axis is None else 0
            return openness + WANDERING * self._random.random()

        for letter in word[::way]:
            cells = [cell for cell in steps if cell not in own and steps[cell] not in crossed]
            if axis is not None and all(cell[axis] < self._size[axis] for cell in own):
                cells = [c for c in cells if self._size[axis] - c[axis] < len(word) - len(own)]
            for cell in sorted(cells, key=cost):
                if stray := self._accidents.objects_to(own | {cell: letter}, letters):
                    self.blamed.update([word, *(w for w in laid if set(stray) & set(laid[w]))])
                elif not self._house.broken_by([*own, cell][::way]):
                    break
            else:
                return ()
            own[cell] = letters[cell] = letter
            crossed.add(steps[cell])
            steps = free[cell]
        return tuple(own)[::way]


def _without(free: Free, path: Path) -> Free:
    """Return what is still free once this path is taken."""
    taken = set(path)
    crossed = midpoints(path)
    return {
        cell: {c: m for c, m in steps.items() if c not in taken and m not in crossed}
        for cell, steps in free.items()
        if cell not in taken
    }


def _could_fill(regions: list[list[Cell]], words: list[Letters]) -> bool:
    """Return whether each region has as many cells as some of the words have letters."""
    sums = 1  # A bit for each total.
    for word in words:
        sums |= sums << len(word)
    return all(sums >> len(region) & 1 for region in regions)
