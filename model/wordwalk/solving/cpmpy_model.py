"""A problem as a CPMpy model. Each variable's value becomes its place in the domain."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import product
from operator import getitem
from typing import Any

import cpmpy

from wordwalk.errors import InputError
from wordwalk.limits import MAX_TABULATED
from wordwalk.solving.conditions import AllDifferent, Condition, Equal, Sum, Table
from wordwalk.solving.constraint import Constraint, ValueFunction
from wordwalk.solving.model import Followers
from wordwalk.solving.search import Solution
from wordwalk.solving.solver import Question


def translate(question: Question) -> tuple[Any, Callable[[], Solution | None]]:
    model = question.model
    formulas = [c for c in model.to_test() if type(c).formula is not Constraint.formula]
    conditions, running = question.conditions([c for c in model.to_test() if c not in formulas])
    domains = question.domains(MAX_TABULATED)
    if not (domains and all(domains)):
        return cpmpy.Model([cpmpy.BoolVal(False)]), lambda: None
    tables = _Tables(domains, question.names)
    # A variable that no constraint mentions would be left out of the solutions.
    stated = [tables.table([n], [(at,) for at in range(len(own))]) for n, own in enumerate(domains)]
    index, _ = model.followers() or (None, None)
    for condition in conditions:
        stated.append(tables.stated(condition, index, model.size))
    for constraint in running:
        stated += tables.of_summaries(constraint, model.size)
    for constraint in formulas:
        stated += constraint.formula(tables.lookup, model.size) or ()

    def read() -> Solution | None:
        places = [variable.value() for variable in tables.variables]
        values = (domain[at] for domain, at in zip(domains, places, strict=True))
        return None if None in places else dict(zip(question.names, values, strict=True))

    return cpmpy.Model(stated), read


class _Tables:
    def __init__(self, domains: list[list[Any]], names: list[Hashable]) -> None:
        self._domains = domains
        self._numbers = dict[Hashable, int]()
        self.variables = [
            cpmpy.intvar(0, len(domain) - 1, name=f"x{n} {name}")
            for n, (name, domain) in enumerate(zip(names, domains, strict=True))
        ]

    def table(self, variables: Sequence[int], rows: list[Any]) -> Any:
        return _table([self.variables[n] for n in variables], rows)

    def stated(self, condition: Condition, index: Followers | None, size: int) -> Any:
        """Return a condition in CPMpy's own terms if it has a known kind, or else as a table."""
        variables = condition.variables
        domains = [self._domains[n] for n in variables]
        match condition:
            case AllDifferent():
                return cpmpy.AllDifferent([self.lookup(n, _as_a_key) for n in variables])
            case Equal(parts=parts):
                one, other = (
                    self.lookup(n, lambda value, part=part: _as_a_key(part(value)))  # type: ignore[misc]
                    for n, part in zip(variables, parts, strict=True)
                )
                return one == other
            case Table(rows=rows):
                table = [[self._number(_as_a_key(value)) for value in row] for row in rows]
                return _table([self.lookup(n, _as_a_key) for n in variables], table)
            case Sum() if scale := _scale_of(condition, domains):
                total = cpmpy.sum(
                    self.lookup(n, lambda value, w=weight: round(w * value * scale))  # type: ignore[misc]
                    for n, weight in zip(variables, condition.weights, strict=True)
                )
                least, most = (round(scale * end, 4) for end in (condition.least, condition.most))
                low = [total >= math.ceil(least)] if least > -math.inf else []
                return low + ([total <= math.floor(most)] if most < math.inf else [])
        places: Iterable[Sequence[int]] = product(*(range(len(domain)) for domain in domains))
        number = math.prod(map(len, domains))
        if index and len(variables) == 2 and variables[0] + 1 == variables[1] < size:
            place = {value: at for at, value in enumerate(domains[1])}
            places = [
                (a, place[b]) for a, one in enumerate(domains[0]) for b in index(one) if b in place
            ]
            number = len(places)
        _require_few(condition.name, number)
        rows = [row for row in places if condition.holds(*map(getitem, domains, row))]
        return self.table(variables, rows) if variables else cpmpy.BoolVal(bool(rows))

    def of_summaries(self, constraint: Constraint, size: int) -> Iterator[Any]:
        """Yield tables that decide a further variable for the summary after each value."""
        summaries = [constraint.blank()]
        before = list[Any]()
        for n, domain in enumerate(self._domains[:size]):
            _require_few(str(constraint), len(summaries) * len(domain))
            reached = dict[Any, int]()
            rows = []
            for (state, summary), (at, value) in product(enumerate(summaries), enumerate(domain)):
                following = constraint.after(summary, value)
                if following is not None and (n < size - 1 or constraint.is_met(following)):
                    row = [state, at, reached.setdefault(following, len(reached))]
                    rows.append(row if before else row[1:])
            after = cpmpy.intvar(0, max(len(reached) - 1, 0))
            yield _table([*before, self.variables[n], after], rows)
            summaries = list(reached)
            before = [after]

    def lookup(self, variable: int, function: ValueFunction) -> Any:
        """Return a function of a variable's value as an expression. Other results are numbered."""
        results = map(function, self._domains[variable])
        column = [int(r) if isinstance(r, int) else self._number(r) for r in results]
        step = column[-1] - column[-2] if column[1:] else 0
        if column == [column[0] + step * at for at in range(len(column))]:
            return column[0] + step * self.variables[variable]
        return cpmpy.cpm_array(column)[self.variables[variable]]

    def _number(self, result: Hashable) -> int:
        return self._numbers.setdefault(result, len(self._numbers))


def _as_a_key(value: Hashable) -> Hashable:
    """Return the value so that `lookup` numbers it, even if it is a number."""
    return (value,)


def _scale_of(total: Sum, domains: list[list[Any]]) -> int | None:
    """Return a power of ten that makes each term of a sum a whole number, if there is one."""
    terms = [w * value for w, own in zip(total.weights, domains, strict=True) for value in own]
    scales = (10**digits for digits in range(7))
    return next((s for s in scales if all(abs(t * s - round(t * s)) < 1e-7 for t in terms)), None)


def _table(variables: list[Any], rows: list[Any]) -> Any:
    return cpmpy.Table(variables, list(map(list, rows))) if rows else cpmpy.BoolVal(False)


def _require_few(name: str, rows: int) -> None:
    if rows > MAX_TABULATED:
        raise InputError(
            f"the constraint '{name}' is too large for CPMpy: its table would take {rows:,} tests, "
            f"and the limit is {MAX_TABULATED:,}"
        )
