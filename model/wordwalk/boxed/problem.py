"""An answer to a board, as a python-constraint problem. Variable `i` is word `i`."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from wordwalk.boxed.board import Puzzle, walker
from wordwalk.boxed.engine.guide import AnswerGuide
from wordwalk.boxed.request import Request, allowed_words, as_meant, require_listable
from wordwalk.boxed.rules import finishes, follows, repeats_no_letter
from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.problems import GuidedSolver, OnEveryStretch, add_variable
from wordwalk.pyconstraint import Problem, SomeInSetConstraint


def answer_problem(puzzle: Puzzle, request: Request) -> Problem:
    """The problem whose solutions are the answers to a request. Stating it does no solving.

    >>> from wordwalk import Board
    >>> puzzle = Puzzle(Board(["a", "b", "c"]), ["ab", "bc", "cb"])
    >>> answer_problem(puzzle, Request(length=2)).getSolutions()
    [{0: 'ab', 1: 'bc'}]
    """
    if request.length is None:
        raise InputError("a problem has a variable for each word, so the request needs a length")
    require_listable(request.length)
    places, clock = range(request.length), Clock()
    puzzle, request = as_meant(puzzle, request)
    words = allowed_words(puzzle, request)
    walk = dict(zip(words, map(walker(puzzle), words), strict=True))

    def walks(chain: Sequence[str]) -> list[str]:
        return [walk[word] for word in chain]

    def is_finished(*chain: str) -> bool:
        return len(chain) >= len(request.start) and finishes(puzzle.board.letters, walks(chain))

    guide = partial(AnswerGuide, puzzle, request, len(places), clock)
    problem = Problem(GuidedSolver(len(places), guide, clock))
    for place in places:
        options = words
        if place < len(request.start):
            options = [word for word in words if word == request.start[place]]
        add_variable(problem, place, options.copy if options else None)
    for pair in pairwise(places):
        problem.addConstraint(lambda before, after: follows(walk[before], walk[after]), pair)
    problem.addConstraint(is_finished, places)
    for word in request.include:
        problem.addConstraint(SomeInSetConstraint({word}), places)
    if request.perfect:
        problem.addConstraint(OnEveryStretch(lambda chain: repeats_no_letter(walks(chain))), places)
    return problem
