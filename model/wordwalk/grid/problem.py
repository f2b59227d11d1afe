"""A word in a grid, as a python-constraint problem.

Variable `i` is letter `i` of the word, and its value is the cell that holds it. So the letters of
a tile such as `Qu` have the same value.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from wordwalk.clock import Clock
from wordwalk.errors import quoted
from wordwalk.grid.constraints import Adjacent, Distinct, Spells
from wordwalk.grid.engine.count import count_without_listing
from wordwalk.grid.engine.guide import PathGuide
from wordwalk.grid.engine.lookahead import LookaheadGuide
from wordwalk.grid.grid import Grid, sought
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.grid.statement import ENGINE, PathStatement
from wordwalk.grid.tiles import GraphTiles, TileGraph, Tiles
from wordwalk.solving.constraint import Constraint, OnEach, OnStretches
from wordwalk.solving.model import Guide, Index, Model, Narrowed, Values
from wordwalk.solving.problem import Problem, problem_of
from wordwalk.solving.solver import Question


def path_problem(grid: Grid | TileGraph, word: str, rule: Rule | str = "revisit") -> Problem:
    """Return the problem whose solutions are the word's paths. Nothing is solved yet.

    In place of a grid, it takes any networkx graph whose nodes have a `tile`.

    >>> path_problem(Grid(["ab", "cd"]), "ad").getSolutions()
    [{0: Cell(row=1, column=1), 1: Cell(row=2, column=2)}]
    """
    walk = state_walk(grid, rule)
    return problem_of(PathModel(walk.spelling(sought(walk.tiles.grid, word))))


def solved_paths(statement: PathStatement, clock: Clock) -> Iterator[Values]:
    found = Question(PathModel(statement), clock).solutions()
    return map(statement.tiles.path_of, found) if statement.has_long_tiles else found


class PathModel(Model[PathStatement]):
    @property
    def size(self) -> int:
        return len(self.statement.word)

    def meaning(self, variable: int) -> tuple[str, str]:
        noun = "node" if isinstance(self.statement.tiles, GraphTiles) else "cell"
        return f"the letter {quoted(self.statement.word[variable])}", noun

    def domain(self, variable: int) -> Iterable[Any]:
        return self.statement.tiles.spelling_one_of(self.statement.holders[variable])

    def to_test(self) -> list[Constraint]:
        # Where every tile is one letter, the domains do the spelling.
        return self._on_letters(
            self.statement.beyond([] if self.statement.has_long_tiles else [Spells])
        )

    def followers(self) -> Index | None:
        tiles = self.statement.tiles
        has_long_tiles = self.statement.has_long_tiles

        def next_cells(cell: Any) -> Iterable[Any]:
            is_long = has_long_tiles and len(tiles.spelling(cell)) > 1
            return {cell, *tiles.graph[cell]} if is_long else tiles.graph[cell]

        return (next_cells, Adjacent) if self.statement.has(Adjacent) else None

    def beyond_the_guide(self) -> list[Constraint] | None:
        if not ENGINE.applies_to(self.statement):
            return None
        others = self.statement.beyond([Spells, Adjacent])
        return self._on_letters([c for c in others if not isinstance(c, OnEach)])

    def guide(self, narrowed: Narrowed, clock: Clock) -> Guide:
        statement = self.statement
        looks_ahead = statement.has(Distinct) and not isinstance(statement.tiles, GraphTiles)
        return (LookaheadGuide if looks_ahead else PathGuide)(statement, clock, narrowed)

    def count(self, narrowed: Narrowed, clock: Clock) -> int | None:
        return count_without_listing(self.statement, clock, narrowed)

    def _on_letters(self, constraints: list[Constraint]) -> list[Constraint]:
        if not self.statement.has_long_tiles:
            return constraints
        return [
            (_OnLettersEarly if c.is_local else _OnLetters)(c, self.statement.tiles)
            for c in constraints
        ]


@dataclass(frozen=True)
class _OnLetters(Constraint):
    """A constraint on a path's tiles, restated for a variable for each letter.

    The summary is the cells that must come next, to finish a tile, and the constraint's own.
    """

    constraint: Constraint
    tiles: Tiles

    def holds(self, *cells: Any) -> bool:
        return self.constraint.accepts(self.tiles.path_of(cells))

    def blank(self) -> Any:
        return (), self.constraint.blank()

    def after(self, summary: Any, cell: Any) -> Any:
        owed, own = summary
        if owed:
            return (owed[1:], own) if cell == owed[0] else None
        own = self.constraint.after(own, cell)
        return None if own is None else ((cell,) * (len(self.tiles.spelling(cell)) - 1), own)

    def is_met(self, summary: Any) -> bool:
        return not summary[0] and self.constraint.is_met(summary[1])

    @property
    def has_summary(self) -> bool:
        return self.constraint.has_summary

    def __str__(self) -> str:
        return str(self.constraint)


class _OnLettersEarly(_OnLetters, OnStretches):
    """A restated constraint that every stretch of a path meets too."""


def number_of_solutions(statement: PathStatement, clock: Clock) -> int:
    return Question(PathModel(statement), clock).count()
