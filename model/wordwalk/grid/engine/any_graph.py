"""A word's walks on a graph that is no grid, and so has no bitboards."""

from collections.abc import Iterable
from typing import Any

from wordwalk.clock import Clock
from wordwalk.grid.tiles import Tiles
from wordwalk.solving.model import Guide


class Walks(Guide):
    """Counts the walks from the last letter back. It proposes only nodes that begin some."""

    def __init__(self, tiles: Tiles, word: str, clock: Clock) -> None:
        self._tiles, graph = tiles, tiles.graph
        self._order = {node: place for place, node in enumerate(graph)}
        # For each letter, the nodes whose tile begins there, and how many walks go on from each.
        self._ways: list[dict[Any, int]] = [{} for _ in word]
        for start in reversed(range(len(word))):
            for node in clock.paced(graph):
                if (letters := tiles.spelling(node)) and word.startswith(letters, start):
                    rest = self._ways[start + len(letters) :][:1]
                    if ways := sum(rest[0].get(n, 0) for n in graph.adj[node]) if rest else 1:
                        self._ways[start][node] = ways

    @property
    def total(self) -> int:
        return sum(self._ways[0].values())

    def options(self, walk: list[Any]) -> Iterable[Any]:
        if not walk:
            return self._ways[0]
        size = len(self._tiles.spelling(walk[-1]))
        if size > 1 and sum(map(len, map(self._tiles.spelling, self._tiles.path_of(walk)))) > len(
            walk
        ):
            return walk[-1:]  # The tile has more letters.
        onward = filter(self._ways[len(walk)].__contains__, self._tiles.graph.adj[walk[-1]])
        return sorted(onward, key=self._order.__getitem__)
