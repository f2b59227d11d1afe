"""The engine's advice to the solver of an answer problem."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from wordwalk.boxed.constraints import MaxLetters
from wordwalk.boxed.engine.budget import Budget
from wordwalk.boxed.engine.feasible import MEMO_SIZE, Feasibility
from wordwalk.boxed.engine.space import Space, State
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.clock import Clock
from wordwalk.errors import Impossible
from wordwalk.solving.model import Guide, Narrowed


class AnswerGuide(Guide):
    """Proposes only the words after which the chain can be finished in time."""

    def __init__(
        self, statement: AnswerStatement, length: int, clock: Clock, narrowed: Narrowed
    ) -> None:
        self._length, self._narrowed = length, narrowed
        self._budget: Budget | None = None
        self._last_narrowed = max(narrowed, default=-1)
        self._leads_on = lru_cache(MEMO_SIZE)(lambda state, at: any(self._onward(state, at)))
        self._possible = False
        with suppress(Impossible):
            self._space = Space(statement)
            self._feasibility = Feasibility(self._space, clock)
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
        return self._onward(state, len(walk))

    def _onward(self, state: State, place: int) -> Iterator[str]:
        left = self._length - place
        if left == 1:
            yield from self._allowed(self._space.finishers(state), place)
            return
        for following, words in self._space.steps(state, left):
            if (
                (allowed := self._allowed(words, place))
                and self._feasibility.can_finish(following, left - 1)
                and (place >= self._last_narrowed or self._leads_on(following, place + 1))
            ):
                yield from allowed

    def _allowed(self, words: Iterable[str], place: int) -> list[str]:
        domain = self._narrowed.get(place)
        return [word for word in words if domain is None or word in domain]
