"""A hint toward one word of a Strands answer."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordwalk.grid.moves import Cell, Path
from wordwalk.strands.solve import Answer

LEVELS = 4


class StrandsHint(NamedTuple):
    """What its level does not tell is None."""

    level: int
    is_spangram: bool
    length: int
    first: Cell | None
    cells: list[Cell] | None
    """In reading order, and not in the word's."""
    word: str | None
    path: Path | None


def strands_hint(
    answers: Sequence[Answer], found: Collection[str], level: int
) -> StrandsHint | None:
    """Of the best answer's words, the one on which the answers agree most. None if all are found.

    The spangram would give the theme away, so it comes last unless nothing else is as sure.
    """
    spangram, *others = answers[0].words
    total = sum(answer.odds for answer in answers)

    def agreement(placed: tuple[str, Path]) -> float:
        share = (
            sum(a.odds for a in answers if any(word == placed[0] for word, _ in a.words)) / total
        )
        return round(share, 2) - 0.2 * (placed == spangram)

    if not (left := [placed for placed in (*others, spangram) if placed[0] not in found]):
        return None
    word, path = chosen = max(left, key=agreement)
    return StrandsHint(
        level,
        chosen == spangram,
        len(word),
        path[0] if level >= 2 else None,
        sorted(path) if level >= 3 else None,
        word if level >= 4 else None,
        path if level >= 4 else None,
    )
