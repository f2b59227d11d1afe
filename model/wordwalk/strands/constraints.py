"""What a cover is, and what Strands asks of one.

A value is a word with its path, which is a walk of the grid's own statement.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import chain, combinations
from typing import Any

from more_itertools import all_unique

from wordwalk.clock import Clock
from wordwalk.errors import InputError, counted, quoted
from wordwalk.grid.find import paths_of
from wordwalk.grid.grid import Grid, sought, spellings
from wordwalk.grid.moves import Cell, Path, Placed
from wordwalk.grid.rules import Rule, as_rule, state_walk
from wordwalk.grid.statement import WalkStatement
from wordwalk.grid.tiles import GraphTiles, TileGraph, Tiles
from wordwalk.limits import MAX_COVERED_CELLS
from wordwalk.solving.constraint import (
    Constraint,
    Lookup,
    OnEach,
    OnPairs,
    OnStretches,
    Scopes,
    Summarised,
)
from wordwalk.solving.house_rules import on_each
from wordwalk.solving.statement import Statement
from wordwalk.words.spelling import is_spelled

Midpoint = tuple[int, int]  # Of a step, doubled so that it is whole.


SHORTEST = 4
DAILY_SIZE = 8, 6
SPANNING = {sides for sides in range(16) if 0b11 in (sides & 0b11, sides >> 2)}


@dataclass(frozen=True)
class Walked(OnEach):
    walk: WalkStatement

    def holds(self, placed: Placed) -> bool:
        return not self.walk.spelling(placed[0]).broken_by(placed[1])

    def __str__(self) -> str:
        return f"each word is spelled by its path, where {' and '.join(self.walk.sentences())}"


class Apart(Constraint):
    def scopes(self, size: int) -> Scopes:
        return combinations(range(size), 2)

    def holds(self, one: Placed, other: Placed) -> bool:
        return set(one[1]).isdisjoint(other[1])

    def __str__(self) -> str:
        return "no two words share a cell"


@dataclass(frozen=True)
class InOrder(OnPairs):
    """Words come in a fixed order, so that a cover is one solution and not one for each order."""

    ranks: Mapping[Any, int]

    def holds(self, one: Placed, other: Placed) -> bool:
        return self.first_cell(one) <= self.first_cell(other)

    def first_cell(self, placed: Placed) -> int:
        return min(map(self.ranks.__getitem__, placed[1]))

    def __str__(self) -> str:
        return "words come in the order of the first cell that each covers"


@dataclass(frozen=True)
class CoversAll(Summarised):
    """The words cover every cell. The summary is the cells that are still free."""

    cells: frozenset[Any]

    def blank(self) -> frozenset[Any]:
        return self.cells

    def after(self, free: frozenset[Any], placed: Placed) -> frozenset[Any]:
        return free.difference(placed[1])

    def is_met(self, free: frozenset[Any]) -> bool:
        return not free

    def formula(self, of: Lookup, size: int) -> Iterable[Any]:
        return (sum(of(n, partial(_has, cell)) for n in range(size)) > 0 for cell in self.cells)

    def __str__(self) -> str:
        return f"the words cover all {counted(len(self.cells), 'cell')}"


class LongEnough(OnEach):
    def holds(self, placed: Placed) -> bool:
        return len(placed[0]) >= SHORTEST

    def __str__(self) -> str:
        return f"a word has {SHORTEST} letters or more"


class AllDifferent(OnStretches):
    def holds(self, *words: Placed) -> bool:
        return all_unique(word for word, _ in words)

    def __str__(self) -> str:
        return "no word comes twice"


@dataclass(frozen=True)
class OneSpans(Constraint):
    grid: Grid

    def sides_touched(self, path: Path) -> int:
        """Return the sides that a path touches, as bits for the top, bottom, left and right."""
        rows, columns = zip(*path, strict=True)
        touched = 1 in rows, self.grid.height in rows, 1 in columns, self.grid.width in columns
        return sum(is_touched << bit for bit, is_touched in enumerate(touched))

    def spans(self, path: Path) -> bool:
        return self.sides_touched(path) in SPANNING

    def holds(self, *words: Placed) -> bool:
        return any(self.spans(path) for _, path in words)

    def __str__(self) -> str:
        return "one word, the spangram, touches two opposite sides"


@dataclass(frozen=True)
class Spans(OnEach):
    grid: Grid
    word: str

    def holds(self, placed: Placed) -> bool:
        return placed[0] != self.word or OneSpans(self.grid).spans(placed[1])

    def __str__(self) -> str:
        return f"{quoted(self.word)} touches two opposite sides"


class Uncrossed(OnStretches):
    def holds(self, *words: Placed) -> bool:
        return not crossings(path for _, path in words)

    def __str__(self) -> str:
        return "no path crosses itself or another"


def crossings(paths: Iterable[Path]) -> int:
    """Return how often steps cross. Two steps do so exactly when they have the same midpoint."""
    middles = sum(map(midpoints, paths), ())
    return len(middles) - len(set(middles))


@lru_cache(1 << 15)  # Ranking answers asks about the same paths again and again.
def midpoints(path: Path) -> tuple[Midpoint, ...]:
    return tuple(map(midpoint, path, path[1:]))


def midpoint(one: Cell, other: Cell) -> Midpoint:
    return one[0] + other[0], one[1] + other[1]


@dataclass(frozen=True)
class OnePlace(OnEach):
    walk: WalkStatement
    clock: Clock

    def holds(self, placed: Placed) -> bool:
        word, own = placed
        return all(set(path) == set(own) for path in paths_of(self.walk, word, self.clock))

    def __str__(self) -> str:
        return "a word can be spelled on no other cells"


@dataclass(frozen=True)
class Includes(Constraint):
    word: str

    def holds(self, *words: Placed) -> bool:
        return any(word == self.word for word, _ in words)

    def __str__(self) -> str:
        return f"{quoted(self.word)} is one of the words"


@dataclass(frozen=True)
class Excludes(OnEach):
    word: str

    def holds(self, placed: Placed) -> bool:
        return placed[0] != self.word

    def __str__(self) -> str:
        return f"{quoted(self.word)} is not one of the words"


@dataclass(frozen=True)
class CoverStatement(Statement):
    walk: WalkStatement
    """The rule by which each word is walked, which gives the variables their values."""
    count: int

    @cached_property
    def ranks(self) -> dict[Any, int]:
        return sweep_order(self.walk.tiles)

    def allows(self, placed: Placed) -> bool:
        """Return whether a word, on a path of the `walk`, passes every other test of one word."""
        return all(test.holds(placed) for test in self._tests_of_each)

    @cached_property
    def _tests_of_each(self) -> list[Constraint]:
        return self.only(self.beyond([Walked])).on_each

    def accepts_in_any_order(self, words: Iterable[Placed]) -> bool:
        return not self.broken_by(sorted(words, key=InOrder(self.ranks).first_cell))


def state_cover(
    place: Grid | TileGraph, count: int, *more: Constraint, rule: Rule | str = "boggle"
) -> CoverStatement:
    rule = as_rule(rule)
    walk = state_walk(place, replace(rule, distinct=True, also=()))
    if (cells := sum(map(bool, chain(*walk.tiles.grid.rows)))) > MAX_COVERED_CELLS:
        raise InputError(f"a grid to cover has up to {MAX_COVERED_CELLS} cells, not {cells:,}")
    if count < 1:
        raise InputError(f"a cover has at least 1 word, not {count}")
    ranks = sweep_order(walk.tiles)
    stated = [Walked(walk), Apart(), InOrder(ranks), CoversAll(frozenset(ranks)), *more]
    # House rules stand apart from the walk, so that a conflict can name one.
    stated += [on_each(partial(_keeps, own), name=str(own)) for own in rule.also]
    return CoverStatement(tuple(stated), walk, count)


def _keeps(rule: Constraint, placed: Placed) -> bool:
    return rule.accepts(placed[1])


def _has(cell: Any, placed: Placed) -> bool:
    return cell in placed[1]


def state_day(
    grid: Grid,
    count: int,
    found: Iterable[str] = (),
    excluded: Iterable[str] = (),
    rule: Rule | str = "boggle",
) -> CoverStatement:
    """Return the statement of a day's answer, of `count` words with its spangram.

    Words that cannot be found or excluded as asked are an InputError.
    """
    letters = sum(len(tile) for tile in chain(*grid.rows))
    if count > letters // SHORTEST:
        raise InputError(
            f"{counted(count, 'word')} cannot fit: "
            f"{counted(letters, 'letter')} hold at most {letters // SHORTEST} of {SHORTEST} letters"
        )
    found, excluded = (dict.fromkeys(plain_word(grid, w) for w in ws) for ws in (found, excluded))
    for word in found:
        if word in excluded:
            raise InputError(f"{quoted(word)} is both found and excluded")
        if len(word) < SHORTEST:
            raise InputError(f"{quoted(word)} is too short: {LongEnough()}")
    if len(found) > count:
        raise InputError(f"{len(found)} words are found, but the answer has only {count}")
    wishes = [*map(Includes, found), *map(Excludes, excluded)]
    return state_cover(
        grid, count, LongEnough(), AllDifferent(), OneSpans(grid), *wishes, rule=rule
    )


def state_new_board(
    grid: Grid, spangram: str, count: int, rule: Rule, clock: Clock
) -> CoverStatement:
    """Return the statement of a day's answer, with what a setter asks of it besides."""
    day = state_day(grid, count, rule=rule)
    more = Spans(grid, spangram), Uncrossed(), OnePlace(day.walk, clock)
    return replace(day, constraints=(*day.constraints, *more))


def plain_word(grid: Grid, typed: str) -> str:
    """Return a typed word as it lies in the grid, without spaces or apostrophes."""
    return sought(grid, "".join(filter(is_spelled, typed)) or typed)


def sweep_order(tiles: Tiles) -> dict[Any, int]:
    """Return each cell's rank. A grid is crossed the narrow way, to keep covers' fronts short."""
    cells = list(tiles.spelling_one_of(set(spellings(tiles.grid).values())))
    if not isinstance(tiles, GraphTiles) and tiles.grid.width > tiles.grid.height:
        cells.sort(key=lambda cell: cell[::-1])
    return {cell: rank for rank, cell in enumerate(cells)}
