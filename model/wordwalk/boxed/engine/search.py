"""The engine's answers to one statement: the fewest words, the best, all, and how many."""

import weakref
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from wordwalk.boxed.chains import Chain, as_line
from wordwalk.boxed.constraints import Finishes, MaxLetters
from wordwalk.boxed.engine.answer_rank import count_ahead
from wordwalk.boxed.engine.count import count_chains
from wordwalk.boxed.engine.feasible import Feasibility, is_hopeless
from wordwalk.boxed.engine.listing import list_text
from wordwalk.boxed.engine.rank import Ranker, Shortlist
from wordwalk.boxed.engine.space import (
    MOST_LOOKED_UP,
    Move,
    Space,
    State,
    most_letters_first,
    needs_of,
)
from wordwalk.boxed.order import Sort, weigher
from wordwalk.boxed.refusals import require_listable
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.clock import Clock, off_the_clock
from wordwalk.errors import Impossible

if TYPE_CHECKING:
    from wordwalk.boxed.engine.meet_in_middle import MeetInMiddle

LARGE_BOARD = 18  # Letters, from which meeting in the middle pays.
MOST_NEEDS = 62  # That method keeps a set of needs in one machine word.


class EngineSearch:
    """A search for one statement that `kinds.py` admits. It keeps what it found if time runs out.

    A `length` counts all of an answer's words. `left` leaves out those of the space's prefix.
    `may_begin` can turn down the beginning of a ranked answer.
    """

    def __init__(
        self,
        statement: AnswerStatement,
        clock: Clock,
        sort: Sort | None = None,
        keep: int = 1,
        may_begin: Callable[[Chain], bool] | None = None,
    ) -> None:
        self._has_a_limit = statement.has(MaxLetters)
        is_ranked = sort or self._has_a_limit  # Within a limit, the shortest are listed first.
        self._weigh = weigher(sort or "short", statement.puzzle.words)
        self.space = space = Space(statement, self._weigh if is_ranked else most_letters_first)
        self._statement = statement
        self._clock = clock
        self._may_begin = may_begin
        self._feasibility = Feasibility(space, clock)
        self._shortlist = Shortlist(keep)
        self.length = statement.length
        """The length asked for, or else the fewest once that is proven."""
        letters = len(space.letters)
        needs = needs_of(space.origin).bit_length()
        self._is_large = letters >= LARGE_BOARD and needs <= MOST_NEEDS and not space.perfect
        if self._is_large:
            # Weakly, so that the tables are freed at once, and need not wait for the collector.
            space.hopeful_moves = partial(EngineSearch._hopeful_moves, weakref.proxy(self))

    @property
    def method(self) -> str:
        steps = ["search the states of a chain: its next letter, and the letters still unused"]
        if self._is_large:
            steps.append("meet in the middle, since the board is large")
        if self._has_a_limit:
            steps.append("drop any chain that cannot end within the letters allowed")
        return "; ".join(steps)

    def settle_length(self) -> int:
        """Return the length asked for, or else the fewest. Raises Impossible if none will do."""
        space = self.space
        left = 1
        while self.length is None:
            require_listable(left)
            verdict = self._by_meeting(left) if self._is_large else None
            if verdict is None:
                # Most boards take two words. Past that, make sure that counting upward will end.
                if left >= 3 and self._is_hopeless:
                    raise Impossible("no chain of playable words can use every letter as asked")
                verdict = self._by_states(left)
            if verdict:
                self.length = len(space.prefix) + left
            elif space.perfect and left > len(space.letters) + len(space.included):
                raise Impossible("no chain of playable words touches each letter exactly once")
            elif space.letters_needed(space.origin, left + 1) > space.room:
                raise Impossible("no chain of playable words uses every letter in so few letters")
            left += 1
        return self.length

    def is_possible(self) -> bool:
        """Return whether the statement has an answer. It may raise Impossible for a no."""
        if self.length is not None:
            return self._by_states(self._left(self.length))
        if not (self._has_a_limit or self.space.perfect):
            return not self._is_hopeless
        return bool(self.settle_length())

    def rank(self) -> None:
        """Search until `best` returns the true best answers.

        The search must have been given a sort.
        """
        is_open = self.length is None
        length = self.settle_length()
        require_listable(left := self._left(length))
        self._clock.stage = f"{length} words is the fewest; ranking" if is_open else "ranking"
        self._ranker.fill(self._shortlist, left)

    def best(self) -> list[Chain]:
        """Return the best answers found so far."""
        return [self.space.prefix + chain for _, chain in self._shortlist.ranked()]

    def in_order(self, length: int) -> Iterator[Chain]:
        """Yield every answer of this length, best first."""
        ranked = self._ranker.in_order(self._left(length))
        return (self.space.prefix + chain for chain in self._clock.paced(ranked))

    def text(self, length: int) -> Iterator[str]:
        """Yield every answer of this length as a line, many at a time, in a fixed order."""
        if self.space.is_cramped(left := self._left(length)):
            return map(as_line, self.in_order(length))
        return list_text(self.space, left, self._clock)

    def count(self, length: int) -> int:
        return count_chains(self.space, self._left(length), self._clock)

    def count_ahead(self, answer: Chain) -> int:
        """Return how many answers of its length rank ahead of this one, on a bare request."""
        return count_ahead(self.space, self._weigh, answer, self._clock)

    def _left(self, length: int) -> int:
        return length - len(self.space.prefix)

    def _allows(self, chain: Chain, state: State, left: int) -> bool:
        if self._has_a_limit and not self._feasibility.allows(chain, state, left):
            return False
        return not self._may_begin or self._may_begin(self.space.prefix + chain)

    @cached_property
    def _is_hopeless(self) -> bool:
        return is_hopeless(self.space, self._clock)

    def _by_states(self, left: int) -> bool:
        return self._feasibility.allows((), self.space.origin, left)

    def _by_meeting(self, left: int) -> bool | None:
        """Return whether `left` words will do, or None if meeting in the middle cannot tell."""
        if left > MOST_LOOKED_UP:
            return None
        if (chain := self._meeting.chain_of(left)) is None:
            return False
        tests = [*self._statement.of_kind(Finishes), *self._statement.of_kind(MaxLetters)]
        if not all(test.accepts(self.space.prefix + chain) for test in tests):
            return None
        self._shortlist.offer((sum(map(self._weigh, chain)), chain))  # In case time runs out.
        return True

    @cached_property
    def _ranker(self) -> Ranker:
        allows = self._allows if self._has_a_limit or self._may_begin else None
        return Ranker(self.space, self._weigh, self._clock, allows)

    def _hopeful_moves(self, state: State, left: int) -> Iterator[Move]:
        return self._meeting.hopeful_moves(state, left)

    @cached_property
    def _meeting(self) -> "MeetInMiddle":
        with off_the_clock():
            from wordwalk.boxed.engine.meet_in_middle import MeetInMiddle  # This loads numpy.

        return MeetInMiddle(self.space, self._clock)
