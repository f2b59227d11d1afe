"""What is wanted of an answer, and the statement that this comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordwalk.boxed.check import with_supplied_words
from wordwalk.boxed.constraints import Follows, Include, Length, Listed, MaxLetters, Perfect, Start
from wordwalk.boxed.puzzle import Puzzle, spelled_as_listed, spellings_listed
from wordwalk.boxed.statement import AnswerStatement, rules_of
from wordwalk.errors import InputError
from wordwalk.solving.statement import Shortcut
from wordwalk.words.constraints import Everyday, Exclude, MinLength
from wordwalk.words.spelling import normalize_all


@dataclass(frozen=True, kw_only=True)
class Request:
    """Conditions on an answer. Stating them does no solving.

    >>> Request(length=3, start=["FLAN"]).start
    ('flan',)
    """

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
    max_letters: int | None = None
    """Use at most this many letters in all. A letter that links two words counts twice."""

    def __post_init__(self) -> None:
        if self.length is not None and self.length < 1:
            raise InputError(f"an answer has at least 1 word, not {self.length}")
        if self.max_letters is not None and self.max_letters < 1:
            raise InputError(f"an answer has at least 1 letter, not {self.max_letters}")
        for name in ("start", "include", "exclude"):
            object.__setattr__(self, name, tuple(normalize_all(getattr(self, name))))


ANY_ANSWER = Request()


def state_answer(puzzle: Puzzle, request: Request) -> AnswerStatement:
    """Return the statement of the puzzle's rules, with a constraint for each thing asked for."""
    puzzle, request = as_meant(puzzle, request)
    rules = rules_of(puzzle)
    Shortcut(assumes=[Listed]).require(rules, "a search for words")
    stated = list(rules.constraints)
    stated += [Length(request.length)] if request.length else []
    stated += [Start(position, word) for position, word in enumerate(request.start)]
    stated += map(Include, dict.fromkeys(request.include))
    stated += map(Exclude, dict.fromkeys(request.exclude))
    stated += [Perfect(puzzle, rules.has(Follows))] if request.perfect else []
    stated += [MinLength(request.min_length)] if request.min_length > 1 else []
    stated += [MaxLetters(request.max_letters)] if request.max_letters else []
    if request.everyday:
        stated.append(Everyday(puzzle.words, frozenset([*request.start, *request.include])))
    return rules.only(stated)


def as_meant(puzzle: Puzzle, request: Request) -> tuple[Puzzle, Request]:
    """Return the puzzle with the request's words accepted, and those words as it spells them."""
    puzzle = with_supplied_words(puzzle, [*request.start, *request.include])
    return puzzle, replace(
        request,
        start=spelled_as_listed(puzzle, request.start),
        include=spelled_as_listed(puzzle, request.include),
        exclude=[listed for word in request.exclude for listed in spellings_listed(puzzle, word)],
    )
