"""Results in words. A sentence claims only what has been proven."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # A command should not pay for loading the others' results.
    from wordwalk.boxed.request import Request
    from wordwalk.boxed.solve import Solution
    from wordwalk.play.game import Game
    from wordwalk.play.hint import Hint


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def proof(found: Solution, request: Request) -> str | None:
    """What is proven of the answers, and what is left open because time ran out."""
    words = counted(len(found.answers[0]), "word")
    if found.complete:
        return f"proven shortest: {words}" if found.proven_shortest else None
    if found.proven_shortest:
        return (
            f"out of time: {words} is proven shortest, but better answers of that length may exist"
        )
    if request.length is None:
        return f"out of time: {words} is the fewest found, but is not proven shortest"
    return "out of time: better answers of that length may exist"


def everyday_offer(found: Solution) -> str | None:
    if not found.everyday:
        return None
    return f"every shortest answer needs a rare word; an everyday one: {' '.join(found.everyday)}"


def hint_lines(given: Hint) -> Iterator[str]:
    if not given.words_needed:
        yield "Correct: no more words needed"
        return
    needed = f"{counted(given.words_needed, 'more word')} needed"
    if not given.proven_shortest:
        needed = f"at most {needed}"
    if given.ways is not None:
        needed += f", in {counted(given.ways, 'way')}"
    yield needed + " (the best has a rare word)" * given.rare
    if given.outline:
        yield ", ".join(f"{first}{'_' * (size - 1)} ({size})" for first, size in given.outline)
    if given.word:
        yield f"next: {given.word}"
    elif given.opening:
        yield f"next: {given.opening}..."


def against_par(game: Game) -> str:
    par = f"; par is {game.puzzle.par}" if game.puzzle.par else ""
    return f"You took {counted(len(game.chain), 'word')}{par}."


def against_best(game: Game, best: Solution) -> str:
    shortest, known = best.answers[0], "" if best.proven_shortest else " found"
    if len(shortest) < len(game.chain):
        return f"The shortest answer{known} has {len(shortest)}: {' '.join(shortest)}"
    return f"That is as short as the shortest answer{known}."
