"""Results as JSON objects. These are released formats: add fields, but never change one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from wordwalk.errors import Impossible
from wordwalk.grid.moves import cell_names
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import normalize
from wordwalk.words.wordlist import WordList, background

if TYPE_CHECKING:  # A command should not pay for loading the others' results.
    from wordwalk.boxed.check import Verdict
    from wordwalk.boxed.puzzle import Puzzle
    from wordwalk.boxed.solve import Solution
    from wordwalk.boxed.stats import Stats
    from wordwalk.grid.find import Found
    from wordwalk.grid.hunt import Hunt
    from wordwalk.grid.moves import Path
    from wordwalk.grid.score import Game
    from wordwalk.make.results import Generated
    from wordwalk.play.hint import Hint
    from wordwalk.play.review import Review
    from wordwalk.readers.pictures.reading import Reading

Shape = dict[str, Any]

STATS_FIELDS = [
    "board",
    "playable",
    "fewest_words",
    "answers_1",
    "answers_2",
    "answers_3",
    "best",
    "complete",
    "par",
    "date",
    "source",
]
GENERATED_FIELDS = ["answer", "seed", "fewest_words", "answers"]


def about(puzzle: Puzzle, **facts: object) -> Shape:
    return {"board": str(puzzle.board), **facts}


def answer(puzzle: Puzzle, chain: Sequence[str]) -> Shape:
    return {"words": chain, "letters": sum(map(len, chain)), "rare": _rare(puzzle, chain)}


def solution(puzzle: Puzzle, found: Solution) -> Shape:
    return about(
        puzzle,
        answers=[answer(puzzle, chain) for chain in found.answers],
        proven_shortest=found.proven_shortest,
        complete=found.complete,
        everyday=found.everyday and answer(puzzle, found.everyday),
        word_list=background(puzzle.words).origin,
    )


def verdict(puzzle: Puzzle, given: Verdict) -> Shape:
    return about(
        puzzle,
        verdict=given.outcome.value,
        correct=given.outcome is given.outcome.CORRECT,
        accepted=given.accepted,
        word=given.word,
        letters=list(given.letters),
        reason=given.reason,
        unused=list(given.unused),
    )


def hint(puzzle: Puzzle, level: int, given: Hint) -> Shape:
    return about(puzzle, level=level, **asdict(given))


def no_hint(puzzle: Puzzle, level: int, error: Impossible) -> Shape:
    return about(puzzle, level=level, words_needed=None, reason=str(error))


def review(puzzle: Puzzle, given: Review) -> Shape:
    return about(puzzle, **asdict(given), word_list=background(puzzle.words).origin)


def playable(puzzle: Puzzle, words: Sequence[str]) -> Shape:
    return about(puzzle, words=words, rare=_rare(puzzle, words))


def stats(puzzle: Puzzle, given: Stats, source: str) -> Shape:
    figures = [given.playable, given.fewest_words, *given.answers, given.best, given.complete]
    values = [str(puzzle.board), *figures, puzzle.par, puzzle.date, source]
    return dict(zip(STATS_FIELDS, values, strict=True))


def generated(made: Generated) -> Shape:
    return {"board": str(made.board)} | {name: getattr(made, name) for name in GENERATED_FIELDS}


def reading(given: Reading) -> Shape:
    rows = [[normalize(tile) for tile in row] for row in given.rows]
    puzzle = (
        {"kind": "board", "sides": given.sides} if given.sides else {"kind": "grid", "rows": rows}
    )
    count = {"count": given.count} if given.count else {}
    return {**puzzle, "words": given.words, "unsure": cell_names(given.unsure), **count}


def found(word: str, result: Path | int | None) -> Shape:
    if isinstance(result, int):
        return {"word": word, "count": result}
    return {"word": word, "path": cell_names(result)} if result else {"word": word}


def listed(hit: Found, words: WordList, game: Game) -> Shape:
    """Return the fields of a word of the list that was found in a grid."""
    rare = rarities_of(words).is_rare(hit.word)
    return {**found(hit.word, hit.path), "points": game.points(hit.word), "rare": rare}


def hunt_outcome(hunt: Hunt) -> Shape:
    missing = [*hunt.missing, *hunt.too_short]
    return {"complete": not hunt.unsettled, "missing": missing, "unsettled": hunt.unsettled}


def _rare(puzzle: Puzzle, words: Sequence[str]) -> list[str]:
    return list(filter(rarities_of(puzzle.words).is_risky, words))
