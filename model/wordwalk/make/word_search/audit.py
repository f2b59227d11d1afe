"""Searching a new grid for words that it spells by accident."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from more_itertools import map_reduce, substrings_indexes

from wordwalk.clock import Clock
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import MOVES, Cell, Path
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.make.word_search.outline import Word
from wordwalk.solving.statement import Statement
from wordwalk.words.constraints import MinLength
from wordwalk.words.spelling import fold
from wordwalk.words.wordlist import WordList

MOST_PATHS = 50  # Of one word in one round; the next round finds the rest.


def as_a_solver_looks(rule: Rule) -> Rule:
    """Return the rule with all eight directions, since a solver looks in all of them."""
    both_ways = {*rule.moves, *((-down, -across) for down, across in rule.moves)}
    moves = MOVES["king"] if both_ways <= set(MOVES["king"]) else both_ways
    return Rule(moves, rule.wrap, rule.distinct, rule.straight)


def seen_in(grid: Grid, words: WordList, rule: Rule, clock: Clock) -> list[str]:
    """Return the words of the list that someone who is solving the grid could see in it."""
    wide = state_walk(grid, as_a_solver_looks(rule))
    return [hit.word for hit in find.scan(wide, words, clock, Statement((MinLength(2),)))]


def strays(
    grid: Grid,
    words: Sequence[Word],
    unwanted: Sequence[str],
    hidden: Mapping[int, Path],
    message: Sequence[Cell],
    rule: Rule,
    clock: Clock,
) -> Iterator[Path]:
    """Yield the paths that must go: a word's second place, or any place of an unwanted word.

    What a hidden word spells in itself, forward or backward, cannot be helped. Nor can an unwanted
    word that a row of the message spells, as 'class' does.
    """
    wide = state_walk(grid, as_a_solver_looks(rule))
    # As the finder compares them, for which 'Buße' is 'Busse'.
    spelled = [[fold(grid[cell]) for cell in path] for path in hidden.values()]
    readings = [
        ("".join(tiles[::way]), tiles[::way], path[::way])
        for tiles, path in zip(spelled, hidden.values(), strict=True)
        for way in (1, -1)
    ]
    meant = [*hidden.values(), *map_reduce(message, lambda cell: cell.row).values()]
    for index, text in enumerate(fold("".join(word)) for word in [*words, *unwanted]):
        own = {p for whole, t, c in readings if text in whole for p in _stretches(text, t, c)}
        if rule.straight and find.number_of_paths(wide, text, clock) <= len(own):
            continue  # Counting straight paths is far quicker than listing them.
        found = (path for path in find.paths_of(wide, text, clock) if path not in own)
        for path in islice(found, MOST_PATHS):
            if index < len(words) or not any(set(path) <= set(whole) for whole in meant):
                yield path


def _stretches(text: str, tiles: Word, path: Path) -> Iterator[Path]:
    """Yield the parts of a hidden word's path that spell this text."""
    parts = substrings_indexes(tiles)
    return (path[start:end] for part, start, end in parts if "".join(part) == text)
