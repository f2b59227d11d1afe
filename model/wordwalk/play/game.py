"""A game of Letter Boxed in progress."""

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.check import Verdict, check
from wordwalk.boxed.request import ANY_ANSWER
from wordwalk.boxed.rules import Chain, link, unused
from wordwalk.boxed.solve import Solution, best_answer
from wordwalk.play.hint import LEVELS, Hint, hint
from wordwalk.words.spelling import normalize


class Game:
    """The words played so far, which are always legal, and how much has been hinted since."""

    def __init__(self, puzzle: Puzzle, timeout: float | None) -> None:
        self.puzzle, self._timeout = puzzle, timeout
        self.chain: Chain = ()
        self._hint_level = 0

    @property
    def unused(self) -> str:
        """The game is won when there are none."""
        return unused(self.puzzle.board.letters, self.chain)

    @property
    def next_letter(self) -> str | None:
        """The letter with which the next word must begin, once that is fixed."""
        return link(self.chain[-1]) if self.chain else None

    def play(self, word: str) -> Verdict:
        """Add a word if it is legal. If not, the verdict has a reason."""
        verdict = check(self.puzzle, [*self.chain, word])
        if verdict.accepted > len(self.chain):
            self.chain, self._hint_level = (*self.chain, normalize(word)), 0
        return verdict

    def undo(self) -> str | None:
        """Take back the last word, if there is one."""
        if not self.chain:
            return None
        self.chain, word, self._hint_level = self.chain[:-1], self.chain[-1], 0
        return word

    def hint(self) -> Hint:
        """Each hint for the same position goes a level further."""
        self._hint_level = min(self._hint_level + 1, LEVELS)
        return hint(self.puzzle, self.chain, level=self._hint_level, timeout=self._timeout)

    def best(self) -> Solution:
        """The board's best answer, whatever has been played."""
        return best_answer(self.puzzle, ANY_ANSWER, self._timeout)
