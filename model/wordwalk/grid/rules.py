"""The rules of a grid puzzle.

A word's path is a walk on the rule's graph whose tiles spell the word, and that meets each of the
rule's conditions. The problem, the engines and the exports all take these from here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import (
    MOVES,
    Cell,
    Move,
    Moves,
    Path,
    as_moves,
    name_moves,
    offset_between,
    offsets,
)

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, init=False)
class Rule:
    """How a word may be walked.

    >>> Rule("e,s", wrap=True).moves
    ((0, 1), (1, 0))
    """

    moves: Moves
    """The (row, column) steps from a cell to its neighbours."""
    wrap: bool
    """A move over one edge comes in at the opposite one."""
    distinct: bool
    """No cell is used twice."""
    straight: bool
    """A path makes the same move all the way."""

    def __init__(
        self,
        moves: str | Iterable[str | Move] = "king",
        wrap: bool = False,
        distinct: bool = False,
        straight: bool = False,
    ) -> None:
        vars(self).update(moves=as_moves(moves), wrap=bool(wrap))
        vars(self).update(distinct=bool(distinct), straight=bool(straight))

    def graph(self, grid: Grid) -> nx.Graph[Cell]:
        """The cells, with an edge for each move. It is directed if a move has no reverse."""
        from wordwalk.grid.graph import move_graph  # This loads networkx.

        return move_graph(grid.rows, self.moves, self.wrap)


RULES = {"revisit": Rule(), "boggle": Rule(distinct=True), "straight": Rule(straight=True)}


def conditions(rule: Rule, grid: Grid) -> dict[str, Callable[[Path], bool]]:
    """The tests that a walk must pass, by name. Each also holds for every stretch of a path."""
    tests: dict[str, Callable[[Path], bool]] = {}
    if rule.distinct:
        tests["distinct"] = lambda path: len(set(path)) == len(path)
    if rule.straight:
        lines = headings(rule, grid)
        tests["straight"] = lambda path: any(
            map(set(map(offset_between, path, path[1:])).issubset, lines)
        )
    return tests


def reach(rule: Rule, grid: Grid) -> Moves:
    """The offsets from a cell to all its neighbours."""
    return offsets(rule.moves, grid.height, grid.width, rule.wrap)


def headings(rule: Rule, grid: Grid) -> list[Moves]:
    """Sets of offsets, one of which a whole path keeps to. No two share an offset."""
    if not rule.straight:
        return [reach(rule, grid)]
    # On a small torus two moves can come to the same thing, and a path must count once.
    return list(dict.fromkeys(offsets([m], grid.height, grid.width, rule.wrap) for m in rule.moves))


def as_rule(rule: Rule | str) -> Rule:
    if isinstance(rule, Rule):
        return rule
    if str(rule) not in RULES:
        raise InputError(f"unknown rule {quoted(str(rule))}; choose from {', '.join(RULES)}")
    return RULES[rule]


def rule_with(name: str, moves: str, wrap: bool) -> Rule:
    """A named rule, on other moves."""
    named = as_rule(name)
    return Rule(moves, wrap, named.distinct, named.straight)


def name_rule(rule: Rule) -> str:
    """Such as `the boggle rule, with knight moves`."""
    name = " ".join(["straight"] * rule.straight + ["boggle"] * rule.distinct) or "revisit"
    return ", with ".join(filter(None, [f"the {name} rule", name_geometry(rule)]))


def name_geometry(rule: Rule) -> str:
    """What is unusual in the rule's graph, if anything is."""
    moves = [f"{name_moves(rule.moves)} moves"] * (rule.moves != MOVES["king"])
    return " and ".join([*moves, *["wrap-around"] * rule.wrap])


def move_made(rule: Rule, grid: Grid, one: Cell, other: Cell) -> Move:
    """The shortest of the rule's moves that leads from a cell to this neighbour."""
    offset = offset_between(one, other)
    if offset in rule.moves:
        return offset
    leading = [m for m in rule.moves if offset in offsets([m], grid.height, grid.width, rule.wrap)]
    return min(leading, key=lambda move: abs(complex(*move)))
