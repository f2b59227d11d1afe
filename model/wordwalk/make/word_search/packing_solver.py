"""Straight words in a grid that can barely hold them.

The words around some cell are lifted and laid again, each where it shares the most letters. The
change is kept unless it leaves more letters unplaced or fewer cells empty. Sets of cells are bits.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial, reduce
from itertools import cycle, permutations
from operator import or_
from random import Random
from typing import Any, NamedTuple

from more_itertools import map_reduce, roundrobin

from wordwalk.clock import Clock
from wordwalk.grid.constraints import Straight
from wordwalk.grid.engine.bitboards import bitboards_of
from wordwalk.grid.moves import MOVES, Path
from wordwalk.grid.statement import ENGINE, WalkStatement
from wordwalk.make.word_search.laying_solver import LayoutSolver, Objection
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.outline import BLANK
from wordwalk.solving.bits import members

CHANGES = 400  # In one round.
FEWEST_LIFTED = 6
MOST_LIFTED = 14
MOST_COMPARED = 30  # Places in one direction.
MOST_BANNED = 10  # Places of one word.
EMPTY_NEIGHBOUR = 0.09  # What each costs a place, where a cell taken costs 1.
UNPLACED = 1.3  # A word without a place costs its length to this power.
DEALT = 4  # Words that are given a direction, at least, where there is a message.
PATIENCE = 12  # Rounds before a fresh start, since long words that began badly seldom move.


def can_pack(walk: WalkStatement) -> bool:
    is_by_compass = not walk.tiles.wrap and set(walk.tiles.moves) <= set(MOVES["king"])
    return is_by_compass and walk.has(Straight) and ENGINE.settles(walk)


class Place(NamedTuple):
    cells: int
    letters: list[tuple[str, int]]
    """The word's letters in order, each with its cell."""


Places = dict[int, Place]  # By the index of the word.


class PackingSolver(LayoutSolver):
    def __init__(self, layout: Layout, objects_to: Objection, random: Random, clock: Clock) -> None:
        super().__init__(layout, objects_to, random, clock)
        self._bits = bits = bitboards_of(layout.walk.tiles)
        self._all = bits.cells_with(BLANK)
        self._around = bits.spread(MOVES["king"])
        self._steps = [step for step, _ in bits.shifts(layout.rule.moves)]
        self._banned = [deque[int](maxlen=MOST_BANNED) for _ in layout.words]
        # Such words are kept apart, or the best place for 'kansas' would be inside 'arkansas'.
        self._kin: list[set[int]] = [set() for _ in layout.words]
        for (n, one), (m, other) in permutations(enumerate(map("".join, layout.words)), 2):
            if one in other or one[::-1] in other:
                self._kin[n].add(m)
                self._kin[m].add(n)
        self._places: Places = {}
        self._rounds = 0
        self._dealt = self._dealt_steps() if layout.message else {}

    def reject(self, index: int) -> None:
        self.placer.lift(index)
        self._banned[index].append(self._places.pop(index).cells)

    def getSolution(self, domains: Any, constraints: Any, vconstraints: Any) -> Any:
        words = self._layout.words
        is_allowed = partial(self._is_allowed, domains, vconstraints)
        self._rounds += 1
        if self._rounds % PATIENCE == 0:
            self._adopt({})
            self._dealt = dict(list(self._dealt.items())[: len(self._dealt) // 2])  # Too tight.
        for _ in range(CHANGES):
            self._clock.check()
            if len(self._places) == len(words):
                return dict(self.placer.paths)
            before = self._places
            places = self._without_some()
            worst = self._cost(before) + self._random.expovariate(1)  # Now and then, a worse one.
            self._lay_the_rest(places)
            # The constraints cost more than the search, so only a change that may stay is tested.
            if len(places) == len(words) or self._cost(places) <= worst:
                self._adopt(places, is_allowed)
                if len(places) < len(words) and self._cost(places) > worst:
                    self._adopt(before)
        return None

    def _dealt_steps(self) -> dict[int, int]:
        """Give the shorter words a direction each, since they would all lie side by side.

        The two diagonals come first, and no direction's opposite until every line has had a turn.
        """
        words = self._layout.words
        moves = self._layout.rule.moves
        random = self._random.random
        shuffled = self._random.sample(moves, len(moves))
        lines = map_reduce(shuffled, lambda move: max(move, (-move[0], -move[1])))
        turns = roundrobin(*(lines[line] for line in sorted(lines, key=all, reverse=True)))
        in_turn = cycle(self._steps[moves.index(move)] for move in turns)
        by_length = sorted(range(len(words)), key=lambda n: len(words[n]) + 2 * random())
        return dict(zip(by_length[: max(DEALT, len(words) // 2)], in_turn, strict=False))

    def _cost(self, places: Places) -> float:
        unplaced = (word for n, word in enumerate(self._layout.words) if n not in places)
        return float(
            sum(len(word) ** UNPLACED for word in unplaced) - self._empty(places).bit_count()
        )

    def _empty(self, places: Places) -> int:
        return self._all & ~reduce(or_, (place.cells for place in places.values()), 0)

    def _adopt(self, places: Places, is_allowed: Callable[[int, Path], bool] | None = None) -> None:
        """Make this the layout. A place that is not allowed is taken out of it, and banned."""
        before = self._places
        self._places = places
        for n in before:
            if before[n] != places.get(n):
                self.placer.lift(n)
        for n in [n for n in places if n not in self.placer.paths]:
            path = tuple(self._bits.cell(cell.bit_length() - 1) for _, cell in places[n].letters)
            if not is_allowed or is_allowed(n, path):
                self.placer.lay(n, self._layout.words[n], path)
            else:
                self._banned[n].append(places.pop(n).cells)

    def _without_some(self) -> Places:
        """Return a copy of the places without a few words that pass close to one random cell."""
        places = dict(self._places)
        random = self._random
        left = max(0, len(places) - random.randint(FEWEST_LIFTED, MOST_LIFTED))
        region = 1 << random.randrange(self._bits.size)
        while len(places) > left:
            region |= self._around(region)
            near = [n for n, place in places.items() if place.cells & region]
            for n in random.sample(near, min(len(near), len(places) - left)):
                del places[n]
        return places

    def _lay_the_rest(self, places: Places) -> None:
        """Add a place for each word that can have one, the long ones first."""
        words = self._layout.words
        held = defaultdict[str, int](int)
        empty = self._empty(places)
        for _, letters in places.values():
            for letter, cell in letters:
                held[letter] |= cell
        waiting = [n for n in range(len(words)) if n not in places]
        for n in sorted(waiting, key=lambda n: 4 * self._random.random() - len(words[n])):
            usable = self._all
            for other in places.keys() & self._kin[n]:
                usable &= ~places[other].cells
            if place := self._snuggest(n, [(empty | held[t]) & usable for t in words[n]], empty):
                places[n], empty = place, empty & ~place.cells
                for letter, cell in place.letters:
                    held[letter] |= cell

    def _snuggest(self, index: int, fitting: list[int], empty: int) -> Place | None:
        """Return the place for a word that takes the least free room, or None if it has none."""
        word = self._layout.words[index]
        random = self._random.random
        options = []
        for step in [self._dealt[index]] if index in self._dealt else self._steps:
            if not (ends := _lowest_cells(fitting, step)):
                continue
            if ends.bit_count() > MOST_COMPARED:  # Then only those that cross a word.
                ends = ends & ~_lowest_cells([empty] * len(word), step) or ends
            line = ((1 << abs(step) * len(word)) - 1) // ((1 << abs(step)) - 1)
            for end in self._some_of(ends):
                if (cells := line * end) not in self._banned[index]:
                    exposed = (self._around(cells) & empty & ~cells).bit_count()
                    cost = (cells & empty).bit_count() + EMPTY_NEIGHBOUR * exposed + random() / 4
                    options.append((cost, cells, end, step))
        if not options:
            return None
        _, cells, end, step = min(options)
        along = [end << n * abs(step) for n in range(len(word))]
        return Place(cells, list(zip(word, along if step > 0 else along[::-1], strict=True)))

    def _some_of(self, cells: int) -> list[int]:
        each = [1 << number for number in members(cells)]
        return self._random.sample(each, MOST_COMPARED) if each[MOST_COMPARED:] else each


def _lowest_cells(fitting: list[int], step: int) -> int:
    """Return the lowest cell of each line that has a fitting cell for every letter."""
    ends = -1
    shift = 0
    for cells in fitting if step > 0 else reversed(fitting):
        if not (ends := ends & cells >> shift):
            break
        shift += abs(step)
    return ends
