"""Lets Jupyter draw a puzzle, although the puzzles know nothing of pictures."""

from collections.abc import Callable

# The package replaces this when it is imported.
draw: Callable[[object], str | None] = lambda puzzle: None  # noqa: E731


class Pictured:
    def _repr_svg_(self) -> str | None:
        return draw(self)
