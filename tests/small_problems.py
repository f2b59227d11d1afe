"""Seeded constraint problems, for the tests and the benchmark."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

import constraint


class Stated(NamedTuple):
    name: str
    scope: list
    given: Any
    """As python-constraint takes it."""
    holds: Callable


def at_random(name, scope, percent):
    """It passes so many in a hundred of all values, and always the same ones."""

    def holds(*values):
        return crc32(f"{name}{values}".encode()) % 100 < percent

    return Stated(name, scope, holds, holds)


def random_problem(seed, most_variables):
    random = Random(seed)
    names = list("abcdefghij"[: random.randint(2, most_variables)])
    domains = {name: random.sample(range(1, 7), random.randint(2, 5)) for name in names}
    constraints = []
    for n in range(random.randint(1, 2 * len(names) - 1)):
        name, total = f"rule {seed}.{n}", random.randint(6, 12)
        some = random.sample(names, min(len(names), random.choice([2, 3, 4])))
        pair = some[:2]
        kinds = [
            at_random(name, some[:1], 80),
            at_random(name, random.choices(names, k=2), 70),
            at_random(name, pair, 65),
            at_random(name, some, 70),
        ]
        stock = [
            (some, constraint.AllDifferentConstraint(), lambda *v: len(set(v)) == len(v)),
            (some, constraint.MaxSumConstraint(total), lambda *v, t=total: sum(v) <= t),
            (some, constraint.ExactSumConstraint(total), lambda *v, t=total: sum(v) == t),
            (pair, constraint.InSetConstraint({1, 2, 3, 5}), lambda *v: set(v) <= {1, 2, 3, 5}),
            (pair, "{} < {} + 2".format(*pair), lambda a, b: a < b + 2),
        ]
        kinds += [Stated(name, *kind) for kind in stock] if seed % 2 else []
        constraints.append(random.choice(kinds))
    return domains, constraints


def stated(problem, domains, constraints):
    for name, values in domains.items():
        problem.addVariable(name, values)
    for one in constraints:
        names = {} if type(problem) is constraint.Problem else {"name": one.name}
        problem.addConstraint(one.given, one.scope, **names)
    return problem
