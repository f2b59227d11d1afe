"""New word searches."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from wordwalk.clock import Clock
from wordwalk.content.language import language_of
from wordwalk.errors import InputError, OutOfTime, Tell, counted, quoted, some_of
from wordwalk.grid.grid import Grid
from wordwalk.grid.rules import as_rule
from wordwalk.limits import MAX_HIDDEN_WORDS, MAX_MADE_SIDE
from wordwalk.make.results import WordSearch
from wordwalk.make.seeds import batch, seed_or_any
from wordwalk.make.word_search.filler import avoided_words
from wordwalk.make.word_search.free_places import CROWDED
from wordwalk.make.word_search.lay_and_fill import Hider
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.nesting import nests
from wordwalk.make.word_search.options import GridOptions
from wordwalk.make.word_search.sizes import require_room, roomy_grids, tight_grids
from wordwalk.options import takes
from wordwalk.solving.house_rules import naming, under
from wordwalk.words.spelling import (
    Letters,
    bare_letters,
    capitals,
    hidden_part,
    is_plain_text,
    is_turkish,
    lower_turkish_i,
    several,
    split_letters,
    squeezed,
)

ROUNDS_BEFORE_GROWING = 40
ROUNDS_WHEN_TIGHT = 4


@takes(GridOptions)
def generate_grid(
    words: Iterable[str],
    *,
    clues: Mapping[str, str] | None = None,
    seed: int | None = None,
    **options: Any,
) -> WordSearch:
    """Return a new word search, in which each word or phrase has exactly one place of its own.

    `level` chooses the filler, and the moves too unless `rule` is a `Rule`. The cells that no word
    uses begin with the `message`. Words that provably cannot fit raise Impossible. The `language`
    is that of its sheets, and of the rude words that the filler avoids, besides those in `avoid`.

    >>> generate_grid(["cat", "dog"], size=3, seed=1).words
    ('cat', 'dog')
    """
    asked = GridOptions(**options)
    entries = {word: (clues or {}).get(word, "") for word in several(words)}
    with naming(as_rule(asked.rule).also):
        if (maker := Maker(entries, asked)).too_short:  # There is nobody to tell.
            raise InputError(_too_short(maker.too_short[0]))
        return maker.make(seed)


class Maker:
    """Makes word searches of some words. It refuses at once any words that cannot fit."""

    def __init__(self, entries: Mapping[str, str], options: GridOptions) -> None:
        is_dotless = is_turkish("".join([*entries, options.message]))
        plain = language_of(options.language).plain

        def letters_of(text: str) -> Letters:
            text = lower_turkish_i(text) if is_dotless else text
            return bare_letters(plain(text) if options.ignore_accents else text)

        self._options = options
        self._message = letters_of(options.message)
        self._phrases: dict[Letters, str] = {}  # As they were first typed.
        self._clues: dict[Letters, str] = {}
        self.too_short: list[str] = []
        typed = [(squeezed(text), clue) for text, clue in entries.items() if text.strip()]
        for text, clue in typed:
            if not is_plain_text(text):
                raise InputError(
                    f"{quoted(text)} cannot be hidden: it has an unprintable character"
                )
            letters = letters_of(hidden_part(text))
            if len(split_letters("".join(letters))) < 2:
                self.too_short.append(text)
                continue
            self._phrases.setdefault(letters, text)
            self._clues[letters] = self._clues.get(letters) or squeezed(clue)
        if self.too_short and not self._phrases:
            raise InputError(_too_short(self.too_short[0]))
        different = len(self._phrases)
        self._number = min(options.pick or different, different)
        if not 1 <= self._number <= MAX_HIDDEN_WORDS:
            remedy = "; --pick N takes some of them" if self._number else ""
            raise InputError(
                f"give 1 to {MAX_HIDDEN_WORDS} words to hide, not {self._number}{remedy}"
            )
        self._repeats = len(typed) - different - len(self.too_short)
        self._rule = options.rule_for("".join(entries))
        self._blank = options.given_blank()
        if self._number == different:
            self._nests = nests(list(self._phrases), self._rule) if self._message else {}
            next(self._layouts(Clock(options.timeout)))

    def make(self, seed: int | None, side: int = MAX_MADE_SIDE) -> WordSearch:
        """Return a puzzle. Unless a size is given, it has at most `side` rows if it can."""
        options = self._options
        seed = seed_or_any(seed)
        clock = Clock(options.timeout)
        if self._number < len(every := list(self._phrases)):
            some = [every[n] for n in sorted(Random(seed).sample(range(len(every)), self._number))]
            picked = {self._phrases[word]: self._clues[word] for word in some}
            return Maker(picked, options).make(seed, side)
        random = Random(seed)
        clock.stage = "hiding words"
        rounds = ROUNDS_WHEN_TIGHT if self._message else ROUNDS_BEFORE_GROWING
        filled = None
        layouts = self._layouts(clock, side)
        avoided = avoided_words(options.language, tuple(options.avoid))
        while not filled:
            layout = next(layouts)
            hider = Hider(layout, self._rule, options.level == "hard", avoided, random, clock)
            try:
                filled = hider.hide(None if self._blank else rounds)
            except OutOfTime as error:
                raise OutOfTime(f"{error}; {self._advice(layout)}") from None
        rows, laid = filled
        places = dict(zip(layout.words, laid, strict=True))
        places |= {word: nest.within(places[nest.outer]) for word, nest in self._nests.items()}
        paths = tuple(places[word] for word in self._phrases)
        alphabet = {tile for row in rows for tile in row}
        grid = Grid([t if options.lower else capitals(t, alphabet) for t in row] for row in rows)
        clues = tuple(self._clues.values()) if any(self._clues.values()) else ()
        words = tuple(self._phrases.values())
        message = squeezed(options.message)
        return WordSearch(
            grid,
            words,
            paths,
            self._rule,
            seed,
            clues,
            message,
            options.language,
            options.ignore_accents,
        )

    def within(self, made: WordSearch, side: int) -> WordSearch:
        """Return a puzzle of this maker's, made again if it has more than `side` rows."""
        return self.make(made.seed, side) if made.grid.height > side else made

    def batch(self, number: int, seed: int | None, on_note: Tell) -> list[WordSearch]:
        """Return `number` different puzzles, with a note on any entries that were left out."""
        if self._repeats:
            left_out = counted(self._repeats, "repeated word")
            on_note(f"left out {left_out}; each word is hidden and listed once")
        if self.too_short:
            on_note(f"left out {some_of(self.too_short)}: a word to hide has two letters or more")
        if (self._options.pick or 0) > self._number:
            on_note(
                f"there are only {counted(self._number, 'word')} to pick from, so all are hidden"
            )
        return batch(self.make, number, seed, lambda made: made.grid)

    def _layouts(self, clock: Clock, side: int = MAX_MADE_SIDE) -> Iterator[Layout]:
        """Yield the layout in the grid that was asked for, or else those in ever larger grids."""
        message = self._message
        shape = self._options.shape
        inner = list(self._nests)
        words = [word for word in self._phrases if word not in self._nests]
        rule = replace(self._rule, distinct=True)  # Not even a straight word may wrap onto itself.
        if self._blank:
            layout = Layout(words, self._blank, rule, message, inner)
            require_room(layout, [self._phrases[word] for word in words], clock)
            yield layout
        elif message:
            for blank in tight_grids(words, message, rule, shape, clock):
                yield Layout(words, blank, rule, message, inner)
        else:
            yield from (
                Layout(words, b, rule) for b in roomy_grids(words, rule, shape, side, clock)
            )
        raise InputError(
            f"these words need more than the limit of {MAX_MADE_SIDE} rows and "
            f"columns{under(rule.also)}"
        )

    def _advice(self, layout: Layout) -> str:
        if self._blank and layout.density > CROWDED:
            return "the words may need a larger grid"
        if self._message and not self._blank:
            return "allow more time, or give a roomy size"
        if self._options.avoid:
            return "allow more time, or avoid fewer words"
        if len(shortest := min(self._phrases, key=len)) < 4:
            return (
                "allow more time, or leave some out: short words, "
                f"such as {quoted(self._phrases[shortest])}, keep turning up twice"
            )
        return "allow more time"


def _too_short(text: str) -> str:
    return f"{quoted(text)} cannot be hidden: a word has two letters or more"
