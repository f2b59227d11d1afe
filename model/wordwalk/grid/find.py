"""Finding a named word: its paths, or their number."""

import re
from collections.abc import Iterator

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import InputError, quoted
from wordwalk.grid.domains import any_tile, matching_tiles, sweep
from wordwalk.grid.grid import Grid, Path, fold
from wordwalk.grid.rules import RULES, Rule, rule_named
from wordwalk.grid.walks import count_walks
from wordwalk.limits import MAX_WORD_LETTERS
from wordwalk.wordlist import normalize

# Only a word with a letter that comes back after another could use a cell twice.
could_revisit = re.compile(r"(.).+\1").search


def search_word(text: str) -> str:
    """A word as it is searched for and printed: in lower case, without spaces and hyphens."""
    if not (word := normalize(re.sub(r"[\s\-\u2010\u2011]", "", text))):
        raise InputError(f"{quoted(text)} has no letters to search for")
    return _within_limit(word)


def find_paths(
    grid: Grid, word: str, *, rule: str = "revisit", timeout: float | None = None
) -> Iterator[Path]:
    """Every path that spells the word, in row-major order. Raises OutOfTime if cut short."""
    return paths(grid, search_word(word), rule_named(rule), Clock(timeout))


def count_paths(
    grid: Grid, word: str, *, rule: str = "revisit", timeout: float | None = DEFAULT_TIMEOUT
) -> int:
    """The exact number of paths. Raises OutOfTime rather than return a part of it."""
    return count(grid, search_word(word), rule_named(rule), Clock(timeout))


def first_path_per_start(grid: Grid, word: str) -> Iterator[Path]:
    """The paths that `wordsearch` shows."""
    return paths(grid, _within_limit(word), RULES["revisit"], Clock(), one_per_start=True)


def paths(
    grid: Grid, word: str, rule: Rule, clock: Clock, *, one_per_start: bool = False
) -> Iterator[Path]:
    from wordwalk.grid.model import solve_paths  # This loads networkx and python-constraint.

    return solve_paths(grid._bitboards, fold(word), rule, clock, one_per_start=one_per_start)


def count(grid: Grid, word: str, rule: Rule, clock: Clock) -> int:
    boards, key = grid._bitboards, fold(word)
    if rule.all_different and could_revisit(key):
        return sum(1 for _ in paths(grid, word, rule, clock))
    matching = matching_tiles(boards, key, clock)
    # A path of one tile has no direction, so it is counted apart from the headings.
    total = matching[0].pop(len(key), 0).bit_count()
    for moves in rule.headings:
        domains = sweep(boards, matching, moves, clock)
        if len(moves) == 1:
            total += any_tile(domains[0]).bit_count()
        else:
            total += count_walks(boards.offsets(moves), domains, clock)
    return total


def _within_limit(word: str) -> str:
    if len(word) > MAX_WORD_LETTERS:
        raise InputError(f"{quoted(word)} is over the limit of {MAX_WORD_LETTERS:,} letters")
    return word
