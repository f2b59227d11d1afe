"""What python-constraint needs in order to walk a large grid: a solver and a domain of its own.

The library's solvers pick variables in an order that hangs on dense grids, try every value of a
domain at each step, and have no time limit.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from constraint import Domain, Solver

from wordwalk.clock import Clock
from wordwalk.grid.bitboards import members
from wordwalk.grid.domains import Domains, any_tile
from wordwalk.grid.lookahead import Lookahead

Spot = tuple[int, int]  # A cell, and a letter of its tile.
Assignments = dict[int, Spot]


class Spots(Domain):  # type: ignore[misc]
    """One letter's domain, read from bitboards, since lists of a million cells would not fit."""

    def __init__(self, domains: Domains, letter: int) -> None:
        super().__init__(())
        self._domains, self._letter = domains, letter

    def __contains__(self, spot: Spot) -> bool:
        cell, depth = spot
        if depth:  # The tile was checked at its first letter.
            return True
        return cell >> 3 < len(self._bytes) and bool(self._bytes[cell >> 3] >> (cell & 7) & 1)

    def __iter__(self) -> Iterator[Spot]:
        return ((cell, 0) for cell in members(any_tile(self._domains[self._letter])))

    def __bool__(self) -> bool:
        return True  # A problem is stated only once the sweep has left it something.

    def __deepcopy__(self, memo: object) -> "Spots":
        return self

    @cached_property
    def _bytes(self) -> bytes:
        """Testing a bit of a big integer takes time in proportion to its size; of bytes, none."""
        cells = any_tile(self._domains[self._letter])
        return cells.to_bytes(cells.bit_length() // 8 + 1, "little")


class WalkSolver(Solver):  # type: ignore[misc]
    """Assigns letters left to right, and tries only the spots `onward` of the one before."""

    def __init__(
        self,
        onward: Callable[[Spot], Iterable[Spot]],
        clock: Clock,
        lookahead: Lookahead | None,
        one_per_start: bool,
    ) -> None:
        self._onward, self._clock = onward, clock
        self._lookahead, self._one_per_start = lookahead, one_per_start

    def getSolutionIter(
        self, domains: dict[int, Spots], constraints: Any, vconstraints: Any
    ) -> Iterator[Assignments]:
        assignments: Assignments = {}
        untried: list[Iterator[Spot]] = [iter(domains[0])]
        dead_ends = 0

        def back_to(letters: int) -> None:
            """Go on with the next value of the last of this many letters."""
            del untried[letters:]
            while len(assignments) > letters:
                assignments.popitem()

        while untried:
            self._clock.check()
            letter = len(untried) - 1
            for spot in untried[-1]:
                assignments[letter] = spot
                if spot in domains[letter] and all(
                    holds(among, domains, assignments) for holds, among in vconstraints[letter]
                ):
                    break
            else:
                back_to(letter)
                dead_ends += 1
                if self._lookahead and untried and dead_ends > self._lookahead.patience:
                    dead_ends = 0
                    spots = list(assignments.values())[:-1]
                    first_look = not self._lookahead.regions_checked
                    back_to(self._lookahead.longest_viable(spots) + 1)
                    if untried and first_look:  # It dropped the starts in small regions.
                        untried[0] = self._lookahead.starts_after(assignments[0][0])
                continue
            if len(assignments) < len(domains):
                untried.append(iter(self._onward(spot)))
                continue
            yield dict(assignments)
            dead_ends = 0
            if self._one_per_start:
                back_to(1)
