"""What is wanted of an answer. The problem, listing, ranking and counting all take one of these."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordwalk.errors import InputError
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
