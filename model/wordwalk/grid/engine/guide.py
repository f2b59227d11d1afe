"""The engine's advice to the solver of a path problem."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

from more_itertools import run_length

from wordwalk.clock import Clock
from wordwalk.grid.constraints import Distinct
from wordwalk.grid.engine.bitboards import bitboards_of, membership
from wordwalk.grid.engine.domains import any_tile, sweep_each, tile_domains
from wordwalk.grid.engine.lookahead import Lookahead
from wordwalk.grid.moves import Cell
from wordwalk.grid.statement import PathStatement
from wordwalk.grid.tiles import GraphTiles
from wordwalk.solving.bits import members
from wordwalk.solving.model import Guide, Narrowed


class PathGuide(Guide):
    """Offers only the neighbours from which the rest of the word can be walked."""

    def __init__(self, statement: PathStatement, clock: Clock, narrowed: Narrowed) -> None:
        tiles = statement.tiles
        word = statement.word
        self._graph = tiles.graph
        self._spelling = cache(tiles.spelling)
        self._clock = clock
        self._bitboards = bitboards = bitboards_of(tiles)
        domains = tile_domains(statement, narrowed, clock)
        self._domains = sweep_each(bitboards, domains, statement.headings, clock)
        if statement.has(Distinct) and self._domains[0] and not isinstance(tiles, GraphTiles):
            offsets = tiles.reach(tiles.moves)
            self._lookahead = Lookahead(bitboards, word, self._domains, offsets, clock)
            self._domains = self._lookahead.domains
            self.patience = self._lookahead.patience
        self._memberships: dict[int, Callable[[int], int]] = {}

    def options(self, walk: list[Cell]) -> Iterable[Cell]:
        if not walk:
            return self._starts()
        cell, letters_left = self.summary(walk)
        if letters_left:
            return [cell]
        fits = self._fits(len(walk))
        onward = map(self._bitboards.number, self._graph[cell])
        return map(self._bitboards.cell, sorted(filter(fits, onward)))

    def summary(self, walk: list[Cell]) -> tuple[Any, int]:
        """Return the last cell, and how many of its tile's letters are still to come."""
        if not walk or (size := len(self._spelling(walk[-1]))) == 1:
            return walk[-1] if walk else None, 0
        cell, letters = next(run_length.encode(reversed(walk)))
        return cell, -letters % size

    def worth_keeping(self, walk: list[Cell]) -> int:
        kept = self._lookahead.longest_viable(
            [
                (self._bitboards.number(cell), depth)
                for cell, letters in groupby(walk)
                for depth, _ in enumerate(letters)
            ]
        )
        if self._domains is not self._lookahead.domains:
            self._domains = self._lookahead.domains
            self._memberships = {}
        return kept

    def _starts(self) -> Iterator[Cell]:
        for number in members(any_tile(self._domains[0])):
            if self._fits(0)(number):  # Looking ahead may have ruled it out since.
                yield self._bitboards.cell(number)
            else:
                self._clock.check()

    def _fits(self, letter: int) -> Callable[[int], int]:
        if letter not in self._memberships:
            self._memberships[letter] = membership(any_tile(self._domains[letter]))
        return self._memberships[letter]
