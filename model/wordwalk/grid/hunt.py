"""Looking for several named words in a grid, under one time limit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from wordwalk.clock import Clock
from wordwalk.errors import OutOfTime, Tell, quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid, sought, spellings
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule, state_walk
from wordwalk.grid.statement import WalkStatement
from wordwalk.limits import MAX_WORD_LETTERS
from wordwalk.words.spelling import is_spelled

T = TypeVar("T")

FIRST_TRY = 0.2  # The share of the time limit that one word may take before the rest have a turn.
MANY_WORDS = 100  # From here on, one pass for all is faster than a problem for each.


class Hunt:
    """A search for named words. Each gets a result, or is listed as `missing` or `unsettled`."""

    def __init__(self, grid: Grid, words: Sequence[str], rule: Rule, clock: Clock) -> None:
        self._walk, self._words, self._clock = state_walk(grid, rule), words, clock
        self.missing: list[str] = []
        """The words that are proven not to be in the grid."""
        self.unsettled: list[str] = []
        """The words for which time ran out."""

    def first_paths(self) -> Iterator[tuple[str, Path]]:
        return ((word, path) for word, path in self._settle(find.first_path, self._scan()) if path)

    def counts(self) -> Iterator[tuple[str, int]]:
        return self._settle(
            find.number_of_paths, {w: 0 for w, path in self._scan().items() if not path}
        )

    def all_paths(self) -> Iterator[tuple[str, Path]]:
        for index, word in enumerate(self._words):
            path = None
            try:
                for path in find.paths_of(self._walk, word, self._clock):
                    yield word, path
            except OutOfTime:
                self.unsettled += self._words[index:]
                return
            if path is None:
                self.missing.append(word)

    def _scan(self) -> dict[str, Path | None]:
        if len(self._words) >= MANY_WORDS:
            with suppress(OutOfTime):
                return find.scanned_paths(self._walk, self._words, self._clock)
        return {}

    def _settle(
        self, search: Callable[[WalkStatement, str, Clock], T], known: dict[str, T]
    ) -> Iterator[tuple[str, T]]:
        """Run `search` on each word. Each gets a share of the time first, so none is starved."""
        clock, words = self._clock, self._words
        shares = [FIRST_TRY, 1] if len(words) > 1 else [1]
        with suppress(OutOfTime):
            for share, word in ((share, word) for share in shares for word in words):
                if word not in known:
                    with clock.at_most(clock.timeout * share):
                        known[word] = search(self._walk, word, clock)
        self.unsettled += [word for word in words if word not in known]
        self.missing += [word for word in words if word in known and not known[word]]
        return ((word, known[word]) for word in words if word in known)


def words_to_find(
    grid: Grid, listed: Iterable[str], rule: Rule, clock: Clock, on_note: Tell
) -> list[str]:
    """Return a list's entries as they are to be sought in this grid, each once."""
    phrases = [_without_punctuation(grid, phrase) for phrase in listed]
    entries = _phrases_or_words(grid, phrases, rule, clock)
    if len(entries) > len(phrases):
        apart = next(phrase for phrase in phrases if phrase not in entries)
        on_note(f"read {quoted(apart)} as separate words, not as a phrase")
    return list(dict.fromkeys(sought(grid, entry) for entry in entries))


def _phrases_or_words(grid: Grid, phrases: Iterable[str], rule: Rule, clock: Clock) -> list[str]:
    """Split an entry such as CAT DOG into its words, if the grid has those and not the phrase."""
    walk = state_walk(grid, rule)

    def is_there(text: str) -> bool:
        return has_word(text) and bool(find.first_path(walk, sought(grid, text), clock))

    def has_word(text: str) -> bool:
        return 2 < len(text) <= MAX_WORD_LETTERS and any(map(str.isalpha, text))

    entries = []
    for phrase in phrases:
        words, apart = phrase.split(), False
        with suppress(OutOfTime):
            if len(words) > 1 and all(map(has_word, words)) and not is_there(phrase):
                apart = sum(map(is_there, words)) > len(words) / 2
        entries += words if apart else [phrase]
    return entries


def _without_punctuation(grid: Grid, phrase: str) -> str:
    """Return a phrase without marks, such as those of St. John's, that are no tiles."""
    if phrase.isalpha():
        return phrase
    tiles = spellings(grid)
    return "".join(c for c in phrase if c in tiles or c.isspace() or is_spelled(c)) or phrase
