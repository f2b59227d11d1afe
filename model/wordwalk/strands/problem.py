"""The exact covers of a grid by words, as a python-constraint problem.

Variable `i` is word `i`, and its value is that word with its path.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.grid.grid import Grid
from wordwalk.grid.rules import Rule
from wordwalk.solving.constraint import Constraint, OnEach
from wordwalk.solving.model import Guide, Model, Narrowed, Values
from wordwalk.solving.problem import Problem
from wordwalk.solving.statement import Shortcut
from wordwalk.strands.constraints import (
    Apart,
    CoversAll,
    CoverStatement,
    InOrder,
    Placed,
    cell_count,
    state_cover,
)
from wordwalk.strands.engine.counting import CoverCounter
from wordwalk.strands.pieces import Piece, pieces_of
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import WordList, as_word_list

ENGINE = Shortcut(assumes=[Apart, InOrder, CoversAll])


def cover_problem(
    grid: Grid, words: Iterable[str] | None, count: int, rule: Rule | str = "boggle"
) -> Problem:
    """The problem whose solutions use each cell once, in `count` of these words.

    Each word is walked by the `rule`, and uses no cell twice. Each cover is one solution. A word
    may come twice. `best` puts the commonest words first.

    >>> problem = cover_problem(Grid(["cats", "dogs"]), ["cats", "dogs", "coat"], 2)
    >>> problem.count(), [word for word, path in problem.best(1)[0]]
    (2, ['cats', 'dogs'])
    """
    statement, listed = state_cover(grid, count, rule=rule), as_word_list(words)
    pieces = pieces_of(statement.walk, listed, Clock(DEFAULT_TIMEOUT))
    return Problem(CoverModel(statement, listed, pieces))


@dataclass(frozen=True)
class CoverModel(Model[CoverStatement]):
    words: WordList
    walked: list[Piece]

    @cached_property
    def pieces(self) -> list[Piece]:
        return [piece for piece in self.walked if self.statement.allows(piece[:2])]

    def to_test(self) -> list[Constraint]:
        return [c for c in self.statement.constraints if not isinstance(c, OnEach)]

    @property
    def size(self) -> int:
        # More words than cells have no cover, however many more.
        return min(self.statement.count, cell_count(self.statement.grid) + 1)

    def meaning(self, variable: int) -> tuple[str, str]:
        return f"word {variable + 1}, with its path", "placed word"

    def domain(self, variable: int) -> Iterable[Placed]:
        return (piece[:2] for piece in self.pieces)

    def guide(self, narrowed: Narrowed, clock: Clock) -> Guide | None:
        covers = self._covers(clock)
        return _CoverGuide(covers, self.pieces, self.size) if covers else None

    def count(self, clock: Clock) -> int | None:
        covers = (
            self._covers(clock) if ENGINE.settles(self.statement.only(self.to_test())) else None
        )
        return covers.count(covers.everything, self.size) if covers else None

    def best_first(
        self, unranked: Iterator[Values], may_begin: Callable[[Values], bool], clock: Clock
    ) -> Iterable[Values]:
        rarity = rarities_of(self.words).rarity
        return sorted(
            unranked,
            key=lambda cover: (
                sum(rarity(word) for word, _ in cover[: self.size]),
                cover[: self.size],
            ),
        )

    def _covers(self, clock: Clock) -> CoverCounter | None:
        is_known = ENGINE.applies_to(self.statement)
        return (
            CoverCounter(self.pieces, cell_count(self.statement.grid), clock) if is_known else None
        )


class _CoverGuide(Guide):
    def __init__(self, covers: CoverCounter, pieces: list[Piece], size: int) -> None:
        self._covers, self._size = covers, size
        self._cells = {piece.path: piece.cells for piece in pieces}

    def options(self, walk: list[Any]) -> Iterable[Placed]:
        free = self._covers.everything - sum(self._cells[path] for _, path in walk)
        return (piece[:2] for piece in self._covers.next_pieces(free, self._size - len(walk)))
