"""Searching a grid for any front end: the result, and the notes that go with it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordwalk.clock import Clock
from wordwalk.errors import MOST_NAMED, OutOfTime, Tell, counted, ignore
from wordwalk.grid.find import Found, scan
from wordwalk.grid.grid import Grid, folding
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.near_miss import near_misses
from wordwalk.grid.order import in_order
from wordwalk.grid.rules import Rule, state_walk, unbroken
from wordwalk.grid.score import Game
from wordwalk.readers.files.text import Content
from wordwalk.readers.grids.read import GridFile
from wordwalk.readers.pictures.reading import Reading
from wordwalk.report import wording
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.statement import Statement, described
from wordwalk.words.constraints import Everyday, Exclude, Matches, MinLength
from wordwalk.words.spelling import normalize
from wordwalk.words.wordlist import WordList

MOST_EXPLAINED = 3  # Words.
MOST_DRAWN = 36
NEAR_MISS_TIME = 1.0  # Seconds.


@dataclass(frozen=True)
class Listing:
    """Every word of a list that is in a grid, and meets these conditions."""

    grid: Grid
    words: WordList
    rule: Rule
    min_length: int = 3
    match: str | None = None
    everyday: bool = False
    excluded: Sequence[str] = ()

    def found(self, clock: Clock, with_paths: bool, on_note: Tell) -> Iterator[Found]:
        if self.everyday:
            on_note(wording.everyday_caveat(self.words))
        return scan(state_walk(self.grid, self.rule), self.words, clock, self._wanted, with_paths)

    def explanation(self) -> str:
        variables = [f"a word, from {counted(len(self.words), 'word')}", "a cell for each letter"]
        on_paths = state_walk(self.grid, self.rule).sentences()
        lines = [*self._wanted.sentences(), "the tiles spell the word", *on_paths]
        return (
            f"{described(variables, lines)}\nMethod:\n  one pass over the list, "
            "in which words with a common prefix share their search"
        )

    @property
    def _wanted(self) -> Statement:
        stated: list[Constraint] = [MinLength(self.min_length)]
        stated += [Matches(normalize(self.match), folding(self.grid))] if self.match else []
        stated += [Everyday(self.words)] if self.everyday else []
        return Statement((*stated, *map(Exclude, self.excluded)))


def best_words(grid: Grid, rule: Rule, game: Game, clock: Clock) -> list[str]:
    """Return the built-in words that score most in the grid, as many as suit one drawing."""
    words = WordList.built_in()
    found = Listing(grid, words, rule, game.shortest).found(clock, False, ignore)
    return [hit.word for hit in in_order(found, "long", words, MOST_DRAWN)]


def near_miss_notes(given: GridFile, missing: Sequence[str], rule: Rule) -> list[str]:
    """Return notes on the first few missing words that one changed cell would give."""
    grid = given.grid
    clock = Clock(NEAR_MISS_TIME)
    notes = []
    doubted = given.picture[1].unsure if given.picture else ()
    with suppress(OutOfTime):
        for word in missing[:MOST_NAMED]:
            for cell, letter in near_misses(grid, word, rule, clock, doubted)[:1]:
                notes.append(
                    f"{word} would be there if {cell} were {letter}, not {normalize(grid[cell])}"
                )
    return notes


def picture_caveat(given: GridFile) -> str:
    if not given.picture or given.picture[1].is_exact:
        return ""
    return "that holds for the letters as read; `wordwalk read` prints them, to be corrected"


def ringed_picture(
    picture: tuple[Content, Reading],
    paths: Sequence[Path],
    rule: Rule,
    colours: Sequence[str] = (),
    doubted: Collection[Cell] = (),
    preview: int | None = None,
) -> bytes:
    from wordwalk.export.svg.palette import text_colour_of
    from wordwalk.readers.pictures.rings import ringed

    coloured = [
        (tuple(run), colours[n] if colours[n:] else text_colour_of(n))
        for n, path in enumerate(paths)
        for run in unbroken(path, rule)
    ]
    return ringed(picture[0].data, picture[1], coloured, doubted, preview)


def explanation_of_words(grid: Grid, words: Sequence[str], rule: Rule, is_count: bool) -> str:
    """Return, as text, the problems of the first few words and the method of solving."""
    from wordwalk.grid.hunt import MANY_WORDS
    from wordwalk.grid.problem import PathModel
    from wordwalk.solving.problem import problem_of

    walk = state_walk(grid, rule)
    parts = [str(problem_of(PathModel(walk.spelling(word)))) for word in words[:MOST_EXPLAINED]]
    if more := len(words[MOST_EXPLAINED:]):
        parts.append(f"And likewise for {counted(more, 'more word')}.")
    steps = []
    if len(words) >= MANY_WORDS:
        steps.append("one pass over all the words, and for any that it leaves:")
    steps.append("sweep each letter's domain, to drop the cells that lie on no walk")
    if is_count:
        steps.append("add up the walks, if no constraint could rule one out; or else")
    steps.append("backtrack through the domains, testing every constraint")
    return "\n".join([*parts, "\n  ".join(["Method:", *steps])])
