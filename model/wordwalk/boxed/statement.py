"""What is asked of a chain of words. Every question about a board begins with a statement."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

from more_itertools import map_reduce

from wordwalk.boxed.chains import Chain, link, next_letters
from wordwalk.boxed.constraints import (
    RULES,
    CrossesSides,
    Follows,
    Include,
    Length,
    Listed,
    OnBoard,
    Start,
)
from wordwalk.boxed.puzzle import Puzzle, walker
from wordwalk.solving.constraint import OnEach, OnStretches
from wordwalk.solving.statement import Shortcut, Statement
from wordwalk.words.constraints import MinLength
from wordwalk.words.spelling import BEYOND_ASCII
from wordwalk.words.wordlist import matching

# One regular expression does the work of these tests.
BY_PATTERN = Shortcut(assumes=[OnBoard], knows=[CrossesSides])


@dataclass(frozen=True)
class AnswerStatement(Statement):
    puzzle: Puzzle

    @property
    def length(self) -> int | None:
        """The number of words asked for, or None for the fewest that will do."""
        return next((length.words for length in self.of_kind(Length)), None)

    @property
    def start(self) -> Chain:
        """The words that the answer must begin with."""
        return tuple(
            start.word for n, start in enumerate(self.of_kind(Start)) if start.position == n
        )

    @property
    def included(self) -> Chain:
        return tuple(include.word for include in self.of_kind(Include))

    @cached_property
    def next_letters(self) -> dict[str, str]:
        """For each letter of the board, the letters that may come next in a word."""
        board = self.puzzle.board
        if self.has(CrossesSides):
            return next_letters(board.sides)
        return dict.fromkeys(board.letters, board.letters)

    @property
    def steps(self) -> list[tuple[str, str]]:
        """Each two letters that may stand in a row, in the board's order."""
        pairs = combinations_with_replacement(self.puzzle.board.letters, 2)
        return [(one, other) for one, other in pairs if other in self.next_letters[one]]

    def link(self, word: str) -> str:
        """Return the letter with which the next word must begin, or "" if any will do."""
        return link(walker(self.puzzle)(word)) if self.has(Follows) else ""

    @cached_property
    def words(self) -> list[str]:
        """The list's words that pass every test of a single word, in alphabetical order."""
        if BY_PATTERN.applies_to(self):
            words = self._walks()
            tests = BY_PATTERN.unknown_in(self)
        else:
            words = list(self.puzzle.words)
            tests = list(self.constraints)
        for test in tests:
            if isinstance(test, OnEach | OnStretches) and type(test) is not Listed:
                words = list(filter(test.holds, words))
        return words

    def words_after(self, word: str) -> list[str]:
        """Return the allowed words that may follow this word."""
        return self._beginning_with.get(letter, []) if (letter := self.link(word)) else self.words

    @cached_property
    def _beginning_with(self) -> dict[str, list[str]]:
        walk = walker(self.puzzle)
        return map_reduce(self.words, lambda word: walk(word)[0])

    def _walks(self) -> list[str]:
        """Return the list's words that are walks on the board, found by one regular expression."""
        listed = self.puzzle.words
        letters = self.puzzle.board.letters
        walk = walker(self.puzzle)
        alike: dict[str, str] = defaultdict(str)
        for letter, onward in self.next_letters.items():
            alike[onward] += letter
        steps = "|".join(f"[{group}](?![^\n{onward}])" for onward, group in alike.items())
        if walk is str:  # The look-ahead drops most words several times faster than the steps.
            return matching(listed, f"(?=[{letters}]++$)(?:{steps})++")
        is_walk = re.compile(f"(?:{steps})++").fullmatch
        return [w for w in matching(listed, f"[{letters}{BEYOND_ASCII}]++") if is_walk(walk(w))]


def rules_of(puzzle: Puzzle) -> AnswerStatement:
    return AnswerStatement((*(rule(puzzle) for rule in RULES), *puzzle.also), puzzle)


def playable_words(puzzle: Puzzle, *, min_length: int = 1) -> list[str]:
    """Return the words of the list that the puzzle's rules allow, in alphabetical order.

    >>> from wordwalk import Board
    >>> playable_words(Puzzle(Board(["ab", "c", "t"]), ["cat", "cab", "dog"]))
    ['cat']
    """
    return list(filter(MinLength(min_length).holds, rules_of(puzzle).words))
