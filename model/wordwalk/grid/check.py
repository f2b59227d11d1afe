"""Checking the paths that a caller gives."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, takewhile
from typing import Any

from wordwalk.errors import Impossible, InputError, quoted
from wordwalk.grid.grid import sought
from wordwalk.grid.moves import Cell, Placed
from wordwalk.grid.statement import WalkStatement
from wordwalk.grid.tiles import GraphTiles


def checked_path(walk: WalkStatement, cells: Iterable[Any]) -> Placed:
    """Return the word that a path spells, and the path. Raises Impossible if it breaks a rule."""
    tiles = walk.tiles
    path = list[Any]()
    word = ""
    is_a_graph = isinstance(tiles, GraphTiles)
    try:
        for cell in cells if is_a_graph else (Cell(*cell) for cell in cells):
            # A problem's solution has a long tile's cell once for each of its letters.
            stays = path[-1:] == [cell] and tiles.spelling(cell)[1:]
            if not stays or tiles.graph.has_edge(cell, cell):
                path.append(cell)
        if all(map(tiles.spelling, path)):
            word = "".join(map(tiles.spelling if is_a_graph else tiles.grid.__getitem__, path))
    except (TypeError, LookupError):
        pass
    if not word:
        what = "graph's nodes" if is_a_graph else "grid's cells, such as [(1, 1), (1, 2)]"
        raise InputError(f"a path is a list of the {what}")
    if broken := walk.broken_by(path):
        raise Impossible(f"the path of {quoted(word.lower())} breaks a rule: {broken}")
    return sought(tiles.grid, word), tuple(path)


def checked_paths(walk: WalkStatement, given: Iterable[Any]) -> Iterator[Placed]:
    """Check each of some paths, or of the solutions of a path or cover problem."""

    def is_placed(value: Any) -> bool:
        match value:
            case (str(), tuple()):
                return value not in walk.tiles.graph
        return False

    for one in [given] if isinstance(given, Mapping) else given:
        if isinstance(one, Mapping):
            one = [one[n] for n in takewhile(one.__contains__, count())]
        is_a_cover = isinstance(one, tuple | list) and one and all(map(is_placed, one))
        for path in [path for _, path in one] if is_a_cover else [one]:
            yield checked_path(walk, path)
