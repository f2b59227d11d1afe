"""Boards and grids drawn in text. Colour only repeats what the characters already show."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain, zip_longest
from string import ascii_lowercase

import click
from more_itertools import sliced

from wordwalk.boxed.board import Board
from wordwalk.export.svg.step_numbers import step_labels
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Placed
from wordwalk.words.spelling import capitals
from wordwalk_cli.output import on_terminal, paint, say_all
from wordwalk_cli.progress import columns as screen_columns

COLOURS = ["cyan", "yellow", "magenta", "green", "blue", "red"]
MOST_DRAWN = len(ascii_lowercase)  # Words; a letter tags each.
MOST_ROWS = 40


def show_board(board: Board, used: Collection[str] = ()) -> None:
    """Draw a board above a result, but only on a terminal."""
    if on_terminal():
        say_all([*board_lines(board, used), ""])


def board_lines(board: Board, used: Collection[str]) -> list[str]:
    """Draw a board: four sides as a box, and others as a list. A filled dot is a used letter."""

    def dot(letter: str) -> str:
        return paint("●", fg="green") if letter in used else "○"

    def name(letter: str) -> str:
        capital = capitals(letter, board.letters)
        shown = paint(capital, fg="green") if letter in used else paint(capital, bold=True)
        return _padded(shown, 2)  # Some alphabets take two columns.

    if len(board.sides) != 4:
        return [
            "  " + "  ".join(f"{dot(c)} {name(c)}" for c in side).rstrip() for side in board.sides
        ]

    top, right, bottom, left = board.sides
    width = max(len(top), len(bottom))

    def names(side: str) -> str:
        return " " * (7 + 2 * (width - len(side))) + "  ".join(map(name, side)).rstrip()

    def edge(side: str, corners: str) -> str:
        rule = "─" * (2 + 2 * (width - len(side)))
        return f"    {corners[0]}{rule}{'───'.join(map(dot, side))}{rule}{corners[1]}"

    middle = [
        (f"  {name(a)}{dot(a)}" if a else "    │")
        + " " * (4 * width + 1)
        + (f"{dot(b)} {name(b)}".rstrip() if b else "│")
        for a, b in zip_longest(left, right)
    ]
    return [names(top), edge(top, "┌┐"), *middle, edge(bottom, "└┘"), names(bottom)]


def grid_lines(grid: Grid, found: Sequence[Placed]) -> list[str]:
    """Draw a grid with found letters as numbered capitals. Of a large one, draw only their part."""
    found = found[:MOST_DRAWN]
    tags = ascii_lowercase if len(found) > 1 else [""]
    labels = defaultdict[Cell, str](str)
    colours = {}
    for index, (_, path) in enumerate(found):
        for cell, label in step_labels(path).items():
            labels[cell] += tags[index] + label
            colours[cell] = COLOURS[index % len(COLOURS)]

    def shown(cell: Cell) -> str:
        if cell in labels:
            return paint(grid[cell].capitalize() + labels[cell], fg=colours[cell], bold=True)
        tile = grid[cell].lower() if found else grid[cell].capitalize()
        return paint(tile or "·", dim=bool(found))

    dim = partial(paint, dim=True)
    for rows, columns in _views(grid, labels):
        if len(rows) > MOST_ROWS or len(columns) > screen_columns():
            continue
        table = [["", *map(dim, map(str, columns))]]
        for r in rows:
            table.append([dim(f"{r:{len(str(rows[-1]))}} "), *(shown(Cell(r, c)) for c in columns)])
        widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
        if sum(widths) + len(columns) <= screen_columns():
            lines = [" ".join(map(_padded, row, widths)).rstrip() for row in table]
            legend = "  ".join(f"{tags[i]}: {word}" for i, (word, _) in enumerate(found))
            return [*lines, legend] if found[1:] else lines
    return []


def small_grids(grid: Grid, found: Sequence[Placed]) -> list[str]:
    """Draw a small grid for each of the longest words, side by side."""
    best = sorted(found, key=lambda pair: -len(pair[0]))[:MOST_DRAWN]
    pictures = [
        [word, *lines, ""] for word, path in best if (lines := grid_lines(grid, [(word, path)]))
    ]
    width = 3 + max(map(_width, chain(*pictures)), default=0)
    across = max(1, screen_columns() // width)
    return [
        "".join(_padded(part, width) for part in parts).rstrip()
        for side_by_side in sliced(pictures, across)
        for parts in zip_longest(*side_by_side, fillvalue="")
    ]


def _views(grid: Grid, cells: Collection[Cell]) -> list[tuple[range, range]]:
    """Return the rows and columns to try drawing: the whole grid, then the part near the cells."""

    def around(numbers: Sequence[int], most: int) -> range:
        return range(max(1, min(numbers) - 1), min(most, max(numbers) + 1) + 1)

    views = [(range(1, grid.height + 1), range(1, grid.width + 1))]
    if cells:
        rows, columns = zip(*cells, strict=True)
        views.append((around(rows, grid.height), around(columns, grid.width)))
    return views


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    spacing = [c for c in click.unstyle(text) if unicodedata.category(c) not in ("Mn", "Me")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
