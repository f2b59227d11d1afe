"""Every way in which each word lies on a grid's graph."""

from itertools import islice
from typing import NamedTuple

from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.grid.find import paths_of_all
from wordwalk.grid.moves import Path
from wordwalk.grid.statement import WalkStatement
from wordwalk.limits import MAX_PIECES
from wordwalk.strands.constraints import sweep_order
from wordwalk.words.wordlist import WordList


class Piece(NamedTuple):
    """A word with one of its paths."""

    word: str
    path: Path
    cells: int
    """The path's cells, as a bit for each in the order of the sweep."""
    start: int
    """The bit of the path's first cell."""
    onward: int
    """The bits of the cells next to the path's last cell."""


def pieces_of(walk: WalkStatement, words: WordList, clock: Clock) -> list[Piece]:
    graph = walk.graph
    bit = {cell: 1 << n for cell, n in sweep_order(walk.tiles).items()}
    around = {cell: sum(bit.get(other, 0) for other in graph[cell]) for cell in bit}
    found = [
        Piece(word, path, sum(map(bit.__getitem__, path)), bit[path[0]], around[path[-1]])
        for word, path in islice(paths_of_all(walk, words, clock), MAX_PIECES + 1)
    ]
    if len(found) > MAX_PIECES:
        raise InputError(f"the words lie in this grid in over the limit of {MAX_PIECES:,} ways")
    number = {cell: n for n, cell in enumerate(graph)}  # A graph's nodes may have no order.
    return sorted(found, key=lambda piece: (piece.word, *map(number.__getitem__, piece.path)))
