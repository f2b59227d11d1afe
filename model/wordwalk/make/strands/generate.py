"""New Strands boards, from a spangram and the other words of a theme."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, permutations, repeat
from random import Random

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, OutOfTime, Tell, counted, quoted
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import as_rule
from wordwalk.limits import MAX_COVERED_CELLS
from wordwalk.made.language import language_of
from wordwalk.make.results import Strands
from wordwalk.make.seeds import batch, seed_or_any
from wordwalk.make.strands.weaver import Letters, Weaver
from wordwalk.make.word_search.accidents import BentAccidents
from wordwalk.make.word_search.audit import seen_in, strays
from wordwalk.make.word_search.filler import blocked_words
from wordwalk.strands.constraints import DAILY_SIZE, SHORTEST, plain_word, state_new_board
from wordwalk.strands.problem import cover_problem
from wordwalk.words.spelling import bare_letters, capitals, printed_text, several

NARROWEST = 3
CAREFUL_TRIES = 120  # After these, a board may spell a rude word between its own.


def generate_strands(
    words: Iterable[str],
    spangram: str,
    *,
    size: tuple[int, int] = DAILY_SIZE,
    language: str = "en",
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Strands:
    """A board of so many rows and columns, which the words and the spangram just fill.

    No paths cross, and each word has one place. Words that cannot fill it raise Impossible.

    >>> generate_strands(["pear", "lemon"], "fruit bowl", size=(6, 3), seed=1).words
    ('fruit bowl', 'pear', 'lemon')
    """
    entries = dict.fromkeys(several(words), "")
    return StrandsMaker(entries, spangram, size, language, timeout).make(seed)


class StrandsMaker:
    """Boards of these words, each with its clue. It refuses at once what cannot be made."""

    def __init__(
        self,
        entries: Mapping[str, str],
        spangram: str,
        size: tuple[int, int],
        language: str,
        timeout: float | None,
    ) -> None:
        self._size, self._language, self._timeout = size, language_of(language).code, timeout
        self._typed: dict[Letters, str] = {}  # The spangram first.
        self._clues = {bare_letters(text): " ".join(clue.split()) for text, clue in entries.items()}
        for text in [spangram, *filter(str.strip, entries)]:
            if len(letters := bare_letters(printed_text(text, "a word"))) < SHORTEST:
                raise InputError(
                    f"{quoted(text)} is too short: a word has {SHORTEST} letters or more"
                )
            self._typed.setdefault(letters, " ".join(text.split()))
        self._require_room()

    def make(self, seed: int | None) -> Strands:
        seed, clock = seed_or_any(seed), Clock(self._timeout)
        try:
            grid, paths = next(self._boards(Random(seed), clock))
        except OutOfTime as error:
            advice = "allow more time, or change words that share many letters"
            raise OutOfTime(f"{error}; {advice}") from None
        words = list(self._typed)
        clues = tuple(self._clues.get(word, "") for word in words)
        typed, places = tuple(self._typed.values()), tuple(paths[word] for word in words)
        rule, clues = as_rule("boggle"), clues if any(clues) else ()
        return Strands(grid, typed, places, rule, seed, clues, language=self._language)

    def batch(self, number: int, seed: int | None, on_note: Tell) -> list[Strands]:
        boards = batch(self.make, number, seed, lambda made: made.grid)
        for made in boards:
            seen = seen_in(made.grid, blocked_words(), made.rule, clock := Clock())
            own = dict(enumerate(made.paths))
            for path in islice(strays(made.grid, [], seen, own, [], made.rule, clock), 1):
                cells = " ".join(map(str, path))
                on_note(f"with the seed {made.seed}, {cells} spell a rude word; another may not")
        return boards

    def _boards(self, random: Random, clock: Clock) -> Iterator[tuple[Grid, dict[Letters, Path]]]:
        clock.stage = "weaving the words"
        spangram, *others = words = list(self._typed)
        careful, careless = (
            Weaver(self._size, BentAccidents(unwanted, clock).objects_to, random, clock)
            for unwanted in ([*words, *blocked_words()], words)
        )
        for weaver in chain(repeat(careful, CAREFUL_TRIES), repeat(careless)):
            if (paths := weaver.paths(spangram, others)) and (
                grid := self._confirmed(paths, clock)
            ):
                yield grid, paths

    def _confirmed(self, paths: dict[Letters, Path], clock: Clock) -> Grid | None:
        """The board, if it keeps every rule and the solver finds its answer."""
        height, width = self._size
        tiles = {
            cell: t for word, path in paths.items() for cell, t in zip(path, word, strict=True)
        }
        alphabet = set(tiles.values())
        grid = Grid(
            [capitals(tiles[Cell(r + 1, c + 1)], alphabet) for c in range(width)]
            for r in range(height)
        )
        answer = [(plain_word(grid, "".join(word)), paths[word]) for word in self._typed]
        statement = state_new_board(grid, answer[0][0], len(answer), clock)
        if not statement.accepts_in_any_order(answer):
            return None
        solved = cover_problem(grid, dict(answer), len(answer)).getSolution() or {}
        if {(w, frozenset(p)) for w, p in solved.values()} != {
            (w, frozenset(p)) for w, p in answer
        }:
            raise AssertionError("the solver does not find the answer that was laid")
        return grid

    def _require_room(self) -> None:
        (height, width), typed = self._size, self._typed
        if min(height, width) < NARROWEST or height * width > MAX_COVERED_CELLS:
            limits = f"{NARROWEST} rows and columns or more, and up to {MAX_COVERED_CELLS} cells"
            raise InputError(f"a Strands board has {limits}")
        for inner, outer in permutations(typed, 2):
            if "".join(inner) in f"{''.join(outer)} {''.join(outer[::-1])}":
                where = f"{quoted(typed[inner])} lies within {quoted(typed[outer])}"
                raise Impossible(f"{where}, so it would have two places")
        spangram, letters = next(iter(typed)), sum(map(len, typed))
        if letters != height * width:
            cause = f"with the spangram there are {letters} letters"
            need = f"a board of {height} x {width} needs {height * width}"
            remedy = _change(height * width - letters) + _other_size(letters, len(spangram))
            raise Impossible(f"{cause}, and {need}; {remedy}")
        if len(spangram) < min(height, width):
            need = f"{min(height, width)} letters or more, to reach from side to side"
            raise Impossible(f"the spangram {quoted(typed[spangram])} needs {need}")


def _change(letters: int) -> str:
    return f"{'add' if letters > 0 else 'take out'} {counted(abs(letters), 'letter')}"


def _other_size(letters: int, spangram: int) -> str:
    """The nearest that is upright, and about as square as the usual one."""
    sizes = [
        (height, width)
        for width in range(NARROWEST, spangram + 1)
        for height in range(width, min(2 * width, MAX_COVERED_CELLS // width) + 1)
    ]
    height, width = min(sizes, key=lambda s: (abs(s[0] * s[1] - letters), s[0] - s[1]))
    if not (missing := height * width - letters):
        return f", or choose the size {height}x{width}"
    return (
        ""
        if (height, width) == DAILY_SIZE
        else f", or {_change(missing)} for the size {height}x{width}"
    )
