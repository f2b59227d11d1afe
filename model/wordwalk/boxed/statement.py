"""A request on a puzzle, as a statement. Every question about a board begins with one."""

from dataclasses import dataclass, replace
from functools import cached_property

from wordwalk.boxed import constraints
from wordwalk.boxed.board import Puzzle, playable_words, spelled_as_listed, spellings_listed, walker
from wordwalk.boxed.chains import Chain
from wordwalk.boxed.check import with_supplied_words
from wordwalk.boxed.constraints import (
    CrossesSides,
    Include,
    Length,
    Listed,
    MaxLetters,
    OnBoard,
    Perfect,
    Start,
)
from wordwalk.boxed.request import Request
from wordwalk.solving.statement import Constraint, OnEach, OnStretches, Statement
from wordwalk.words.constraints import Everyday, Exclude, MinLength


@dataclass(frozen=True)
class AnswerStatement(Statement):
    puzzle: Puzzle

    @property
    def length(self) -> int | None:
        """The number of words, or None for the fewest that will do."""
        return next((length.words for length in self.of_kind(Length)), None)

    @property
    def start(self) -> Chain:
        return tuple(start.word for start in self.of_kind(Start))

    @property
    def included(self) -> Chain:
        return tuple(include.word for include in self.of_kind(Include))

    @cached_property
    def words(self) -> list[str]:
        """The words that pass every test of a single word, in alphabetical order."""
        # One regular expression and one set do the work of the commonest tests.
        excluded = {exclude.word for exclude in self.of_kind(Exclude)}
        words = [word for word in playable_words(self.puzzle) if word not in excluded]
        for constraint in self.beyond([OnBoard, CrossesSides, Listed, Exclude]):
            if isinstance(constraint, OnEach | OnStretches):
                words = list(filter(constraint.holds, words))
        return words


def state_answer(puzzle: Puzzle, request: Request) -> AnswerStatement:
    """The puzzle's rules, and then a constraint for each thing that is asked for."""
    puzzle, request = as_meant(puzzle, request)
    chosen = frozenset([*request.start, *request.include])
    stated: list[Constraint] = [rule(puzzle) for rule in constraints.RULES]
    stated += [Length(request.length)] if request.length else []
    stated += [Start(position, word) for position, word in enumerate(request.start)]
    stated += map(Include, dict.fromkeys(request.include))
    stated += map(Exclude, dict.fromkeys(request.exclude))
    stated += [Perfect(puzzle)] if request.perfect else []
    stated += [MinLength(request.min_length)] if request.min_length > 1 else []
    stated += [MaxLetters(request.max_letters)] if request.max_letters else []
    stated += [Everyday(puzzle.words, chosen)] if request.everyday else []
    return AnswerStatement(tuple(stated), puzzle)


def as_meant(puzzle: Puzzle, request: Request) -> tuple[Puzzle, Request]:
    """With the words that the player supplies accepted, and spelled as the list spells them."""
    puzzle = with_supplied_words(puzzle, [*request.start, *request.include])
    if walker(puzzle) is str:
        return puzzle, request
    return puzzle, replace(
        request,
        start=spelled_as_listed(puzzle, request.start),
        include=spelled_as_listed(puzzle, request.include),
        exclude=[listed for word in request.exclude for listed in spellings_listed(puzzle, word)],
    )
