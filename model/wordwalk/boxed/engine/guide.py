"""The engine's advice to the solver of an answer problem."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from wordwalk.boxed.constraints import MaxLetters
from wordwalk.boxed.engine.budget import Budget
from wordwalk.boxed.engine.feasible import Feasibility
from wordwalk.boxed.engine.space import Space, State
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.clock import Clock
from wordwalk.errors import Impossible
from wordwalk.solving.model import Guide, Narrowed


class AnswerGuide(Guide):
    """Offers only the words after which the chain can be finished in the words that are left."""

    def __init__(
        self, statement: AnswerStatement, length: int, clock: Clock, narrowed: Narrowed
    ) -> None:
        self._length, self._possible = length, False
        self._budget: Budget | None = None
        with suppress(Impossible):
            self._space = Space(statement)
            self._space.narrow(narrowed, length)
            self._can_finish = lru_cache(1 << 18)(Feasibility(self._space, clock).can_finish)
            for limit in statement.of_kind(MaxLetters):
                self._budget = Budget(self._space, limit.most, clock)
            self._possible = len(self._space.prefix) < length

    def options(self, walk: list[str]) -> Iterable[str]:
        if not self._possible:
            return ()
        prefix = self._space.prefix
        if len(walk) < len(prefix):
            return [prefix[len(walk)]]
        chain = tuple(walk[len(prefix) :])
        state = self._space.state_after(chain)
        if self._budget and not self._budget.allows(chain, state, self._length - len(walk)):
            return ()
        space = self._space.at(left := self._length - len(walk))
        if left == 1:
            return space.finishers(state)
        steps = space.steps(state, left)
        return (w for after, words in steps if self._can_finish(after, left - 1) for w in words)

    def summary(self, walk: list[str]) -> State:
        return self._space.state_after(walk[len(self._space.prefix) :]) if self._possible else 0
