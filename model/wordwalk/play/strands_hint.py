"""Help toward a Strands answer: a hint of one word, or the words that earn the game's own."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordwalk.clock import Clock
from wordwalk.grid.find import scan
from wordwalk.grid.moves import Cell, Path, Placed
from wordwalk.solving.statement import Statement
from wordwalk.strands.constraints import SHORTEST, state_cover
from wordwalk.strands.solve import Answer, Day
from wordwalk.words.constraints import MinLength
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import WordList

LEVELS = 4
LIKELY = 0.05  # The odds of an answer, against the likeliest.


class StrandsHint(NamedTuple):
    """A hint of one word. The fields of levels above its own are None."""

    level: int
    is_spangram: bool
    length: int
    first: Cell | None
    cells: list[Cell] | None
    """The word's cells in reading order, which does not give its path away."""
    word: str | None
    path: Path | None


def strands_hint(
    answers: Sequence[Answer], found: Collection[str], level: int, of_the_spangram: bool = False
) -> StrandsHint | None:
    """Return a hint of the word on which the answers agree most, or None if all are found.

    The spangram would give the theme away, so it comes last unless nothing else is as sure.
    """
    spangram, *others = answers[0].words
    total = sum(answer.odds for answer in answers)

    def agreement(placed: Placed) -> float:
        share = (
            sum(a.odds for a in answers if any(word == placed[0] for word, _ in a.words)) / total
        )
        return round(share, 2) - (0.2 if placed == spangram else 0)

    wanted = [spangram] if of_the_spangram else [*others, spangram]
    if not (left := [placed for placed in wanted if placed[0] not in found]):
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


def spare_words(
    day: Day, answers: Sequence[Answer], tried: Collection[str], clock: Clock
) -> list[Placed]:
    """Return words that earn the game's hints and are in no likely answer, commonest first.

    Those that lie within a word of the answer would give it away, so they come last.
    """
    likely = {word for answer in answers if answer.odds > LIKELY for word, _ in answer.words}
    words = WordList(day.accepted) if day.accepted else WordList.built_in()
    walk, rarity = state_cover(day.grid, 1).walk, rarities_of(words).rarity
    found = scan(walk, words, clock, Statement((MinLength(SHORTEST),)), with_paths=True)
    spare = [
        (hit.word, hit.path) for hit in found if hit.path and hit.word not in {*likely, *tried}
    ]
    return sorted(spare, key=lambda s: (any(s[0] in word for word in likely), rarity(s[0])))
