"""The three questions about a grid: a word's paths, their number, and which words are there.

Paths are the solutions of the problem. Counting and the scan of a whole list take shortcuts, and
come back to the problem for any constraint that a shortcut does not know.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from more_itertools import map_reduce

from wordwalk.clock import DEFAULT_TIMEOUT, Clock, off_the_clock
from wordwalk.grid.constraints import Adjacent
from wordwalk.grid.engine.count import count_without_listing
from wordwalk.grid.engine.scan import Scan
from wordwalk.grid.grid import Grid, folding, sought
from wordwalk.grid.moves import Cell, Path, Placed
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.grid.statement import WalkStatement
from wordwalk.grid.tiles import TileGraph
from wordwalk.solving.constraint import OnStretches
from wordwalk.solving.statement import Statement, Summaries
from wordwalk.words.constraints import MinLength
from wordwalk.words.spelling import within_limit
from wordwalk.words.wordlist import WordList, as_word_list


@dataclass(frozen=True, slots=True)
class Found:
    """A word that is in the grid, with its first path in row-major order if that was asked for."""

    word: str
    path: Path | None = None


def find_paths(
    grid: Grid | TileGraph,
    word: str,
    *,
    rule: Rule | str = "revisit",
    timeout: float | None = None,
) -> Iterator[Path]:
    """Yield every path that spells the word, in row-major order. Raises OutOfTime if cut short.

    On a networkx graph whose nodes have a `tile`, a path is of nodes, in the graph's order.

    >>> [str(cell) for cell in next(find_paths(Grid(["ca", "xt"]), "cat"))]
    ['r1c1', 'r1c2', 'r2c2']
    """
    walk = state_walk(grid, rule)
    return paths_of(walk, sought(walk.tiles.grid, word), Clock(timeout))


def count_paths(
    grid: Grid | TileGraph,
    word: str,
    *,
    rule: Rule | str = "revisit",
    timeout: float | None = DEFAULT_TIMEOUT,
) -> int:
    """Return the exact number of the word's paths. Raises OutOfTime rather than a part of it.

    >>> [count_paths(Grid(["ab", "ba"]), "aba", rule=rule) for rule in ("revisit", "boggle")]
    [8, 4]
    """
    walk = state_walk(grid, rule)
    return number_of_paths(walk, sought(walk.tiles.grid, word), Clock(timeout))


def find_words(
    grid: Grid | TileGraph,
    words: Iterable[str] | None = None,
    *,
    rule: Rule | str = "revisit",
    min_length: int = 3,
    with_paths: bool = False,
    timeout: float | None = None,
) -> Iterator[Found]:
    """Yield the list's words that are in the grid, in order. Raises OutOfTime if cut short.

    >>> [found.word for found in find_words(Grid(["ca", "xt"]), ["cat", "act", "dog"])]
    ['act', 'cat']
    """
    wanted = Statement((MinLength(min_length),))
    return scan(state_walk(grid, rule), as_word_list(words), Clock(timeout), wanted, with_paths)


def scan(
    walk: WalkStatement, words: WordList, clock: Clock, wanted: Statement, with_paths: bool = False
) -> Iterator[Found]:
    """Yield the words that can be walked, of those that meet the `wanted` constraints on words."""
    search = Scan(walk, with_paths, clock, lambda word: first_path(walk, word, clock))
    return (Found(word, path or None) for word, path in search.run(words, wanted))


def scanned_paths(
    walk: WalkStatement, words: Iterable[str], clock: Clock
) -> dict[str, Path | None]:
    """Return each word's first path, or None, from one pass. Hard words are left out."""
    plain = WordList(filter(str.isalpha, words))
    hard = set[str]()
    found = dict(Scan(walk, True, clock, hard.add).run(plain, Statement(())))
    fold = folding(walk.tiles.grid)
    return {word: found.get(word) for word in plain if not (hard and fold(word) in hard)}


def paths_of(walk: WalkStatement, word: str, clock: Clock) -> Iterator[Path]:
    # Imported here, since it loads networkx and python-constraint, which a scan seldom needs.
    with off_the_clock():
        from wordwalk.grid.problem import solved_paths

    return solved_paths(walk.spelling(word), clock)


def first_path(walk: WalkStatement, word: str, clock: Clock) -> Path | None:
    return next(paths_of(walk, word, clock), None)


def number_of_paths(walk: WalkStatement, word: str, clock: Clock) -> int:
    if (total := count_without_listing(walk.spelling(word), clock, {})) is not None:
        return total
    with off_the_clock():
        from wordwalk.grid.problem import number_of_solutions

    return number_of_solutions(walk.spelling(word), clock)


def paths_of_all(walk: WalkStatement, words: WordList, clock: Clock) -> Iterator[Placed]:
    """Yield every path of every word of the list, in no order."""
    fold = folding(walk.tiles.grid)
    by_spelling = map_reduce((hit.word for hit in scan(walk, words, clock, Statement(()))), fold)
    beginnings = {text[:end] for text in by_spelling for end in range(1, len(text) + 1)}
    tiles = [(cell, walk.tiles.spelling(cell)) for cell in walk.graph if walk.tiles.spelling(cell)]
    onward = {
        cell: [tile for tile in tiles if walk.graph.has_edge(cell, tile[0])] for cell, _ in tiles
    }
    rest = walk.only(walk.beyond([Adjacent]))  # The graph has kept that one.
    pending: list[tuple[str, Path, Summaries]] = [("", (), rest.blank())]
    while pending:
        clock.check()
        text, path, summaries = pending.pop()
        if text in by_spelling and not rest.unmet(summaries):
            yield from ((word, path) for word in by_spelling[text])
        for cell, tile in onward[path[-1]] if path else tiles:
            if text + tile in beginnings and (following := rest.after(summaries, cell)) is not None:
                pending.append((text + tile, (*path, cell), following))


def first_path_per_start(grid: Grid, word: str) -> Iterator[Path]:
    """Yield the word's first path from each starting cell, as `wordsearch` shows them."""
    starts = set()

    class NewStart(OnStretches):  # Tested at every step, so that a used start is left at once.
        def holds(self, first: Cell, *_: Cell) -> bool:
            return first not in starts

    for path in paths_of(state_walk(grid, Rule(also=[NewStart()])), within_limit(word), Clock()):
        starts.add(path[0])
        yield path
