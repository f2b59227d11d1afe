"""The list of words to find, among the lines of text around a grid.

Titles and instructions come in every form, so the grid is asked: a list is a group of like lines of
which a fair share are in the grid.
"""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, pairwise
from statistics import median
from typing import NamedTuple

from wordwalk.clock import Clock
from wordwalk.connected import connected_groups
from wordwalk.errors import InputError, OutOfTime
from wordwalk.grid.find import scanned_paths
from wordwalk.grid.grid import Grid, Rows, sought
from wordwalk.grid.rules import RULES, Rule, state_walk
from wordwalk.readers.pictures.marks import Printed, PrintedLine
from wordwalk.readers.printed import (
    KEY_HEADING,
    LIST_HEADING,
    entries_on,
    is_instruction,
    split_line,
)
from wordwalk.words.spelling import bare_letters, is_phrase

IsThere = Callable[[str], bool]

TITLE = 1.35  # A line that is this much taller than those beside it is no entry.
SPACED = 0.8  # Letters that are further apart than this, in heights of their line, are spaced.
HEADING = 1.1  # Nor is one that is this much taller, and stands above them all.


class PrintedList(NamedTuple):
    found: int
    """How many of the list's words are in the grid."""
    first: PrintedLine
    words: list[str]


def in_reading_order(lines: Printed) -> Printed:
    """Return the lines from the top down, and column by column where they stand in columns."""
    columns: list[Printed] = []
    for line in sorted(lines, key=lambda line: line.left + line.right):
        if columns and line.left < max(other.right for other in columns[-1]) - line.height:
            columns[-1].append(line)
        else:
            columns.append([line])
    return [line for column in columns for line in sorted(column, key=lambda line: line.top)]


def printed_words(
    lines: Printed, rows: Rows, is_exact: bool, only_straight: bool = False
) -> list[str]:
    texts = {line: [e if is_exact else _mended(e) for e in _entries(line.text)] for line in lines}
    lines = [line for line in lines if texts[line]]
    parts = {
        p
        for entries in texts.values()
        for e in entries
        for p in (e, e[1:], e.replace(" ", ""), *e.split())
    }
    grid = Grid(rows, ignore_accents=True)
    letters = len(set(chain(*rows)))
    looser = [] if only_straight else [Rule(straight=True, wrap=True), RULES["boggle"]]
    for rule in (RULES["straight"], *looser):
        is_there = _finder(grid, parts, rule)
        tried = (_as_a_list(group, texts, is_there, is_exact, letters) for group in _groups(lines))
        lists = list(filter(None, tried))
        if lists and (best := max(lists)).found >= (1 if rule.straight else 2):
            if rule.straight and not rule.wrap and 2 * best.found < len(best.words):
                continue
            words = [w for one in lists if not _is_a_title(one, best) for w in one.words]
            if not rule.straight:  # A game's buttons are not written as its found words are.
                styles = {word.istitle() for word in filter(is_there, words)}
                words = [word for word in words if word.istitle() in styles]
            return list({word.lower(): word for word in words}.values())
    return []


def _is_a_title(one: PrintedList, best: PrintedList) -> bool:
    """Return whether a group is a title, which stands alone: above the list, or in other type."""
    is_above = one.first.bottom < best.first.top
    larger = one.first.height / best.first.height
    if is_above and larger > TITLE and len(one.words) < 5:
        return True
    return one.found <= 1 and (is_above or not 0.75 < larger < 1.25)


def _as_a_list(
    group: Printed,
    texts: dict[PrintedLine, list[str]],
    is_there: IsThere,
    is_exact: bool,
    letters: int,
) -> PrintedList | None:
    """Return a group of lines as a list, or None unless a third of its entries are in the grid."""
    usual = median(line.height for line in group)
    # In a photo, a word with a J or a p is taller too, so one that the grid has is kept.
    may_be_a_heading = is_exact or not all(map(is_there, texts[group[0]]))
    may_be_a_heading |= group[0].height > TITLE * usual and group[0].text.isupper()
    if group[2:] and may_be_a_heading and _is_a_heading(group[0], group[1:], is_exact):
        group = group[1:]
    entries = [
        (_closed_up(word, line) if is_there(word) else word, line.height > TITLE * usual)
        for line in in_reading_order(group)
        for entry in texts[line]
        for word in _as_meant(entry, is_there, is_exact)
    ]
    # Short words are in a grid by chance, unless it is made of only their letters.
    shortest = 3 if len(group) >= 3 or letters == 3 else 4
    found = sum(is_there(word) and len(word) >= shortest for word, _ in entries)
    words = [
        word
        for word, is_large in entries
        if (is_there(word) and (is_exact or len(word) > 2)) or (_is_entry(word) and not is_large)
    ]
    return PrintedList(found, group[0], words) if 3 * found >= len(entries) else None


def _is_a_heading(first: PrintedLine, others: Printed, is_exact: bool) -> bool:
    is_taller = first.height > HEADING * median(line.height for line in others)
    is_above = all(first.top + first.height / 2 < line.top for line in others)
    tops = sorted(line.top for line in others if abs(line.left - others[0].left) < line.height)
    spacing = median([below - above for above, below in pairwise(tops)] or [math.inf])
    is_apart = tops[0] - first.top > 1.3 * spacing
    return is_above and (is_apart or (is_taller and (is_exact or first.text.isupper())))


def _closed_up(entry: str, line: PrintedLine) -> str:
    """Return an entry in spaced letters without the spaces, of which the recogniser reads some."""
    is_spaced = line.right - line.left > SPACED * line.height * len(line.text.replace(" ", ""))
    return entry.replace(" ", "") if is_spaced and 1 in map(len, entry.split()) else entry


def _entries(text: str) -> list[str]:
    label, colon, rest = _parted(text).partition(":")
    if (
        any(is_instruction(piece) for piece in split_line(label))
        or (KEY_HEADING.match(label) and colon)
        or re.search(r":\s*_|©|www\.|\.(com|org|net)\b", text)
    ):
        return []
    is_labelled = colon and (not rest.strip() or LIST_HEADING.search(label))
    found = entries_on(rest if is_labelled else label + colon + rest)
    words = (re.sub(r"^([\W_]|\d+(?=\W))+|(_|[^\w.)])+$", "", entry.word) for entry in found)
    return [word for word in words if len(bare_letters(word)) > 1]


def _parted(text: str) -> str:
    """Return the text with a plain bullet for each misread one, so that its entries come apart."""
    if re.match(r"o[ A-Z]", text):
        text = re.sub(r"^o|(?<=[A-Z]{2})o\b|(?<= )o(?=[ A-Z])", " • ", text)
    return re.sub(r"^[_—]+|(?<=[^\W\d])\d+\.(?= )", " • ", text)


def _mended(entry: str) -> str:
    """Return an entry without the look-alikes that the recogniser puts among capitals."""
    entry = re.sub(r"^[Oo0口] (?=\w{3})", "", entry)  # A bullet.
    if sum(map(str.isupper, entry)) > 0.6 * len(entry.replace(" ", "")):
        return entry.translate(str.maketrans("l1|0", "IIIO")).upper()
    return entry


def _finder(grid: Grid, texts: set[str], rule: Rule) -> IsThere:
    spelled = {}
    for text in texts:
        with suppress(InputError):
            spelled[text] = sought(grid, "".join(bare_letters(text)))
    paths = {}
    with suppress(OutOfTime):
        paths = scanned_paths(state_walk(grid, rule), spelled.values(), Clock(5))
    return lambda text: bool(paths.get(spelled.get(text, "")))


def _as_meant(entry: str, is_there: IsThere, is_exact: bool) -> list[str]:
    """Return the words of an entry. Joined columns come apart, and a bullet read as O goes."""
    if is_there(entry):
        return [entry]
    has_a_bullet = not is_exact and len(entry) > 3 and (entry[0] in "OoQDC口" or entry[1] == " ")
    if has_a_bullet and is_there(entry[1:]):
        return [entry[1:].strip()]
    words = entry.split()
    found = [word for word in words if len(word) > 2 and is_there(word)]
    return [word for word in words if len(word) > 1] if 2 * len(found) > len(words) else [entry]


def _is_entry(text: str) -> bool:
    is_heading = LIST_HEADING.search(text) or re.search(r"(?i)\b(search|name|date|puzzle)\b", text)
    return is_phrase(text) and len(text.split()) < 5 and len(text) > 2 and not is_heading


def _groups(lines: Printed) -> Iterator[Printed]:
    """Return the groups of lines in like type that lie under or beside one another."""
    lines = sorted(lines, key=lambda line: (-line.top, -line.left))
    return connected_groups(lines, lambda line: filter(partial(_belong_together, line), lines))


def _belong_together(one: PrintedLine, other: PrintedLine) -> bool:
    height = (one.height + other.height) / 2
    apart = abs(one.top + one.bottom - other.top - other.bottom) / 2
    overlaps = one.left < other.right and other.left < one.right
    is_alike = 0.66 < one.height / other.height < 1.5 and one.text.isupper() == other.text.isupper()
    return is_alike and apart < (2.6 if overlaps else 0.7) * height
