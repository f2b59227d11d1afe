"""The cheapest solutions, by branch and bound."""

import heapq
import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from operator import call
from typing import Any

from wordwalk.solving.bits import members
from wordwalk.solving.constraint import ValueFunction
from wordwalk.solving.model import Values
from wordwalk.solving.search import Call, Search, result_of
from wordwalk.solving.steps import Part


def _least_costs(cost_of: dict[int, Any]) -> Callable[[int], Any]:
    """Return a function from a variable's domain to the cost of its cheapest value."""
    ranked = sorted(cost_of, key=cost_of.__getitem__)

    @lru_cache(10_000)
    def least(domain: int) -> Any:
        codes = ranked if domain & (domain - 1) else members(domain)
        return next((cost_of.get(code, 0) for code in codes if domain >> code & 1), 0)

    return least


def cheapest(search: Search, costs: Mapping[int, ValueFunction], limit: int) -> list[Values]:
    """Return the cheapest solutions, by the sum of a cost of each of some variables."""
    steps = search.steps
    network = steps.network
    least_of = [
        _least_costs({c: costs[n](v) for c, v in network.clock.paced(values.items()) if n in costs})
        for n, values in enumerate(network.values)
    ]
    found: list[tuple[Any, int, Values]] = []  # A heap, with the dearest on top.
    still_to_pay: dict[Hashable, Any] = {}  # By key, the least that the rest is known to cost.
    bound = math.inf
    number = 0

    def explore(parent: Part, rests: Iterable[int]) -> Call:
        """Return the least cost of a solution that is found in these branches."""
        nonlocal bound, number
        best = math.inf
        for rest in rests:
            least = list(map(call, least_of, network.domains))
            if (total := sum(least)) >= bound:
                continue
            if not rest:
                number += 1
                heapq.heappush(found, (-total, -number, steps.solution()))
                if len(found) > limit:
                    heapq.heappop(found)
                best = min(best, total)
                bound = -found[0][0] if len(found) == limit else bound
                continue
            key = steps.key(part := steps.whole(parent, rest))
            paid = total - sum([least[n] for n in members(rest) if n < steps.size])
            if paid + still_to_pay.get(key, -math.inf) < bound:
                variable = steps.choose(part)
                below = yield explore(part, steps.branches(part, variable, costs.get(variable)))
                steps.remember(still_to_pay, key, min(below, bound) - paid)
                best = min(best, below)
        return best

    root, unset = search.start()
    result_of(explore(root, [unset]))
    return [solution for *_, solution in sorted(found, key=lambda one: one[:2], reverse=True)]
