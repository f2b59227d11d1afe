"""An answer to a board, as a python-constraint problem. Variable `i` is word `i`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice, takewhile

from more_itertools import ilen

from wordwalk.boxed.chains import Chain, as_line
from wordwalk.boxed.constraints import Follows, MaxLetters
from wordwalk.boxed.engine.guide import AnswerGuide
from wordwalk.boxed.engine.kinds import ENGINE, engine_settles, known_part, unknown_to_the_engine
from wordwalk.boxed.engine.search import EngineSearch
from wordwalk.boxed.engine.space import Space
from wordwalk.boxed.order import Sort, weigher
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.refusals import require_listable, require_plausible
from wordwalk.boxed.request import Request, state_answer
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.clock import Clock
from wordwalk.errors import Impossible, InputError
from wordwalk.solving.constraint import Constraint, ValueFunction
from wordwalk.solving.model import Guide, Index, Model, Narrowed, Values
from wordwalk.solving.problem import Problem, problem_of
from wordwalk.solving.solver import Question


def answer_problem(puzzle: Puzzle, request: Request) -> Problem:
    """Return the problem whose solutions are the answers to a request. Nothing is solved yet.

    >>> from wordwalk import Board
    >>> problem = answer_problem(Puzzle(Board("abc"), ["ab", "bc", "cb"]), Request(length=2))
    >>> problem.getSolutions()
    [{0: 'ab', 1: 'bc'}]
    >>> problem.addConstraint(lambda first: first == "cb", [0], name="begins with cb")
    >>> problem.conflict()
    ['begins with cb']
    """
    if request.length is None:
        raise InputError("a problem has a variable for each word, so the request needs a length")
    require_listable(request.length)
    return problem_of(AnswerModel(state_answer(puzzle, request), request.length))


@dataclass(frozen=True)
class AnswerModel(Model[AnswerStatement]):
    length: int
    sort: Sort = "common"

    @property
    def size(self) -> int:
        return self.length

    def meaning(self, variable: int) -> tuple[str, str]:
        return f"word {variable + 1}", "word"

    def domain(self, variable: int) -> Iterable[str]:
        words = self.statement.words
        start = self.statement.start[variable : variable + 1]
        return [word for word in start if word in words] if start else words

    def followers(self) -> Index | None:
        return (self.statement.words_after, Follows) if self.statement.has(Follows) else None

    def beyond_the_guide(self) -> list[Constraint] | None:
        if not ENGINE.applies_to(self.statement):
            return None
        return [*unknown_to_the_engine(self.statement), *self.statement.of_kind(MaxLetters)]

    def guide(self, narrowed: Narrowed, clock: Clock) -> Guide:
        try:
            space = Space(known_part(self.statement))
            space.narrow(narrowed, self.length)
        except Impossible:
            return Guide()
        return AnswerGuide(space, self.length, clock)

    def count(self, narrowed: Narrowed, clock: Clock) -> int | None:
        if not engine_settles(self.statement):
            return None
        try:
            search = EngineSearch(self.statement, clock)
            search.space.narrow(narrowed, self.length)
            return search.count(self.length)
        except Impossible:
            return 0

    def is_possible(self, clock: Clock) -> bool | None:
        if not ENGINE.applies_to(self.statement):
            return None
        try:
            search = EngineSearch if engine_settles(self.statement) else ProblemSearch
            return search(self.statement, clock).is_possible()
        except Impossible:
            return False

    def merit(self) -> ValueFunction:
        weigh = weigher(self.sort, self.statement.puzzle.words)
        return lambda chain: (sum(map(weigh, chain)), chain)

    def best_first(
        self, narrowed: Narrowed, may_begin: Callable[[Values], bool], clock: Clock
    ) -> Iterator[Values] | None:
        if not ENGINE.applies_to(self.statement):
            return None
        search = EngineSearch(known_part(self.statement), clock, self.sort, may_begin=may_begin)
        search.space.narrow(narrowed, self.length)
        return search.in_order(self.length)


class ProblemSearch:
    """Answers the same questions as `EngineSearch`, more slowly, but under any constraint."""

    def __init__(
        self, statement: AnswerStatement, clock: Clock, sort: Sort | None = None, keep: int = 1
    ) -> None:
        require_plausible(statement)
        self._statement = statement
        self._clock = clock
        self._keep = keep
        self._sort: Sort = sort or "short"
        self._best: list[Chain] = []
        self.length = statement.length

    @property
    def method(self) -> str:
        if not (unknown := "; ".join(map(str, unknown_to_the_engine(self._statement)))):
            return "backtrack through the problem, since it lacks a rule that the engine assumes"
        return f"backtrack through the problem, since no engine knows that {unknown}"

    def settle_length(self) -> int:
        if self.length is None:
            statement = self._statement
            fewest = 1
            if ENGINE.applies_to(statement):
                fewest = EngineSearch(known_part(statement), self._clock).settle_length()
            if not any(self.chains(fewest)):
                self._require_an_end()
                fewest = next(length for length in count(fewest + 1) if any(self.chains(length)))
            self.length = fewest
        return self.length

    def _require_an_end(self) -> None:
        """Raise Impossible if no answer exists, whatever its number of words."""
        whole = self._statement
        brief = whole.only(c for c in whole.on_several if c.has_summary)
        pending = [(brief.blank(), whole.words)]
        seen = set()
        while pending:
            self._clock.check()
            summaries, options = pending.pop()
            for word in options:
                following = brief.after(summaries, word)
                if following is not None and following not in seen:
                    if not brief.unmet(following):
                        return
                    seen.add(following)
                    pending.append((following, whole.words_after(word)))
        raise Impossible("no chain of playable words can use every letter as asked")

    def is_possible(self) -> bool:
        return any(self.chains(self.settle_length()))

    def rank(self) -> None:
        self._best.extend(islice(self.in_order(self.settle_length()), self._keep))

    def best(self) -> list[Chain]:
        return self._best

    def in_order(self, length: int) -> Iterator[Chain]:
        return self._question(length).best_first()

    def chains(self, length: int) -> Iterator[Chain]:
        return self._question(length).solutions()

    def text(self, length: int) -> Iterator[str]:
        return map(as_line, self.chains(length))

    def count(self, length: int) -> int:
        return self._question(length).count()

    def count_ahead(self, answer: Chain) -> int:
        return ilen(takewhile(answer.__ne__, self.in_order(len(answer))))

    def _question(self, length: int) -> Question:
        require_listable(length)
        return Question(AnswerModel(self._statement, length, self._sort), self._clock)
