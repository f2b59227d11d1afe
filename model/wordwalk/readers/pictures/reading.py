"""What a picture was read as."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordwalk.grid.moves import Cell


@dataclass
class Reading:
    """A grid has `rows`, and a board has `sides`. A picture of a list has neither."""

    rows: list[list[str]] = field(default_factory=list)
    sides: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    unsure: dict[Cell, list[str]] = field(default_factory=dict)
    """With the other letters that each might be. On a board, a side is a row."""
    places: dict[Cell, complex] = field(default_factory=dict)
    """Where each cell lies, in the picture's pixels."""
    notes: list[str] = field(default_factory=list)
    count: int | None = None
    """Of the words of a Strands puzzle, if its screenshot shows that."""
    is_exact: bool = False
    """It comes from a PDF's own text."""
    page: int = 1
    rotation: int = 0
    """Of that page as it was read, in degrees."""
