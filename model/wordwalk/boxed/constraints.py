"""The rules of Letter Boxed, and what a request can add to them. A solution is a chain of words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

from wordwalk.boxed.chains import link, unused
from wordwalk.boxed.puzzle import Puzzle, spellings_listed, walker
from wordwalk.clock import off_the_clock
from wordwalk.errors import counted, quoted
from wordwalk.solving.constraint import (
    Constraint,
    Lookup,
    OnEach,
    OnPairs,
    OnStretches,
    Scopes,
    Summarised,
)
from wordwalk.words.accents import Respell


@dataclass(frozen=True)
class OnPuzzle(Constraint):
    """A constraint that needs the board or the word list."""

    puzzle: Puzzle

    @cached_property
    def walk(self) -> Respell:
        return walker(self.puzzle)

    def at_fault(self, chain: Sequence[str]) -> str:
        """Return the letters by which the chain's last word breaks the rule, or the rule's name."""
        return str(self)


class OnBoard(OnPuzzle, OnEach):
    def holds(self, word: str) -> bool:
        return not self.at_fault([word])

    def at_fault(self, chain: Sequence[str]) -> str:
        graph = self.puzzle.board.graph
        return "".join(c for c in dict.fromkeys(self.walk(chain[-1])) if c not in graph)

    def __str__(self) -> str:
        return f"each word has only letters of the board {self.puzzle.board}"


class Follows(OnPuzzle, Summarised, OnPairs):
    """Each word begins with the link of the one before. The summary is that letter."""

    def after(self, letter: str, word: str) -> str | None:
        walk = self.walk(word)
        return None if letter and walk[0] != letter else link(walk)

    def formula(self, of: Lookup, size: int) -> Iterator[Any]:
        for n in range(1, size):
            yield of(n - 1, lambda w: link(self.walk(w))) == of(n, lambda w: self.walk(w)[0])

    def at_fault(self, chain: Sequence[str]) -> str:
        return link(self.walk(chain[-2])) + self.walk(chain[-1])[0]

    def __str__(self) -> str:
        return "each word begins with the last letter of the one before"


class CrossesSides(OnPuzzle, OnEach):
    """Each word is a walk on the board's graph. `OnBoard` deals with letters off the board."""

    def holds(self, word: str) -> bool:
        with off_the_clock():
            import networkx as nx

        is_walk = nx.is_path(self.puzzle.board.graph, list(self.walk(word)))
        return is_walk or not self.at_fault([word])

    def at_fault(self, chain: Sequence[str]) -> str:
        graph = self.puzzle.board.graph
        steps = ((a, b) for a, b in pairwise(self.walk(chain[-1])) if a in graph and b in graph)
        return next((a + b for a, b in steps if not graph.has_edge(a, b)), "")

    def __str__(self) -> str:
        return "letters in a row lie on different sides"


class Listed(OnPuzzle, OnEach):
    def holds(self, word: str) -> bool:
        return bool(spellings_listed(self.puzzle, word))

    def at_fault(self, chain: Sequence[str]) -> str:
        return ""

    def __str__(self) -> str:
        return "each word is in the word list"


class Finishes(OnPuzzle, Summarised):
    """The last word, and no earlier one, uses up the letters. The summary is those unused."""

    def blank(self) -> str:
        return self.puzzle.board.letters

    def after(self, letters: str, word: str) -> str | None:
        return None if self.is_final(letters) else unused(letters, [self.walk(word)])

    def is_met(self, letters: str) -> bool:
        return not letters

    is_final = is_met

    def formula(self, of: Lookup, size: int) -> Iterator[Any]:
        new_at_the_end = []
        for letter in self.blank():
            uses = [of(n, partial(self._uses, letter)) for n in range(size)]
            yield sum(uses) > 0
            new_at_the_end.append(sum(uses) == uses[-1])
        yield sum(new_at_the_end) > 0

    def _uses(self, letter: str, word: str) -> bool:
        return letter in self.walk(word)

    def __str__(self) -> str:
        return "every letter is used, at the last word and no sooner"


# In the order in which the checker tries them. House rules come after these.
RULES: list[type[OnPuzzle]] = [OnBoard, Follows, CrossesSides, Listed, Finishes]


@dataclass(frozen=True)
class Length(Summarised):
    words: int
    option = "--words {words}"

    def blank(self) -> int:
        return 0

    def after(self, seen: int, word: str) -> int:
        return seen + 1

    def is_met(self, seen: int) -> bool:
        return seen == self.words

    def __str__(self) -> str:
        return f"the answer has {counted(self.words, 'word')}"


@dataclass(frozen=True)
class Start(Constraint):
    position: int
    word: str
    option = "--start {word}"

    def scopes(self, size: int) -> Scopes:
        return [[self.position] if self.position < size else []]

    def holds(self, *word: str) -> bool:
        return word == (self.word,)

    def blank(self) -> int:
        return 0

    def after(self, seen: int, word: str) -> int | None:
        is_broken = seen == self.position and not self.holds(word)
        return None if is_broken else min(seen, self.position) + 1

    def is_met(self, seen: int) -> bool:
        return seen > self.position

    def __str__(self) -> str:
        return f"word {self.position + 1} is {quoted(self.word)}"


@dataclass(frozen=True)
class Include(Summarised):
    word: str
    option = "--include {word}"

    def after(self, is_used: bool, word: str) -> bool:
        return is_used or word == self.word

    def is_met(self, is_used: bool) -> bool:
        return bool(is_used)

    def __str__(self) -> str:
        return f"{quoted(self.word)} is used"


@dataclass(frozen=True)
class Perfect(OnPuzzle, Summarised, OnStretches):
    """No letter is touched twice. The summary is the letters that have been touched."""

    is_linked: bool
    """Each word begins where the one before ends, which counts as one touch."""
    option = "--perfect"

    def after(self, touched: frozenset[str], word: str) -> frozenset[str] | None:
        letters = self.walk(word)[1:] if touched and self.is_linked else self.walk(word)
        now = frozenset([*touched, *letters])
        return now if len(now) == len(touched) + len(letters) else None

    def __str__(self) -> str:
        return "no letter is touched twice"


@dataclass(frozen=True)
class MaxLetters(Summarised, OnStretches):
    most: int
    option = "--max-letters {most}"

    def blank(self) -> int:
        return self.most

    def after(self, room: int, word: str) -> int | None:
        return room - len(word) if len(word) <= room else None

    def __str__(self) -> str:
        return f"the words have at most {counted(self.most, 'letter')} in all"
