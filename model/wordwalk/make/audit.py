"""Asking the finder what a new grid really spells."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from wordwalk.clock import Clock
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import MOVES, Path
from wordwalk.grid.placement import Word
from wordwalk.grid.rules import Rule
from wordwalk.make.filler import blocked_words

MOST_PATHS = 50  # Of one word in one round; the next round finds the rest.


def as_a_solver_looks(rule: Rule) -> Rule:
    """Someone who is hunting does not keep to the directions in which the words were hidden."""
    if set(rule.moves) <= set(MOVES["king"]):
        return replace(rule, moves=MOVES["king"])
    return Rule(
        [*rule.moves, *((-d, -a) for d, a in rule.moves)], rule.wrap, rule.distinct, rule.straight
    )


def strays(
    grid: Grid, words: Sequence[Word], hidden: Mapping[int, Path], rule: Rule, clock: Clock
) -> Iterator[Path]:
    """The paths that must go: a word's second place, or any place of a blocked word.

    What a hidden word spells in itself, forward or backward, cannot be helped.
    """
    wide = as_a_solver_looks(rule)
    listed = ["".join(word) for word in words]
    blocked = [hit.word for hit in find.find_words(grid, blocked_words(), rule=wide)]
    for word in [*listed, *blocked]:
        if word in blocked or not wide.straight or find.count(grid, word, wide, clock) > 1:
            found = islice(find.paths(grid, word, wide, clock), MOST_PATHS)
            for path in found:
                if word not in listed and any(set(path) <= set(own) for own in hidden.values()):
                    continue
                if not any(_is_stretch_of(path, own) for own in hidden.values()):
                    yield path


def require_found(grid: Grid, hidden: Mapping[str, Path], rule: Rule, clock: Clock) -> None:
    for word, path in hidden.items():
        if path not in find.paths(grid, word, rule, clock):
            raise AssertionError(f"the finder does not see {word!r} where it was hidden")


def _is_stretch_of(path: Path, whole: Path) -> bool:
    if path[0] not in whole:
        return False
    at = whole.index(path[0])
    return path in (whole[at : at + len(path)], whole[at::-1][: len(path)])
