"""The kinds of constraint that the engine speeds up. The general solver tests any other."""

from wordwalk.boxed import constraints as kind
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.solving.constraint import Constraint, OnEach
from wordwalk.solving.statement import Shortcut

ENGINE = Shortcut(
    assumes=[kind.OnBoard, kind.Follows, kind.Finishes],
    knows=[kind.Length, kind.Start, kind.Include, kind.Perfect, kind.MaxLetters],
)


def unknown_to_the_engine(statement: AnswerStatement) -> list[Constraint]:
    """Return the constraints that the general solver must test.

    Tests of single words are not among them, since those have already thinned the word list.
    """
    after_a_gap = statement.of_kind(kind.Start)[len(statement.start) :]
    return [c for c in [*ENGINE.unknown_in(statement), *after_a_gap] if not isinstance(c, OnEach)]


def engine_settles(statement: AnswerStatement) -> bool:
    """Return whether the engine alone can answer the statement."""
    return ENGINE.applies_to(statement) and not unknown_to_the_engine(statement)


def known_part(statement: AnswerStatement) -> AnswerStatement:
    """Return the statement without the constraints that the engine does not know."""
    unknown = unknown_to_the_engine(statement)
    return statement.only(c for c in statement.constraints if c not in unknown)
