"""The three questions about a grid: a word's paths, their number, and which words are there.

Paths are the solutions of the problem. Counting and the scan of a whole list take shortcuts, and
come back to the problem wherever a shortcut does not cover the rule's conditions.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wordwalk.clock import DEFAULT_TIMEOUT, Clock, off_the_clock
from wordwalk.grid.engine.count import count_without_listing
from wordwalk.grid.engine.scan import Scan
from wordwalk.grid.grid import Grid, folding, sought
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule, as_rule
from wordwalk.words.spelling import within_limit
from wordwalk.words.wordlist import WordList, as_word_list


@dataclass(frozen=True, slots=True)
class Found:
    """A word that is in the grid, with its first path in row-major order if that was asked for."""

    word: str
    path: Path | None = None


def find_paths(
    grid: Grid, word: str, *, rule: Rule | str = "revisit", timeout: float | None = None
) -> Iterator[Path]:
    """Every path that spells the word, in row-major order. Raises OutOfTime if cut short."""
    return paths(grid, sought(grid, word), as_rule(rule), Clock(timeout))


def count_paths(
    grid: Grid, word: str, *, rule: Rule | str = "revisit", timeout: float | None = DEFAULT_TIMEOUT
) -> int:
    """The exact number of paths. Raises OutOfTime rather than return a part of it."""
    return count(grid, sought(grid, word), as_rule(rule), Clock(timeout))


def find_words(
    grid: Grid,
    words: Iterable[str] | None = None,
    *,
    rule: Rule | str = "revisit",
    min_length: int = 3,
    with_paths: bool = False,
    timeout: float | None = None,
) -> Iterator[Found]:
    """The list's words that are in the grid, alphabetically. Raises OutOfTime if cut short."""
    return scan(grid, as_word_list(words), as_rule(rule), Clock(timeout), min_length, with_paths)


def scan(
    grid: Grid, words: WordList, rule: Rule, clock: Clock, min_length: int, with_paths: bool = False
) -> Iterator[Found]:
    search = Scan(grid, rule, with_paths, clock, lambda word: first_path(grid, word, rule, clock))
    return (Found(word, path or None) for word, path in search.run(words, min_length))


def scanned_paths(
    grid: Grid, words: Iterable[str], rule: Rule, clock: Clock
) -> dict[str, Path | None]:
    """The first path, or None, of each word that one pass can settle. Hard words are left out."""
    plain, hard = WordList(filter(str.isalpha, words)), set[str]()
    found = dict(Scan(grid, rule, True, clock, hard.add).run(plain, 1))
    fold = folding(grid)
    return {word: found.get(word) for word in plain if not (hard and fold(word) in hard)}


def paths(grid: Grid, word: str, rule: Rule, clock: Clock) -> Iterator[Path]:
    # Imported here, since it loads networkx and python-constraint, which a scan seldom needs.
    with off_the_clock():
        from wordwalk.grid.problem import path_of, state_problem

    solutions = state_problem(grid, folding(grid)(word), rule, clock).getSolutionIter()
    return (path_of(list(solution.values())) for solution in solutions)


def first_path(grid: Grid, word: str, rule: Rule, clock: Clock) -> Path | None:
    return next(paths(grid, word, rule, clock), None)


def count(grid: Grid, word: str, rule: Rule, clock: Clock) -> int:
    total = count_without_listing(grid, folding(grid)(word), rule, clock)
    return sum(1 for _ in paths(grid, word, rule, clock)) if total is None else total


def first_path_per_start(grid: Grid, word: str) -> Iterator[Path]:
    """The paths that `wordsearch` shows."""
    from wordwalk.grid.problem import path_of, state_problem
    from wordwalk.problems import OnEveryStretch

    starts: set[Cell] = set()
    problem = state_problem(grid, folding(grid)(within_limit(word)), Rule(), Clock())
    problem.addConstraint(OnEveryStretch(lambda cells: cells[0] not in starts))
    for solution in problem.getSolutionIter():
        starts.add(solution[0])
        yield path_of(list(solution.values()))
