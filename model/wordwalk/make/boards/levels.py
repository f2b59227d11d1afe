"""What easy, medium and hard mean for a new board. Help can show it without loading the maker."""

import sys

BOARD_LEVELS = {"easy": range(50, sys.maxsize), "medium": range(7, 50), "hard": range(1, 7)}
"""How many shortest answers it has."""


def answers_at(level: str) -> str:
    span = BOARD_LEVELS[level]
    return f"{span[0]} or more" if span.stop == sys.maxsize else f"{span[0]} to {span[-1]}"
