"""A new word search as text that wordwalk reads back. These are released formats."""

import json
import re

from wordwalk.content.puzzles import Fields, MadeGrid
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import MOVES, name_moves, placed_shapes
from wordwalk.grid.rules import Rule, rule_name
from wordwalk.words.spelling import bare_letters, hidden_part, split_letters, squeezed


def row_texts(grid: Grid, between: str = "") -> list[str]:
    if _has_conjuncts(grid):
        between = between or " "
    return [between.join(tile or "." for tile in row) for row in grid.rows]


def _has_conjuncts(grid: Grid) -> bool:
    """Return whether some tile is of joined consonants, as क्ष is. Such rows need spaces."""
    return any(split_letters(tile)[1:] for tile in set().union(*grid.rows))


def word_search_fields(made: MadeGrid) -> Fields:
    """Return the fields that `--json` prints, and that a .json file holds."""
    return {
        "rule": rule_name(made.rule),
        "moves": made.rule.moves,
        "wrap": made.rule.wrap,
        "seed": made.seed,
        "grid": made.grid.rows if _has_conjuncts(made.grid) else row_texts(made.grid),
        "words": made.words,
        "key": placed_shapes(zip(made.words, made.paths, strict=True)),
        **{name: value for name in ("clues", "message") if (value := getattr(made, name))},
    }


def as_text(puzzle: MadeGrid, title: str, between: str = " ") -> str:
    rows = row_texts(puzzle.grid, between)
    above = [f"Title: {title}", *_rule_lines(puzzle.rule)]
    return "\n".join([*above, "", *rows, "", "Words:", *map(_listed, puzzle.words), ""])


def _rule_lines(rule: Rule) -> list[str]:
    """Return a line such as `Rule: boggle king wrap`, unless words run in the usual lines."""
    if rule.straight and not rule.wrap and set(rule.moves) <= set(MOVES["king"]):
        return []
    moves = name_moves(rule.moves).replace(",", " ")
    return [f"Rule: {rule_name(rule)} {moves}{' wrap' if rule.wrap else ''}"]


def as_csv(puzzle: MadeGrid, title: str) -> str:
    """Return the puzzle as CSV. A byte-order mark tells spreadsheets that it is UTF-8."""
    heading, _, rest = as_text(puzzle, title, ",").partition("\n")
    return '\ufeff"' + heading.replace('"', '""') + '"\n' + rest


def as_json(puzzle: MadeGrid, title: str) -> str:
    return json.dumps({"title": title, **word_search_fields(puzzle)}, ensure_ascii=False) + "\n"


def saved_day_fields(made: MadeGrid, clue: str) -> Fields:
    """Return a new Strands board in the form that the Times gives a day. Cells count from 0."""
    places = {
        "".join(made.grid[cell] for cell in path): [[r - 1, c - 1] for r, c in path]
        for path in made.paths
    }
    (spangram, path), *others = places.items()
    return {
        "clue": squeezed(clue),
        "startingBoard": row_texts(made.grid),
        "spangram": spangram,
        "spangramCoords": path,
        "themeWords": [word for word, _ in others],
        "themeCoords": dict(others),
        "seed": made.seed,
    }


def as_saved_day(made: MadeGrid, clue: str) -> str:
    return json.dumps(saved_day_fields(made, clue), ensure_ascii=False) + "\n"


def _listed(phrase: str) -> str:
    """Return a phrase as it was typed, or only its letters if it could be read back wrongly."""
    is_simple = re.fullmatch(r"\w[\w'’-]+( \w[\w'’.-]*){0,2}", phrase)
    return phrase if is_simple else "".join(bare_letters(hidden_part(phrase)))


WRITERS = {"txt": as_text, "csv": as_csv, "json": as_json}
