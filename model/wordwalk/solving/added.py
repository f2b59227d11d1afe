"""A user's constraint, in any form that python-constraint takes, as the solver's conditions."""

import copy
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from numbers import Real
from operator import mul, ne
from typing import Any, NamedTuple

from more_itertools import all_unique

from wordwalk.errors import InputError, some_of
from wordwalk.solving import pyconstraint as library
from wordwalk.solving.conditions import AllDifferent, Condition, Equal, Sum, Table
from wordwalk.solving.declared import Matching, OneOf
from wordwalk.solving.expressions import clauses_of
from wordwalk.solving.house_rules import failure

DomainOf = Callable[[int], Sequence[Any]]


class Added(NamedTuple):
    """A constraint as the user gave it."""

    name: str
    test: Any
    variables: Sequence[Hashable] | None
    is_named: bool = True
    """Whether the name is the user's, or a function's own, and not that of a whole kind."""

    def __str__(self) -> str:
        among = ", ".join(map(str, self.variables or ()))
        return f"{self.name} (on {among})" if among else self.name

    def scope(self, names: Mapping[Hashable, Any]) -> list[Hashable]:
        """Return the constraint's variables, which are all of them if none were given."""
        for variable in (scope := list(self.variables or names)):
            if variable not in names:
                known = some_of(map(repr, names), str) or "none"
                raise InputError(
                    f"the constraint '{self.name}' is on the variable {variable!r}, "
                    f"but the problem has {known}"
                )
        return scope

    def guarded(self, test: Callable[..., Any]) -> Callable[..., Any]:
        """Return a function that calls `test`, and names this constraint if that raises."""

        def guarded(*values: Any) -> Any:
            try:
                return test(*values)
            except Exception as error:
                raise failure(f"the constraint '{self.name}'", error, values) from error

        return guarded


def conditions_of(
    added: Added, numbers: Mapping[Hashable, int], domain: DomainOf
) -> Iterator[Condition]:
    """Yield a constraint's conditions. `numbers` numbers the variables, for `domain`."""
    test = added.test
    name = added.name
    if isinstance(test, str | list):
        for text in [test] if isinstance(test, str) else test:
            for clause in added.guarded(lambda text: list(clauses_of(text, numbers)))(text):
                scope = [numbers[variable] for variable in clause.names]
                if clause.as_a_sum and scope[2:] and _are_all(int, scope, domain):
                    yield Sum(name, tuple(scope), clause.holds, *clause.as_a_sum)
                else:
                    yield Condition(name, tuple(scope), clause.holds)
        return
    names = added.scope(numbers)
    scope = [numbers[variable] for variable in names]
    kind = type(test)
    is_simple = len(scope) > 1 and all_unique(scope)
    if not isinstance(test, library.Constraint):
        yield _plain(name, test, scope)
    elif kind is library.AllDifferentConstraint:
        if is_simple and all(_is_a_set(domain(n)) for n in scope):
            yield AllDifferent(name, tuple(scope), lambda *values: all_unique(values))
        else:
            yield from (_plain(name, ne, pair) for pair in combinations(scope, 2))
    elif arithmetic := ARITHMETIC.get(kind):
        yield _of_arithmetic(added, *arithmetic, numbers, domain)
    elif kind in (library.FunctionConstraint, Matching, OneOf) and vars(test)["_assigned"]:
        plain = _plain(name, vars(test)["_func"], scope)
        yield _declared(added, plain, domain) if is_simple else plain
    else:
        yield from _of_the_library(added, names, numbers, domain)


def _plain(name: str, test: Callable[..., object], scope: Sequence[int]) -> Condition:
    if len(different := tuple(dict.fromkeys(scope))) == len(scope):
        return Condition(name, different, test)
    places = list(map(different.index, scope))
    return Condition(name, different, lambda *values: test(*(values[at] for at in places)))


def _declared(added: Added, plain: Condition, domain: DomainOf) -> Condition:
    """Return a `matching` or `one_of` as its own kind, unless its values cannot be hashed."""
    test = added.test
    scope = plain.variables
    with suppress(Exception):  # The plain test then reports any fault, with the values.
        if isinstance(test, Matching):
            for part, variable in zip(test.parts, scope, strict=True):
                set(map(part, domain(variable)))
            return Equal(added.name, scope, plain.holds, test.parts)
        if isinstance(test, OneOf) and all(set(domain(variable)) for variable in scope):
            rows = [row for row in test.rows if len(row) == len(scope)]
            return Table(added.name, scope, plain.holds, rows)
    return plain


# python-constraint's sums and products lose solutions where values are negative or variables
# repeat, so each is restated: whether it is an exact, a least or a most, and of what.
ARITHMETIC = {
    getattr(library.stock, f"{target}{limit}{total}Constraint"): (limit.lower(), total.lower())
    for target in ("", "Variable")
    for limit in ("Exact", "Min", "Max")
    for total in ("Sum", "Prod")
}


def _of_arithmetic(
    added: Added, limit: str, total: str, numbers: Mapping[Hashable, int], domain: DomainOf
) -> Condition:
    own = vars(added.test)
    names = added.scope(numbers)
    bound = own.get(f"_{limit}{total}", 0)
    if has_target := "target_var" in own:
        terms = own.get("sum_vars") or own.get("product_vars", ())
        names = added._replace(variables=[*terms, own["target_var"]]).scope(numbers)
    scope = [numbers[name] for name in names]
    weights = [*(own.get("_multipliers") or ())]
    weights = weights[: len(scope)] or [1] * len(scope)
    scope = scope[: len(weights)]
    least = -math.inf if limit == "max" else bound
    most = math.inf if limit == "min" else bound

    def holds(*values: Any) -> object:
        terms, target = (values[:-1], values[-1]) if has_target else (values, 0)
        result = (math.prod(terms) if total == "prod" else sum(map(mul, terms, weights))) - target
        return least <= (round(result, 10) if isinstance(result, float) else result) <= most

    plain = _plain(added.name, holds, scope)
    if not (plain.variables[1:] and _are_all(Real, scope, domain)):
        return plain
    if total == "sum":
        merged = Counter[int]()
        for n, (variable, weight) in enumerate(zip(scope, weights, strict=True), 1):
            merged[variable] += -1 if has_target and n == len(scope) else weight
        return Sum(added.name, plain.variables, plain.holds, [*merged.values()], least, most)
    if has_target or any(min(domain(variable), default=1) < 1 for variable in scope):
        return plain
    # A product of such numbers only grows.
    return replace(plain, may_hold=lambda some: math.prod(some.values()) < most + 1)


def _of_the_library(
    added: Added, names: list[Hashable], numbers: Mapping[Hashable, int], domain: DomainOf
) -> Iterator[Condition]:
    """Yield the conditions of any other constraint. It may first cut down its domains."""
    test = added.test
    different = list(dict.fromkeys(names))
    domains = {name: as_a_domain(domain(numbers[name])) for name in different}
    left = [(test, names)]
    if all(domains.values()):
        on_each = {name: left * names.count(name) for name in names}
        added.guarded(lambda _: test.preProcess(names, domains, left, on_each))(names)
    for name, values in domains.items():
        if len(values) < len(domain(numbers[name])):
            kept = set(values) if _is_a_set(values) else values
            yield Condition(added.name, (numbers[name],), kept.__contains__)
    if not (left and all(domains.values())):
        return
    tested = added.guarded(lambda given: test(names, domains, given, False))
    yield Condition(
        added.name,
        tuple(numbers[name] for name in different),
        lambda *values: tested(dict(zip(different, values, strict=True))),
        may_hold=lambda known: tested({different[n]: value for n, value in known.items()}),
    )


def as_a_domain(values: Sequence[Any]) -> Any:
    """Return a copy of the values for python-constraint. A `Domain` keeps its own class."""
    return copy.deepcopy(values) if isinstance(values, library.Domain) else library.Domain(values)


def _is_a_set(values: Sequence[Any]) -> bool:
    """Return whether the values can be hashed, and none comes twice."""
    with suppress(TypeError):
        return len(set(values)) == len(values)
    return False


def _are_all(kind: type, scope: Sequence[int], domain: DomainOf) -> bool:
    return all(issubclass(own, kind) for n in scope for own in set(map(type, domain(n))))
