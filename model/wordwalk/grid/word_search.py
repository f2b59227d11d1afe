"""A grid with the words that are hidden in it."""

from dataclasses import dataclass

from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path
from wordwalk.grid.rules import Rule


@dataclass(frozen=True)
class WordSearch:
    """The words are as typed, and `paths` has the place of each. The seed gives it again."""

    grid: Grid
    words: tuple[str, ...]
    paths: tuple[Path, ...]
    rule: Rule
    seed: int
