"""Results in words. A sentence claims only what has been proven, and is "" if none is due."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from wordwalk.errors import counted, quoted
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import WordList, background

if TYPE_CHECKING:  # A command should not pay for loading the others' results.
    from wordwalk.boxed.puzzle import Puzzle
    from wordwalk.boxed.solve import Solution
    from wordwalk.play.hint import Hint
    from wordwalk.play.review import Review

DAILY_WORDS = 2
# What to do about a list that lacks words. A front end without options says it in its own way.
REMEDY = "for a fuller list, give today or a date as the board, or --accept, or --dict"


def proof(puzzle: Puzzle, found: Solution) -> str:
    """Return a note on what is proven of the answers, and what time left open."""
    words = counted(len(found.answers[0]), "word")
    proven = f"proven shortest{_with_which_list(puzzle)}"
    if found.complete:
        return f"{proven}: {words}" if found.proven_shortest else ""
    if found.proven_shortest:
        return f"out of time: {words} is {proven}, but better answers of that length may exist"
    return "out of time: better answers of that length may exist"


def answer_total(count: int | None, words: int) -> str:
    if count is None:
        return f"there was no time to count the {words}-word answers"
    return f"{counted(count, 'answer')} of {counted(words, 'word')}"


def everyday_offer(puzzle: Puzzle, found: Solution) -> str:
    if not found.everyday:
        return ""
    kind = "an unusual" if background(puzzle.words).origin == "puzzle" else "a rare"
    return f"every shortest answer needs {kind} word; an everyday one: {' '.join(found.everyday)}"


def hint_lines(given: Hint) -> Iterator[str]:
    if not given.words_needed:
        yield "Correct: no more words needed"
        return
    needed = f"{counted(given.words_needed, 'more word')} needed"
    if given.ways is not None:
        needed += f", in {counted(given.ways, 'way')}"
    yield f"{needed} (the best has a rare word)" if given.rare else needed
    if given.outline:
        yield ", ".join(f"{first}{'_' * (size - 1)} ({size})" for first, size in given.outline)
    if given.word:
        yield f"next: {given.word}"
    elif given.opening:
        yield f"next: {given.opening}..."


def hint_notes(puzzle: Puzzle, given: Hint, is_free: bool, remedy: str = REMEDY) -> Iterator[str]:
    """Yield the notes on a hint. It `is_free` if it could use any word of the list."""
    if is_free:
        yield length_caveat(puzzle, given.words_needed, remedy)
    if given.unusual and not given.rare:
        yield (
            "this hint rests on a rare word, which the game accepts; "
            "--everyday gives one that does not"
        )


def review_lines(puzzle: Puzzle, given: Review) -> Iterator[str]:
    if given.reason:
        yield given.reason
    else:
        par = f"; par is {given.par}" if given.par else ""
        words = counted(given.words, "word")
        letters = counted(given.letters, "letter")
        yield f"You took {words} and {letters}{par}."
        yield from _comparisons(given, _with_which_list(puzzle))
    if given.best:
        yield f"The best answer: {' '.join(given.best)}"
    if given.editors_answer:
        yield f"The editor's answer: {' '.join(given.editors_answer)}"


def _comparisons(given: Review, with_list: str) -> Iterator[str]:
    if given.fewest_words is None:
        yield "There was no time to prove the fewest words."
    elif spare := given.words - given.fewest_words:
        fewest = counted(given.fewest_words, "word")
        yield f"The fewest possible{with_list} is {fewest}, {spare} fewer."
    else:
        yield f"No answer has fewer words{with_list}."
    alike = f"{given.words}-word"
    if given.of == 1:
        yield f"It is the only {alike} answer."
        return
    if given.rank:
        yield f"It ranks {given.rank:,} of the {given.of:,} {alike} answers."
    elif given.of:
        yield f"It is one of {given.of:,} {alike} answers; there was no time to rank it."
    if given.fewest_letters and (spare := given.letters - given.fewest_letters):
        yield f"The shortest {alike} answer has {given.fewest_letters} letters, {spare} fewer."
    elif given.fewest_letters:
        yield f"No {alike} answer has fewer letters."


def supplied_word_notes(listed: Puzzle, longer: Puzzle) -> Iterator[str]:
    for word in sorted(background(longer.words).accepted - background(listed.words).accepted):
        yield f"{quoted(word)} is not in the built-in word list, but is taken on trust"


def word_list_caveat(puzzle: Puzzle, played: Sequence[str] = (), remedy: str = REMEDY) -> str:
    """Return a note that a no may be the built-in list's fault, unless a word is illegal."""
    from wordwalk.boxed.check import Outcome, check

    if not _is_built_in(puzzle):
        return ""
    if played and check(puzzle, played).outcome not in (Outcome.INCOMPLETE, Outcome.UNKNOWN_WORD):
        return ""
    return f"that is with the built-in word list; {remedy}"


def length_caveat(puzzle: Puzzle, words: int, remedy: str = REMEDY) -> str:
    """Return a note if the built-in list needs over two words, as no daily puzzle does."""
    if not (_is_built_in(puzzle) and words > DAILY_WORDS):
        return ""
    return f"{words} words is the fewest{_with_which_list(puzzle)}; {remedy}"


def everyday_caveat(words: WordList) -> str:
    rarities = rarities_of(words)
    if rarities.is_english or rarities.has_counts:
        return ""
    return "--everyday has no effect: the list is not English, and has no counts"


def conflict(names: Sequence[str], is_sure: bool, between: str = ", ") -> str:
    """Return a sentence that names the constraints that cannot hold together."""
    if not names:
        return ""
    cause = "these cannot hold together" if names[1:] else "this cannot hold"
    doubt = "" if is_sure else " (there was no time to see if each is needed)"
    return f"{cause}: {between.join(names)}{doubt}"


def _with_which_list(puzzle: Puzzle) -> str:
    added = " and your own words" if background(puzzle.words).accepted else ""
    return f" with the built-in word list{added}" if _is_built_in(puzzle) else ""


def _is_built_in(puzzle: Puzzle) -> bool:
    return background(puzzle.words).origin == "built-in"
