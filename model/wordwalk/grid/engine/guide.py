"""The engine's advice to the solver of a path problem."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from more_itertools import run_length

from wordwalk.clock import Clock
from wordwalk.grid.engine.bitboards import bitboards_of, membership
from wordwalk.grid.engine.domains import sweep_each, tile_domains
from wordwalk.grid.moves import Cell
from wordwalk.grid.statement import PathStatement
from wordwalk.solving.bits import members
from wordwalk.solving.model import Guide, Narrowed


class PathGuide(Guide):
    """Offers only the neighbours from which the rest of the word can be walked."""

    def __init__(self, statement: PathStatement, clock: Clock, narrowed: Narrowed) -> None:
        self._graph = statement.tiles.graph
        self._spelling = cache(statement.tiles.spelling)
        self._clock = clock
        self._bitboards = bitboards_of(statement.tiles)
        fitting = tile_domains(statement, narrowed, clock)
        self._domains = domains = sweep_each(self._bitboards, fitting, statement.headings, clock)
        self._fits = cache(lambda letter: membership(domains[letter]))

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

    def _starts(self) -> Iterator[Cell]:
        for number in members(self._domains[0]):
            if self._fits(0)(number):  # Looking ahead may have ruled it out since.
                yield self._bitboards.cell(number)
            else:
                self._clock.check()
