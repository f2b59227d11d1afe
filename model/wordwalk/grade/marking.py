"""A mark out of 100, by the rules that a program keeps."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from wordwalk.grade.cases import Specification
from wordwalk.grade.failures import Result


class Share(NamedTuple):
    rule: str
    earned: float
    worth: int
    lost_in: list[int]
    """The numbers of the tests that broke the rule."""


def shares_earned(specification: Specification, results: Sequence[Result]) -> list[Share]:
    """A rule that is kept earns its share. A broken one earns up to half, by its tests that pass.

    A side rule is judged only where the answer is right, so that one mistake does not cost twice.
    """
    credits, shares = _credits(results), []
    for rule, worth in specification.shares.items():
        own = [n for n, result in enumerate(results) if result.case.rule == rule]
        beside = [n for n, r in enumerate(results) if r.is_right and rule in r.case.side_rules]
        flawed = [n for n in beside if rule in results[n].flaws]
        part = fmean([credits[n] * (n not in flawed) for n in own or beside] or [0])
        lost_in = sorted(n + 1 for n in {*flawed, *(n for n in own if not results[n].is_right)})
        if lost_in:
            part = 0 if flawed and rule in specification.strict else part / 2
        shares.append(Share(rule, round(worth * part, 1), worth, lost_in))
    return shares


def _credits(results: Sequence[Result]) -> list[float]:
    """A right answer is worth 1, unless the program also gives it in most tests that need another.

    So a program that always says the same earns nothing.
    """
    given_wrongly = Counter(result.answer for result in results if not result.is_right)
    needing = Counter(result.case.expected for result in results)
    shares = (given_wrongly[r.answer] / (len(results) - needing[r.case.expected]) for r in results)
    return [
        r.is_right * max(0, min(1, 2 * (1 - share)))
        for r, share in zip(results, shares, strict=True)
    ]
