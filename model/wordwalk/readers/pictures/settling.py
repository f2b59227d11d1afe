"""Letting the listed words settle the cells in doubt.

Each cell is a variable whose domain is its likely letters. A word that is missing as read, but has
a straight line through those domains, fixes the cells of its likeliest line.
"""

import math
from collections.abc import Iterator
from itertools import product

from wordwalk.grid.moves import MOVES, Cell
from wordwalk.readers.pictures.letters import Odds
from wordwalk.words.accents import without_accents
from wordwalk.words.spelling import bare_letters

UNLIKELIEST = 0.002

_plain = without_accents("")


def settle(odds: dict[Cell, Odds], words: list[str]) -> dict[Cell, tuple[str, str]]:
    """Return, for each cell that a listed word runs through, its letter and that word."""
    settled: dict[Cell, tuple[str, str]] = {}
    plain = {cell: Odds() for cell in odds}
    for cell, tiles in odds.items():
        for tile, chance in tiles.items():
            plain[cell][_plain(tile)] += chance
    lines = [(*found, word) for word in words for found in sorted(_lines(word, plain))[-1:]]
    for _, line, word in sorted(lines, reverse=True):
        if all(_plain(settled.get(cell, letter)[0]) == _plain(letter) for cell, letter in line):
            for cell, letter in line:
                # A list may have accents that its grid leaves out.
                alike = [tile for tile in odds[cell].ranked() if _plain(tile) == _plain(letter)]
                is_possible = odds[cell][letter] > 0.05
                settled.setdefault(cell, (letter if is_possible else alike[0], word))
    return settled


def _lines(word: str, odds: dict[Cell, Odds]) -> Iterator[tuple[float, list[tuple[Cell, str]]]]:
    """Yield each straight line on which the word may lie, after how likely it is."""
    if len(letters := bare_letters(word)) < 3:
        return
    starts = (cell for cell in odds if odds[cell][_plain(letters[0])] > UNLIKELIEST)
    for (row, column), (down, across) in product(starts, MOVES["king"]):
        line = [(Cell(row + n * down, column + n * across), c) for n, c in enumerate(letters)]
        chances = [odds.get(cell, Odds())[_plain(letter)] for cell, letter in line]
        if min(chances) > UNLIKELIEST and 3 * sum(p < 0.5 for p in chances) <= len(line):
            yield math.prod(chances), line
