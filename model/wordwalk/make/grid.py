"""New word searches."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random
from typing import Any

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, OutOfTime, counted, quoted
from wordwalk.grid import find
from wordwalk.grid.grid import Grid
from wordwalk.grid.rules import Rule, as_rule, rule_with
from wordwalk.limits import MAX_HIDDEN_WORDS, MAX_MADE_SIDE
from wordwalk.make.hiding import Hider
from wordwalk.make.made import WordSearch
from wordwalk.make.outline import blank_grid, blank_like, cells_in
from wordwalk.make.placement import BLANK, Word
from wordwalk.make.seeds import batch, seed_or_any
from wordwalk.words.spelling import bare_letters, capitals, is_turkish, lower_turkish_i, several

LEVELS = {"easy": "e,s", "medium": "e,s,ne,se", "hard": "king"}
COMFORT = 0.45  # Letters of the words for each cell, at the default size.
SMALLEST_SIDE = 8


def generate_grid(
    words: Iterable[str],
    *,
    size: int | tuple[int, int] | None = None,
    level: str | None = None,
    rule: Rule | str = "straight",
    shape: str | None = None,
    mask: Grid | None = None,
    lower: bool = False,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> WordSearch:
    """A grid in which each word or phrase has exactly one place of its own.

    `level` chooses the filler, and the moves too unless `rule` is a `Rule`. Words that provably
    cannot fit raise Impossible.

    >>> generate_grid(["cat", "dog"], size=3, seed=1).words
    ('cat', 'dog')
    """
    chosen = rule if isinstance(rule, Rule) else rule_for(rule, level)
    require_level(level)
    if not (chosen.straight or chosen.distinct):
        raise InputError("a new grid's rule must be straight or boggle")
    if mask and (size or shape):
        raise InputError("a mask gives both the size and the shape")
    phrases = _distinct_phrases(words)
    letters = list(phrases)
    seed, clock = seed_or_any(seed), Clock(timeout)
    random, clock.stage = Random(seed), "hiding words"
    laying = replace(chosen, distinct=True)  # Not even a straight word may wrap onto itself.

    if mask or size is not None:
        height, width = size if isinstance(size, tuple | list) else (size or 0, size or 0)
        blanks: Iterable[Grid] = [blank_like(mask) if mask else blank_grid(height, width, shape)]
    else:
        blanks = _roomy_grids(letters, laying, shape, clock)
    for blank in blanks:
        _require_room(phrases, blank, laying, clock)
        hider = Hider(letters, blank, laying, chosen, level == "hard", random, clock)
        try:
            filled = hider.hide(patient=isinstance(blanks, list))
        except OutOfTime as error:
            raise OutOfTime(f"{error}; the words may need a larger grid") from None
        if filled:
            rows, paths = filled
            alphabet = {tile for row in rows for tile in row}
            grid = Grid([t if lower else capitals(t, alphabet) for t in row] for row in rows)
            return WordSearch(grid, tuple(phrases.values()), paths, chosen, seed)
    raise InputError(f"these words need more than the limit of {MAX_MADE_SIDE} rows and columns")


def generate_grids(
    words: Sequence[str],
    number: int,
    seed: int | None,
    on_note: Callable[[str], object],
    **wishes: Any,
) -> list[WordSearch]:
    """Different puzzles with the same words."""
    puzzles = batch(
        lambda seed: generate_grid(words, seed=seed, **wishes), number, seed, lambda made: made.grid
    )
    if repeats := len(words) - len(puzzles[0].words):
        on_note(
            f"left out {counted(repeats, 'repeated word')}; each word is hidden and listed once"
        )
    return puzzles


def rule_for(name: str, level: str | None, moves: str | None = None, wrap: bool = False) -> Rule:
    """Straight words are of medium level by default; bent ones take all eight directions."""
    require_level(level)
    usual = LEVELS[level or ("medium" if as_rule(name).straight else "hard")]
    return rule_with(name, usual if moves is None else moves, wrap)


def require_level(level: str | None) -> None:
    if level is not None and level not in LEVELS:
        raise InputError(f"unknown level {quoted(level)}; choose from {', '.join(LEVELS)}")


def _distinct_phrases(words: Iterable[str]) -> dict[tuple[str, ...], str]:
    """Each phrase as it was first typed, by its letters."""
    typed = [" ".join(text.split()) for text in several(words) if text.strip()]
    turkish = is_turkish("".join(typed))
    phrases: dict[tuple[str, ...], str] = {}
    for text in typed:
        letters = bare_letters(lower_turkish_i(text) if turkish else text)
        if not text.isprintable():
            raise InputError(f"{quoted(text)} cannot be hidden: it has an unprintable character")
        if len(letters) < 2:
            raise InputError(f"{quoted(text)} cannot be hidden: a word has two letters or more")
        phrases.setdefault(letters, text)
    if not 1 <= len(phrases) <= MAX_HIDDEN_WORDS:
        raise InputError(f"give 1 to {MAX_HIDDEN_WORDS} words to hide, not {len(phrases)}")
    return phrases


def _roomy_grids(
    words: Sequence[Word], rule: Rule, shape: str | None, clock: Clock
) -> Iterable[Grid]:
    """Squares that are large enough for comfort, from the smallest up."""
    wanted, longest = sum(map(len, words)) / COMFORT, max(words, key=len)
    for side in range(max(SMALLEST_SIDE, math.isqrt(int(wanted))), MAX_MADE_SIDE + 1):
        blank = blank_grid(side, side, shape)
        # A pointed shape needs a middle column.
        if (
            cells_in(blank) >= wanted
            and (side % 2 or not shape)
            and _fits(longest, blank, rule, clock)
        ):
            yield blank


def _fits(word: Word, blank: Grid, rule: Rule, clock: Clock) -> bool:
    return len(word) <= cells_in(blank) and bool(
        find.first_path(blank, BLANK * len(word), rule, clock)
    )


def _require_room(
    phrases: dict[tuple[str, ...], str], blank: Grid, rule: Rule, clock: Clock
) -> None:
    size, longest = f"{blank.height} x {blank.width}", max(phrases, key=len)
    if not _fits(longest, blank, rule, clock):
        need = f"; it needs a line of {len(longest)} cells" * rule.straight
        raise Impossible(f"{quoted(phrases[longest])} does not fit in this {size} grid{need}")
    # However the words cross, each letter needs as many cells as one word has of it.
    if (needed := reduce(or_, map(Counter, phrases)).total()) > cells_in(blank):
        side = math.isqrt(needed - 1) + 1
        cause = f"need at least {needed} cells, such as {side} x {side}"
        raise Impossible(f"the words {cause}, but this {size} grid has {cells_in(blank)}")
