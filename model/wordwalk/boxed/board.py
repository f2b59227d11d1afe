"""A board, and a puzzle: a board with the words allowed on it."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from wordwalk.boxed.chains import Chain, next_letters
from wordwalk.errors import InputError, quoted
from wordwalk.limits import MAX_BOARD_LETTERS
from wordwalk.notebook import Pictured
from wordwalk.words.accents import Respell, without_accents
from wordwalk.words.spelling import (
    BEYOND_ASCII,
    capitals,
    is_letter,
    is_turkish,
    lower_turkish_i,
    normalize,
    normalize_all,
    one_sigma,
)
from wordwalk.words.wordlist import WordList, as_word_list, matching

if TYPE_CHECKING:
    import networkx as nx

MIN_SIDES = 3
BUILT_IN: Iterable[str] = iter(())  # Stands for the built-in list, which loads only if it is used.


class InvalidBoard(InputError):
    """The sides do not make a board; `side` is the index of the one at fault, if one is."""

    def __init__(self, cause: str, side: int | None = None) -> None:
        super().__init__(cause)
        self.side = side


@dataclass(frozen=True, init=False)
class Board(Pictured):
    """Three or more sides of letters, no letter twice. Four are top, right, bottom, left."""

    sides: tuple[str, ...]

    def __init__(self, sides: Iterable[str]) -> None:
        given = [unicodedata.normalize("NFC", side) for side in sides]
        turkish = is_turkish("".join(given))
        seen: set[str] = set()
        accepted = []
        for index, side in enumerate(given):
            if not side:
                raise InvalidBoard("a side has no letters", index)
            if stranger := next((letter for letter in side if not is_letter(letter)), None):
                raise InvalidBoard(f"{quoted(stranger)} is not a letter", index)
            accepted.append(one_sigma(normalize(lower_turkish_i(side) if turkish else side)))
            for letter in accepted[-1]:
                if letter in seen:
                    raise InvalidBoard(f"the letter {letter!r} appears twice", index)
                seen.add(letter)
            if len(seen) > MAX_BOARD_LETTERS:
                raise InvalidBoard(f"a board has at most {MAX_BOARD_LETTERS} letters", index)
        if len(accepted) < MIN_SIDES:
            raise InvalidBoard(f"a board needs at least {MIN_SIDES} sides, not {len(accepted)}")
        object.__setattr__(self, "sides", tuple(accepted))

    def __str__(self) -> str:
        return "-".join(self.sides)

    @property
    def letters(self) -> str:
        return "".join(self.sides)

    @cached_property
    def graph(self) -> nx.Graph[str]:
        """The letters, with an edge between each two that lie on different sides."""
        import networkx as nx  # Most of a command's start-up time, so it loads on first use.

        graph: nx.Graph[str] = nx.from_dict_of_lists({**next_letters(self.sides)})
        nx.freeze(graph)
        return graph


@dataclass(frozen=True, init=False)
class Puzzle(Pictured):
    """A board and its word list, with the par, date and answer of a published puzzle."""

    board: Board
    words: WordList = field(repr=False)
    par: int | None
    date: str | None
    editors_answer: Chain | None = field(repr=False)
    ignore_accents: bool = field(repr=False)
    """A word is played without its accents, unless the board has that accented letter."""

    def __init__(
        self,
        board: Board,
        words: Iterable[str] | None = BUILT_IN,
        par: int | None = None,
        date: str | None = None,
        editors_answer: Chain | None = None,
        *,
        ignore_accents: bool = False,
    ) -> None:
        listed = as_word_list(None if words is BUILT_IN else words)
        vars(self).update(board=board, words=listed, par=par, date=date)
        vars(self).update(editors_answer=editors_answer, ignore_accents=ignore_accents)


def walker(puzzle: Puzzle) -> Respell:
    """A function from a word to the letters that it visits. Usually they are the word itself."""
    letters = puzzle.board.letters
    if puzzle.ignore_accents:
        plain = without_accents(letters)
        return lambda word: one_sigma(plain(word))
    return one_sigma if "σ" in letters else str


def keyboard(puzzle: Puzzle) -> dict[str, str]:
    """Each character that stands for letters of the board, such as `É`, with those letters."""
    letters, walk = puzzle.board.letters, walker(puzzle)
    european = map(chr, [*range(0x41, 0x530), *range(0x1E00, 0x2000)])
    walks = {typed: walk(normalize(typed)) for typed in european if typed.isalpha()}
    walks |= {typed: letter for letter in letters for typed in (capitals(letter, letters), letter)}
    return {typed: seen for typed, seen in walks.items() if seen and set(seen) <= set(letters)}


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


def playable_words(puzzle: Puzzle, *, min_length: int = 1) -> list[str]:
    """The words of the list that are walks on the board, in alphabetical order.

    >>> playable_words(Puzzle(Board(["ab", "c", "t"]), ["cat", "cab", "dog"]))
    ['cat']
    """
    letters, walk = puzzle.board.letters, walker(puzzle)
    alike: dict[str, str] = defaultdict(str)
    for letter, onward in next_letters(puzzle.board.sides).items():
        alike[onward] += letter
    steps = "|".join(f"[{group}](?![^\n{onward}])" for onward, group in alike.items())
    if walk is str:  # The look-ahead drops most words several times faster than the steps would.
        words = matching(puzzle.words, f"(?=[{letters}]++$)(?:{steps})++")
    else:
        is_walk = re.compile(f"(?:{steps})++").fullmatch
        words = [
            w for w in matching(puzzle.words, f"[{letters}{BEYOND_ASCII}]++") if is_walk(walk(w))
        ]
    return [word for word in words if len(word) >= min_length] if min_length > 1 else words
