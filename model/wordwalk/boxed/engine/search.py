"""One request being solved: exact search, in turns with a beam search when it is slow."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.engine.beam import Beam
from wordwalk.boxed.engine.feasible import Feasibility, is_hopeless
from wordwalk.boxed.engine.rank import Ranker, Shortlist
from wordwalk.boxed.engine.space import Space, most_letters_first
from wordwalk.boxed.order import Sort, weigher
from wordwalk.boxed.request import Request, as_meant, require_listable
from wordwalk.boxed.rules import Chain
from wordwalk.clock import Clock
from wordwalk.errors import Impossible

T = TypeVar("T")

FIRST_TURN = 0.4  # Seconds; a daily board is done by then.
LARGE_BOARD = 18  # Letters.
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
        self._clock = clock
        self._shortlist = Shortlist(keep)
        self._width = NARROWEST_BEAM
        self._found_length: int | None = None
        self.length = request.length and request.length - len(self.space.prefix)
        """The length asked for, or else the fewest once that is proven."""

    def settle_length(self) -> int:
        """The length asked for, or else the fewest; raises Impossible if no length will do."""
        space, feasibility = self.space, Feasibility(self.space, self._clock)
        trying = 1

        def is_unsolvable() -> bool:
            return self._found_length is None and is_hopeless(space, self._clock)

        def will_do() -> bool:
            return trying == self._found_length or feasibility.can_finish(space.origin, trying)

        while self.length is None:
            require_listable(trying)
            # Most boards take two words. Past that, make sure that counting upward will end.
            if trying == 3 and self._in_turns(is_unsolvable):
                raise Impossible("no chain of playable words can use every letter as asked")
            if self._in_turns(will_do):
                self.length = trying
            elif space.perfect and trying > len(space.letters) + len(space.included):
                raise Impossible("no chain of playable words touches each letter exactly once")
            trying += 1
        return self.length

    def rank(self) -> None:
        """Make `best` the true best. This needs a sort."""
        length = self.settle_length()
        require_listable(length)
        self._aim_at(length)
        self._clock.stage = f"ranking answers of {len(self.space.prefix) + length} words"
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

    @cached_property
    def _beam(self) -> Beam:
        return Beam(self.space, self._weigh, self._clock)

    def _in_turns(self, exact: Callable[[], T]) -> T:
        """Run `exact` to its end. It is started again each turn, so it should remember its work."""
        if len(self.space.letters) >= LARGE_BOARD and self._width == NARROWEST_BEAM:
            self._run_beam()  # Some answer comes before all else.
        turn = FIRST_TURN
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
            self._aim_at(len(entry[1]))
            self._shortlist.offer(entry)
            if self.length is None:
                words = " ".join(self.space.prefix + self._shortlist.ranked()[0][1])
                self._clock.stage = f"best so far: {words}"
        self._width *= 3

    def _aim_at(self, length: int) -> None:
        """Drop the answers kept so far if they have another length."""
        if length != self._found_length:
            self._found_length = length
            self._shortlist = Shortlist(self._shortlist.size)
