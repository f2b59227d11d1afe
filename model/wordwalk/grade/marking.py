"""A mark out of 100, by the rules that a program keeps."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from wordwalk.errors import counted
from wordwalk.grade.cases import EXIT_STATUS, Specification
from wordwalk.grade.failures import Result

Results = Mapping[int, Result]  # By the number of the test.


class Share(NamedTuple):
    """What a program earned for one rule."""

    rule: str
    earned: float
    worth: int
    lost_in: list[int]
    """The numbers of the tests that broke the rule."""
    why: str
    """Why less than the whole share was earned, if it was."""


def shares_earned(specification: Specification, results: Results) -> list[Share]:
    """Return what each rule earns: all its share if kept, and else up to half, by its passed tests.

    One mistake must not cost twice. So a failed test counts against one rule, and a side rule,
    such as the wording, is judged only where the answer is right.
    """
    credits = _credits(results)
    rule_of = _rule_of_each_test(results)
    shares = []
    right = {n: result for n, result in results.items() if result.is_right}
    broken = {rule for n, rule in rule_of.items() if n not in right}
    ever_accepts = any(result.case.is_solved for result in right.values())
    for rule, worth in specification.shares.items():
        own = [n for n in results if rule_of[n] == rule]
        beside = [n for n in right if rule in right[n].case.side_rules]
        flaws = {n: flaw for n in beside for flaw in right[n].flaws if flaw.rule == rule}
        beside = [n for n in beside if n not in flaws or broken.isdisjoint(flaws[n].suspects)]
        flawed = {n for n in beside if n in flaws}
        if rule == EXIT_STATUS:  # A crash has the wrong one, whatever was printed before it.
            flawed |= {n for n, r in results.items() if r.failure and r.failure.kind == "crash"}
        part = fmean([0 if n in flawed else credits[n] for n in own or beside] or [0])
        reasons = []
        if lost_in := sorted(flawed.union(n for n in own if n not in right)):
            part = 0 if flawed and rule in specification.strict else part / 2
            reasons.append(f"broken in {counted(len(lost_in), 'test')}")
        elif part < 1:
            reasons.append("hidden by its wrong answers in other tests")
        if part and not ever_accepts:
            part /= 2
            reasons.append("halved, since it accepts no right answer")
        shares.append(Share(rule, round(worth * part, 1), worth, lost_in, "; ".join(reasons)))
    return shares


def _rule_of_each_test(results: Results) -> dict[int, str]:
    """Return the rule that each test counts for: its own, unless a plainer failure explains it."""
    rules = {n: result.case.rules[-1] for n, result in results.items()}
    broken = set[str]()
    failed = [(n, result.blamed) for n, result in results.items() if not result.is_right]
    for n, blamed in sorted(failed, key=lambda pair: len(pair[1])):
        rules[n] = next(filter(broken.__contains__, blamed), blamed[-1])
        broken.add(rules[n])
    return rules


def _credits(results: Results) -> dict[int, float]:
    """Return the worth of each answer, from 0 to 1.

    A right answer is worth less if the program also gives it in over two thirds of the tests that
    need another, which one mistake does not explain. So always saying the same earns nothing.
    """
    given_wrongly = Counter(result.answer for result in results.values() if not result.is_right)
    needing = Counter(result.case.expected for result in results.values())
    credits = {}
    for n, result in results.items():
        habit = given_wrongly[result.answer] / (len(results) - needing[result.case.expected])
        credits[n] = max(0, min(1, 3 * (1 - habit))) if result.is_right else 0
    return credits
