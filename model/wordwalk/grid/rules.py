"""A rule: the moves that join a grid's cells, and which constraints a path must meet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from more_itertools import split_when

from wordwalk.errors import InputError, quoted
from wordwalk.grid.constraints import Adjacent, Distinct, Straight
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
from wordwalk.grid.statement import WalkStatement
from wordwalk.grid.tiles import GraphTiles, TileGraph, Tiles
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.house_rules import as_rules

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
    also: tuple[Constraint, ...] = field(repr=False)
    """House rules, from `on_each` and `on_pairs`. Their tests are given cells, or nodes."""

    def __init__(
        self,
        moves: str | Iterable[str | Move] = "king",
        wrap: bool = False,
        distinct: bool = False,
        straight: bool = False,
        *,
        also: Iterable[Constraint] = (),
    ) -> None:
        vars(self).update(
            moves=as_moves(moves),
            wrap=bool(wrap),
            also=as_rules(also),
            distinct=bool(distinct),
            straight=bool(straight),
        )

    def graph(self, grid: Grid) -> nx.Graph[Cell]:
        """Return the grid's cells, with an edge for each allowed step. One-way steps direct it."""
        return state_walk(grid, self).graph


RULES = {"revisit": Rule(), "boggle": Rule(distinct=True), "straight": Rule(straight=True)}


def state_walk(place: Grid | TileGraph, rule: Rule | str) -> WalkStatement:
    """Return the statement of a rule's constraints, on a grid or on any graph of tiles."""
    rule = as_rule(rule)
    if isinstance(place, Grid):
        tiles = Tiles(place, rule.moves, rule.wrap)
    elif rule.straight or rule.wrap or rule.moves != MOVES["king"]:
        raise InputError("straight lines, moves and wrapping need a Grid; a graph has its edges")
    else:
        tiles = GraphTiles(place)
    stated: list[Constraint] = [Adjacent(tiles)]
    if rule.distinct:
        stated.append(Distinct())
    if rule.straight:
        # On a small torus two moves can come to the same thing, and a path must count once.
        stated.append(Straight(list(dict.fromkeys(tiles.reach((move,)) for move in rule.moves))))
    return WalkStatement((*stated, *rule.also), tiles)


def as_rule(rule: Rule | str) -> Rule:
    if isinstance(rule, Rule):
        return rule
    if str(rule) not in RULES:
        raise InputError(f"unknown rule {quoted(str(rule))}; choose from {', '.join(RULES)}")
    return RULES[rule]


def rule_with(rule: Rule | str, moves: str | Moves, wrap: bool) -> Rule:
    """Return a rule, or the rule of this name, with other moves and wrapping."""
    return replace(as_rule(rule), moves=as_moves(moves), wrap=wrap)


def rule_name(rule: Rule) -> str:
    """Return a rule's name, such as `boggle`, whatever its moves are."""
    flags = {"straight": rule.straight, "boggle": rule.distinct}
    return " ".join(name for name, is_set in flags.items() if is_set) or "revisit"


def name_rule(rule: Rule) -> str:
    """Return a rule in words, such as `the boggle rule, with knight moves`."""
    return ", with ".join(filter(None, [f"the {rule_name(rule)} rule", name_geometry(rule)]))


def name_geometry(rule: Rule) -> str:
    """Return a rule's moves in words, such as `knight moves`, or "" for plain king moves."""
    moves = "" if rule.moves == MOVES["king"] else f"{name_moves(rule.moves)} moves"
    return " and ".join(filter(None, [moves, "wrap-around" if rule.wrap else ""]))


def move_made(rule: Rule, grid: Grid, one: Cell, other: Cell) -> Move:
    """Return the shortest of the rule's moves that leads from a cell to its neighbour."""
    offset = offset_between(one, other)
    if offset in rule.moves:
        return offset
    leading = [m for m in rule.moves if offset in offsets([m], grid.height, grid.width, rule.wrap)]
    return min(leading, key=lambda move: abs(complex(*move)), default=offset)


def unbroken(path: Path, rule: Rule) -> Iterator[list[Cell]]:
    """Yield the parts of a path, cut wherever it wraps over an edge of the grid."""
    return split_when(path, lambda one, other: offset_between(one, other) not in rule.moves)
