"""New word searches."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import InputError, OutOfTime, counted, quoted, some_of
from wordwalk.grid.grid import Grid
from wordwalk.grid.rules import Rule, as_rule, rule_with
from wordwalk.limits import MAX_HIDDEN_WORDS, MAX_MADE_SIDE
from wordwalk.made.language import language_of
from wordwalk.make.results import WordSearch
from wordwalk.make.seeds import batch, seed_or_any
from wordwalk.make.word_search.filler import avoided_words
from wordwalk.make.word_search.free_places import CROWDED
from wordwalk.make.word_search.lay_and_fill import Hider
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.nesting import nests
from wordwalk.make.word_search.outline import blank_grid, blank_like
from wordwalk.make.word_search.sizes import require_room, roomy_grids, tight_grids
from wordwalk.solving.house_rules import naming, under
from wordwalk.words.spelling import (
    bare_letters,
    capitals,
    is_plain_text,
    is_right_to_left,
    is_turkish,
    lower_turkish_i,
    printed_text,
    several,
    split_letters,
)

LEVELS = {"easy": "e,s", "medium": "e,s,ne,se", "hard": "king"}
ROUNDS_BEFORE_GROWING, ROUNDS_WHEN_TIGHT = 40, 4


@dataclass(frozen=True)
class GridWishes:
    """The arguments of `generate_grid` that a batch or a book shares."""

    size: int | tuple[int, int] | None = None
    level: str | None = None
    rule: Rule | str = "straight"
    shape: str | None = None
    mask: Grid | None = None
    lower: bool = False
    message: str = ""
    timeout: float | None = DEFAULT_TIMEOUT
    moves: str | None = None
    """In place of the level's. Like `wrap`, it goes with a rule's name."""
    wrap: bool = False
    pick: int | None = None
    """Hide only so many of the entries, chosen by each puzzle's seed."""
    language: str = "en"
    avoid: tuple[str, ...] = ()
    ignore_accents: bool = False

    def __post_init__(self) -> None:
        if self.level is not None and self.level not in LEVELS:
            raise InputError(f"unknown level {quoted(self.level)}; choose from {', '.join(LEVELS)}")
        if not ((rule := self.rule_for("")).straight or rule.distinct):
            raise InputError("a new grid's rule must be straight or boggle")
        if self.mask and (self.size or self.shape):
            raise InputError("a mask gives both the size and the shape")
        if printed_text(self.message, "a message") and not bare_letters(self.message):
            raise InputError(f"the message {quoted(self.message)} has no letters")
        if lone := [word for word in self.avoid if len(bare_letters(word)) < 2]:
            raise InputError(f"a word to avoid has two letters or more, unlike {quoted(lone[0])}")
        language_of(self.language)
        self.given_blank()

    def rule_for(self, text: str) -> Rule:
        """Straight words are of medium level by default; bent ones take all eight directions."""
        if isinstance(self.rule, Rule):
            return self.rule
        usual = LEVELS[self.level or ("medium" if as_rule(self.rule).straight else "hard")]
        usual = usual.replace("e", "w") if is_right_to_left(text) else usual
        return rule_with(self.rule, usual if self.moves is None else self.moves, self.wrap)

    def given_blank(self) -> Grid | None:
        if self.mask or self.size is None:
            return self.mask and blank_like(self.mask)
        height, width = self.size if isinstance(self.size, tuple | list) else (self.size, self.size)
        return blank_grid(height, width, self.shape)


def generate_grid(
    words: Iterable[str],
    *,
    size: int | tuple[int, int] | None = None,
    level: str | None = None,
    rule: Rule | str = "straight",
    shape: str | None = None,
    mask: Grid | None = None,
    lower: bool = False,
    clues: Mapping[str, str] | None = None,
    message: str = "",
    language: str = "en",
    avoid: Iterable[str] = (),
    ignore_accents: bool = False,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> WordSearch:
    """A grid in which each word or phrase has exactly one place of its own.

    `level` chooses the filler, and the moves too unless `rule` is a `Rule`. The cells that no word
    uses begin with the `message`. Words that provably cannot fit raise Impossible. The `language`
    is that of its sheets, and of the rude words that the filler avoids, besides those in `avoid`.

    >>> generate_grid(["cat", "dog"], size=3, seed=1).words
    ('cat', 'dog')
    """
    wishes = GridWishes(
        size,
        level,
        rule,
        shape,
        mask,
        lower,
        message,
        timeout,
        language=language,
        avoid=tuple(several(avoid)),
        ignore_accents=ignore_accents,
    )
    entries = {word: (clues or {}).get(word, "") for word in several(words)}
    with naming(as_rule(rule).also):
        if (maker := Maker(entries, wishes)).too_short:  # There is nobody to tell.
            raise InputError(_too_short(maker.too_short[0]))
        return maker.make(seed)


class Maker:
    """Word searches of these words, each with its clue. It refuses at once what cannot be made."""

    def __init__(self, entries: Mapping[str, str], wishes: GridWishes) -> None:
        is_dotless = is_turkish("".join([*entries, wishes.message]))
        plain = language_of(wishes.language).plain

        def letters_of(text: str) -> tuple[str, ...]:
            text = lower_turkish_i(text) if is_dotless else text
            return bare_letters(plain(text) if wishes.ignore_accents else text)

        self._wishes, self._message = wishes, letters_of(wishes.message)
        self._phrases: dict[tuple[str, ...], str] = {}  # As they were first typed.
        self._clues: dict[tuple[str, ...], str] = {}
        self.too_short: list[str] = []
        typed = [(" ".join(text.split()), clue) for text, clue in entries.items() if text.strip()]
        for text, clue in typed:
            if not is_plain_text(text):
                raise InputError(
                    f"{quoted(text)} cannot be hidden: it has an unprintable character"
                )
            letters = letters_of(text)
            if len(split_letters("".join(letters))) < 2:
                self.too_short.append(text)
                continue
            self._phrases.setdefault(letters, text)
            self._clues[letters] = self._clues.get(letters) or " ".join(clue.split())
        if self.too_short and not self._phrases:
            raise InputError(_too_short(self.too_short[0]))
        self._number = min(wishes.pick or len(self._phrases), len(self._phrases))
        if not 1 <= self._number <= MAX_HIDDEN_WORDS:
            remedy = "; --pick N takes some of them" if self._number else ""
            raise InputError(
                f"give 1 to {MAX_HIDDEN_WORDS} words to hide, not {self._number}{remedy}"
            )
        self._repeats = len(typed) - len(self._phrases) - len(self.too_short)
        self._rule, self._blank = wishes.rule_for("".join(entries)), wishes.given_blank()
        if self._number == len(self._phrases):
            self._nests = nests(list(self._phrases), self._rule) if self._message else {}
            next(self._layouts(Clock(wishes.timeout)))

    def make(self, seed: int | None) -> WordSearch:
        wishes, seed, clock = self._wishes, seed_or_any(seed), Clock(self._wishes.timeout)
        if self._number < len(every := list(self._phrases)):
            some = [every[n] for n in sorted(Random(seed).sample(range(len(every)), self._number))]
            return Maker({self._phrases[word]: self._clues[word] for word in some}, wishes).make(
                seed
            )
        random, clock.stage = Random(seed), "hiding words"
        rounds = ROUNDS_WHEN_TIGHT if self._message else ROUNDS_BEFORE_GROWING
        filled, layouts = None, self._layouts(clock)
        avoided = avoided_words(wishes.language, wishes.avoid)
        while not filled:
            layout = next(layouts)
            hider = Hider(layout, self._rule, wishes.level == "hard", avoided, random, clock)
            try:
                filled = hider.hide(None if self._blank else rounds)
            except OutOfTime as error:
                raise OutOfTime(f"{error}; {self._advice(layout)}") from None
        rows, laid = filled
        places = dict(zip(layout.words, laid, strict=True))
        places |= {word: nest.within(places[nest.outer]) for word, nest in self._nests.items()}
        paths = tuple(places[word] for word in self._phrases)
        alphabet = {tile for row in rows for tile in row}
        grid = Grid([t if wishes.lower else capitals(t, alphabet) for t in row] for row in rows)
        clues = tuple(self._clues.values()) if any(self._clues.values()) else ()
        words, message = tuple(self._phrases.values()), " ".join(wishes.message.split())
        return WordSearch(
            grid,
            words,
            paths,
            self._rule,
            seed,
            clues,
            message,
            wishes.language,
            wishes.ignore_accents,
        )

    def batch(
        self, number: int, seed: int | None, on_note: Callable[[str], object]
    ) -> list[WordSearch]:
        """Different puzzles."""
        if self._repeats:
            left_out = counted(self._repeats, "repeated word")
            on_note(f"left out {left_out}; each word is hidden and listed once")
        if self.too_short:
            on_note(f"left out {some_of(self.too_short)}: a word to hide has two letters or more")
        if (self._wishes.pick or 0) > self._number:
            on_note(
                f"there are only {counted(self._number, 'word')} to pick from, so all are hidden"
            )
        return batch(self.make, number, seed, lambda made: made.grid)

    def _layouts(self, clock: Clock) -> Iterator[Layout]:
        """In the grid that was asked for, or else in ever larger ones."""
        message, shape, inner = self._message, self._wishes.shape, list(self._nests)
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
            yield from (Layout(words, b, rule) for b in roomy_grids(words, rule, shape, clock))
        limit = f"the limit of {MAX_MADE_SIDE} rows and columns{under(rule.also)}"
        raise InputError(f"these words need more than {limit}")

    def _advice(self, layout: Layout) -> str:
        if self._blank and layout.density > CROWDED:
            return "the words may need a larger grid"
        if self._message and not self._blank:
            return "allow more time, or give a roomy size"
        if self._wishes.avoid:
            return "allow more time, or avoid fewer words"
        shortest = min(self._phrases, key=len)
        cause = f"short words, such as {quoted(self._phrases[shortest])}, keep turning up twice"
        return (
            f"allow more time, or leave some out: {cause}"
            if len(shortest) < 4
            else "allow more time"
        )


def _too_short(text: str) -> str:
    return f"{quoted(text)} cannot be hidden: a word has two letters or more"
