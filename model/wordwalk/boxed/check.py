"""Checking a chain of words against the rules. Each word must be a walk on the board's graph."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from wordwalk.boxed import constraints
from wordwalk.boxed.board import Puzzle, walker
from wordwalk.boxed.chains import unused
from wordwalk.boxed.constraints import CrossesSides, Follows, Listed, OnBoard, OnPuzzle
from wordwalk.errors import Impossible, quoted
from wordwalk.solving.statement import OnEach, OnPairs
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


# The course's specification has a line for these rules only.
_OUTCOMES = {
    OnBoard: Outcome.OFF_BOARD,
    Follows: Outcome.BROKEN_CHAIN,
    CrossesSides: Outcome.SAME_SIDE,
    Listed: Outcome.UNKNOWN_WORD,
}


@dataclass(frozen=True)
class Verdict:
    """The outcome, the number of words accepted, and the letters that they leave unused.

    After an illegal word, `word` is that word and `letters` are the ones at fault: those not on
    the board, the needed and the actual first letter, or the two that share a side. A rule that has
    no outcome of its own leaves the answer incomplete, and `letters` is then its sentence.
    """

    outcome: Outcome
    accepted: int
    unused: str
    word: str | None = None
    letters: str = ""

    @property
    def reason(self) -> str | None:
        """Why the word is illegal, if one is."""
        if self.word is None:
            return None
        match self.outcome, self.letters:
            case Outcome.OFF_BOARD, strangers:
                cause = f"has {', '.join(map(repr, strangers[:10]))}, which the board lacks"
            case Outcome.BROKEN_CHAIN, letters:
                cause = f"starts with {letters[1]!r}, but must start with {letters[0]!r}"
            case Outcome.SAME_SIDE, letters:
                cause = f"steps from {letters[0]!r} to {letters[1]!r}, which are on one side"
            case Outcome.UNKNOWN_WORD, _:
                cause = "is not in the word list"
            case _, rule:
                cause = f"breaks the rule that {rule}"
        return f"word {self.accepted + 1}, {quoted(self.word)}, {cause}"


def check(puzzle: Puzzle, words: Iterable[str]) -> Verdict:
    """Judge words as they arrive, and take no more once one is illegal or all letters are used.

    >>> from wordwalk import read_puzzle
    >>> check(read_puzzle("rok-edn-lci-wfa"), ["flan", "wreck"]).reason
    "word 2, 'wreck', starts with 'w', but must start with 'n'"
    """
    rules, walk = [rule(puzzle) for rule in constraints.RULES], walker(puzzle)
    missing, chain = puzzle.board.letters, []
    for word in normalize_all(words):
        chain.append(word)
        still_missing = unused(missing, [walk(word)])
        if rule := next(_broken(rules, chain, is_whole=not still_missing), None):
            outcome = _OUTCOMES.get(type(rule), Outcome.INCOMPLETE)
            letters = str(rule) if outcome is Outcome.INCOMPLETE else rule.letters_at_fault(chain)
            return Verdict(outcome, len(chain) - 1, missing, word, letters)
        if not (missing := still_missing):
            return Verdict(Outcome.CORRECT, len(chain), missing)
    return Verdict(Outcome.INCOMPLETE, len(chain), missing)


def faults(puzzle: Puzzle, chain: Sequence[str]) -> list[Outcome]:
    """Every rule of the course that the last of these words breaks."""
    broken = _broken(
        [rule(puzzle) for rule in _OUTCOMES], list(normalize_all(chain[-2:])), is_whole=False
    )
    return [_OUTCOMES[type(rule)] for rule in broken]


def _broken(rules: list[OnPuzzle], chain: Sequence[str], is_whole: bool) -> Iterator[OnPuzzle]:
    """The rules that the last word breaks. Those on a whole answer wait until it is whole."""
    for rule in rules:
        reach = 1 if isinstance(rule, OnEach) else 2 if isinstance(rule, OnPairs) else len(chain)
        if (is_whole or rule.is_local) and not rule.accepts(chain[-reach:]):
            yield rule


def with_supplied_words(puzzle: Puzzle, played: Iterable[str]) -> Puzzle:
    """With the built-in list, a word that the player supplies is accepted if it is a legal walk.

    The game has words that this list lacks. Only `check` insists on the list.
    """
    if background(puzzle.words).origin != "built-in":
        return puzzle
    unknown = [
        w for w in normalize_all(played) if check(puzzle, [w]).outcome is Outcome.UNKNOWN_WORD
    ]
    return replace(puzzle, words=accepting(puzzle.words, unknown)) if unknown else puzzle


def require_legal(puzzle: Puzzle, words: Sequence[str]) -> Verdict:
    """The verdict on an answer or the beginning of one; anything else raises Impossible."""
    verdict = check(puzzle, words)
    if verdict.reason:
        raise Impossible(f"{verdict.outcome.value}: {verdict.reason}")
    if verdict.accepted < len(words):
        raise Impossible(f"every letter is used before {quoted(words[verdict.accepted])}")
    return verdict
