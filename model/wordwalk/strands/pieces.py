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
    word: str
    path: Path
    cells: int
    """A bit for each, in the order of the sweep."""
    start: int
    """The bit of its first cell."""
    onward: int
    """Those of the cells next to its last."""


def pieces_of(walk: WalkStatement, words: WordList, clock: Clock) -> list[Piece]:
    graph = walk.graph
    bit = {cell: 1 << n for n, cell in enumerate(sorted(graph, key=sweep_order(walk.tiles.grid)))}
    around = {cell: sum(map(bit.__getitem__, graph[cell])) for cell in graph}
    found = [
        Piece(word, path, sum(map(bit.__getitem__, path)), bit[path[0]], around[path[-1]])
        for word, path in islice(paths_of_all(walk, words, clock), MAX_PIECES + 1)
    ]
    if len(found) > MAX_PIECES:
        raise InputError(f"the words lie in this grid in over the limit of {MAX_PIECES:,} ways")
    return sorted(found)
