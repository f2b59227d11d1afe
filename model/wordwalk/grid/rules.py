"""A rule: the moves that join a grid's cells, and which constraints a path must meet."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import (
    MOVES,
    Cell,
    Move,
    Moves,
    as_moves,
    name_moves,
    offset_between,
    offsets,
)
from wordwalk.solving.statement import Constraint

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
    _extra: tuple[Constraint, ...] = field(repr=False)

    def __init__(
        self,
        moves: str | Iterable[str | Move] = "king",
        wrap: bool = False,
        distinct: bool = False,
        straight: bool = False,
        *,
        _extra: tuple[Constraint, ...] = (),
    ) -> None:
        vars(self).update(moves=as_moves(moves), wrap=bool(wrap))
        vars(self).update(distinct=bool(distinct), straight=bool(straight), _extra=_extra)

    def graph(self, grid: Grid) -> nx.Graph[Cell]:
        """The cells, with an edge for each move. It is directed if a move has no reverse."""
        from wordwalk.grid.graph import move_graph  # This loads networkx.

        return move_graph(grid.rows, self.moves, self.wrap)


RULES = {"revisit": Rule(), "boggle": Rule(distinct=True), "straight": Rule(straight=True)}


def with_extra(rule: Rule, *constraints: Constraint) -> Rule:
    """The rule with these as its only other constraints. They bind every question."""
    return replace(rule, _extra=constraints)


def extra_constraints(rule: Rule) -> tuple[Constraint, ...]:
    return rule._extra  # noqa: SLF001


def reach(rule: Rule, grid: Grid) -> Moves:
    """The offsets from a cell to all its neighbours."""
    return offsets(rule.moves, grid.height, grid.width, rule.wrap)


def headings(rule: Rule, grid: Grid) -> list[Moves]:
    """The sets of offsets that one path may use: all of them, or if straight those of one move."""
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
    return replace(as_rule(name), moves=as_moves(moves), wrap=wrap)


def name_rule(rule: Rule) -> str:
    """Such as `the boggle rule, with knight moves`."""
    name = " ".join(["straight"] * rule.straight + ["boggle"] * rule.distinct) or "revisit"
    return ", with ".join(filter(None, [f"the {name} rule", name_geometry(rule)]))


def name_geometry(rule: Rule) -> str:
    """Such as `knight moves and wrap-around`; empty for plain king moves."""
    moves = [f"{name_moves(rule.moves)} moves"] * (rule.moves != MOVES["king"])
    return " and ".join([*moves, *["wrap-around"] * rule.wrap])


def move_made(rule: Rule, grid: Grid, one: Cell, other: Cell) -> Move:
    """The shortest of the rule's moves that leads from a cell to this neighbour."""
    offset = offset_between(one, other)
    if offset in rule.moves:
        return offset
    leading = [m for m in rule.moves if offset in offsets([m], grid.height, grid.width, rule.wrap)]
    return min(leading, key=lambda move: abs(complex(*move)))
