"""Checking a chain of words against the rules. Each word must be a walk on the board's graph."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from wordwalk.boxed.chains import unused
from wordwalk.boxed.constraints import CrossesSides, Follows, Listed, OnBoard, OnPuzzle
from wordwalk.boxed.puzzle import Puzzle, spelled_as_listed, walker
from wordwalk.boxed.statement import AnswerStatement, rules_of
from wordwalk.errors import Impossible, quoted, some_of
from wordwalk.solving.constraint import Constraint, OnEach
from wordwalk.words.spelling import normalize_all
from wordwalk.words.wordlist import accepting, background

INVALID_BOARD = "Invalid board"  # What `letter-boxed` prints in place of an outcome.


class Outcome(Enum):
    """How a check ends. The value is the line that `letter-boxed` prints."""

    CORRECT = "Correct"
    INCOMPLETE = "Not all letters used"
    OFF_BOARD = "Used a letter not present on the board"
    BROKEN_CHAIN = "First letter of word does not match last letter of previous word"
    SAME_SIDE = "Same-side letter used consecutively"
    UNKNOWN_WORD = "Word not found in dictionary"
    HOUSE_RULE = "Breaks a house rule"


# The course's specification has a line for these rules only.
_OUTCOMES: dict[type[Constraint], Outcome] = {
    OnBoard: Outcome.OFF_BOARD,
    Follows: Outcome.BROKEN_CHAIN,
    CrossesSides: Outcome.SAME_SIDE,
    Listed: Outcome.UNKNOWN_WORD,
}


@dataclass(frozen=True)
class Verdict:
    """The outcome, the number of words accepted, and the letters that they leave unused.

    After an illegal word, `word` is that word and `letters` are the ones at fault: those not on
    the board, the needed and the actual first letter, or the two that share a side. For a house
    rule, `letters` is its name.
    """

    outcome: Outcome
    accepted: int
    unused: str
    word: str | None = None
    letters: str = ""

    @property
    def reason(self) -> str | None:
        """A sentence that says why the word is illegal, or None if no word is."""
        if self.word is None:
            return None
        match self.outcome, self.letters:
            case Outcome.OFF_BOARD, strangers:
                cause = f"has {some_of(strangers)}, which the board lacks"
            case Outcome.BROKEN_CHAIN, letters:
                cause = f"starts with {letters[1]!r}, but must start with {letters[0]!r}"
            case Outcome.SAME_SIDE, letters:
                cause = f"steps from {letters[0]!r} to {letters[1]!r}, which are on one side"
            case Outcome.UNKNOWN_WORD, _:
                cause = "is not in the word list"
            case _, rule:
                cause = f"breaks a rule: {rule}"
        return f"word {self.accepted + 1}, {quoted(self.word)}, {cause}"


def check(puzzle: Puzzle, words: Iterable[str]) -> Verdict:
    """Judge words as they arrive, and take no more once one is illegal or all letters are used.

    >>> from wordwalk import read_puzzle
    >>> check(read_puzzle("rok-edn-lci-wfa"), ["flan", "wreck"]).reason
    "word 2, 'wreck', starts with 'w', but must start with 'n'"
    """
    return judge(rules_of(puzzle), words)


def judge(rules: AnswerStatement, words: Iterable[str]) -> Verdict:
    """Check words against these rules, as `check` does against a puzzle's."""
    puzzle = rules.puzzle
    summaries = rules.blank()
    walk = walker(puzzle)
    missing = puzzle.board.letters
    chain = list[str]()
    for typed in normalize_all(words):
        chain += spelled_as_listed(puzzle, [typed])
        following = rules.after(summaries, chain[-1])
        is_over = False
        if following is None:
            asked = zip(rules.constraints, summaries, strict=True)
            broken = next((c for c, summary in asked if c.after(summary, chain[-1]) is None), None)
        else:
            summaries = following
            is_over = rules.is_final(following)
            broken = rules.unmet(summaries) if is_over else None
        if broken:
            outcome = _OUTCOMES.get(type(broken), Outcome.HOUSE_RULE)
            letters = broken.at_fault(chain) if isinstance(broken, OnPuzzle) else str(broken)
            return Verdict(outcome, len(chain) - 1, missing, typed, letters)
        missing = unused(missing, [walk(typed)])
        if is_over:
            break
    is_answer = chain and not rules.unmet(summaries)
    return Verdict(Outcome.CORRECT if is_answer else Outcome.INCOMPLETE, len(chain), missing)


def faults(puzzle: Puzzle, chain: Sequence[str]) -> list[Outcome]:
    """Return every rule of the course that the last word of the chain breaks."""
    words = list(normalize_all(chain[-2:]))
    return [
        _OUTCOMES[type(rule)]
        for rule in rules_of(puzzle).constraints
        if type(rule) in _OUTCOMES
        and not rule.accepts(words[-1:] if isinstance(rule, OnEach) else words)
    ]


def with_supplied_words(puzzle: Puzzle, played: Iterable[str]) -> Puzzle:
    """Return the puzzle with any played words added that are legal but for the built-in list.

    The game has words that this list lacks. Only `check` insists on the list.
    """
    if background(puzzle.words).origin != "built-in":
        return puzzle
    unknown = [
        w for w in normalize_all(played) if check(puzzle, [w]).outcome is Outcome.UNKNOWN_WORD
    ]
    return replace(puzzle, words=accepting(puzzle.words, unknown)) if unknown else puzzle


def require_legal(rules: AnswerStatement, words: Sequence[str]) -> Verdict:
    """Return the verdict on an answer or the beginning of one. Otherwise raise Impossible."""
    verdict = judge(rules, words)
    if verdict.reason:
        raise Impossible(f"{verdict.outcome.value}: {verdict.reason}")
    if verdict.accepted < len(words):
        raise Impossible(f"every letter is used before {quoted(words[verdict.accepted])}")
    return verdict
