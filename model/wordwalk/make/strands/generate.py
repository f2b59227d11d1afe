"""New Strands boards, from a spangram and the other words of a theme."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Any

from wordwalk.clock import Clock
from wordwalk.errors import Impossible, InputError, OutOfTime, counted, quoted, some_of
from wordwalk.grid.grid import Grid, rows_of
from wordwalk.grid.moves import Size
from wordwalk.grid.rules import Rule
from wordwalk.limits import MAX_COVERED_CELLS
from wordwalk.make.results import Strands
from wordwalk.make.seeds import batch, seed_or_any
from wordwalk.make.strands.weaver import Paths, Weaver
from wordwalk.make.word_search.accidents import Accidents
from wordwalk.make.word_search.filler import avoided_words, spelled_out
from wordwalk.make.word_search.options import FillingOptions
from wordwalk.options import option, takes
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.house_rules import as_rules, naming
from wordwalk.solving.statement import Statement
from wordwalk.strands.constraints import DAILY_SIZE, SHORTEST, plain_word, state_new_board
from wordwalk.words.spelling import (
    Letters,
    bare_letters,
    capitals,
    hidden_part,
    printed_text,
    several,
    squeezed,
)

NARROWEST = 3


@dataclass(frozen=True, kw_only=True)
class StrandsOptions(FillingOptions):
    size: Size = option(DAILY_SIZE, "Rows and columns. Default 8x6.", "N|RxC")
    also: Iterable[Constraint] = ()


@takes(StrandsOptions)
def generate_strands(
    words: Iterable[str], spangram: str, *, seed: int | None = None, **options: Any
) -> Strands:
    """Return a new board, of `size` rows and columns, which the words and the spangram fill.

    No paths cross, and each word has one place. Words that cannot fill it raise Impossible.

    >>> generate_strands(["pear", "lemon"], "fruit bowl", size=(6, 3), seed=1).words
    ('fruit bowl', 'pear', 'lemon')
    """
    rules = as_rules(options.pop("also", ()))
    asked = StrandsOptions(also=rules, **options)
    with naming(rules):
        return StrandsMaker(dict.fromkeys(several(words), ""), spangram, asked).make(seed)


class StrandsMaker:
    """Makes boards of some words. It refuses at once any words that cannot fill a board."""

    def __init__(self, entries: Mapping[str, str], spangram: str, options: StrandsOptions) -> None:
        self._options = options
        self._size = options.size
        self._rule = Rule(distinct=True, also=options.also)
        self._typed: dict[Letters, str] = {}  # The spangram first.
        self._clues = {
            bare_letters(hidden_part(text)): squeezed(clue) for text, clue in entries.items()
        }
        for text in [spangram, *filter(str.strip, entries)]:
            if len(letters := bare_letters(hidden_part(printed_text(text, "a word")))) < SHORTEST:
                raise InputError(
                    f"{quoted(text)} is too short: a word has {SHORTEST} letters or more"
                )
            self._typed.setdefault(letters, squeezed(text))
        self._require_room()

    def make(self, seed: int | None) -> Strands:
        seed = seed_or_any(seed)
        clock = Clock(self._options.timeout)
        clock.stage = "weaving the words"
        words = list(self._typed)
        avoided = avoided_words(self._options.language, tuple(self._options.avoid))
        accidents = Accidents([spelled_out(avoided), tuple(words)], False, clock)
        weaver = Weaver(self._size, accidents, Statement(self._rule.also), Random(seed), clock)
        try:
            while not ((paths := weaver.paths(words)) and (grid := self._confirmed(paths, clock))):
                pass
        except OutOfTime as error:
            worst = some_of(self._typed[word] for word, _ in weaver.blamed.most_common(3))
            cause = f"; {worst} kept spelling an unwanted word, or one of yours a second time"
            raise OutOfTime(
                f"{error}{cause if worst else ''}; allow more time, or change the words"
            ) from None
        clues = tuple(self._clues.get(word, "") for word in words)
        typed = tuple(self._typed.values())
        places = tuple(paths[word] for word in words)
        clues = clues if any(clues) else ()
        language = self._options.language
        return Strands(grid, typed, places, self._rule, seed, clues, language=language)

    def batch(self, number: int, seed: int | None) -> list[Strands]:
        return batch(self.make, number, seed, lambda made: made.grid)

    def _confirmed(self, paths: Paths, clock: Clock) -> Grid | None:
        """Return the board of these paths, if it keeps every rule, or else None."""
        tiles = {c: t for word, path in paths.items() for c, t in zip(path, word, strict=True)}
        alphabet = set(tiles.values())
        grid = Grid(rows_of({c: capitals(t, alphabet) for c, t in tiles.items()}, *self._size))
        answer = [(plain_word(grid, "".join(word)), paths[word]) for word in self._typed]
        statement = state_new_board(grid, answer[0][0], len(answer), self._rule, clock)
        return grid if statement.accepts_in_any_order(answer) else None

    def _require_room(self) -> None:
        height, width = self._size
        cells = height * width
        typed = self._typed
        if min(self._size) < NARROWEST or cells > MAX_COVERED_CELLS:
            raise InputError(
                f"a Strands board has {NARROWEST} rows and columns or more, "
                f"and up to {MAX_COVERED_CELLS} cells"
            )
        for inner, outer in permutations(typed, 2):
            if "".join(inner) in f"{''.join(outer)} {''.join(outer[::-1])}":
                raise Impossible(
                    f"{quoted(typed[inner])} lies within {quoted(typed[outer])}, "
                    "so it would have two places"
                )
        spangram = next(iter(typed))
        letters = sum(map(len, typed))
        if letters != cells:
            remedy = _change(cells - letters) + _other_size(letters, len(spangram))
            raise Impossible(
                f"with the spangram there are {letters} letters, "
                f"and a board of {height} x {width} needs {cells}; {remedy}"
            )
        if len(spangram) < (across := min(self._size)):
            raise Impossible(
                f"the spangram {quoted(typed[spangram])} needs {across} letters or "
                "more, to reach from side to side"
            )


def _change(letters: int) -> str:
    return f"{'add' if letters > 0 else 'take out'} {counted(abs(letters), 'letter')}"


def _other_size(letters: int, spangram: int) -> str:
    """Return advice on the upright, nearly square size that suits this many letters best."""
    sizes = [
        (height, width)
        for width in range(NARROWEST, spangram + 1)
        for height in range(width, min(2 * width, MAX_COVERED_CELLS // width) + 1)
    ]
    height, width = min(sizes, key=lambda s: (abs(s[0] * s[1] - letters), s[0] - s[1]))
    if not (missing := height * width - letters):
        return f", or choose the size {height}x{width}"
    if (height, width) == DAILY_SIZE:
        return ""
    return f", or {_change(missing)} for the size {height}x{width}"
