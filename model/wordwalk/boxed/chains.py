"""Steps between letters, and chains of words. The graph and the constraints are made of these."""

from collections.abc import Sequence

Chain = tuple[str, ...]  # Words in the order played.


def may_step(one_side: int, other_side: int) -> bool:
    """Letters in a row lie on different sides."""
    return one_side != other_side


def next_letters(sides: Sequence[str]) -> dict[str, str]:
    """For each letter of a board, those that may come next in a word."""
    side_of = {letter: side for side, letters in enumerate(sides) for letter in letters}
    return {a: "".join(b for b in side_of if may_step(side_of[a], side_of[b])) for a in side_of}


def link(word: str) -> str:
    """The letter with which the next word must begin."""
    return word[-1]


def unused(letters: str, chain: Sequence[str]) -> str:
    """Those of the letters that no word has."""
    spelled = "".join(chain)
    return "".join(letter for letter in letters if letter not in spelled)


def as_line(chain: Chain) -> str:
    return " ".join(chain) + "\n"
