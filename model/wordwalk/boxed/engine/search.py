"""One request being solved: exact search, in turns with a beam search when it is slow."""

import weakref
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.engine.beam import Beam
from wordwalk.boxed.engine.feasible import Feasibility, is_hopeless
from wordwalk.boxed.engine.rank import Ranked, Ranker, Shortlist
from wordwalk.boxed.engine.space import (
    MOST_LOOKED_UP,
    Move,
    Space,
    State,
    most_letters_first,
    needs_of,
)
from wordwalk.boxed.order import Sort, weigher
from wordwalk.boxed.request import Request, as_meant, require_listable
from wordwalk.boxed.rules import Chain
from wordwalk.clock import Clock, off_the_clock
from wordwalk.errors import Impossible

if TYPE_CHECKING:
    from wordwalk.boxed.engine.halves import Halves

T = TypeVar("T")

FIRST_TURN = 0.4  # Seconds; a daily board is done by then.
LARGE_BOARD = 18  # Letters, from which meeting in the middle pays.
LARGE_TURNS = 6  # It nearly always ends within so many first turns.
MOST_NEEDS = 62  # It keeps a set of them in one machine word.
NARROWEST_BEAM, WIDEST_BEAM = 4, 20_000


class Search:
    """Lengths here leave out the space's prefix. What is found is kept if time runs out."""

    def __init__(
        self,
        puzzle: Puzzle,
        request: Request,
        clock: Clock,
        sort: Sort | None = None,
        keep: int = 1,
    ) -> None:
        puzzle, request = as_meant(puzzle, request)
        self._weigh = weigher(sort or "short", puzzle.words)
        self.space = Space(puzzle, request, self._weigh if sort else most_letters_first)
        self._clock, self._feasibility = clock, Feasibility(self.space, clock)
        self._shortlist = Shortlist(keep)
        self._width = NARROWEST_BEAM
        self._found_length: int | None = None
        self.length = request.length and request.length - len(self.space.prefix)
        """The length asked for, or else the fewest once that is proven."""
        letters, needs = len(self.space.letters), needs_of(self.space.origin).bit_length()
        self._is_large = letters >= LARGE_BOARD and needs <= MOST_NEEDS and not request.perfect
        if self._is_large:
            # Weakly, so that the tables are freed at once, and need not wait for the collector.
            self.space.hopeful_moves = partial(Search._hopeful_moves, weakref.proxy(self))

    def settle_length(self) -> int:
        """The length asked for, or else the fewest; raises Impossible if no length will do."""
        space, trying = self.space, 1
        while self.length is None:
            require_listable(trying)
            verdict = self._in_turns(partial(self._by_halves, trying)) if self._is_large else None
            if verdict is None:
                # Most boards take two words. Past that, make sure that counting upward will end.
                if trying >= 3 and self._is_hopeless:
                    raise Impossible("no chain of playable words can use every letter as asked")
                verdict = self._in_turns(partial(self._by_states, trying))
            if verdict:
                self.length = trying
            elif space.perfect and trying > len(space.letters) + len(space.included):
                raise Impossible("no chain of playable words touches each letter exactly once")
            trying += 1
        return self.length

    @cached_property
    def _is_hopeless(self) -> bool:
        return self._in_turns(
            lambda: not self._found_length and is_hopeless(self.space, self._clock)
        )

    def _by_states(self, length: int) -> bool:
        return length == self._found_length or self._feasibility.can_finish(
            self.space.origin, length
        )

    def _by_halves(self, length: int) -> bool | None:
        """Whether so many words will do, if meeting in the middle can tell."""
        if length == self._found_length or length > MOST_LOOKED_UP:
            return None
        if (chain := self._halves.chain_of(length)) is None:
            return False
        if not self.space.ends_at_last_word(chain):
            return None
        self._offer((sum(map(self._weigh, chain)), chain))
        return True

    def rank(self) -> None:
        """Make `best` the true best. This needs a sort."""
        is_open, length = self.length is None, self.settle_length()
        require_listable(length)
        self._aim_at(length)
        words = f"{len(self.space.prefix) + length} words"
        self._clock.stage = f"{words} is the fewest; ranking" if is_open else "ranking"
        self._in_turns(lambda: self._ranker.fill(self._shortlist, length))

    def best(self) -> list[Chain]:
        """The best answers found so far."""
        return [self.space.prefix + chain for _, chain in self._shortlist.ranked()]

    def in_order(self, length: int) -> Iterator[Chain]:
        """Every answer, best first."""
        return (self.space.prefix + c for c in self._clock.paced(self._ranker.in_order(length)))

    @cached_property
    def _ranker(self) -> Ranker:
        return Ranker(self.space, self._weigh, self._clock)

    def _hopeful_moves(self, state: State, left: int) -> Iterator[Move]:
        return self._halves.hopeful_moves(state, left)

    @cached_property
    def _halves(self) -> "Halves":
        with off_the_clock():
            from wordwalk.boxed.engine.halves import Halves  # This loads numpy.

        return Halves(self.space, self._clock)

    @cached_property
    def _beam(self) -> Beam:
        return Beam(self.space, self._weigh, self._clock)

    def _in_turns(self, exact: Callable[[], T]) -> T:
        """Run `exact` to its end. It is started again each turn, so it should remember its work."""
        turn = FIRST_TURN * (LARGE_TURNS if self._is_large and self.length is None else 1)
        while True:
            with self._clock.at_most(turn):
                return exact()
            # With the length settled and answers in hand, the beam has little left to add.
            settled = self.length is not None and self._shortlist.ranked()
            with self._clock.at_most(turn / 8 if settled else turn * 2):
                while self._width <= WIDEST_BEAM:
                    self._run_beam()
            turn *= 2

    def _run_beam(self) -> None:
        longest = self.length or self._found_length or 2 * len(self.space.letters)
        for entry in self._beam.search(self._width, range(self.length or 1, longest + 1)):
            self._offer(entry)
        self._width *= 3

    def _offer(self, entry: Ranked) -> None:
        self._aim_at(len(entry[1]))
        self._shortlist.offer(entry)

    def _aim_at(self, length: int) -> None:
        """Drop the answers kept so far if they have another length."""
        if length != self._found_length:
            self._found_length = length
            self._shortlist = Shortlist(self._shortlist.size)
