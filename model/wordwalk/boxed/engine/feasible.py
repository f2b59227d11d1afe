"""Whether a chain can be finished: in a given number of words, or at all."""

from functools import reduce
from heapq import heappop, heappush
from operator import or_

from wordwalk.boxed.engine.space import Space, State, needs_of
from wordwalk.clock import Clock, off_the_clock

MEMO_SIZE = 500_000  # Entries; a full memo starts afresh, which costs only time.
QUICK_LOOK = 60  # States.


class Feasibility:
    """Depth-first search for a way to finish in exactly so many words."""

    def __init__(self, space: Space, clock: Clock) -> None:
        self._space, self._clock = space, clock
        self._known: dict[tuple[State, int], bool] = {}

    def can_finish(self, state: State, left: int) -> bool:
        space = self._space.at(left)
        if left == 1:
            return space.finishing(state) != 0
        if (known := self._known.get((state, left))) is not None:
            return known
        if not space.might_finish(state, left):
            return False
        self._clock.check()
        possible = False
        for following, _ in space.steps(state, left):
            if self.can_finish(following, left - 1):
                possible = True
                break
        if len(self._known) >= MEMO_SIZE:
            self._known.clear()
        self._known[state, left] = possible
        return possible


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
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(space.opening + 1))
    graph.add_edges_from({(place, move.end) for place, move in moves})
    home = {place: min(part) for part in nx.strongly_connected_components(graph) for place in part}
    exits: dict[int, set[tuple[int, int]]] = {component: set() for component in home.values()}
    inside = dict.fromkeys(exits, 0)
    for place, move in moves:
        if home[place] == home[move.end]:
            inside[home[place]] |= move.covers
        else:
            exits[home[place]].add((home[move.end], move.covers))

    def ahead(component: int) -> int:
        reached = {home[place] for place in nx.descendants(graph, component)} | {component}
        covered = [inside[c] for c in reached] + [bits for c in reached for _, bits in exits[c]]
        return reduce(or_, covered)

    within_reach = {component: ahead(component) for component in exits}
    pending = [(space.opening, needs_of(space.origin))]
    seen = set(pending)
    while pending:
        clock.check()
        component, needs = pending.pop()
        if not needs or len(seen) > MEMO_SIZE:
            return True
        for target, covers in exits[component]:
            step = (target, needs & ~covers & ~inside[target])
            if step not in seen and not step[1] & ~within_reach[target]:
                seen.add(step)
                pending.append(step)
    return False
