"""Local search for a layout: lay the longest word first, and lift a few where one has no room."""

from collections import deque
from collections.abc import Callable
from random import Random
from typing import Any

from wordwalk.clock import Clock
from wordwalk.grid.moves import Cell, Path
from wordwalk.make.word_search.free_places import Placer
from wordwalk.make.word_search.layout import Layout
from wordwalk.solving.pyconstraint import Solver

Objection = Callable[[dict[Cell, str], dict[Cell, str]], bool]  # To new letters, given the others.


class LayoutSolver(Solver):  # type: ignore[misc]
    """A local search that keeps its layout, so that only a rejected word is laid again.

    A solution of None means only that it gave up for now.
    """

    def __init__(self, layout: Layout, objects_to: Objection, random: Random, clock: Clock) -> None:
        self._layout = layout
        self._objects_to = objects_to
        self._random = random
        self._clock = clock
        self.placer = Placer(layout.walk, random, layout.letters)

    def reject(self, index: int) -> None:
        """Lift a word, and keep it from that place for a while, though it may seem the best."""
        raise NotImplementedError

    def _is_allowed(self, domains: Any, vconstraints: Any, index: int, path: Path) -> bool:
        new = dict(zip(path, self._layout.words[index], strict=True))
        if self._objects_to(new, self.placer.letters):
            return False
        laid = self.placer.paths | {index: path}
        return all(holds(among, domains, laid, False) for holds, among in vconstraints[index])


class LayingSolver(LayoutSolver):
    def __init__(self, layout: Layout, objects_to: Objection, random: Random, clock: Clock) -> None:
        super().__init__(layout, objects_to, random, clock)
        self._rejected: deque[tuple[int, Path]] = deque(maxlen=2 * len(layout.words))

    def reject(self, index: int) -> None:
        self._rejected.append((index, self.placer.paths[index]))
        self.placer.lift(index)

    def getSolution(self, domains: Any, constraints: Any, vconstraints: Any) -> Any:
        placer = self.placer
        words = self._layout.words
        stuck = None
        for _ in range(30 * len(words)):
            self._clock.check()
            if not (waiting := [n for n in range(len(words)) if n not in placer.paths]):
                return dict(placer.paths)
            index = max(waiting, key=lambda n: (n == stuck, len(words[n])))
            places = (p for p in placer.places(words[index]) if (index, p) not in self._rejected)
            allowed = (p for p in places if self._is_allowed(domains, vconstraints, index, p))
            if path := next(allowed, None):
                placer.lay(index, words[index], path)
                stuck = None
            else:
                self._rejected.clear()
                placer.make_room()
                stuck = index
        return None
