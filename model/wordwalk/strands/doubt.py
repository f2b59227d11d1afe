"""Whether the likeliest answer is unlike a real day's, as it is when a letter was mistyped."""

import json
import math
from functools import cache
from importlib.resources import files

from wordwalk.strands.constraints import DAILY_SIZE
from wordwalk.strands.engine.guessing import Guesser
from wordwalk.strands.ranking import Traits

FAR_LIKELIER = 5.0  # A difference in cost: about 150 to 1.


def traits_of_the_best(guesser: Guesser) -> Traits:
    best = min(guesser.guesses.values())
    return guesser.ranking.traits(best.parts, best.themes) | {"words": len(best.themes) + 1}


def is_unlike_a_day(guesser: Guesser, cells: int) -> bool:
    if cells != math.prod(DAILY_SIZE):  # The weights say nothing of other boards.
        return False
    weights = _fitted()
    traits = traits_of_the_best(guesser)
    return sum(weights[name] * value for name, value in traits.items()) > weights["threshold"]


def likelier_count(guesser: Guesser, count: int) -> int | None:
    """Return the count of one word more or fewer, if it gives a far likelier answer."""
    own = min((guess.cost for guess in guesser.guesses.values()), default=math.inf)
    cost, other = min((guesser.least_cost_of(n), n) for n in (count - 1, count + 1))
    return other if cost < own - FAR_LIKELIER else None


@cache
def _fitted() -> dict[str, float]:
    return dict(json.loads((files("wordwalk_data") / "strands_doubt.json").read_text("utf-8")))
