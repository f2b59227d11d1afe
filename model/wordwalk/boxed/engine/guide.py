"""The engine's advice to the solver of an answer problem."""

from collections.abc import Iterable

from wordwalk.boxed.engine.feasible import Feasibility
from wordwalk.boxed.engine.space import Space, State
from wordwalk.clock import Clock
from wordwalk.solving.model import Guide


class AnswerGuide(Guide):
    """Offers only the words after which the chain can be finished in the words that are left."""

    def __init__(self, space: Space, length: int, clock: Clock) -> None:
        self._space = space
        self._length = length
        self._feasibility = Feasibility(space, clock)

    def options(self, walk: list[str]) -> Iterable[str]:
        space = self._space
        left = self._length - len(walk)
        if len(walk) < len(space.prefix):
            return [space.prefix[len(walk)]]
        state = self.summary(walk)
        if left == 1:
            return space.at(1).finishers(state)
        room = space.room - sum(map(len, walk[len(space.prefix) :]))
        return (
            word
            for following, words in space.at(left).steps(state, left)
            for word in words
            if self._feasibility.can_finish(following, left - 1, room - len(word))
        )

    def summary(self, walk: list[str]) -> State:
        return self._space.state_after(walk[len(self._space.prefix) :])
