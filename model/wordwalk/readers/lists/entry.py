"""An entry of a list, and the entries on one line."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from wordwalk.readers.files.text import has_letter
from wordwalk.words.spelling import script_of

Lines = list[tuple[int, str]]  # Each with its number.

NUMBER = r"[+-]?[0-9]+(?:[.,][0-9]+)*\.?(?:[eE][+-]?[0-9]+)?%?"
BULLET = re.compile(r"\s*(?:(?:[-+*–—]|\[[ x]\])\s+|[•·◦▪●○☐□✓\uf0b7]\s*|[0-9]+[.)](?![0-9])\s*)++")
LIST_HEADING = re.compile(
    r"\b(words|word ?(list|bank)|vocabulary|find|clues?)\b|^\W*word\W*$", re.I
)
KEY_HEADING = re.compile(r"\b(keys?|answers?|solutions?)\b", re.I)

# A comma that marks no thousands, as in 12,5 and 0,125; or points that do, as in 1.234.567.
_DECIMAL_COMMA = re.compile(r"\d,(?!\d{3}\b)\d|(?<![\d,])0,\d|\d\.\d{3}[.,]\d")
_SPACE_IN_A_NUMBER = re.compile(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))")
_WRAPPING = " \t\"'“”‘’„`*_[](),;"
_BETWEEN_ENTRIES = re.compile(r"[,;|\t•·☐□，、；،]|\s{2,}|\s/\s|(?<!\S)[0-9]+[.)](?![0-9])")
BEFORE_A_CLUE = re.compile(r"(?<![0-9]):(?!//)|:\s|[\t：—]|\s[-–=]+\s")
_BEFORE_AN_ASIDE = re.compile(r"\s(?=[(\[<{]|/\S)")
_INSTRUCTION = re.compile(r"\b(words|letters|find|circle|hidden|directions?|puzzle|grid)\b", re.I)
_ONE_SCRIPT = dict.fromkeys(["HIRAGANA", "KATAKANA", "HALFWIDTH", "HANGUL"], "CJK")


class Entry(NamedTuple):
    """A word or phrase, and what its list says of it."""

    word: str
    clue: str = ""
    theme: str = ""
    uses: float | None = None
    """How often the word is used."""
    line: int = 0
    is_cut: bool = False
    """The word is only a part of what was written, and the rest was taken for a clue or a count."""
    seed: str = ""


def is_word(text: str) -> bool:
    """Letters, with no more than the apostrophes and hyphens that dictionaries have."""
    return text.isalpha() or (
        text[:1].isalpha()
        and all(c.isalpha() or c in "'’-." or unicodedata.category(c)[0] == "M" for c in text)
    )


def is_phrase(text: str) -> bool:
    return all(is_word(part) or part == "&" for part in text.split(" "))


def is_instruction(text: str) -> bool:
    """Such as `Find the words below`."""
    return text.count(" ") > 2 and len(text.split()) > 3 and bool(_INSTRUCTION.search(text))


def has_decimal_commas(texts: Iterable[str]) -> bool:
    """Whether any of these numbers shows it. `1,250` alone is taken for thousands."""
    return any(map(_DECIMAL_COMMA.search, texts))


def number_in(text: str, decimal_commas: bool = False) -> float | None:
    """Thousands may be marked by spaces, or by whichever of comma and point is no decimal mark."""
    if not re.fullmatch(NUMBER, text := _SPACE_IN_A_NUMBER.sub("", text)):
        return None
    if decimal_commas or has_decimal_commas([text]):
        text = text.replace(".", "").replace(",", ".")
    text = re.sub("[,%]", "", text)
    return float(text) if text.count(".") < 2 else None


def split_line(line: str) -> list[str]:
    """The texts between a line's commas, bullets and wide gaps."""
    pieces = (piece.strip().rstrip(".") for piece in _BETWEEN_ENTRIES.split(line))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def entries_on(line: str) -> list[Entry]:
    """Commas part entries, except inside a clue or quotation marks.

    >>> [entry.word for entry in entries_on("1. cat   2. polar bear")]
    ['cat', 'polar bear']
    >>> [entry[:2] for entry in entries_on("oven - it bakes, and roasts")]
    [('oven', 'it bakes, and roasts')]
    """
    if line.isalpha():
        return [Entry(line)]
    if quoted := re.fullmatch(r'\s*["“]([^"“”]+)["”](?:[\s,;]*|: (.+))', line):
        return [Entry(quoted[1].strip(), (quoted[2] or "").strip())]
    whole, apart = with_clue(line), list(map(with_clue, split_line(line)))
    is_one = whole.clue and len(split_line(whole.word)) == 1 and line.strip().count("\t") < 2
    return [whole] if is_one and not (apart[1:] and all(e.clue for e in apart)) else apart


def with_clue(text: str) -> Entry:
    """After a colon, a tab, a spaced dash or a change of script comes the clue."""
    text = _without_bullet(text)
    mark = BEFORE_A_CLUE.search(text)
    head, clue = (text[: mark.start()], text[mark.end() :]) if mark else (text, "")
    if change := _change_of_script(head):
        head, clue = head[:change], text[change:]
    entry = with_aside(head)
    return Entry(entry.word, clue.strip(), is_cut=True) if clue.strip() else entry


def with_aside(text: str) -> Entry:
    """What follows a word in brackets, as in `run (verb)`, is no part of it."""
    if text.isalpha():
        return Entry(text)
    word, *aside = _BEFORE_AN_ASIDE.split(_without_bullet(text), maxsplit=1)
    inner = word.strip(_WRAPPING)
    word = word if "(" in inner or ")" in inner else inner
    return Entry(" ".join(word.split()), "".join(aside), is_cut=bool(aside))


def _without_bullet(text: str) -> str:
    return text[bullet.end() :].strip() if (bullet := BULLET.match(text)) else text.strip()


def _change_of_script(text: str) -> int | None:
    """Where the first word of another script begins. The C of `витамин C` is no word."""
    if text.isascii():
        return None
    first = None
    for word in re.finditer(r"\S+", text):
        if has_letter(word[0]):
            name = script_of(next(filter(has_letter, word[0])))
            script = _ONE_SCRIPT.get(name, name)
            if len(word[0]) > 1 or script == "CJK":
                if first not in (None, script):
                    return word.start()
                first = script
    return None
