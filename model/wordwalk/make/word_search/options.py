"""The options of a new word search."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordwalk.clock import DEFAULT_TIMEOUT
from wordwalk.content.language import language_of
from wordwalk.errors import InputError, quoted
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Size
from wordwalk.grid.rules import Rule, as_rule, rule_with
from wordwalk.make.word_search.filler import words_to_avoid
from wordwalk.make.word_search.outline import SHAPES, blank_grid, blank_like
from wordwalk.options import Options, option
from wordwalk.words.spelling import bare_letters, is_right_to_left, printed_text

LEVELS = {"easy": "e,s", "medium": "e,s,ne,se", "hard": "king"}
"""The moves of each level."""


@dataclass(frozen=True, kw_only=True)
class FillingOptions(Options):
    """The options that word searches and Strands boards share."""

    avoid: Iterable[str] = option((), "More words that must not be spelled by accident.", "FILE")
    language: str = "en"
    timeout: float | None = DEFAULT_TIMEOUT

    def __post_init__(self) -> None:
        super().__post_init__()
        language_of(self.language)
        vars(self)["avoid"] = words_to_avoid(self.avoid)


@dataclass(frozen=True, kw_only=True)
class GridOptions(FillingOptions):
    size: int | Size | None = option(
        None, "Rows and columns. By default, the grid is a roomy square.", "N|RxC"
    )
    level: str | None = option(
        None,
        "Easy words run right and down. Medium, the default, adds two diagonals. "
        "Hard has all eight directions, and near misses.",
        choices=LEVELS,
    )
    rule: Rule | str = option(
        "straight", "Words run in straight lines, or bend.", choices=("straight", "boggle")
    )
    moves: str | None = option(None, "Use these moves, as in find, and not the level's.", "NAME")
    wrap: bool = option(False, "Opposite edges are joined.")
    shape: str | None = option(None, "Give the grid this outline.", choices=SHAPES)
    mask: Grid | None = option(None, "Take the outline from this grid with holes.", "FILE")
    pick: int | None = option(None, "Hide only N of the words, chosen by the seed.", "N")
    lower: bool = option(False, "Use small letters.")
    message: str = option("", "Spell this in the cells that no word uses.", "TEXT")
    ignore_accents: bool = option(False, "Leave accents out of the grid, so that é is e.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not ((rule := self.rule_for("")).straight or rule.distinct):
            raise InputError("a new grid's rule must be straight or boggle")
        if self.mask and (self.size or self.shape):
            raise InputError("a mask gives both the size and the shape")
        if self.pick is not None and self.pick < 1:
            raise InputError(f"pick at least 1 word, not {self.pick}")
        if printed_text(self.message, "a message") and not bare_letters(self.message):
            raise InputError(f"the message {quoted(self.message)} has no letters")
        self.given_blank()

    def rule_for(self, text: str) -> Rule:
        """Return the rule by which to hide words. If `text` is read from the right, so are they."""
        if isinstance(self.rule, Rule):
            return self.rule
        usual = LEVELS[self.level or ("medium" if as_rule(self.rule).straight else "hard")]
        usual = usual.replace("e", "w") if is_right_to_left(text) else usual
        return rule_with(self.rule, usual if self.moves is None else self.moves, self.wrap)

    def given_blank(self) -> Grid | None:
        """Return the empty grid that was asked for, or None if the maker is to choose a size."""
        if self.mask or self.size is None:
            return self.mask and blank_like(self.mask)
        height, width = self.size if isinstance(self.size, tuple | list) else (self.size, self.size)
        return blank_grid(height, width, self.shape)
