"""Solving a board for any front end: the result, with its notes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from wordwalk.boxed import solve
from wordwalk.boxed.constraints import Start
from wordwalk.boxed.order import Sort
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.request import ANY_ANSWER, Request, state_answer
from wordwalk.boxed.solve import Solution
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime, Tell, counted
from wordwalk.report import wording
from wordwalk.report.shapes import Shape
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.statement import culprits, described


@dataclass
class Solving:
    """One request being solved. On a no, a method sets `why` and raises Impossible."""

    puzzle: Puzzle
    request: Request
    clock: Clock
    on_note: Tell
    remedy: str = wording.REMEDY
    """What this front end's user can do about a word list that lacks words."""
    has_options: bool = True
    """Whether a constraint is named by its command-line option, and not by its sentence."""

    def __post_init__(self) -> None:
        self.why: Shape = {}
        """After a no, the JSON field `conflict`: the options, if any, that cannot hold together."""
        if self.request.everyday:
            self.on_note(wording.everyday_caveat(self.puzzle.words))

    def explanation(self) -> str:
        """Return, as text, the problem and the method that solves it."""
        statement = state_answer(self.puzzle, self.request)
        how_many = statement.length or "as few as will do"
        variables = [
            f"one for each word ({how_many}), from {counted(len(statement.words), 'word')}"
        ]
        try:
            method = solve.search_for(statement, self.clock).method
        except Impossible:
            method = "no search is needed to see that there is no answer"
        return f"{described(variables, statement.sentences())}\nMethod:\n  {method}"

    def best(self, limit: int, sort: Sort) -> Solution:
        with self._finding_the_conflict():
            return solve.best_answers(self.puzzle, self.request, limit, sort, self.clock)

    def tell_what_is_proven(self, found: Solution, in_full: bool) -> None:
        """Give the notes on the best answers. Only `in_full` says that they are the shortest."""
        puzzle = self.puzzle
        caveat = ""
        if found.proven_shortest and self.request == ANY_ANSWER:
            caveat = wording.length_caveat(puzzle, len(found.answers[0]), self.remedy)
        self.on_note(wording.everyday_offer(puzzle, found))
        if not found.complete or (in_full and not caveat):
            self.on_note(wording.proof(puzzle, found))
        self.on_note(caveat)

    def count(self) -> int:
        with self._finding_the_conflict():
            return solve.count_or_explain(self.puzzle, self.request, self.clock)

    def every(self, sort: Sort | None) -> Iterator[str]:
        """Yield every answer as a line, many at a time."""
        with self._finding_the_conflict():
            yield from solve.answers_or_explain(self.puzzle, self.request, sort, self.clock)

    @contextmanager
    def _finding_the_conflict(self) -> Iterator[None]:
        try:
            yield
        except Impossible as error:
            guilty, is_sure = self._culprits()
            self.why["conflict"] = options = [c.option.format_map(vars(c)) for c in guilty]
            clash = wording.conflict(options, is_sure)
            if clash and self.has_options:
                raise Impossible(f"{error}; {clash}") from None
            self.on_note(wording.conflict(list(map(str, guilty)), is_sure, "; and "))
            raise

    def _culprits(self) -> tuple[list[Constraint], bool]:
        """Return the constraints that clash, and whether there was time to show each is needed."""
        statement = state_answer(self.puzzle, self.request)
        unsure = []
        clock = Clock(min(self.clock.timeout, DEFAULT_TIMEOUT))
        clock.stage = "finding the options that clash"

        def is_possible(kept: list[Constraint]) -> bool:
            starts = [start.position for start in kept if isinstance(start, Start)]
            if starts != list(range(len(starts))):  # A later start word needs the earlier ones.
                return True
            with suppress(OutOfTime), clock.at_most(clock.timeout / 3):
                return solve.is_possible(statement.only([*statement.rules, *kept]), clock)
            unsure.append(kept)
            return True

        return culprits(statement.wishes, is_possible), not unsure
