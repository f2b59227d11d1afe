"""The exact covers of a grid by words, as a python-constraint problem.

Variable `i` is word `i`, and its value is that word with its path.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Placed
from wordwalk.grid.rules import Rule
from wordwalk.grid.tiles import TileGraph
from wordwalk.solving.constraint import Constraint, ValueFunction
from wordwalk.solving.model import Model, Narrowed
from wordwalk.solving.problem import Problem, problem_of
from wordwalk.solving.statement import Shortcut
from wordwalk.strands.constraints import (
    Apart,
    CoversAll,
    CoverStatement,
    InOrder,
    state_cover,
)
from wordwalk.strands.engine.guide import CoverGuide
from wordwalk.strands.pieces import Piece, pieces_of
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import WordList, as_word_list

ENGINE = Shortcut(assumes=[Apart, InOrder, CoversAll])


def cover_problem(
    grid: Grid | TileGraph, words: Iterable[str] | None, count: int, rule: Rule | str = "boggle"
) -> Problem:
    """Return the problem whose solutions use each cell once, in `count` of these words.

    Each word is walked by the `rule`, and uses no cell twice. Each cover is one solution. A word
    may come twice. `best` puts the commonest words first.

    >>> problem = cover_problem(Grid(["cats", "dogs"]), ["cats", "dogs", "coat"], 2)
    >>> problem.count(), [word for word, path in problem.best(1)[0]]
    (2, ['cats', 'dogs'])
    """
    statement = state_cover(grid, count, rule=rule)
    listed = as_word_list(words)
    pieces = pieces_of(statement.walk, listed, Clock(DEFAULT_TIMEOUT))
    return problem_of(CoverModel(statement, listed, pieces))


@dataclass(frozen=True)
class CoverModel(Model[CoverStatement]):
    words: WordList
    walked: list[Piece]

    @cached_property
    def pieces(self) -> list[Piece]:
        return [piece for piece in self.walked if self.statement.allows(piece[:2])]

    @property
    def size(self) -> int:
        # More words than cells have no cover, however many more.
        return min(self.statement.count, len(self.statement.ranks) + 1)

    def meaning(self, variable: int) -> tuple[str, str]:
        return f"word {variable + 1}, with its path", "placed word"

    def domain(self, variable: int) -> Iterable[Placed]:
        return (piece[:2] for piece in self.pieces)

    def beyond_the_guide(self) -> list[Constraint] | None:
        rest = self.statement.only(self.to_test())
        return ENGINE.unknown_in(rest) if ENGINE.applies_to(rest) else None

    def guide(self, narrowed: Narrowed, clock: Clock) -> CoverGuide:
        return CoverGuide(self.pieces, len(self.statement.ranks), self.size, clock)

    def count(self, narrowed: Narrowed, clock: Clock) -> int | None:
        return (
            self.guide({}, clock).total if self.beyond_the_guide() == [] and not narrowed else None
        )

    def merit(self) -> ValueFunction:
        rarity = rarities_of(self.words).rarity
        order = {p[:2]: n for n, p in enumerate(self.pieces)}
        return lambda cover: (sum(rarity(word) for word, _ in cover), *map(order.get, cover))
