"""What is asked of a path. Every question about a grid begins with a statement."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from wordwalk.grid.constraints import Adjacent, Distinct, Spells, Straight
from wordwalk.grid.grid import fitting_tiles, folding
from wordwalk.grid.moves import Moves
from wordwalk.grid.tiles import TileGraph, Tiles
from wordwalk.solving.constraint import OnEach
from wordwalk.solving.statement import Shortcut, Statement

# The engines keep to `headings`, and to distinct cells. The general solver tests anything else.
ENGINE = Shortcut(assumes=[Adjacent], knows=[Spells, Distinct, Straight])


@dataclass(frozen=True)
class WalkStatement(Statement):
    """The constraints on the path of any word."""

    tiles: Tiles

    def spelling(self, word: str) -> PathStatement:
        """Return this statement for one word, which is in the form that `sought` gives."""
        folded = folding(self.tiles.grid)(word)
        return PathStatement((Spells(self.tiles, folded), *self.constraints), self.tiles, folded)

    @cached_property
    def headings(self) -> list[Moves]:
        """The sets of offsets that one path may use: all of them, or those of one straight line."""
        lines = [line for straight in self.of_kind(Straight) for line in straight.lines]
        return lines or [self.tiles.reach(self.tiles.moves)]

    @cached_property
    def graph(self) -> TileGraph:
        """The cells, with an edge for each step that a path may take."""
        if ENGINE.settles(self):
            return self.tiles.graph
        import networkx as nx

        graph = self.tiles.graph if self.has(Adjacent) else nx.complete_graph(self.tiles.graph)
        tests = [c for c in ENGINE.unknown_in(self) if c.is_local]
        if not all(isinstance(test, OnEach) for test in tests):
            graph = graph.to_directed(as_view=True)
        return nx.subgraph_view(
            graph, filter_edge=lambda *step: all(test.accepts(step[:2]) for test in tests)
        )


@dataclass(frozen=True)
class PathStatement(WalkStatement):
    word: str
    """The word, folded as the tiles spell it."""

    @cached_property
    def holders(self) -> list[set[str]]:
        """For each letter, the spellings of the tiles that could hold it."""
        holders: list[set[str]] = [set() for _ in self.word]
        for start, fitting in enumerate(fitting_tiles(self.tiles.grid, self.word)):
            for tile in fitting:
                for holder in holders[start : start + len(tile)]:
                    holder.add(tile)
        return holders

    @property
    def has_long_tiles(self) -> bool:
        return any(len(tile) > 1 for tiles in self.holders for tile in tiles)
