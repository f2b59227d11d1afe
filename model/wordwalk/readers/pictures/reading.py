"""What a picture was read as."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordwalk.grid.moves import Cell


@dataclass
class Reading:
    """A puzzle as it was read. A grid has `rows`, a board has `sides`, and a list has neither."""

    rows: list[list[str]] = field(default_factory=list)
    sides: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    unsure: dict[Cell, list[str]] = field(default_factory=dict)
    """Each cell in doubt, with the other letters that it might be. On a board, a side is a row."""
    places: dict[Cell, complex] = field(default_factory=dict)
    """Where each cell lies, in the picture's pixels."""
    notes: list[str] = field(default_factory=list)
    count: int | None = None
    """The number of words of a Strands puzzle, if its screenshot shows that."""
    is_exact: bool = False
    """Whether the puzzle was read from text, and not from pixels."""
    page: int = 1
    rotation: int = 0
    """How far the PDF's page was turned to read it, in degrees."""
