"""A problem as a CPMpy model. Each variable's value becomes its place in the domain."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from typing import Any

import cpmpy

from wordwalk.errors import InputError
from wordwalk.limits import MAX_TABULATED
from wordwalk.solving.conditions import Condition
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.model import Followers
from wordwalk.solving.solver import Question


def translate(question: Question) -> tuple[Any, Callable[[], dict[Hashable, Any] | None]]:
    model = question.model
    formulas = [c for c in model.to_test() if type(c).formula is not Constraint.formula]
    _, pairs, wide, running = question.grouped([c for c in model.to_test() if c not in formulas])
    domains = question.domains(MAX_TABULATED)
    if not (domains and all(domains)):
        return cpmpy.Model([cpmpy.BoolVal(False)]), lambda: None
    tables = _Tables(domains, question.names)
    # A variable that no constraint mentions would be left out of the solutions.
    stated = [tables.table([n], [(at,) for at in range(len(own))]) for n, own in enumerate(domains)]
    index, _ = model.followers() or (None, None)
    for (one, other), tests in pairs.items():
        is_next = one + 1 == other < model.size
        stated.append(tables.of_a_pair(one, other, tests, index if is_next else None))
    for name, variables, holds, *_ in wide:
        stated.append(tables.table(variables, tables.passing(name, variables, holds)))
    for constraint in running:
        stated += tables.of_summaries(constraint, model.size)
    for constraint in formulas:
        stated += constraint.formula(tables.lookup, model.size) or ()

    def read() -> dict[Hashable, Any] | None:
        places = [variable.value() for variable in tables.variables]
        values = (domain[at] for domain, at in zip(domains, places, strict=True))
        return None if None in places else dict(zip(question.names, values, strict=True))

    return cpmpy.Model(stated), read


class _Tables:
    def __init__(self, domains: list[list[Any]], names: list[Hashable]) -> None:
        self._domains, self._numbers = domains, dict[Hashable, int]()
        self.variables = [
            cpmpy.intvar(0, len(domain) - 1, name=f"x{n} {name}")
            for n, (name, domain) in enumerate(zip(names, domains, strict=True))
        ]

    def table(self, variables: Sequence[int], rows: list[Any]) -> Any:
        return _table([self.variables[n] for n in variables], rows)

    def passing(
        self, name: str, variables: Sequence[int], holds: Callable[..., object]
    ) -> list[Any]:
        domains = [self._domains[n] for n in variables]
        _require_few(name, math.prod(map(len, domains)))
        places = product(*(range(len(domain)) for domain in domains))
        return [
            row for row, values in zip(places, product(*domains), strict=True) if holds(*values)
        ]

    def of_a_pair(
        self, one: int, other: int, tests: list[Condition], index: Followers | None
    ) -> Any:
        """With an `index`, only the values that may follow each other are tried."""
        firsts, seconds = self._domains[one], self._domains[other]
        if index:
            place = {value: at for at, value in enumerate(seconds)}
            tried = [[place[b] for b in index(a) if b in place] for a in firsts]
        else:
            tried = [list(range(len(seconds)))] * len(firsts)
        _require_few(tests[0].name, sum(map(len, tried)))
        rows = [(a, b) for a, places in enumerate(tried) for b in places]
        for _, variables, holds, *_ in tests:
            way = 1 if variables[0] == one else -1
            rows = [(a, b) for a, b in rows if holds(*(firsts[a], seconds[b])[::way])]
        return self.table([one, other], rows)

    def of_summaries(self, constraint: Constraint, size: int) -> Iterator[Any]:
        """A further variable for the summary after each value. The values decide it."""
        summaries, before = [constraint.blank()], list[Any]()
        for n, domain in enumerate(self._domains[:size]):
            _require_few(str(constraint), len(summaries) * len(domain))
            reached, rows = dict[Any, int](), []
            for (state, summary), (at, value) in product(enumerate(summaries), enumerate(domain)):
                following = constraint.after(summary, value)
                if following is not None and (n < size - 1 or constraint.is_met(following)):
                    row = [state, at, reached.setdefault(following, len(reached))]
                    rows.append(row if before else row[1:])
            after = cpmpy.intvar(0, max(len(reached) - 1, 0))
            yield _table([*before, self.variables[n], after], rows)
            summaries, before = list(reached), [after]

    def lookup(self, variable: int, function: Callable[[Any], Any]) -> Any:
        results = map(function, self._domains[variable])
        number = self._numbers.setdefault
        column = [int(r) if isinstance(r, int) else number(r, len(self._numbers)) for r in results]
        return cpmpy.cpm_array(column)[self.variables[variable]]


def _table(variables: list[Any], rows: list[Any]) -> Any:
    return cpmpy.Table(variables, list(map(list, rows))) if rows else cpmpy.BoolVal(False)


def _require_few(name: str, rows: int) -> None:
    if rows > MAX_TABULATED:
        cause = f"its table would take {rows:,} tests, and the limit is {MAX_TABULATED:,}"
        raise InputError(f"the constraint '{name}' is too large for CPMpy: {cause}")
