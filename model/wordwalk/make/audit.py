"""Searching a new grid for words that it spells by accident."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from wordwalk.clock import Clock
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import MOVES, Path
from wordwalk.grid.rules import Rule, with_extra
from wordwalk.make.filler import blocked_words
from wordwalk.make.placement import Word
from wordwalk.solving.statement import Statement
from wordwalk.words.constraints import MinLength

MOST_PATHS = 50  # Of one word in one round; the next round finds the rest.


def as_a_solver_looks(rule: Rule) -> Rule:
    """Someone who is hunting does not keep to the directions in which the words were hidden."""
    if set(rule.moves) <= set(MOVES["king"]):
        return replace(with_extra(rule), moves=MOVES["king"])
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
    blocked = [
        hit.word
        for hit in find.scan(grid, blocked_words(), wide, clock, Statement((MinLength(3),)))
    ]
    for index, word in enumerate([*words, *blocked]):
        text = "".join(word)
        own = {path for n, whole in hidden.items() for path in _stretches(word, words[n], whole)}
        if wide.straight and find.count(grid, text, wide, clock) <= len(own):
            continue  # Counting straight paths is far quicker than listing them.
        found = (path for path in find.paths(grid, text, wide, clock) if path not in own)
        for path in islice(found, MOST_PATHS):
            if index < len(words) or not any(set(path) <= set(whole) for whole in hidden.values()):
                yield path


def require_found(grid: Grid, words: Sequence[Word], rule: Rule) -> None:
    listed = {"".join(word) for word in words}
    if len(list(find.find_words(grid, listed, rule=rule, min_length=1))) != len(listed):
        raise AssertionError("the finder does not see every word that was hidden")


def _stretches(word: Word, longer: Word, path: Path) -> Iterator[Path]:
    """The parts of a hidden word's path that spell this word, forward or backward."""
    if word[0] in longer:
        for letters, cells in [(longer, path), (longer[::-1], path[::-1])]:
            for at in range(len(letters) - len(word) + 1):
                if letters[at] == word[0] and tuple(letters[at : at + len(word)]) == tuple(word):
                    yield cells[at : at + len(word)]
