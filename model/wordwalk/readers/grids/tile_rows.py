"""Some lines as one layout reads them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from wordwalk.errors import InputError, counted, quoted, some_of
from wordwalk.readers.files.text import has_letter
from wordwalk.readers.grids.lines import Lines, Remark
from wordwalk.words.spelling import clusters

Cells = Sequence[str]

LONGEST_TILE = 8


@dataclass
class TileRows:
    lines: Lines
    rows: list[Cells]
    beside: list[Remark] = field(default_factory=list)
    """Text to the left or right of the rows."""
    notes: list[str] = field(default_factory=list)
    doubt: Remark | None = None
    """A line at which the layout itself does not trust this reading, and the reason."""
    is_far_fetched: bool = False
    """Whether the lines look written for another layout."""

    @cached_property
    def tiles(self) -> Counter[str]:
        tiles = Counter(chain.from_iterable(self.rows))
        del tiles[""], tiles["."]
        return tiles

    @cached_property
    def usual_width(self) -> tuple[int, float]:
        """The commonest number of cells in a row, and the share of the rows that have it."""
        [(width, rows)] = Counter(map(len, self.rows)).most_common(1)
        return width, rows / len(self.rows)

    @cached_property
    def long_tiles(self) -> float:
        """The share of the tiles that have several letters."""
        long = sum(n for tile, n in self.tiles.items() if len(clusters(tile)) > 1)
        return long / max(self.tiles.total(), 1)

    @cached_property
    def weight(self) -> float:
        """How much of the text this reading explains as letters. Other tiles count against it."""
        total = sum(len(tile) * n for tile, n in self.tiles.items())
        letters = sum(len(tile) * n for tile, n in self.tiles.items() if _is_letters(tile))
        weight = letters**2 / max(total, 1) + min(total, self.tiles.total()) / 1000
        return weight / (10 if self.is_far_fetched else 2 if self.long_tiles >= 0.5 else 1)

    @cached_property
    def fault(self) -> Remark | None:
        """The first line that keeps this from being a grid, and the cause."""
        width = self.usual_width[0]
        causes = {tile: cause for tile in self.tiles if (cause := _no_tile(tile))}
        for line, row in zip(self.lines, self.rows, strict=True):
            if len(row) != width:
                return line, f"this row has {counted(len(row), 'cell')}, but others have {width}"
            if causes and (cause := next(filter(None, map(causes.get, row)), None)):
                return line, cause
        if self._has_marks_between_all_letters():
            return self.lines[0], "punctuation parts every letter from the next; use commas instead"
        return self.doubt

    def _has_marks_between_all_letters(self) -> bool:
        if len(self.rows) < 2 or all(map(str.isalnum, self.tiles)):
            return False
        kinds = "".join(
            "L" if any(map(has_letter, column)) else "." if {"", "."} & set(column) else "#"
            for column in zip(*self.rows, strict=True)
        )
        return "LL" not in kinds and re.search("L#+L", kinds) is not None

    def require_sound(self, unit: str) -> None:
        if self.fault:
            line, cause = self.fault
            raise InputError(f"{unit} {line.number}: {cause}")

    def remarks(self) -> list[str]:
        """Return notes on how the rows were read, wherever that may not be what was meant."""
        remarks = list(self.notes)
        if marks := sorted(tile for tile in self.tiles if not has_letter(tile)):
            remarks.append(
                f"read {some_of(marks, most=5)} as tiles that match only themselves; '.' is a hole"
            )
        longest = max(self.tiles, key=lambda tile: len(clusters(tile)), default="")
        if self.long_tiles >= 0.5 or len(clusters(longest)) > 3:
            remarks.append(f"read each cell, such as {quoted(longest)}, as one tile")
        return remarks


def _is_letters(tile: str) -> bool:
    return all(letter[0].isalpha() for letter in clusters(tile))


def _no_tile(tile: str) -> str | None:
    letters = clusters(tile)
    if not tile.isprintable():
        return "this row has an unprintable character"
    if len(letters) > LONGEST_TILE or " " in tile:
        return f"{quoted(tile)} is among the rows, but is no tile"
    if has_letter(tile) and not (letters[0][0].isalnum() and letters[-1][0].isalnum()):
        return f"{quoted(tile)} has punctuation, so it is no tile"
    return None
