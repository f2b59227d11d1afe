"""Every way in which each word lies on a grid's graph."""

from collections.abc import Iterator
from typing import NamedTuple

from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.grid.find import scan
from wordwalk.grid.grid import Grid, folding, spellings
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import RULES
from wordwalk.limits import MAX_PIECES
from wordwalk.solving.statement import Statement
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


def pieces_of(grid: Grid, words: WordList, clock: Clock) -> list[Piece]:
    """The finder tells which words are there. One walk then gives all their paths, and turns back
    where none of them goes on."""
    fold, graph = folding(grid), grid.graph
    by_spelling: dict[str, list[str]] = {}
    for hit in scan(grid, words, RULES["boggle"], clock, Statement(())):
        by_spelling.setdefault(fold(hit.word), []).append(hit.word)
    beginnings = {text[:end] for text in by_spelling for end in range(1, len(text) + 1)}
    cells_in_order = enumerate(sorted(graph, key=sweep_order(grid)))
    steps = {cell: (cell, 1 << n, spellings(grid)[grid[cell]]) for n, cell in cells_in_order}
    onward = {cell: [steps[other] for other in graph[cell]] for cell in graph}
    around = {cell: sum(bit for _, bit, _ in onward[cell]) for cell in graph}
    found: list[Piece] = []
    walks: list[tuple[str, Path, int]] = [
        (text, (cell,), bit) for cell, bit, text in steps.values() if text in beginnings
    ]
    for text, path, cells in clock.paced(_popped(walks)):
        found += [
            Piece(word, path, cells, steps[path[0]][1], around[path[-1]])
            for word in by_spelling.get(text, ())
        ]
        if len(found) > MAX_PIECES:
            raise InputError(f"the words lie in this grid in over the limit of {MAX_PIECES:,} ways")
        walks += [
            (text + tile, (*path, cell), cells | bit)
            for cell, bit, tile in onward[path[-1]]
            if not cells & bit and text + tile in beginnings
        ]
    return sorted(found)


def _popped(stack: list[tuple[str, Path, int]]) -> Iterator[tuple[str, Path, int]]:
    while stack:
        yield stack.pop()
