"""Every word of a list in one pass: words with a common prefix share its sweep."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from heapq import merge
from itertools import groupby
from operator import itemgetter

from more_itertools import chunked, map_reduce, unique_justseen

from wordwalk.clock import Clock, off_the_clock
from wordwalk.grid.constraints import Distinct
from wordwalk.grid.engine.bitboards import EVERYWHERE, Bitboards, Spread, bitboards_of
from wordwalk.grid.engine.domains import unsettled_by_sweeping
from wordwalk.grid.grid import folding
from wordwalk.grid.moves import Moves, Path, Placed
from wordwalk.grid.statement import ENGINE, WalkStatement
from wordwalk.grid.tiles import GraphTiles
from wordwalk.limits import MAX_WORD_LETTERS, MIB
from wordwalk.solving.constraint import OnEach, OnPairs
from wordwalk.solving.statement import Statement
from wordwalk.words.constraints import MinLength
from wordwalk.words.spelling import BEYOND_ASCII, split_letters
from wordwalk.words.wordlist import WordList, matching

CACHED_BITS = 1 << 27
PATIENCE = 3_000  # Steps of plain backtracking before a word is handed to the problem.
HEAVY_WORK = 150_000_000  # Cells times words, from which loading numpy pays.
LONG_LIST = 150_000  # More words than this cost the sweep little, as it skips them.
FRONTIER_BYTES = 160 * MIB
GROUP = 30_000  # Words in one trie, at most.

_LAST = "\U0010ffff"


class Scan:
    """A search for a whole word list. It asks `first_path` about any word that it cannot settle."""

    def __init__(
        self,
        walk: WalkStatement,
        with_paths: bool,
        clock: Clock,
        first_path: Callable[[str], Path | None],
    ) -> None:
        self._with_paths = with_paths
        self._clock = clock
        self._first_path = first_path
        self._walk = walk
        self._headings = walk.headings
        self._is_settled = ENGINE.settles(walk)
        # A rule on cells or on steps only takes edges from the graph, so a walker can keep it.
        self._is_walkable = all(isinstance(c, OnEach | OnPairs) for c in ENGINE.unknown_in(walk))
        self._bitboards = bitboards_of(walk.tiles)
        self._fold = folding(walk.tiles.grid)
        self._long_tiles = [tile for tile in self._bitboards.tiles if len(tile) > 1]

    def run(self, words: WordList, wanted: Statement) -> Iterator[Placed]:
        """Yield each word that is in the grid, with its first path, or () if none is wanted."""
        keys, spelled = self._candidates(words, wanted)
        search = self._by_frontier if self._suits_a_frontier(keys) else self._by_sweeps
        if not ENGINE.applies_to(self._walk):
            search = self._one_by_one
        for key, path in search(keys):
            self._clock.done = bisect_left(keys, key) / len(keys)
            for word in spelled.get(key, [key]):
                yield word, path if self._with_paths else ()

    def _suits_a_frontier(self, keys: list[str]) -> bool:
        cells = self._bitboards.size
        offsets = sum(map(len, self._headings))
        return (
            self._is_settled
            and not (self._long_tiles or isinstance(self._walk.tiles, GraphTiles))
            and cells * min(len(keys), LONG_LIST) >= HEAVY_WORK
            and len(self._bitboards.tiles) < 256
            and cells * (offsets + 4 * len(self._headings)) <= FRONTIER_BYTES
        )

    def _by_frontier(self, keys: list[str]) -> Iterator[Placed]:
        """Search with numpy, one first letter at a time, so that the words come in order."""
        with off_the_clock():
            from wordwalk.grid.engine.frontier import Frontier  # This loads numpy.

        distinct = self._walk.has(Distinct)
        frontier = Frontier(
            self._bitboards, self._headings, distinct, self._with_paths, self._clock
        )
        for _, alike in groupby(keys, itemgetter(0)):
            for group in chunked(alike, GROUP):
                yield from frontier.search(group) or self._by_sweeps(group)

    def _one_by_one(self, keys: list[str]) -> Iterator[Placed]:
        return ((key, path) for key in keys if (path := self._first_path(key)))

    def _by_sweeps(self, keys: list[str]) -> Iterator[Placed]:
        found = merge(*(self._pass(keys, offsets) for offsets in self._headings))
        return unique_justseen(found, itemgetter(0))

    def _candidates(
        self, words: WordList, wanted: Statement
    ) -> tuple[list[str], dict[str, list[str]]]:
        """Return the words worth trying, folded and in order, and any other spellings of each."""
        letters = "".join(set("".join(self._bitboards.tiles)))
        # Letters beyond ASCII may fold to those of the grid, so they are let through.
        alphabet = f"[{re.escape(letters)}{BEYOND_ASCII}]"
        least = [constraint.least for constraint in wanted.of_kind(MinLength)]
        shortest = min(max([1, *least]), MAX_WORD_LETTERS + 1)
        spelled = matching(words, f"(?!.{{{MAX_WORD_LETTERS + 1}}}){alphabet}{{{shortest},}}+")
        for constraint in wanted.beyond([MinLength]):
            spelled = list(filter(constraint.holds, spelled))
        if all(map(str.isascii, spelled)):
            return spelled, {}
        by_key = map_reduce((w for w in spelled if len(split_letters(w)) >= shortest), self._fold)
        return sorted(by_key), by_key

    def _pass(self, keys: list[str], offsets: Moves) -> Iterator[Placed]:
        """Yield each word that can be walked on one heading, with any path wanted."""
        bitboards = self._bitboards
        with_paths = self._with_paths
        spread, backward = bitboards.both_ways(offsets)
        if not self._is_settled:
            spread = partial(self._along_edges, spread)
        walk = _Walker(bitboards, spread, self._walk.has(Distinct))
        unsettled = unsettled_by_sweeping(self._walk)
        for key, ends in self._sweep_prefixes(keys, offsets):
            if not (with_paths or unsettled(key)):
                yield key, ()
                continue
            cells = None
            is_plain = not (self._long_tiles and any(t in key for t in self._long_tiles))
            if self._is_walkable and is_plain and (self._is_settled or key[1:]):
                cells = walk(_swept_back(ends[1:], backward))
            if cells is None:
                yield from self._one_by_one([key])
            elif cells:
                yield key, tuple(map(bitboards.cell, cells)) if with_paths else ()

    def _along_edges(self, spread: Spread, one_cell: int) -> int:
        near = self._walk.graph[self._bitboards.cell(one_cell.bit_length() - 1)]
        return spread(one_cell) & sum(1 << self._bitboards.number(cell) for cell in near)

    def _sweep_prefixes(self, keys: list[str], offsets: Moves) -> Iterator[tuple[str, list[int]]]:
        """Yield each word that has a walk, with the cells where each of its prefixes can end."""
        bitboards = self._bitboards
        clock = self._clock
        spread = bitboards.spread(offsets)
        cells_with = cache(bitboards.cells_with)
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
                    index = bisect_left(keys, longer + _LAST, index + 1)
                    break
                prefix = longer
                ends.append(cells)
            else:
                if ends[-1]:
                    yield key, ends
                index += 1


def _swept_back(domains: list[int], backward: Spread) -> list[int]:
    for letter in reversed(range(len(domains) - 1)):
        domains[letter] &= backward(domains[letter + 1])
    return domains


class _Walker:
    """Plain backtracking through swept domains, which settles nearly every word at once."""

    def __init__(self, bitboards: Bitboards, spread: Spread, distinct: bool) -> None:
        self._around = lru_cache(CACHED_BITS // bitboards.size)(lambda cell: spread(1 << cell))
        self._distinct = distinct

    def __call__(self, domains: list[int]) -> list[int] | None:
        """Return a path's cells; or [] if there is no path; or None if it is too hard to tell."""
        walked = []
        offered = []  # The options that each walked cell was one of.
        options = domains[0]
        around = self._around
        for _ in range(PATIENCE + len(domains)):
            if options:
                cell = (options & -options).bit_length() - 1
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
