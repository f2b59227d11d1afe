"""Boggle's scoring."""

from collections.abc import Iterable

from wordwalk.words.spelling import several, split_letters

POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]  # By length; the last goes for all longer words.


def boggle_score(words: Iterable[str]) -> int:
    """3 or 4 letters score 1, 5 score 2, 6 score 3, 7 score 5, and more score 11."""
    return sum(POINTS[min(len(split_letters(word)), len(POINTS) - 1)] for word in several(words))
