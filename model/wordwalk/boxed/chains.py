"""Steps between letters, and chains of words. The graph and the constraints are made of these."""

from collections.abc import Iterable, Iterator, Sequence

Chain = tuple[str, ...]  # Words in the order played.


def may_step(one_side: int, other_side: int) -> bool:
    """Return whether a word may step between letters on these two sides."""
    return one_side != other_side


def next_letters(sides: Sequence[str]) -> dict[str, str]:
    """Return, for each letter of a board, the letters that may come next in a word."""
    side_of = {letter: side for side, letters in enumerate(sides) for letter in letters}
    return {a: "".join(b for b in side_of if may_step(side_of[a], side_of[b])) for a in side_of}


def link(word: str) -> str:
    """Return the letter with which the word after this one must begin."""
    return word[-1]


def unused(letters: str, chain: Sequence[str]) -> str:
    """Return the `letters` that no word of the chain has."""
    spelled = "".join(chain)
    return "".join(letter for letter in letters if letter not in spelled)


def as_line(chain: Chain) -> str:
    return " ".join(chain) + "\n"


def chains_in(texts: Iterable[str]) -> Iterator[Chain]:
    """Yield the chain of each line that `as_line` wrote in these texts."""
    return (tuple(line.split()) for text in texts for line in text.splitlines())
