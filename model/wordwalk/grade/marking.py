"""A mark out of 100, by the rules that a program keeps."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from wordwalk.grade.cases import EXIT_STATUS, Specification
from wordwalk.grade.failures import Result


class Share(NamedTuple):
    rule: str
    earned: float
    worth: int
    lost_in: list[int]
    """The numbers of the tests that broke the rule."""


def shares_earned(specification: Specification, results: Sequence[Result]) -> list[Share]:
    """A rule that is kept earns its share. A broken one earns up to half, by its tests that pass.

    One mistake does not cost twice. So a side rule is judged only where the answer is right, and a
    failed test counts against one rule.
    """
    credits, counted_for, shares = _credits(results), _counted_for(results), []
    broken = {rule for rule, r in zip(counted_for, results, strict=True) if not r.is_right}
    for rule, worth in specification.shares.items():
        own = [n for n, other in enumerate(counted_for) if other == rule]
        beside = [n for n, r in enumerate(results) if r.is_right and rule in r.case.side_rules]
        flaws = {n: flaw for n in beside for flaw in results[n].flaws if flaw.rule == rule}
        beside = [n for n in beside if n not in flaws or broken.isdisjoint(flaws[n].suspects)]
        flawed = [n for n in beside if n in flaws]
        if rule == EXIT_STATUS:  # A crash has the wrong one, whatever was printed before it.
            flawed += [n for n, r in enumerate(results) if r.failure and r.failure.kind == "crash"]
        part = fmean([credits[n] * (n not in flawed) for n in own or beside] or [0])
        lost_in = sorted(n + 1 for n in {*flawed, *(n for n in own if not results[n].is_right)})
        if lost_in:
            part = 0 if flawed and rule in specification.strict else part / 2
        shares.append(Share(rule, round(worth * part, 1), worth, lost_in))
    return shares


def _counted_for(results: Sequence[Result]) -> list[str]:
    """The rule of each test: its own, unless a plainer test shows a fault that explains it."""
    rules, broken = [result.case.rules[-1] for result in results], set[str]()
    failed = [(n, result.blamed) for n, result in enumerate(results) if not result.is_right]
    for n, blamed in sorted(failed, key=lambda pair: len(pair[1])):
        rules[n] = next(filter(broken.__contains__, blamed), blamed[-1])
        broken.add(rules[n])
    return rules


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
