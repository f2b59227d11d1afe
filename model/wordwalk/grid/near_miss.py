"""A word that is not in a grid, but would be if one cell had another letter."""

from collections.abc import Collection

from wordwalk.clock import Clock
from wordwalk.grid.find import scanned_paths
from wordwalk.grid.grid import Grid, spellings
from wordwalk.grid.moves import Cell
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.words.spelling import split_letters

SIZES = range(3, 41)  # Letters. Any shorter word is nearly there, everywhere.


def near_misses(
    grid: Grid, word: str, rule: Rule, clock: Clock, doubted: Collection[Cell] = ()
) -> list[tuple[Cell, str]]:
    """Return each cell, with a letter for it, that would give the word. Doubted ones come first."""
    letters = list(split_letters(word))
    fold = spellings(grid)
    tiles = [tile for tile in set(fold.values()) if len(split_letters(tile)) == 1]
    places = range(len(letters) if len(letters) in SIZES else 0)
    changed = {"".join([*letters[:at], t, *letters[at + 1 :]]): at for at in places for t in tiles}
    found = []
    for spelled, path in scanned_paths(state_walk(grid, rule), changed, clock).items():
        cells = [cell for cell in path or () for _ in split_letters(fold[grid[cell]])]
        at = changed.get(spelled, len(cells))
        if at < len(cells) and cells.count(cells[at]) == 1:
            found.append((cells[at], letters[at]))
    return sorted(found, key=lambda miss: (miss[0] not in doubted, miss))
