"""Text to a grid: typed inline, as JSON, or among other text."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from more_itertools import all_equal, ilen

from wordwalk.errors import InputError, Tell, ignore, naming_the_file, notes_on, quoted
from wordwalk.grid.grid import Grid, ignoring_accents, require_size
from wordwalk.grid.rules import RULES, Rule, rule_with
from wordwalk.limits import MAX_GRID_CELLS
from wordwalk.readers.files.json_data import looks_like_json
from wordwalk.readers.files.source import inline_text
from wordwalk.readers.files.text import (
    Content,
    Source,
    loaded,
    read_content,
    require_not_markup,
)
from wordwalk.readers.grids.choice import GridText, read_among_text
from wordwalk.readers.grids.inline import read_inline, read_json
from wordwalk.readers.grids.lines import lines_of
from wordwalk.readers.grids.listed_words import listed_words
from wordwalk.readers.pictures.picture import read_picture
from wordwalk.readers.pictures.reading import Reading


@dataclass(frozen=True)
class GridFile:
    """A grid, and what came with it."""

    grid: Grid
    words: list[str] = field(default_factory=list)
    """The words or phrases to find, if it lists any."""
    is_certain: bool = False
    """Whether this is surely a grid, and no list of words that happen to have one length."""
    picture: tuple[Content, Reading] | None = None
    """The picture that the grid was read from, if it was read from one."""
    rule: Rule | None = None
    """The rule by which the words were hidden, if the file records it."""


def read_grid(
    source: Source,
    *,
    on_skip: Tell | None = None,
    on_note: Tell | None = None,
    ignore_accents: bool = False,
) -> Grid:
    """Read a grid from inline rows or a file. `-` is standard input.

    `on_skip` hears of text that is left out, and `on_note` of any other choice in the reading.

    >>> read_grid("s,qu/a,t").rows
    (('s', 'qu'), ('a', 't'))
    """
    grid = read_grid_file(source, on_skip or ignore, on_note or ignore).grid
    return ignoring_accents(grid) if ignore_accents else grid


def read_grid_file(source: Source, on_skip: Tell, on_note: Tell) -> GridFile:
    if (text := inline_text(source)) is not None:
        return parse_grid_file(text, quoted(text), on_skip, on_note, inline=True)
    file = loaded(source)
    if reading := read_picture(file, on_note):
        if reading.sides:
            raise InputError(f"{file.name}: this is a Letter Boxed board, and no grid; use solve")
        return GridFile(Grid(reading.rows), reading.words, is_certain=True, picture=(file, reading))
    return parse_grid_file(read_content(file, on_note), file.name, on_skip, on_note)


def parse_grid_file(
    text: str, name: str, on_skip: Tell = ignore, on_note: Tell = ignore, *, inline: bool = False
) -> GridFile:
    words = None
    is_json = looks_like_json(text)
    with naming_the_file(name, on_note) as tell:
        require_not_markup(text)
        if is_json and (found := read_json(text)):
            reading, words = found
        elif (inline or "\n" not in text.strip()) and not is_json:
            reading = read_inline(text)
        elif rows := plain_rows(text):
            reading = GridText(list(rows))
        else:
            _require_room(text)
            reading = read_among_text(lines_of(text))
        grid = Grid(reading.rows)
    _tell_what_was_skipped(reading, notes_on(name, on_skip))
    for note in reading.notes:
        tell(note)
    headed = any(":" in line.text for line in [*reading.above, *reading.below])
    is_certain = is_json or (grid.height > 1 and (reading.separated or headed))
    words = listed_words(reading) if words is None else words
    return GridFile(grid, words, is_certain, rule=_recorded_rule(text) if words else None)


def _recorded_rule(text: str) -> Rule | None:
    """Return the rule that a word search of wordwalk's states, or that of a Strands day."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if line := re.search(r"(?m)^Rule: (straight|boggle) (.+?)( wrap)?[,;\s]*$", text):
            return rule_with(line[1], line[2], bool(line[3]))
        saved = json.loads(text)
        if "startingBoard" in saved:
            return RULES["boggle"]
        return rule_with(saved["rule"], saved["moves"], saved["wrap"])
    return None


def plain_rows(text: str) -> list[str] | None:
    """Return the rows of a large file that has only even rows of letters, or else None."""
    if len(text) < 10_000 or not re.fullmatch(r"[a-z\n]*+|[A-Z\n]*+", text):
        return None
    if "\n\n" in (text := text.strip()):
        return None
    require_size(len(text) - text.count("\n"))
    rows = text.split("\n")
    return rows if all_equal(rows, len) else None


def _require_room(text: str) -> None:
    """Refuse an outsize grid before spending memory on it. The grid itself is measured later."""
    if len(text) > MAX_GRID_CELLS:
        marks = sum(map(text.count, ' ,;\t|\n"'))
        require_size(int(max((len(text) - marks) / 2.5, text.count(",") / 1.1)))
    if text.count("\n") >= MAX_GRID_CELLS:
        require_size(ilen(islice(re.finditer(r"\S.*", text), MAX_GRID_CELLS + 1)))


def _tell_what_was_skipped(reading: GridText, tell: Tell) -> None:
    for where, texts in {
        "{} above": [(line, line.raw) for line in reading.above],
        "the text on {} beside": reading.beside,
        "{} below": [(line, line.raw) for line in reading.below],
    }.items():
        if numbers := sorted({line.number for line, _ in texts}):
            span = f"lines {numbers[0]}-{numbers[-1]}" if numbers[1:] else f"line {numbers[0]}"
            tell(f"skipped {where.format(span)} the grid ({quoted(texts[0][1].strip())})")
