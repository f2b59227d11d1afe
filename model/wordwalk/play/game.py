"""A game of Letter Boxed in progress."""

from collections.abc import Iterable
from dataclasses import replace

from wordwalk.boxed.chains import Chain, unused
from wordwalk.boxed.check import Outcome, Verdict, check
from wordwalk.boxed.puzzle import Puzzle, spelled_as_listed, walker
from wordwalk.boxed.request import ANY_ANSWER
from wordwalk.boxed.solve import Solution, best_answer
from wordwalk.boxed.statement import rules_of
from wordwalk.clock import Clock
from wordwalk.play.hint import LEVELS, Hint, hint
from wordwalk.play.review import Review, review
from wordwalk.words.wordlist import accepting

PATIENCE = 4.0  # Seconds that a winner waits for the review.


class OngoingGame:
    """A game of Letter Boxed. The words of its `chain` are always legal."""

    def __init__(self, puzzle: Puzzle, timeout: float | None) -> None:
        self.puzzle = puzzle
        self._timeout = timeout
        self.chain: Chain = ()
        self.refused: str | None = None
        """The word just tried, if its only fault was that the list lacks it."""
        self._hint_level = 0

    @property
    def walks(self) -> list[str]:
        return list(map(walker(self.puzzle), self.chain))

    @property
    def unused(self) -> str:
        return unused(self.puzzle.board.letters, self.walks)

    @property
    def is_won(self) -> bool:
        return check(self.puzzle, self.chain).outcome is Outcome.CORRECT

    @property
    def next_letter(self) -> str | None:
        """The letter with which the next word must begin, once that is fixed."""
        return (rules_of(self.puzzle).link(self.chain[-1]) or None) if self.chain else None

    def play(self, word: str) -> Verdict:
        """Add a word if it is legal. Return the verdict, which otherwise has a reason."""
        verdict = check(self.puzzle, [*self.chain, word])
        if verdict.accepted > len(self.chain):
            self.chain = (*self.chain, *spelled_as_listed(self.puzzle, [word]))
            self._hint_level = 0
        self.refused = verdict.word if verdict.outcome is Outcome.UNKNOWN_WORD else None
        return verdict

    def accept(self, words: Iterable[str]) -> None:
        """Add words that the player vouches for to the word list."""
        self.puzzle = replace(self.puzzle, words=accepting(self.puzzle.words, words))

    def undo(self) -> str | None:
        """Take back the last word and return it, or return None if there is none."""
        if not self.chain:
            return None
        self.chain, word, self._hint_level = self.chain[:-1], self.chain[-1], 0
        return word

    def hint(self) -> Hint:
        """Return a hint. Each one for the same position goes a level further."""
        self._hint_level = min(self._hint_level + 1, LEVELS)
        return hint(self.puzzle, self.chain, level=self._hint_level, timeout=self._timeout)

    def best(self) -> Solution:
        """Return the board's best answer, whatever has been played."""
        return best_answer(self.puzzle, ANY_ANSWER, Clock(self._timeout))

    def review(self, reveal: bool = False) -> Review:
        timeout = min(self._timeout or PATIENCE, PATIENCE)
        return review(self.puzzle, self.chain, reveal=reveal, timeout=timeout)
