"""What is wanted of an answer. The problem, listing, ranking and counting all take one of these."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordwalk.boxed.board import Puzzle, playable_words, walker
from wordwalk.boxed.check import believing, spelled_as_listed, spellings_listed
from wordwalk.boxed.rules import repeats_no_letter
from wordwalk.errors import InputError
from wordwalk.limits import MAX_LISTED_WORDS
from wordwalk.words.grading import grading_of
from wordwalk.words.spelling import normalize_all


@dataclass(frozen=True, kw_only=True)
class Request:
    """Conditions on an answer. Stating them does no solving."""

    length: int | None = None
    """Exactly this many words, `start` included; None asks for the fewest possible."""
    start: Sequence[str] = ()
    """Begin with these words, in order."""
    include: Sequence[str] = ()
    """Use each of these words somewhere."""
    exclude: Sequence[str] = ()
    """Use none of these words."""
    perfect: bool = False
    """Touch each letter exactly once."""
    min_length: int = 1
    """Use no word shorter than this."""
    everyday: bool = False
    """Use no rare word, other than those of `start` and `include`."""

    def __post_init__(self) -> None:
        if self.length is not None and self.length < 1:
            raise InputError(f"an answer has at least 1 word, not {self.length}")
        for name in ("start", "include", "exclude"):
            object.__setattr__(self, name, tuple(normalize_all(getattr(self, name))))


ANY_ANSWER = Request()


def as_meant(puzzle: Puzzle, request: Request) -> tuple[Puzzle, Request]:
    """With the player's words believed, and spelled as the list spells them."""
    puzzle = believing(puzzle, [*request.start, *request.include])
    if walker(puzzle) is str:
        return puzzle, request
    return puzzle, replace(
        request,
        start=spelled_as_listed(puzzle, request.start),
        include=spelled_as_listed(puzzle, request.include),
        exclude=[listed for word in request.exclude for listed in spellings_listed(puzzle, word)],
    )


def allowed_words(puzzle: Puzzle, request: Request) -> list[str]:
    """The playable words that the request leaves in play, in alphabetical order."""
    excluded = set(request.exclude)
    words = [w for w in playable_words(puzzle, min_length=request.min_length) if w not in excluded]
    if request.everyday:
        chosen, is_rare = {*request.start, *request.include}, grading_of(puzzle.words).is_rare
        words = [word for word in words if word in chosen or not is_rare(word)]
    walk = walker(puzzle)
    return [w for w in words if repeats_no_letter([walk(w)])] if request.perfect else words


def require_listable(length: int) -> None:
    if length > MAX_LISTED_WORDS:
        raise InputError(f"answers of over {MAX_LISTED_WORDS} words can only be counted")
