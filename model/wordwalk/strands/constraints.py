"""What a cover is, and what Strands asks of one.

A value is a word with its path, which is a walk of the grid's own statement.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, combinations

from wordwalk.errors import InputError, counted, quoted
from wordwalk.grid.grid import Grid, sought
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule, as_rule, state_walk
from wordwalk.grid.statement import WalkStatement
from wordwalk.limits import MAX_COVERED_CELLS
from wordwalk.solving.constraint import Constraint, OnEach, OnPairs, OnStretches
from wordwalk.solving.house_rules import on_each
from wordwalk.solving.statement import Statement
from wordwalk.words.spelling import is_spelled

Placed = tuple[str, Path]

SHORTEST = 4
SPANNING = {sides for sides in range(16) if 0b11 in (sides & 0b11, sides >> 2)}


@dataclass(frozen=True)
class Walked(OnEach):
    walk: WalkStatement

    def holds(self, placed: Placed) -> bool:
        return not self.walk.spelling(placed[0]).broken_by(placed[1])

    def __str__(self) -> str:
        return f"each word is spelled by its path, where {' and '.join(self.walk.sentences())}"


@dataclass(frozen=True)
class Apart(Constraint):
    def scopes(self, size: int) -> Iterable[Sequence[int]]:
        return combinations(range(size), 2)

    def holds(self, one: Placed, other: Placed) -> bool:
        return set(one[1]).isdisjoint(other[1])

    def __str__(self) -> str:
        return "no two words share a cell"


@dataclass(frozen=True)
class InOrder(OnPairs):
    """So that a cover is one solution, and not one for each order of its words."""

    grid: Grid

    def holds(self, one: Placed, other: Placed) -> bool:
        return self.first_cell(one) <= self.first_cell(other)

    def first_cell(self, placed: Placed) -> tuple[int, int]:
        return min(map(sweep_order(self.grid), placed[1]))

    def __str__(self) -> str:
        return "words come in the order of the first cell that each covers"


@dataclass(frozen=True)
class CoversAll(Constraint):
    grid: Grid

    def holds(self, *words: Placed) -> bool:
        return len({cell for _, path in words for cell in path}) == cell_count(self.grid)

    def __str__(self) -> str:
        return f"the words cover all {counted(cell_count(self.grid), 'cell')}"


@dataclass(frozen=True)
class LongEnough(OnEach):
    def holds(self, placed: Placed) -> bool:
        return len(placed[0]) >= SHORTEST

    def __str__(self) -> str:
        return f"a word has {SHORTEST} letters or more"


@dataclass(frozen=True)
class AllDifferent(OnStretches):
    def holds(self, *words: Placed) -> bool:
        return len({word for word, _ in words}) == len(words)

    def __str__(self) -> str:
        return "no word comes twice"


@dataclass(frozen=True)
class OneSpans(Constraint):
    grid: Grid

    def sides_touched(self, path: Path) -> int:
        """A bit each for the top, the bottom, the left and the right."""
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
class Includes(Constraint):
    word: str

    def holds(self, *words: Placed) -> bool:
        return any(word == self.word for word, _ in words)

    @property
    def option(self) -> str:
        return f"--found {self.word}"

    def __str__(self) -> str:
        return f"{quoted(self.word)} is one of the words"


@dataclass(frozen=True)
class Excludes(OnEach):
    word: str

    def holds(self, placed: Placed) -> bool:
        return placed[0] != self.word

    @property
    def option(self) -> str:
        return f"--exclude {self.word}"

    def __str__(self) -> str:
        return f"{quoted(self.word)} is not one of the words"


@dataclass(frozen=True)
class CoverStatement(Statement):
    grid: Grid
    count: int

    @property
    def walk(self) -> WalkStatement:
        """What gives the variables their values."""
        return self.of_kind(Walked)[0].walk

    def allows(self, placed: Placed) -> bool:
        """Whether a word, on a path of the `walk`, passes every other test of a single word."""
        return all(test.holds(placed) for test in self._tests_of_each)

    @cached_property
    def _tests_of_each(self) -> list[OnEach]:
        return [c for c in self.beyond([Walked]) if isinstance(c, OnEach)]

    def accepts_in_any_order(self, words: Iterable[Placed]) -> bool:
        return not self.broken_by(sorted(words, key=InOrder(self.grid).first_cell))


def state_cover(
    grid: Grid, count: int, *more: Constraint, rule: Rule | str = "boggle"
) -> CoverStatement:
    if (cells := cell_count(grid)) > MAX_COVERED_CELLS:
        raise InputError(f"a grid to cover has up to {MAX_COVERED_CELLS} cells, not {cells:,}")
    if count < 1:
        raise InputError(f"a cover has at least 1 word, not {count}")
    rule = as_rule(rule)
    walked = Walked(state_walk(grid, replace(rule, distinct=True, also=())))
    # House rules stand apart, so that a conflict can name one.
    house = [on_each(partial(_keeps, own), name=str(own)) for own in rule.also]
    return CoverStatement(
        (walked, Apart(), InOrder(grid), CoversAll(grid), *more, *house), grid, count
    )


def _keeps(rule: Constraint, placed: Placed) -> bool:
    return rule.accepts(placed[1])


def state_day(
    grid: Grid, count: int, found: Iterable[str] = (), excluded: Iterable[str] = ()
) -> CoverStatement:
    """A day's answer, of so many words with its spangram. Wishes that cannot be met are refused."""
    letters = sum(len(tile) for tile in chain(*grid.rows))
    if count > letters // SHORTEST:
        most = (
            f"{counted(letters, 'letter')} hold at most {letters // SHORTEST} of {SHORTEST} letters"
        )
        raise InputError(f"{counted(count, 'word')} cannot fit: {most}")
    found, excluded = (dict.fromkeys(plain_word(grid, w) for w in ws) for ws in (found, excluded))
    for word in found:
        if word in excluded:
            raise InputError(f"{quoted(word)} is both found and excluded")
        if len(word) < SHORTEST:
            raise InputError(f"{quoted(word)} is too short: {LongEnough()}")
    if len(found) > count:
        raise InputError(f"{len(found)} words are found, but the answer has only {count}")
    wishes = [*map(Includes, found), *map(Excludes, excluded)]
    return state_cover(grid, count, LongEnough(), AllDifferent(), OneSpans(grid), *wishes)


def plain_word(grid: Grid, typed: str) -> str:
    """As it lies in the grid: a spangram has no spaces or apostrophes."""
    return sought(grid, "".join(filter(is_spelled, typed)) or typed)


def cell_count(grid: Grid) -> int:
    return sum(map(bool, chain(*grid.rows)))


def sweep_order(grid: Grid) -> Callable[[Cell], tuple[int, int]]:
    """A key that goes across the narrow way first, so that a partial cover has a short front."""
    return (lambda cell: cell) if grid.width <= grid.height else (lambda cell: cell[::-1])
