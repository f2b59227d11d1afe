"""A constraint that is written as a string. It means what Python means by it."""

import ast
import math
from collections.abc import Callable, Container, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

# These can raise, so what stands before them in an `and` may be their guard.
_RISKY = (ast.Call, ast.Subscript, ast.Attribute, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)
# How far the left side may lie above the right, between whole numbers.
_GAPS = {
    ast.Eq: (0, 0),
    ast.Lt: (-math.inf, -1),
    ast.LtE: (-math.inf, 0),
    ast.Gt: (1, math.inf),
    ast.GtE: (0, math.inf),
}


class Clause(NamedTuple):
    names: list[str]
    holds: Callable[..., Any]
    as_a_sum: tuple[list[int], float, float] | None
    """The weights, and the least and most total, if it compares sums of whole numbers."""


def clauses_of(text: str, variables: Container[Any]) -> Iterator[Clause]:
    """Yield the parts of an expression that must all hold, each with the variables that it reads.

    >>> [clause.names for clause in clauses_of("a < b < c and c != 4", "abc")]
    [['a', 'b'], ['b', 'c'], ['c']]
    """
    whole = ast.parse(text.strip(), mode="eval").body
    is_risky = any(isinstance(node, _RISKY) for node in ast.walk(whole))
    for part in [whole] if is_risky else _conjuncts(whole):
        names = list(dict.fromkeys(name for name in _names_in(part) if name in variables))
        yield Clause(names, _function(part, names), _as_a_sum(part, names))


def _conjuncts(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.BoolOp(ast.And(), parts):
            for part in parts:
                yield from _conjuncts(part)
        case ast.Compare(first, signs, others):
            for (left, right), sign in zip(pairwise([first, *others]), signs, strict=True):
                yield ast.Compare(left, [sign], [right])
        case _:
            yield node


def _names_in(node: ast.expr) -> list[str]:
    return [inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)]


def _function(node: ast.expr, names: list[str]) -> Any:
    return eval(f"lambda {', '.join(names)}: ({ast.unparse(node)})", {})


def _as_a_sum(node: ast.expr, names: list[str]) -> tuple[list[int], float, float] | None:
    match node:
        case ast.Compare(left, [sign], [right]) if type(sign) in _GAPS:
            if _is_linear(difference := ast.BinOp(left, ast.Sub(), right), names):
                total = _function(difference, names)
                least, most = _GAPS[type(sign)]
                base = total(*[0] * len(names))
                weights = [total(*(int(one == name) for one in names)) - base for name in names]
                return weights, least - base, most - base
    return None


def _is_linear(node: ast.expr, names: list[str]) -> bool:
    match node:
        case ast.BinOp(left, ast.Mult(), right) if _names_in(left) and _names_in(right):
            return False
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right):
            return _is_linear(left, names) and _is_linear(right, names)
        case ast.UnaryOp(ast.USub(), inner):
            return _is_linear(inner, names)
        case ast.Name(name):
            return name in names
    return isinstance(node, ast.Constant) and isinstance(node.value, int)
