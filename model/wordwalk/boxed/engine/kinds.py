"""The kinds of constraint that the engine speeds up. The guided solver tests any other."""

from itertools import product

from wordwalk.boxed.board import walker
from wordwalk.boxed.chains import link
from wordwalk.boxed.constraints import (
    Finishes,
    Follows,
    Include,
    Length,
    MaxLetters,
    Perfect,
    Start,
)
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.solving.statement import Constraint, OnEach

KINDS = [Follows, Finishes, Length, Start, Include, Perfect, MaxLetters]
SAMPLE = 16  # Words.


def can_guide(statement: AnswerStatement) -> bool:
    """Whether words are linked by a letter and use up the board, as the engine's states assume."""
    words, walk = statement.words, walker(statement.puzzle)
    pairs = list(product(words[:: len(words) // SAMPLE + 1], repeat=2))
    return bool(statement.of_kind(Finishes)) and any(
        all(follows.holds(a, b) == (link(walk(a)) == walk(b)[0]) for a, b in pairs)
        for follows in statement.of_kind(Follows)
    )


def unknown_to_the_engine(statement: AnswerStatement) -> list[Constraint]:
    """A test of single words is never unknown: it has already thinned the engine's words."""
    others = statement.beyond(KINDS if can_guide(statement) else [])
    return [constraint for constraint in others if not isinstance(constraint, OnEach)]


def known_part(statement: AnswerStatement) -> AnswerStatement:
    unknown = unknown_to_the_engine(statement)
    return (
        statement.only(c for c in statement.constraints if c not in unknown)
        if unknown
        else statement
    )
