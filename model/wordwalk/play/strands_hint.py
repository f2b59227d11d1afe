"""Help toward a Strands answer: a hint of one word, or the words that earn the game's own."""

from collections.abc import Collection, Sequence

from wordwalk.clock import Clock
from wordwalk.grid.find import scan
from wordwalk.grid.moves import Placed
from wordwalk.solving.statement import Statement
from wordwalk.strands.constraints import SHORTEST, state_cover
from wordwalk.strands.solve import Answer, Day
from wordwalk.words.constraints import MinLength
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import WordList

LEVELS = 4
LIKELY = 0.05  # The odds of an answer, against the likeliest.


def word_to_hint(
    answers: Sequence[Answer], found: Collection[str], of_the_spangram: bool
) -> Placed | None:
    """Return the word on which the answers agree most, or None if all are found.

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
    return max((p for p in wanted if p[0] not in found), key=agreement, default=None)


def spare_words(
    day: Day, answers: Sequence[Answer], tried: Collection[str], clock: Clock
) -> list[Placed]:
    """Return words that earn the game's hints and are in no likely answer, commonest first.

    Those that lie within a word of the answer would give it away, so they come last.
    """
    likely = {word for answer in answers if answer.odds > LIKELY for word, _ in answer.words}
    words = WordList(day.accepted) if day.accepted else WordList.built_in()
    walk = state_cover(day.grid, 1).walk
    rarity = rarities_of(words).rarity
    found = scan(walk, words, clock, Statement((MinLength(SHORTEST),)), with_paths=True)
    spare = [
        (hit.word, hit.path) for hit in found if hit.path and hit.word not in {*likely, *tried}
    ]
    return sorted(spare, key=lambda s: (any(s[0] in word for word in likely), rarity(s[0])))
