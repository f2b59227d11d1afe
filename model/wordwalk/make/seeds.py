"""Seeds, and batches of different puzzles."""

from collections.abc import Callable, Hashable
from itertools import count
from random import Random
from typing import TypeVar

from wordwalk.clock import Clock
from wordwalk.errors import OutOfTime, counted

T = TypeVar("T")

MOST_REPEATS = 50


def seed_or_any(seed: int | None) -> int:
    return Random().randrange(10**9) if seed is None else seed


def batch(
    make: Callable[[int], T], number: int, seed: int | None, identity: Callable[[T], Hashable]
) -> list[T]:
    """Return `number` different puzzles, made from a seed and the seeds that follow it."""
    made: dict[Hashable, T] = {}
    seeds = count(seed_or_any(seed))
    progress = Clock()
    repeats = 0
    while len(made) < number:
        puzzle = make(next(seeds))
        repeats = repeats + 1 if identity(puzzle) in made else 0
        if repeats > MOST_REPEATS:
            raise OutOfTime(f"only {counted(len(made), 'different puzzle')} turned up")
        made.setdefault(identity(puzzle), puzzle)
        progress.report(len(made), number, "puzzles")
    return list(made.values())
