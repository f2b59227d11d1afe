"""Where a word can still be laid in a grid that is filling up."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from wordwalk.grid.constraints import Straight
from wordwalk.grid.engine.bitboards import Spread, bitboards_of
from wordwalk.grid.moves import MOVES, Cell, Path, offset_between
from wordwalk.grid.statement import ENGINE, WalkStatement
from wordwalk.make.word_search.outline import BLANK, Word
from wordwalk.solving.bits import members

Table = list[list[int]]  # Sets of cells, for each letter and each number of shared cells.

CROWDED = 0.62  # Letters for each cell. From here on, words must share as many as they can.
CROSSING_ODDS = 0.35  # How often a word crosses another where there is room not to.
HANDFUL = 6  # Places compared for each heading: for the roomiest, or when crowded the snuggest.
VARIETY = 0.5  # What each earlier use of a heading costs, in exposed cells.
MOST_LIFTED = 6  # Words, to make room for one.
MOST_MET = 12
MOST_TRIED = 40


class Placer:
    def __init__(self, walk: WalkStatement, random: Random, letters: int) -> None:
        self._bitboards = bitboards = bitboards_of(walk.tiles)
        self._random = random
        self._straight = walk.has(Straight)
        graph = None if ENGINE.settles(walk) else walk.graph  # House rules take edges away.
        self._spreads = [bitboards.both_ways(heading, graph) for heading in walk.headings]
        self._headings = walk.headings
        self._around = bitboards.spread(MOVES["king"])
        self._empty = self._cells = bitboards.cells_with(BLANK)
        self._is_crowded = letters > CROWDED * self._cells.bit_count()
        self.paths: dict[int, Path] = {}
        self.letters: dict[Cell, str] = {}
        self._held: dict[str, int] = defaultdict(int)  # The cells of each letter.

    def lay(self, index: int, word: Word, path: Path) -> None:
        for letter, cell in zip(word, path, strict=True):
            self._held[letter] |= 1 << self._bitboards.number(cell)
        self.paths[index] = path
        self.letters.update(zip(path, word, strict=True))

    def lift(self, index: int) -> None:
        for cell in set(self.paths.pop(index)).difference(*self.paths.values()):
            self._held[self.letters.pop(cell)] ^= 1 << self._bitboards.number(cell)

    def make_room(self) -> None:
        """Lift a few words around a random cell. Words are then laid as in a crowded grid."""
        self._is_crowded = True
        spot = self._bitboards.cell(self._random.choice(list(members(self._cells))))
        nearest = sorted(self.paths, key=lambda n: min(math.dist(spot, c) for c in self.paths[n]))
        for index in nearest[: self._random.randint(1, MOST_LIFTED)]:
            self.lift(index)

    def places(self, word: Word) -> Iterator[Path]:
        """Yield some paths on which each cell is empty or has the word's letter, the best first."""
        self._empty = self._cells & ~sum(self._held.values())
        matches = [self._held[letter] for letter in word]
        begun = Counter(offset_between(*path[:2]) for path in self.paths.values() if path[1:])
        uses = [sum(map(begun.__getitem__, heading)) for heading in self._headings]
        crossings = int(self._random.random() < CROSSING_ODDS)

        options = defaultdict(list)
        met = [self._by_cells_shared(backward, matches) for _, backward in self._spreads]
        for heading, sharing in enumerate(met):
            tie = self._random.random()
            for shared, starts in enumerate(sharing[0]):
                rank = (uses[heading], tie, abs(shared - crossings))
                if starts:
                    options[(-shared,) if self._is_crowded else rank].append((heading, shared))

        def cost(place: tuple[int, Path]) -> float:
            heading, path = place
            if self._is_crowded:
                return self._exposure(path) + VARIETY * uses[heading]
            return -self._room(path)

        tried = 0
        for _, choices in sorted(options.items()):
            alike = [(h, p) for h, n in choices for p in self._some_paths(h, n, met[h], matches)]
            for _, path in sorted(alike, key=cost):
                yield path
            if (tried := tried + len(alike)) > MOST_TRIED:
                return

    def _by_cells_shared(self, backward: Spread, matches: list[int]) -> Table:
        """Return a table of the cells from which the rest of a word can be laid.

        Entry [i][n] is for letter i, if just n of the cells from there on are shared.
        """
        met = [[self._empty, matches[-1]]]
        for held in matches[-2::-1]:
            onward = [0, *map(backward, met[-1][:MOST_MET]), 0]
            row = [alone & self._empty | shared & held for shared, alone in pairwise(onward)]
            while row and not row[-1]:
                row.pop()
            met.append(row)
        return met[::-1]

    def _some_paths(
        self, heading: int, shared: int, sharing: Table, matches: list[int]
    ) -> Iterator[Path]:
        starts = list(members(sharing[0][shared]))
        chosen = self._random.choices(starts, k=HANDFUL)
        if self._straight:  # A start then has only one way on.
            chosen = list(dict.fromkeys(chosen))
        walks = (self._walk(heading, start, shared, sharing, matches) for start in chosen)
        return iter(dict.fromkeys(filter(None, walks)))

    def _walk(
        self, heading: int, start: int, shared: int, sharing: Table, matches: list[int]
    ) -> Path | None:
        """Return a random path from `start` that shares `shared` cells, or None at a dead end."""
        forward = self._spreads[heading][0]
        walked = [start]
        used = 1 << start
        for letter in range(1, len(matches)):
            shared -= matches[letter - 1] >> walked[-1] & 1
            if not (options := forward(1 << walked[-1]) & sharing[letter][shared] & ~used):
                return None
            if self._straight:
                walked.append(options.bit_length() - 1)
            else:
                walked.append(self._random.choice(list(members(options))))
            used |= 1 << walked[-1]
        return tuple(map(self._bitboards.cell, walked))

    def _exposure(self, path: Path) -> int:
        """Return how many empty cells touch the path. With few, it cuts up little free space."""
        cells = sum(1 << self._bitboards.number(cell) for cell in path)
        return (self._around(cells) & self._empty & ~cells).bit_count()

    def _room(self, path: Path) -> int:
        """Return the squared distance from the path's middle to that of the nearest other word."""
        row, column = path[len(path) // 2]
        middles = (other[len(other) // 2] for other in self.paths.values())
        return min(((row - r) ** 2 + (column - c) ** 2 for r, c in middles), default=0)
