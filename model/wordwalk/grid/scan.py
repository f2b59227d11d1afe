"""Every word of a list in one pass: words with a common prefix share its sweep."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from heapq import merge

from wordwalk.clock import Clock
from wordwalk.grid.bitboards import Bitboards, Spread
from wordwalk.grid.find import could_revisit, paths
from wordwalk.grid.grid import Grid, Path, fold, split_letters
from wordwalk.grid.rules import Moves, Rule, rule_named
from wordwalk.limits import MAX_WORD_LETTERS
from wordwalk.wordlist import WordList

BOGGLE_POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]  # By length; the last goes for all longer words.
CACHED_BITS = 1 << 27
PATIENCE = 3_000  # Steps of plain backtracking before a word is handed to the constraint model.


@dataclass(frozen=True, slots=True)
class Found:
    """A word that is in the grid, with its first path in row-major order if that was asked for."""

    word: str
    path: Path | None = None


def find_words(
    grid: Grid,
    words: WordList | None = None,
    *,
    rule: str = "revisit",
    min_length: int = 3,
    with_paths: bool = False,
    timeout: float | None = None,
) -> Iterator[Found]:
    """The list's words that are in the grid, alphabetically. Raises OutOfTime if cut short."""
    scan = _Scan(grid, rule_named(rule), with_paths, Clock(timeout))
    return scan.run(WordList.built_in() if words is None else words, min_length)


def boggle_score(words: Iterable[str]) -> int:
    """3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, and more score 11."""
    return sum(BOGGLE_POINTS[min(len(split_letters(w)), len(BOGGLE_POINTS) - 1)] for w in words)


class _Scan:
    def __init__(self, grid: Grid, rule: Rule, with_paths: bool, clock: Clock) -> None:
        self._grid, self._rule, self._with_paths, self._clock = grid, rule, with_paths, clock
        self._boards: Bitboards = grid._bitboards
        self._long_tiles = [tile for tile in self._boards.tiles if len(tile) > 1]

    def run(self, words: WordList, min_length: int) -> Iterator[Found]:
        keys, spelled = self._candidates(words, min_length)
        passes = [self._pass(keys, moves) for moves in self._rule.headings]
        previous = None
        for index, path in merge(*passes):
            if index != previous:
                yield Found(spelled[index], path or None)
            previous = index

    def _candidates(self, words: WordList, min_length: int) -> tuple[list[str], list[str]]:
        """The words worth trying, folded and in order, and the same words as the list has them."""
        letters = "".join(set("".join(self._boards.tiles)))
        # Letters beyond ASCII may fold to those of the grid, so they are let through.
        alphabet = f"[{re.escape(letters)}\x80-{chr(sys.maxunicode)}]"
        shortest = min(max(min_length, 1), MAX_WORD_LETTERS + 1)
        spelled = words._matching(f"(?!.{{{MAX_WORD_LETTERS + 1}}}){alphabet}{{{shortest},}}+")
        if all(map(str.isascii, spelled)):
            return spelled, spelled
        spelled.sort(key=fold)
        return list(map(fold, spelled)), spelled

    def _pass(self, keys: list[str], moves: Moves) -> Iterator[tuple[int, Path]]:
        """The index of each word that can be walked with these moves, and its path if wanted."""
        boards, careful = self._boards, self._rule.all_different
        backward = boards.spread(moves, backward=True)
        # From a word's end any path will do, and the forward sweep has cleared the way.
        spread = boards.spread(moves) if self._with_paths else backward
        walk = _Walker(boards, spread, careful, in_order=self._with_paths)
        for index, ends in self._sweep_prefixes(keys, moves):
            key = keys[index]
            if not (self._with_paths or (careful and could_revisit(key))):
                yield index, ()
                continue
            cells = None
            if not (self._long_tiles and any(tile in key for tile in self._long_tiles)):
                cells = walk(_swept_back(ends[1:], backward) if self._with_paths else ends[:0:-1])
            if cells is None:  # Long tiles and hard words go to the constraint model.
                if path := next(paths(self._grid, key, self._rule, self._clock), None):
                    yield index, path if self._with_paths else ()
            elif cells:
                yield index, tuple(map(boards.cell, cells)) if self._with_paths else ()

    def _sweep_prefixes(self, keys: list[str], moves: Moves) -> Iterator[tuple[int, list[int]]]:
        """Each word that has a walk, with the cells where each of its prefixes can end."""
        boards, clock = self._boards, self._clock
        spread, cells_with = boards.spread(moves), cache(boards.cells_with)
        long_sizes = [size for size in boards.tile_sizes if size > 1]
        unfinished = tuple({tile[:n] for tile in self._long_tiles for n in range(1, len(tile))})
        prefix, ends, onward = "", [0], [-1]  # An entry for each prefix of `prefix`.
        index = 0
        while index < len(keys):
            clock.check()
            key = keys[index]
            while not key.startswith(prefix):
                prefix = prefix[:-1]
            depth = len(prefix)
            del ends[depth + 1 :], onward[depth + 1 :]
            for letter in key[depth:]:
                longer = prefix + letter
                if len(onward) < len(ends):  # Put off until now, as most words lead nowhere.
                    onward.append(spread(ends[-1]))
                cells = onward[-1] & cells_with(letter)
                for size in long_sizes:
                    if size <= len(longer):
                        cells |= onward[-size] & cells_with(longer[-size:])
                if not cells and not longer.endswith(unfinished):
                    index = bisect_left(keys, longer + "\U0010ffff", index + 1)
                    break
                prefix = longer
                ends.append(cells)
            else:
                if ends[-1]:
                    clock.done = index / len(keys)
                    yield index, ends
                index += 1


def _swept_back(domains: list[int], backward: Spread) -> list[int]:
    for letter in reversed(range(len(domains) - 1)):
        domains[letter] &= backward(domains[letter + 1])
    return domains


class _Walker:
    """Plain backtracking through swept domains, which settles nearly every word at once."""

    def __init__(self, boards: Bitboards, spread: Spread, distinct: bool, in_order: bool) -> None:
        self._around = lru_cache(CACHED_BITS // boards.size)(lambda cell: spread(1 << cell))
        self._distinct, self._in_order = distinct, in_order

    def __call__(self, domains: list[int]) -> list[int] | None:
        """A path's cells; an empty list if there is no path, and None if it is too hard to tell."""
        walked: list[int] = []
        offered: list[int] = []  # The options that each walked cell was one of.
        options, around, in_order = domains[0], self._around, self._in_order
        for _ in range(PATIENCE + len(domains)):
            if options:
                cell = (options & -options if in_order else options).bit_length() - 1
                if self._distinct and cell in walked:
                    options ^= 1 << cell
                    continue
                walked.append(cell)
                if len(walked) == len(domains):
                    return walked
                offered.append(options)
                options = around(cell) & domains[len(walked)]
            elif walked:
                options = offered.pop() ^ 1 << walked.pop()
            else:
                return []
        return None
