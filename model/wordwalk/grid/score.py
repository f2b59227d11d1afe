"""The games that are played on a grid, and what a word scores in each."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid, folding
from wordwalk.grid.order import Order
from wordwalk.words.spelling import several, split_letters
from wordwalk.words.wordlist import WordList, background


class Game(NamedTuple):
    title: str
    rule: str
    shortest: int
    first_points: tuple[int, ...]
    """The points for a word of the shortest length, for one letter more, and so on."""
    further_points: int = 0
    """The points for each letter beyond the lengths of `first_points`."""
    order: Order = "alphabet"

    @property
    def has_points(self) -> bool:
        """Whether words differ in worth. Otherwise the game only counts them."""
        return len(self.first_points) > 1

    def points(self, word: str) -> int:
        if (extra := len(split_letters(word)) - self.shortest) < 0:
            return 0
        listed = min(extra, len(self.first_points) - 1)
        return self.first_points[listed] + (extra - listed) * self.further_points

    def score(self, words: Iterable[str]) -> int:
        return sum(map(self.points, several(words)))


BOGGLE = Game("Boggle", "boggle", 3, (1, 1, 2, 3, 5, 11))
GAMES = {
    "boggle": BOGGLE,
    "word-hunt": Game("Word Hunt", "boggle", 3, (100, 400, 800, 1400), 400, order="long"),
    "squaredle": Game("Squaredle", "boggle", 4, (1,)),
}


def boggle_score(words: Iterable[str]) -> int:
    """Return the words' total in Boggle: 1 for 3 or 4 letters, then 2, 3, 5, and 11 from 8 on.

    >>> boggle_score(["cat", "plates"])
    4
    """
    return BOGGLE.score(words)


def game_score(words: Iterable[str], game: str) -> int:
    """Return the words' total in `boggle`, `word-hunt` or `squaredle`.

    >>> game_score(["cat", "plates", "planets"], "word-hunt")
    3300
    """
    if game not in GAMES:
        raise InputError(f"unknown game {quoted(game)}; choose from {', '.join(GAMES)}")
    return GAMES[game].score(words)


def unlisted(grid: Grid, words: Iterable[str], listed: WordList) -> list[str]:
    """Return the words that the list lacks, in any spelling that the grid allows."""
    fold = folding(grid)
    is_built_in = background(listed).origin == "built-in"
    folded = cache(lambda: set(map(fold, listed)))
    others = filterfalse(listed.__contains__, words)
    return [word for word in others if fold(word) not in (listed if is_built_in else folded())]


def scoring_words(
    grid: Grid, words: Iterable[str], listed: WordList | None, min_length: int
) -> tuple[list[str], dict[str, str]]:
    """Return a player's words that may score, each once, and why each other one may not."""
    own = list(dict.fromkeys(words))
    causes = dict.fromkeys(
        [] if listed is None else unlisted(grid, own, listed), "not in the word list"
    )
    causes |= {word: "too short" for word in own if len(split_letters(word)) < min_length}
    return [w for w in own if w not in causes], {w: causes[w] for w in own if w in causes}


def tally_of(words: Iterable[str]) -> dict[int, int]:
    """Return how many of the words have each length, the shortest first."""
    return dict(sorted(Counter(len(split_letters(word)) for word in words).items()))
