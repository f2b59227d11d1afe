"""A puzzle is a board with its word list and any house rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wordwalk.boxed.board import Board
from wordwalk.boxed.chains import Chain
from wordwalk.notebook import Pictured
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.house_rules import as_rules
from wordwalk.words.accents import Respell, without_accents
from wordwalk.words.spelling import BEYOND_ASCII, capitals, normalize, normalize_all, one_sigma
from wordwalk.words.wordlist import WordList, as_word_list, matching

BUILT_IN: Iterable[str] = iter(())  # Stands for the built-in list, which loads only if it is used.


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
    also: tuple[Constraint, ...] = field(repr=False)
    """House rules, from `on_each` and `on_pairs`. Their tests are given words."""

    def __init__(
        self,
        board: Board,
        words: Iterable[str] | None = BUILT_IN,
        par: int | None = None,
        date: str | None = None,
        editors_answer: Chain | None = None,
        *,
        ignore_accents: bool = False,
        also: Iterable[Constraint] = (),
    ) -> None:
        vars(self).update(
            board=board,
            words=as_word_list(None if words is BUILT_IN else words),
            par=par,
            date=date,
            also=as_rules(also),
            editors_answer=editors_answer,
            ignore_accents=ignore_accents,
        )


def walker(puzzle: Puzzle) -> Respell:
    """Return a function from a word to the letters that it visits, which are usually its own."""
    letters = puzzle.board.letters
    if puzzle.ignore_accents:
        plain = without_accents(letters)
        return lambda word: one_sigma(plain(word))
    return one_sigma if "σ" in letters else str


def keyboard(puzzle: Puzzle) -> dict[str, str]:
    """Return each character that stands for letters of the board, such as `É`, with those."""
    letters = puzzle.board.letters
    walk = walker(puzzle)
    european = map(chr, [*range(0x41, 0x530), *range(0x1E00, 0x2000)])
    walks = {typed: walk(normalize(typed)) for typed in european if typed.isalpha()}
    walks |= {typed: letter for letter in letters for typed in (capitals(letter, letters), letter)}
    return {typed: seen for typed, seen in walks.items() if seen and set(seen) <= set(letters)}


def spellings_listed(puzzle: Puzzle, word: str) -> list[str]:
    """Return the list's words that a typed word could be: itself, or any with its walk."""
    if word in puzzle.words:
        return [word]
    if (walk := walker(puzzle)) is str:
        return []
    alike = matching(puzzle.words, f"[{puzzle.board.letters}{BEYOND_ASCII}]++")
    walked = walk(word)
    return [other for other in alike if walk(other) == walked]


def spelled_as_listed(puzzle: Puzzle, words: Iterable[str]) -> Chain:
    """Return typed words as the word list spells them, accents included."""
    return tuple([*spellings_listed(puzzle, word), word][0] for word in normalize_all(words))
