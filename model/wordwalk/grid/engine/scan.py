"""Every word of a list in one pass: words with a common prefix share its sweep."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from heapq import merge

from wordwalk.clock import Clock
from wordwalk.grid.engine.bitboards import EVERYWHERE, Bitboards, Spread, bitboards_of
from wordwalk.grid.engine.domains import unsettled_by_sweeping
from wordwalk.grid.grid import Grid, folding
from wordwalk.grid.moves import Moves, Path
from wordwalk.grid.rules import Rule, conditions, headings
from wordwalk.limits import MAX_WORD_LETTERS
from wordwalk.words.spelling import BEYOND_ASCII, split_letters
from wordwalk.words.wordlist import WordList, matching

CACHED_BITS = 1 << 27
PATIENCE = 3_000  # Steps of plain backtracking before a word is handed to the problem.


class Scan:
    """`first_path` solves a word's problem, and is asked about whatever the scan cannot settle."""

    def __init__(
        self,
        grid: Grid,
        rule: Rule,
        with_paths: bool,
        clock: Clock,
        first_path: Callable[[str], Path | None],
    ) -> None:
        self._with_paths, self._clock, self._first_path = with_paths, clock, first_path
        self._headings, self._conditions = headings(rule, grid), set(conditions(rule, grid))
        self._bitboards, self._fold = bitboards_of(grid), folding(grid)
        self._long_tiles = [tile for tile in self._bitboards.tiles if len(tile) > 1]

    def run(self, words: WordList, min_length: int) -> Iterator[tuple[str, Path]]:
        """Each word that is in the grid, with its first path, or an empty one if not wanted."""
        keys, spelled = self._candidates(words, min_length)
        previous = None
        for index, path in merge(*(self._pass(keys, offsets) for offsets in self._headings)):
            if index != previous:
                yield spelled[index], path
            previous = index

    def _candidates(self, words: WordList, min_length: int) -> tuple[list[str], list[str]]:
        """The words worth trying, folded and in order, and the same words as the list has them."""
        letters = "".join(set("".join(self._bitboards.tiles)))
        # Letters beyond ASCII may fold to those of the grid, so they are let through.
        alphabet = f"[{re.escape(letters)}{BEYOND_ASCII}]"
        shortest = min(max(min_length, 1), MAX_WORD_LETTERS + 1)
        spelled = matching(words, f"(?!.{{{MAX_WORD_LETTERS + 1}}}){alphabet}{{{shortest},}}+")
        if all(map(str.isascii, spelled)):
            return spelled, spelled
        spelled = sorted((w for w in spelled if len(split_letters(w)) >= shortest), key=self._fold)
        return list(map(self._fold, spelled)), spelled

    def _pass(self, keys: list[str], offsets: Moves) -> Iterator[tuple[int, Path]]:
        """The index of each word that can be walked on this heading, and its path if wanted."""
        bitboards, with_paths = self._bitboards, self._with_paths
        backward = bitboards.spread(offsets, backward=True)
        # From a word's end any path will do, and the forward sweep has cleared the way.
        spread = bitboards.spread(offsets) if with_paths else backward
        walk = _Walker(bitboards, spread, "distinct" in self._conditions, in_order=with_paths)
        walkable = self._conditions <= {"distinct", "straight"}
        unsettled = unsettled_by_sweeping(self._conditions)
        for index, ends in self._sweep_prefixes(keys, offsets):
            key = keys[index]
            if not (with_paths or unsettled(key)):
                yield index, ()
                continue
            cells = None
            if walkable and not (self._long_tiles and any(t in key for t in self._long_tiles)):
                cells = walk(_swept_back(ends[1:], backward) if with_paths else ends[:0:-1])
            if cells is None:
                if path := self._first_path(key):
                    yield index, path if with_paths else ()
            elif cells:
                yield index, tuple(map(bitboards.cell, cells)) if with_paths else ()

    def _sweep_prefixes(self, keys: list[str], offsets: Moves) -> Iterator[tuple[int, list[int]]]:
        """Each word that has a walk, with the cells where each of its prefixes can end."""
        bitboards, clock = self._bitboards, self._clock
        spread, cells_with = bitboards.spread(offsets), cache(bitboards.cells_with)
        long_sizes = sorted(set(map(len, self._long_tiles)))
        unfinished = tuple({tile[:n] for tile in self._long_tiles for n in range(1, len(tile))})
        prefix, ends, onward = "", [0], [EVERYWHERE]  # An entry for each prefix of `prefix`.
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

    def __init__(
        self, bitboards: Bitboards, spread: Spread, distinct: bool, in_order: bool
    ) -> None:
        self._around = lru_cache(CACHED_BITS // bitboards.size)(lambda cell: spread(1 << cell))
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
