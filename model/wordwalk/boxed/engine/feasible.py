"""Whether a chain can be finished: in a given number of words, or at all."""

from collections import defaultdict
from collections.abc import Hashable
from functools import reduce
from heapq import heappop, heappush
from operator import or_

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.space import Space, State, needs_of
from wordwalk.clock import Clock, off_the_clock

MEMO_SIZE = 500_000  # Entries; a full memo starts afresh, which costs only time.
QUICK_LOOK = 60  # States.


class Feasibility:
    """Depth-first search for a way to finish in exactly so many words."""

    def __init__(self, space: Space, clock: Clock) -> None:
        self._space = space
        self._clock = clock
        self._known: dict[Hashable, bool] = {}

    def can_finish(self, state: State, left: int, room: float) -> bool:
        """Return whether `left` words, of at most `room` letters in all, finish from a state."""
        space = self._space.at(left)
        if left == 1:
            return space.finishing(state) != 0 and min(map(len, space.finishers(state))) <= room
        key = state, left, min(room, left * space.longest)
        if key not in self._known:
            self._clock.check()
            if len(self._known) >= MEMO_SIZE:
                self._known.clear()
            self._known[key] = space.might_finish(state, left, room) and any(
                self.can_finish(following, left - 1, room - min(map(len, words)))
                for following, words in space.steps(state, left)
            )
        return self._known[key]

    def allows(self, chain: Chain, state: State, left: int) -> bool:
        """Return whether a chain, which has led to `state`, can be finished in `left` words."""
        room = self._space.room - sum(map(len, chain))
        return self.can_finish(state, left, room) if left else room >= 0


def is_hopeless(space: Space, clock: Clock) -> bool:
    """Return True if it is proven that no answer exists, whatever its number of words."""
    # A short search settles most boards, and spares them the import of networkx.
    solvable = _search_states(space, clock, most=QUICK_LOOK)
    if solvable is None and _might_cover(space, clock):
        solvable = _search_states(space, clock, most=MEMO_SIZE) is not False
    return not solvable


def _search_states(space: Space, clock: Clock, most: int) -> bool | None:
    """Return whether any reachable state can finish, or None if `most` states cannot tell."""
    seen = {space.origin}
    nearest_first = [(0, space.origin)]
    for _ in range(most):
        clock.check()
        if not nearest_first:
            return False
        _, state = heappop(nearest_first)
        if space.finishing(state):
            return True
        if len(seen) > MEMO_SIZE:
            return None
        for following, _ in space.steps(state):
            if following not in seen:
                seen.add(following)
                heappush(nearest_first, (needs_of(following).bit_count(), following))
    return None


def _might_cover(space: Space, clock: Clock) -> bool:
    """Return whether some chain, however long, meets every need.

    Among letters that words lead round and round, a walk can play every word before it leaves.
    That shrinks the search to the few words that lead from one such component to another.
    """
    with off_the_clock():
        import networkx as nx

    moves = [(place, move) for place, group in enumerate(space.moves_from) for move in group]
    graph = nx.DiGraph({(place, move.end) for place, move in moves})
    components = nx.condensation(graph)
    home = components.graph["mapping"]
    needs_at = defaultdict[int, set[int]](set)
    needs_at[home[space.opening]].add(needs_of(space.origin))
    for component in nx.topological_sort(components):
        own = [move for place, move in moves if home[place] == component]
        inside = reduce(or_, (move.covers for move in own if home[move.end] == component), 0)
        for needs in clock.each({needs & ~inside for needs in needs_at[component]}):
            if not needs or sum(map(len, needs_at.values())) > MEMO_SIZE:
                return True
            for move in own:
                if home[move.end] != component:
                    needs_at[home[move.end]].add(needs & ~move.covers)
    return False
