"""The likeliest answers to a Strands puzzle.

The sweep gives cheap covers by words of any length. In each, a few words are joined into a
spangram, and the best of these drafts are then ranked in full.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from heapq import nsmallest
from itertools import chain, islice
from operator import attrgetter, itemgetter, or_
from statistics import fmean
from typing import NamedTuple

from more_itertools import map_reduce

from wordwalk.clock import Clock
from wordwalk.solving.statement import Shortcut
from wordwalk.strands.constraints import (
    SPANNING,
    Apart,
    CoversAll,
    CoverStatement,
    Includes,
    OneSpans,
)
from wordwalk.strands.engine.sweep import Sweep
from wordwalk.strands.pieces import Piece
from wordwalk.strands.ranking import Ranking, RoughCosts

Pieces = tuple[Piece, ...]

WIDTH, COVERS, DRAFTS = 1_500, 2_500, 200  # Kept at each stage, for an effort of 1.
RECOUNTED, RECOUNTED_DRAFTS = 400, 25  # Likewise, for another number of words.
MOST_PARTS = 4  # Words of a spangram.
MOST_READINGS = 5  # Of one shape, or of one spangram.
MOST_STARTS = 500  # Ways to place the words that are found.
WIDEST = 9  # The effort beyond which more states would take too much memory.
TOLL = 2.0  # Added to every shape's cost, for each shape that the covers have too many.


class Guess(NamedTuple):
    cost: float
    parts: Pieces
    """The words that make up the spangram."""
    themes: Pieces


@dataclass(eq=False)
class Shape:
    """A set of cells, with the pieces that have just those."""

    words: list[Piece]
    """The pieces that may stand alone as a word."""
    parts: list[Piece]
    """The pieces that may be a part of the spangram."""
    sides: int
    cost: float = 0
    """The rough cost of the likeliest piece that stands alone."""

    def __post_init__(self) -> None:
        self.starts = reduce(or_, (piece.start for piece in self.parts), 0)
        self.onward = reduce(or_, (piece.onward & ~piece.cells for piece in self.parts), 0)


Draft = tuple[float, Pieces, list[Shape]]  # A rough cost, a spangram, and the rest.


class Guesser:
    def __init__(
        self,
        statement: CoverStatement,
        pieces: Sequence[Piece],
        alone: Collection[Piece],
        clock: Clock,
    ) -> None:
        """The pieces in `alone` may be words of their own. The others need the spangram."""
        Shortcut(assumes=[Apart, CoversAll, OneSpans]).require(statement, "guessing an answer")
        self._statement = statement
        self._clock = clock
        self._found = found = [constraint.word for constraint in statement.of_kind(Includes)]
        self.ranking = Ranking(sorted({piece.word for piece in pieces}))
        sides = statement.of_kind(OneSpans)[0].sides_touched
        by_cells = map_reduce((p for p in pieces if p.word not in found), attrgetter("cells"))
        self._shapes = [
            Shape([p for p in own if p in alone], own, sides(own[0].path))
            for own in by_cells.values()
        ]
        placed = _disjoint(
            [[piece for piece in pieces if piece.word == word] for word in found], clock
        )
        self._starts = [
            [Shape([p], [], sides(p.path)) for p in start] for start in islice(placed, MOST_STARTS)
        ]
        self._spangrams = cache(self._spangrams_of)
        self.guesses: dict[tuple[str, frozenset[str]], Guess] = {}
        """The answers found so far, keyed by their spangram and their other words."""
        self.has_tried_all = False
        self._readings = MOST_READINGS
        self._toll = 0.0
        self._covers: list[list[Shape]] = []
        self._is_whole = True

    def guess(self, effort: int) -> None:
        """Add likely answers to `guesses`, in rounds.

        A quick round gives something to show if time is short. The last leans toward the theme of
        the best answers so far.
        """
        quick = [(0.08, 0)] if effort == 1 else []
        for share, leaned_on in [*quick, (effort, 0), (effort, 10)]:
            best = nsmallest(leaned_on, self.guesses.values())
            theme = [piece.word for guess in best for piece in guess.themes] or self._found
            self._readings = MOST_READINGS * effort
            drafts = self._drafts(self.ranking.rough_costs(theme), share)
            for _, parts, rest in nsmallest(int(DRAFTS * share), drafts, key=itemgetter(0)):
                self._clock.check()
                self._polish(parts, rest)
            if self.has_tried_all and share >= 1:
                return

    def least_cost_of(self, count: int) -> float:
        """Return the cost of the best answer of `count` words among the last round's covers."""
        drafts = (d for cover in self._covers[:RECOUNTED] for d in self._drafts_of(cover, count))
        own = self.guesses
        self.guesses = {}
        try:
            for _, parts, rest in nsmallest(RECOUNTED_DRAFTS, drafts, key=itemgetter(0)):
                self._polish(parts, rest)
            return min((guess.cost for guess in self.guesses.values()), default=math.inf)
        finally:
            self.guesses = own

    def _drafts(self, rough: RoughCosts, effort: float) -> Iterator[Draft]:
        for shape in chain(*self._starts):
            shape.cost = rough.alone(shape.words[0])
        costs = []
        for shape in self._shapes:
            shape.words.sort(key=rough.alone)
            shape.parts.sort(key=rough.in_a_spangram)
            shape.cost = rough.alone(shape.words[0]) if shape.words else math.inf
            toll = self._toll if shape.words else max(self._toll, 0)
            costs.append(min(shape.cost, rough.in_a_spangram(shape.parts[0])) + toll)
        starts = [sum(shape.words[0].cells for shape in start) for start in self._starts]
        cells = [shape.parts[0].cells for shape in self._shapes]
        size = len(self._statement.ranks)
        sweep = Sweep(cells, costs, size, starts, int(WIDTH * min(effort, WIDEST)), self._clock)
        covers = self._clock.paced(sweep.covers())
        self._is_whole = True
        self._covers = []
        for start, taken in islice(covers, int(COVERS * effort)):
            cover = [*self._starts[start], *map(self._shapes.__getitem__, taken)]
            self._covers.append(cover)
            yield from self._drafts_of(cover, self._statement.count)
        sizes = [len(cover) - self._statement.count for cover in self._covers]
        if sizes and not 0 <= (extra := fmean(sizes)) < MOST_PARTS - 1:
            self._toll += TOLL * (extra - 1)
        is_whole = self._is_whole and sweep.is_whole and len(self._starts) < MOST_STARTS
        self.has_tried_all = is_whole and next(covers, None) is None

    def _drafts_of(self, cover: list[Shape], count: int) -> Iterator[Draft]:
        for joined in self._spanning(cover, count):
            self._is_whole &= all(len(shape.parts) <= self._readings for shape in joined)
            for cost, parts in self._spangrams(joined, self._readings):
                rest = [shape for shape in cover if shape not in joined]
                yield cost + sum(shape.cost for shape in rest), parts, rest

    def _spanning(self, cover: list[Shape], count: int) -> list[tuple[Shape, ...]]:
        """Return each chain of the cover's shapes that could be the spangram of `count` words."""
        length = len(cover) - count + 1
        needed = {shape for shape in cover if not shape.words}
        if not max(1, len(needed)) <= length <= MOST_PARTS:
            return []
        chains: list[tuple[tuple[Shape, ...], int]] = [((s,), s.sides) for s in cover]
        followers = {s: [other for other in cover if s.onward & other.starts] for s in cover}
        for _ in range(length - 1):
            chains = [
                ((*joined, shape), sides | shape.sides)
                for joined, sides in chains
                for shape in followers[joined[-1]]
                if shape not in joined
            ]
        return [joined for joined, sides in chains if sides in SPANNING and needed.issubset(joined)]

    def _spangrams_of(self, shapes: tuple[Shape, ...], most: int) -> list[tuple[float, Pieces]]:
        """Return the likeliest ways to read these shapes as one path, each with its cost."""
        first, *rest = shapes
        chains: list[Pieces] = [(piece,) for piece in (first.parts if rest else first.words)[:most]]
        for shape in rest:
            chains = [(*c, p) for c in chains for p in shape.parts[:most] if c[-1].onward & p.start]
        costs = (
            (self.ranking.spangram_cost(tuple(p.word for p in parts)), parts) for parts in chains
        )
        return sorted(costs)[:most]

    def _polish(self, parts: Pieces, rest: list[Shape]) -> None:
        """Keep this answer, and try each other reading of its shapes that might suit it better."""
        themes = [shape.words[0] for shape in rest]
        least = self._keep(parts, themes)
        for n, shape in enumerate(rest):
            for piece in shape.words[1 : self._readings]:
                other = [*themes[:n], piece, *themes[n + 1 :]]
                if (cost := self._keep(parts, other)) < least:
                    least = cost
                    themes = other

    def _keep(self, parts: Pieces, themes: list[Piece]) -> float:
        guess = Guess(self.ranking.cost(parts, themes), parts, tuple(themes))
        words = "".join(piece.word for piece in parts), frozenset(piece.word for piece in themes)
        self.guesses[words] = min(self.guesses.get(words, guess), guess)
        return guess.cost


def _disjoint(choices: list[list[Piece]], clock: Clock, used: int = 0) -> Iterator[Pieces]:
    """Yield each way to take one piece from every list, so that no two overlap."""
    clock.check()
    if not choices:
        yield ()
    for piece in choices[0] if choices else ():
        if not piece.cells & used:
            yield from (
                (piece, *rest) for rest in _disjoint(choices[1:], clock, used | piece.cells)
            )
