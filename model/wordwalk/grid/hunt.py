"""Looking for several named words in a grid, under one time limit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal, TypeVar

from wordwalk.clock import Clock
from wordwalk.errors import OutOfTime, Tell, quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid, ignoring_accents, sought, spellings
from wordwalk.grid.moves import Path, Placed
from wordwalk.grid.rules import RULES, Rule, rule_with, state_walk
from wordwalk.grid.statement import WalkStatement
from wordwalk.limits import MAX_WORD_LETTERS
from wordwalk.words.accents import with_umlauts_spelled_out, without_accents
from wordwalk.words.spelling import fold, hidden_part, is_spelled, split_letters

T = TypeVar("T")
Job = Literal["named words", "a list", "a game"]

FIRST_TRY = 0.2  # The share of the time limit that one word may take before the rest have a turn.
MANY_WORDS = 100  # From here on, one pass for all is faster than a problem for each.


class Hunt:
    """A search for named words. Each gets a result, or is listed as `missing` or `unsettled`."""

    def __init__(
        self, grid: Grid, words: Sequence[str], rule: Rule, clock: Clock, shortest: int = 1
    ) -> None:
        self._walk = state_walk(grid, rule)
        self._clock = clock
        self._words = [word for word in words if len(split_letters(word)) >= shortest]
        self.too_short = [word for word in words if len(split_letters(word)) < shortest]
        """The words that have fewer letters than `shortest`, and so are not sought."""
        self.missing: list[str] = []
        """The words that are proven not to be in the grid."""
        self.unsettled: list[str] = []
        """The words for which time ran out."""

    def first_paths(self) -> Iterator[Placed]:
        return ((word, path) for word, path in self._settle(find.first_path, self._scan()) if path)

    def counts(self) -> Iterator[tuple[str, int]]:
        return self._settle(
            find.number_of_paths, {w: 0 for w, path in self._scan().items() if not path}
        )

    def all_paths(self) -> Iterator[Placed]:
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
        clock = self._clock
        words = self._words
        shares = [FIRST_TRY, 1] if len(words) > 1 else [1]
        with suppress(OutOfTime):
            for share, word in ((share, word) for share in shares for word in words):
                if word not in known:
                    with clock.at_most(clock.timeout * share):
                        known[word] = search(self._walk, word, clock)
        self.unsettled += [word for word in words if word not in known]
        self.missing += [word for word in words if word in known and not known[word]]
        return ((word, known[word]) for word in words if word in known)


def rule_for(
    job: Job,
    recorded: Rule | None,
    name: str | None = None,
    moves: str | None = None,
    wrap: bool = False,
) -> Rule:
    """Return the rule that the user named, or else the job's usual one, with any other moves.

    A list is usually found by the rule that its file has `recorded`.
    """
    usual = {"named words": "revisit", "a list": "straight", "a game": "boggle"}[job]
    rule = recorded if recorded and job == "a list" and not name else RULES[name or usual]
    return rule_with(rule, rule.moves if moves is None else moves, wrap or rule.wrap)


def for_given_words(grid: Grid) -> Grid:
    """Return the grid in which to seek given words. If it has no accents, they need none."""
    letters = "".join(spellings(grid).values())
    has_no_accents = without_accents("ñ")(letters) == letters
    return ignoring_accents(grid) if has_no_accents else grid


def named_word(grid: Grid, text: str, rule: Rule, clock: Clock) -> str:
    """Return a typed word as it is sought. Its ä is ae, if the grid has the word so."""
    word = sought(grid, text)
    longer = with_umlauts_spelled_out(word) if grid.ignore_accents else word
    return longer if longer != word and _is_there(grid, rule, clock, longer) else word


def _is_there(grid: Grid, rule: Rule, clock: Clock, text: str) -> bool:
    if 1 < len(text) <= MAX_WORD_LETTERS and any(map(str.isalpha, text)):
        with suppress(OutOfTime):
            return bool(find.first_path(state_walk(grid, rule), sought(grid, text), clock))
    return False


def words_to_find(
    grid: Grid, entries: Iterable[str], rule: Rule, clock: Clock, on_note: Tell
) -> dict[str, str]:
    """Return the word to seek in this grid for each entry of a list, mapped to the entry.

    An entry such as CAT DOG gives two, if the grid has those words and not the phrase.
    """
    is_there = partial(_is_there, grid, rule, clock)
    words = dict[str, str]()
    parted = []
    for entry in entries:
        *others, usual = _spellings_of(grid, entry)
        text = next(filter(is_there, others), usual)
        parts = text.split()
        may_part = parts[1:] and all(len(part) > 2 for part in parts) and not is_there(text)
        if may_part and 2 * sum(map(is_there, parts)) > len(parts):
            parted.append(entry)
            words |= {sought(grid, part): part for part in parts}
        else:
            words.setdefault(sought(grid, text), entry)
    if parted:
        on_note(f"read {quoted(parted[0])} as separate words, not as a phrase")
    return words


def _spellings_of(grid: Grid, entry: str) -> list[str]:
    """Return the ways in which an entry may be in the grid. The usual one is last."""
    if entry.isascii() and entry.isalpha():
        return [entry]
    # Saved puzzles may hide what is in brackets too, or have an и for a й.
    ways = [_without_punctuation(grid, text) for text in (entry, hidden_part(entry))]
    if grid.ignore_accents:
        ways[:0] = [with_umlauts_spelled_out(way.lower()) for way in ways]
        if "й" not in spellings(grid).values():
            ways.insert(0, ways[-1].lower().replace("й", "и"))
    return [way for way in dict.fromkeys(ways) if fold(way) != fold(ways[-1])] + ways[-1:]


def _without_punctuation(grid: Grid, phrase: str) -> str:
    """Return a phrase without marks, such as those of St. John's, that are no tiles."""
    tiles = spellings(grid)
    return "".join(c for c in phrase if c in tiles or c.isspace() or is_spelled(c)) or phrase
