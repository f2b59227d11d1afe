"""A word in a grid, as a python-constraint problem.

Variable `i` is letter `i` of the word, and its value is the cell that holds it. So the letters of
a tile such as `Qu` have the same value.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, pairwise

from wordwalk.clock import Clock
from wordwalk.grid.engine.guide import PathGuide
from wordwalk.grid.grid import Grid, cells_spelling, fitting_tiles, folding, sought, spellings
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule, as_rule, conditions
from wordwalk.problems import GuidedSolver, OnEveryStretch, add_variable
from wordwalk.pyconstraint import Problem


def path_problem(grid: Grid, word: str, rule: Rule | str = "revisit") -> Problem:
    """The problem whose solutions are the word's paths. Stating it does no solving.

    >>> path_problem(Grid(["ab", "cd"]), "ad").getSolutions()
    [{0: Cell(row=1, column=1), 1: Cell(row=2, column=2)}]
    """
    return state_problem(grid, folding(grid)(sought(grid, word)), as_rule(rule), Clock())


def state_problem(grid: Grid, word: str, rule: Rule, clock: Clock) -> Problem:
    """The same for a folded word, with a clock for wordwalk's solver."""
    graph, spelling, letters = rule.graph(grid), spellings(grid), range(len(word))
    holders = _tiles_holding_each_letter(grid, word)

    def is_step(one: Cell, other: Cell) -> bool:
        return graph.has_edge(one, other) or (one == other and len(spelling[grid[one]]) > 1)

    def uses_whole_tiles(*cells: Cell) -> bool:
        spelled = [(cell, letter) for cell in path_of(cells) for letter in spelling[grid[cell]]]
        return spelled == list(zip(cells, word, strict=True))

    def on_the_path(test: Callable[[Path], bool]) -> OnEveryStretch:
        return OnEveryStretch(lambda cells: test(path_of(cells)))

    guide = partial(PathGuide, grid, word, rule, graph, clock)
    problem = Problem(GuidedSolver(len(word), guide, clock))
    for letter, tiles in enumerate(holders):
        add_variable(problem, letter, partial(cells_spelling, grid, tiles) if tiles else None)
    for pair in pairwise(letters):
        problem.addConstraint(is_step, pair)
    if any(len(tile) > 1 for tiles in holders for tile in tiles):
        problem.addConstraint(uses_whole_tiles, letters)
    for test in conditions(rule, grid).values():
        problem.addConstraint(on_the_path(test), letters)
    return problem


def path_of(cells: Sequence[Cell]) -> Path:
    """The path that has each letter's cell, with a long tile's cell only once."""
    return tuple([cell for cell, _ in groupby(cells)])


def _tiles_holding_each_letter(grid: Grid, word: str) -> list[set[str]]:
    holders: list[set[str]] = [set() for _ in word]
    for start, tiles in enumerate(fitting_tiles(grid, word)):
        for tile in tiles:
            for holder in holders[start : start + len(tile)]:
                holder.add(tile)
    return holders
