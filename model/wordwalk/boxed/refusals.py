"""Refusing, with the reason, a statement that plainly has no answer."""

from wordwalk.boxed.chains import unused
from wordwalk.boxed.check import judge, require_legal
from wordwalk.boxed.constraints import Finishes, Perfect
from wordwalk.boxed.puzzle import walker
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.errors import Impossible, InputError, quoted
from wordwalk.limits import MAX_LISTED_WORDS
from wordwalk.words.constraints import Everyday


def require_plausible(statement: AnswerStatement) -> None:
    """Raise Impossible if the allowed words plainly cannot meet the statement."""
    puzzle = statement.puzzle
    start = statement.start
    allowed = statement.words
    rules = statement.only(statement.rules)
    if start:
        require_legal(rules, start)
        if not all(perfect.holds(*start) for perfect in statement.of_kind(Perfect)):
            raise Impossible("the start touches a letter twice, so it cannot be perfect")
    if statement.length is not None and statement.length < len(start):
        raise Impossible(f"the start alone has {len(start)} words")
    for word in (*start, *statement.included):
        if word not in allowed:
            if reason := judge(rules, [word]).reason:
                raise Impossible(reason.replace("word 1, ", "the word to include, ", 1))
            raise Impossible(f"the other options rule out {quoted(word)}")
    absent = unused(puzzle.board.letters, [walker(puzzle)("".join(allowed))])
    if absent and statement.has(Finishes):
        kind = "everyday" if statement.has(Everyday) else "playable"
        raise Impossible(f"no {kind} word has {' or '.join(sorted(absent))}")


def require_listable(length: int) -> None:
    if length > MAX_LISTED_WORDS:
        raise InputError(f"answers of over {MAX_LISTED_WORDS} words can only be counted")
