"""Boggle's scoring."""

from collections.abc import Iterable

from wordwalk.grid.grid import Grid, folding
from wordwalk.words.spelling import several, split_letters
from wordwalk.words.wordlist import WordList

POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]  # By length; the last goes for all longer words.


def boggle_score(words: Iterable[str]) -> int:
    """3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, and more score 11.

    >>> boggle_score(["cat", "plates"])
    4
    """
    return sum(POINTS[min(len(split_letters(word)), len(POINTS) - 1)] for word in several(words))


def scoring_words(
    grid: Grid, words: Iterable[str], listed: WordList | None, min_length: int
) -> tuple[list[str], dict[str, str]]:
    """A player's words that may score, each once, and why the others may not."""
    fold = folding(grid)
    known = None if listed is None else set(map(fold, listed))
    scoring, disallowed = [], {}
    for word in dict.fromkeys(words):
        if len(split_letters(word)) < min_length:
            disallowed[word] = "too short"
        elif known is not None and fold(word) not in known:
            disallowed[word] = "not in the word list"
        else:
            scoring.append(word)
    return scoring, disallowed
