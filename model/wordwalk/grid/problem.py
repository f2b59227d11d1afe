"""A word in a grid, as a python-constraint problem.

Variable `i` is letter `i` of the word, and its value is the cell that holds it. So the letters of
a tile such as `Qu` have the same value.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wordwalk.clock import Clock
from wordwalk.errors import quoted
from wordwalk.grid.constraints import Spells
from wordwalk.grid.engine.any_graph import Walks
from wordwalk.grid.engine.count import count_without_listing
from wordwalk.grid.engine.guide import PathGuide
from wordwalk.grid.grid import Grid, sought
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.grid.statement import ENGINE, PathStatement
from wordwalk.grid.tiles import GraphTiles, Tiles
from wordwalk.solving.constraint import Constraint, OnStretches
from wordwalk.solving.model import Guide, Model, Narrowed, Values
from wordwalk.solving.problem import Problem, solve_model

if TYPE_CHECKING:
    import networkx as nx


def path_problem(grid: Grid | nx.Graph[Any], word: str, rule: Rule | str = "revisit") -> Problem:
    """The problem whose solutions are the word's paths. Stating it does no solving.

    In place of a grid, it takes any networkx graph whose nodes have a `tile`.

    >>> path_problem(Grid(["ab", "cd"]), "ad").getSolutions()
    [{0: Cell(row=1, column=1), 1: Cell(row=2, column=2)}]
    """
    walk = state_walk(grid, rule)
    return Problem(PathModel(walk.spelling(sought(walk.tiles.grid, word))))


def solved_paths(statement: PathStatement, clock: Clock) -> Iterator[Values]:
    found = solve_model(PathModel(statement), clock)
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

    def to_test(self) -> Iterable[Constraint]:
        statement = self.statement
        if not statement.has_long_tiles:  # The domains then do the spelling.
            return statement.beyond([Spells])
        return [_on_letters(constraint, statement.tiles) for constraint in statement.constraints]

    def guide(self, narrowed: Narrowed, clock: Clock) -> Guide | None:
        statement, tiles = self.statement, self.statement.tiles
        if not ENGINE.applies_to(statement):
            return None
        if isinstance(tiles, GraphTiles):
            return Walks(tiles, statement.word, clock)
        return PathGuide(statement, clock, narrowed)

    def count(self, clock: Clock) -> int | None:
        return count_without_listing(self.statement, clock)


@dataclass(frozen=True)
class _OnPath(Constraint):
    constraint: Constraint
    tiles: Tiles

    def holds(self, *cells: Any) -> bool:
        return self.constraint.accepts(self.tiles.path_of(cells))


class _LocalOnPath(_OnPath, OnStretches):
    pass


def _on_letters(constraint: Constraint, tiles: Tiles) -> Constraint:
    """A constraint on a path, as one on the cell of each letter."""
    return (_LocalOnPath if constraint.is_local else _OnPath)(constraint, tiles)
