"""A text's lines, without what only decorates them: frames, rules, brackets and row numbers."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from wordwalk.readers.files.text import has_letter
from wordwalk.readers.printed import KEY_HEADING, LIST_HEADING

_UPRIGHTS = re.compile("[│┃║╎╏┆┇┊┋¦]")
_RULE = re.compile(r"[\s|+:=~_\-─-╿]*([=~_\-]{2}|[+:|] ?-|[─-╿])[\s|+:=~_\-─-╿]*")
_FENCE = re.compile(r"\s*(```\w*|(\w+\s*=\s*)?[\[{(]+|[\]})]+[,;]?)\s*")
_BRACKETED = re.compile(r"""\s*(?:\w+\s*=\s*)?[\[{(][\s\[{(]*+(.*[,'"].*?)[\]})]+[\s,;]*""")
_ROW_NUMBER = re.compile(
    r"""\s*["'\[*]*(?:r(?:ow)? ?)?([0-9]{1,7})(?:,\]|["'\]*]*[.:)]?)(?: *[,;|\t]| )""", re.I
)


@dataclass(slots=True)
class Line:
    number: int
    raw: str
    text: str
    gap: int = 0
    """The number of blank lines just above."""
    numbered: bool = False
    """Whether the line began with a row number, which is now blanked out."""
    is_title: bool = False
    """Whether the line is underlined, or stands where column labels do, and so is no row."""


Lines = list[Line]
Remark = tuple[Line, str]  # A line, with some of its text or with what is wrong with it.


def is_heading(line: Line) -> bool:
    """Return whether the line announces a word list or a key."""
    text = line.text[:200]
    return bool(LIST_HEADING.search(text) or KEY_HEADING.search(text) or re.search(r":\W*$", text))


def lines_of(text: str) -> Lines:
    """Return the text's lines that hold something, without frames, rules and row numbers."""
    raws = unicodedata.normalize("NFC", text).split("\n")
    texts = raws if text.isascii() else [_UPRIGHTS.sub("|", raw) for raw in raws]
    lines = []
    underlined = []
    gap = 0
    for index, line in enumerate(texts):
        around = texts[max(index - 1, 0) : index + 2]
        if not line.strip() and not _is_row_of_tabs(line, around):
            gap += 1
        elif not (_is_rule(line, around) or _FENCE.fullmatch(line)):
            bracketed = line.rstrip(" ,;").endswith(("]", "}", ")")) and _BRACKETED.fullmatch(line)
            lines.append(Line(index + 1, raws[index], bracketed[1] if bracketed else line, gap))
            gap = 0
        elif lines and re.fullmatch(r"[| ]+", lines[-1].text) and re.fullmatch(r"[|: -]+", line):
            lines.pop()  # A Markdown table must have a header, even an empty one.
        elif lines and not gap and not re.search(r"[^\s=~_\-─━═]", line):
            underlined.append(len(lines) - 1)
    _unframe([line for line in lines if "|" in line.text])
    _blank_row_numbers(lines)
    for index in underlined:
        opens_paragraph = (index == 0 or lines[index].gap) and index + 1 < len(lines)
        all_ruled = index + 1 in underlined[:50] and not lines[index + 1].gap
        if opens_paragraph and not all_ruled and not re.search(r"[|,;\t]", lines[index].text):
            lines[index].is_title = True
    return lines


def _is_row_of_tabs(line: str, around: list[str]) -> bool:
    tabs = line.count("\t")
    return tabs > 0 and any(other.strip() and other.count("\t") == tabs for other in around)


def _is_rule(line: str, around: list[str]) -> bool:
    """Return whether a line is only a rule. Beside rows with dashes for holes, it is a row."""
    if has_letter(line) or not _RULE.fullmatch(line):
        return False
    marks = set(line) & set("-_")
    return not any(len(o) == len(line) and has_letter(o) and marks & set(o) for o in around)


def _unframe(barred: Lines) -> None:
    if all(line.text.lstrip().startswith("|") for line in barred):
        for line in barred:
            line.text = line.text.lstrip()[1:]
    if all(line.text.rstrip().endswith("|") for line in barred):
        for line in barred:
            line.text = line.text.rstrip()[:-1]


def _blank_row_numbers(lines: Lines) -> None:
    """Blank out the numbers before rows, where they count up or down beside letters."""
    labels = [_ROW_NUMBER.match(line.text) for line in lines]
    for (above, one), (below, other) in pairwise(zip(lines, labels, strict=True)):
        if one and other and abs(int(one[1]) - int(other[1])) == 1:
            rests = one.string[one.end() :], other.string[other.end() :]
            if any(map(has_letter, rests)) and not re.fullmatch(r"[\d\s,;x]+", one.string):
                for line, label in ((above, one), (below, other)):
                    line.text = " " * label.end() + label.string[label.end() :]
                    line.numbered = True
    for above, below in pairwise(lines):
        above.is_title = below.numbered and not above.numbered and not below.gap
