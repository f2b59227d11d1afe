"""The engine's advice to the solver of a path problem."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from wordwalk.clock import Clock
from wordwalk.grid.constraints import Distinct
from wordwalk.grid.engine.bitboards import bitboards_of, members, membership
from wordwalk.grid.engine.domains import any_tile, restricted, sweep_each, tile_domains
from wordwalk.grid.engine.lookahead import Lookahead
from wordwalk.grid.moves import Cell
from wordwalk.grid.statement import PathStatement
from wordwalk.solving.model import Guide, Narrowed


class PathGuide(Guide):
    """Proposes only the neighbours from which the rest of the word can be walked."""

    def __init__(self, statement: PathStatement, clock: Clock, narrowed: Narrowed) -> None:
        tiles, word = statement.tiles, statement.word
        self._graph, self._clock = tiles.graph, clock
        self._bitboards = bitboards = bitboards_of(tiles.grid)
        domains = tile_domains(tiles.grid, word, clock)
        for letter, cells in narrowed.items():
            domains[letter] = restricted(domains[letter], bitboards.set_of(cells))
        self._domains = sweep_each(bitboards, domains, statement.headings, clock)
        if statement.has(Distinct) and self._domains[0]:
            offsets = tiles.reach(tiles.moves)
            self._lookahead = Lookahead(bitboards, word, self._domains, offsets, clock)
            self._domains, self.patience = self._lookahead.domains, self._lookahead.patience
        self._memberships: dict[int, Callable[[int], int]] = {}

    def options(self, walk: list[Cell]) -> Iterable[Cell]:
        if not walk:
            return self._starts()
        cell, number = walk[-1], self._bitboards.number
        size = self._bitboards.tile_size(number(cell))
        if walk[-size:].count(cell) < size:  # The tile has more letters.
            return [cell]
        fits = self._fits(len(walk))
        return [onward for onward in self._graph.neighbors(cell) if fits(number(onward))]

    def worth_keeping(self, walk: list[Cell]) -> int:
        kept = self._lookahead.longest_viable(
            [
                (self._bitboards.number(cell), depth)
                for cell, letters in groupby(walk)
                for depth, _ in enumerate(letters)
            ]
        )
        if self._domains is not self._lookahead.domains:
            self._domains, self._memberships = self._lookahead.domains, {}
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
