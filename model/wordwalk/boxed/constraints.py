"""The rules of Letter Boxed, and what a request can add to them. A solution is a chain of words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from wordwalk.boxed.board import Puzzle, spellings_listed, walker
from wordwalk.boxed.chains import link, unused
from wordwalk.clock import off_the_clock
from wordwalk.errors import counted, quoted
from wordwalk.solving.statement import Constraint, OnEach, OnPairs, OnStretches
from wordwalk.words.accents import Respell


@dataclass(frozen=True)
class OnPuzzle(Constraint):
    """A constraint that needs the board or the word list."""

    puzzle: Puzzle

    @cached_property
    def walk(self) -> Respell:
        return walker(self.puzzle)

    def letters_at_fault(self, chain: Sequence[str]) -> str:
        """For the checker, when the last word of this chain breaks the rule."""
        return ""


class OnBoard(OnPuzzle, OnEach):
    def holds(self, word: str) -> bool:
        return not self.letters_at_fault([word])

    def letters_at_fault(self, chain: Sequence[str]) -> str:
        graph = self.puzzle.board.graph
        return "".join(c for c in dict.fromkeys(self.walk(chain[-1])) if c not in graph)

    def __str__(self) -> str:
        return f"each word has only letters of the board {self.puzzle.board}"


class Follows(OnPuzzle, OnPairs):
    def holds(self, before: str, after: str) -> bool:
        return self.walk(after)[0] == link(self.walk(before))

    def letters_at_fault(self, chain: Sequence[str]) -> str:
        return link(self.walk(chain[-2])) + self.walk(chain[-1])[0]

    def __str__(self) -> str:
        return "each word begins with the last letter of the one before"


class CrossesSides(OnPuzzle, OnEach):
    """A word is a walk on the board's graph. A letter that is off the board is OnBoard's affair."""

    def holds(self, word: str) -> bool:
        with off_the_clock():
            import networkx as nx

        is_walk = nx.is_path(self.puzzle.board.graph, list(self.walk(word)))
        return is_walk or not self.letters_at_fault([word])

    def letters_at_fault(self, chain: Sequence[str]) -> str:
        graph = self.puzzle.board.graph
        steps = ((a, b) for a, b in pairwise(self.walk(chain[-1])) if a in graph and b in graph)
        return next((a + b for a, b in steps if not graph.has_edge(a, b)), "")

    def __str__(self) -> str:
        return "letters in a row lie on different sides"


class Listed(OnPuzzle, OnEach):
    def holds(self, word: str) -> bool:
        return bool(spellings_listed(self.puzzle, word))

    def __str__(self) -> str:
        return "each word is in the word list"


class Finishes(OnPuzzle):
    def holds(self, *chain: str) -> bool:
        letters, walks = self.puzzle.board.letters, list(map(self.walk, chain))
        return not unused(letters, walks) and bool(unused(letters, walks[:-1]))

    def __str__(self) -> str:
        return "every letter is used, at the last word and no sooner"


# In the order in which the checker tries them. A rule that is added here binds every question.
RULES: list[type[OnPuzzle]] = [OnBoard, Follows, CrossesSides, Listed, Finishes]


@dataclass(frozen=True)
class Length(Constraint):
    words: int

    def holds(self, *chain: str) -> bool:
        return len(chain) == self.words

    def __str__(self) -> str:
        return f"the answer has {counted(self.words, 'word')}"

    @property
    def option(self) -> str:
        return f"--words {self.words}"


@dataclass(frozen=True)
class Start(Constraint):
    position: int
    word: str

    def scopes(self, size: int) -> Iterable[Sequence[int]]:
        return [[self.position] if self.position < size else []]

    def holds(self, *word: str) -> bool:
        return word == (self.word,)

    def __str__(self) -> str:
        return f"word {self.position + 1} is {quoted(self.word)}"

    @property
    def option(self) -> str:
        return f"--start {self.word}"


@dataclass(frozen=True)
class Include(Constraint):
    word: str

    def holds(self, *chain: str) -> bool:
        return self.word in chain

    def __str__(self) -> str:
        return f"{quoted(self.word)} is used"

    @property
    def option(self) -> str:
        return f"--include {self.word}"


class Perfect(OnPuzzle, OnStretches):
    """The link between two words is touched only once."""

    def holds(self, first: str, *others: str) -> bool:
        touched = self.walk(first) + "".join(self.walk(word)[1:] for word in others)
        return len(set(touched)) == len(touched)

    def __str__(self) -> str:
        return "no letter is touched twice"

    @property
    def option(self) -> str:
        return "--perfect"


@dataclass(frozen=True)
class MaxLetters(OnStretches):
    most: int

    def holds(self, *chain: str) -> bool:
        return sum(map(len, chain)) <= self.most

    def __str__(self) -> str:
        return f"the words have at most {counted(self.most, 'letter')} in all"

    @property
    def option(self) -> str:
        return f"--max-letters {self.most}"
