"""Checking a chain of words: each must be a walk on the board's graph."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from wordwalk.boxed.board import Puzzle, playable_words, walker
from wordwalk.boxed.rules import Chain, follows, link, unused
from wordwalk.clock import off_the_clock
from wordwalk.errors import Impossible, quoted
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


@dataclass(frozen=True)
class Verdict:
    """The outcome, the number of words accepted, and the letters that they leave unused.

    After an illegal word, `word` is that word and `letters` are the ones at fault: those not on
    the board, the needed and the actual first letter, or the two that share a side.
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
            case _:
                cause = "is not in the word list"
        return f"word {self.accepted + 1}, {quoted(self.word)}, {cause}"


def check(puzzle: Puzzle, words: Iterable[str]) -> Verdict:
    """Judge words as they arrive, and take no more once one is illegal or all letters are used."""
    missing, accepted, previous = puzzle.board.letters, 0, ""
    for word in normalize_all(words):
        walk = walker(puzzle)(word)
        if fault := next(faults(puzzle, previous, word), None):
            outcome, letters = fault
            return Verdict(outcome, accepted, missing, word, letters)
        missing, accepted, previous = unused(missing, [walk]), accepted + 1, walk
        if not missing:
            return Verdict(Outcome.CORRECT, accepted, missing)
    return Verdict(Outcome.INCOMPLETE, accepted, missing)


def spellings_listed(puzzle: Puzzle, word: str) -> list[str]:
    """The words of the list that a typed word could be: itself, or any with the same walk."""
    if word in puzzle.words:
        return [word]
    if (walk := walker(puzzle)) is str:
        return []
    return [other for other in playable_words(puzzle) if walk(other) == walk(word)]


def spelled_as_listed(puzzle: Puzzle, words: Iterable[str]) -> Chain:
    if walker(puzzle) is str:
        return tuple(normalize_all(words))
    return tuple([*spellings_listed(puzzle, word), word][0] for word in normalize_all(words))


def believing(puzzle: Puzzle, played: Iterable[str]) -> Puzzle:
    """The game has words that the built-in list lacks, so with that list a legal walk is a word."""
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


def faults(puzzle: Puzzle, previous: str, word: str) -> Iterator[tuple[Outcome, str]]:
    """Each rule that a word breaks after the walk before it, and the letters that break it."""
    with off_the_clock():
        import networkx as nx

    graph, walk = puzzle.board.graph, walker(puzzle)(word)
    # This comes first also because is_path accepts a lone node that is not in the graph.
    if strangers := [letter for letter in dict.fromkeys(walk) if letter not in graph]:
        yield Outcome.OFF_BOARD, "".join(strangers)
    if previous and not follows(previous, walk):
        yield Outcome.BROKEN_CHAIN, link(previous) + walk[0]
    if not nx.is_path(graph, list(walk)):
        steps = ((a, b) for a, b in pairwise(walk) if a in graph and b in graph)
        if same_side := next((a + b for a, b in steps if not graph.has_edge(a, b)), None):
            yield Outcome.SAME_SIDE, same_side
    if not spellings_listed(puzzle, word):
        yield Outcome.UNKNOWN_WORD, ""
