"""What counts as a letter, and when two spellings are the same word."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

from more_itertools import split_before, split_when

from wordwalk.errors import InputError, quoted
from wordwalk.limits import MAX_PRINTED_TEXT, MAX_WORD_LETTERS

Letters = tuple[str, ...]  # A word's letters, one for each cell of a grid.

BEYOND_ASCII = "\x80-\U0010ffff"  # For a character class.
_LOWERED_DOTTED_I = "İ".lower()  # An i with a second dot.
_FULL_WIDTH = {ord("ａ") + n: ord("a") + n for n in range(26)}  # As East Asian keyboards type.
# The viramas that join two consonants. Those of Tamil and Sinhala leave them side by side.
_JOINING = "\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"


def normalize(text: str) -> str:
    """Return the text in the one form in which words are compared and printed."""
    return unicodedata.normalize("NFC", text.strip().lower().replace(_LOWERED_DOTTED_I, "i"))


def squeezed(text: str) -> str:
    """Return the text on one line, with one space between its words and none around them."""
    return " ".join(text.split())


def is_turkish(text: str) -> bool:
    """Return whether this text's I is the capital of ı. One İstanbul does not make it so."""
    return not text.isascii() and 10 * (text.count("İ") + text.count("ı")) > text.count("I")


def lower_turkish_i(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("I", "ı")


def one_sigma(text: str) -> str:
    """Return the text with Greek's final ς as σ, since they are one letter."""
    return text.replace("ς", "σ")


def is_letter(character: str) -> bool:
    """Return whether this can be a letter of a board. Indic and Thai vowel signs can."""
    return character.isalpha() or (
        character >= "\u0900" and unicodedata.category(character)[0] == "M"
    )


def normalize_all(words: Iterable[str]) -> Iterator[str]:
    """Yield each word normalized, as it arrives. Blank ones are left out."""
    return filter(None, map(normalize, several(words)))


def several(words: Iterable[str]) -> Iterable[str]:
    """Return the words, but refuse a lone string, which Python would take for a list of letters."""
    if isinstance(words, str):
        raise InputError("expected several words, such as a list, not one string")
    return words


def search_word(text: str) -> str:
    """Return a word as it is sought in a grid: in lower case, without spaces and hyphens."""
    if not (word := normalize(re.sub(r"[\s\-\u2010\u2011]", "", text))):
        raise InputError(f"{quoted(text)} has no letters to search for")
    return within_limit(word)


def within_limit(word: str) -> str:
    if len(word) > MAX_WORD_LETTERS:
        raise InputError(f"{quoted(word)} is over the limit of {MAX_WORD_LETTERS:,} letters")
    return word


def fold(text: str) -> str:
    """Return the text as tiles and words are matched: without case, and with accents composed."""
    folded = unicodedata.normalize("NFD", text).casefold().replace(_LOWERED_DOTTED_I, "i")
    return unicodedata.normalize("NFC", folded.translate(_FULL_WIDTH))


def split_letters(text: str) -> Sequence[str]:
    """Return the letters of a text, each with the accents and vowel signs that follow it."""
    if text.isascii():
        return text
    marks = {c for c in set(text) if unicodedata.category(c).startswith("M")}
    return list(map("".join, split_before(text, lambda c: c not in marks))) if marks else text


def clusters(text: str) -> Sequence[str]:
    """Return the letters of a text, where consonants that are written as one, as क्ष, are one."""
    if text.isascii():
        return text

    def are_apart(letter: str, following: str) -> bool:
        return letter[-1] not in _JOINING or not following[0].isalpha()

    return list(map("".join, split_when(split_letters(text), are_apart)))


def is_spelled(character: str) -> bool:
    """Return whether a character belongs in a grid, unlike a space or punctuation."""
    return unicodedata.category(character)[0] in "LMN"


def bare_letters(phrase: str) -> Letters:
    """Return a phrase's letters, one for each cell of a grid."""
    words = ("".join(filter(is_spelled, word)) for word in one_sigma(normalize(phrase)).split())
    return tuple(cluster for word in words for cluster in clusters(word))


def hidden_part(entry: str) -> str:
    """Return the part of a list's entry that is hidden: outside brackets, up to a comma or slash.

    >>> hidden_part("(die) Katze, -n")
    'Katze'
    """
    outside = re.sub(r"[(\[{（][^()\[\]{}（）]*[)\]}）]", "", entry)
    part = re.split(r"(?<!\d)[,/]|[,/](?!\d)|[，、]", outside)[0]
    return squeezed(part) if any(map(is_spelled, part)) else entry


def is_word(text: str) -> bool:
    """Return whether the text is one word. It may have apostrophes, hyphens and points."""
    return text.isalpha() or (
        text[:1].isalpha()
        and all(c.isalpha() or c in "'’-." or unicodedata.category(c)[0] == "M" for c in text)
    )


def is_phrase(text: str) -> bool:
    return all(is_word(part) or part == "&" for part in text.split(" "))


def is_plain_text(text: str) -> bool:
    """Return whether the text is printable. The unseen marks of Persian and Hindi are allowed."""
    return text.translate(dict.fromkeys(range(0x200C, 0x2010))).isprintable()


def printed_text(text: str, what: str, longest: int = MAX_PRINTED_TEXT) -> str:
    """Return a user's title or message on one line. `what` names it if it must be refused."""
    if not is_plain_text(line := squeezed(text)) or len(line) > longest:
        raise InputError(f"{what} is plain text of up to {longest:,} characters")
    return line


def script_of(letter: str) -> str:
    """Return the first word of a letter's name in Unicode, such as LATIN or HIRAGANA."""
    return unicodedata.name(letter[0], "?").split()[0]


def is_right_to_left(text: Iterable[str]) -> bool:
    """Return whether most of the text is in a script such as Hebrew or Arabic."""
    kinds = [unicodedata.bidirectional(c) for c in "".join(text)]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def has_right_to_left(text: str) -> bool:
    """Return whether any of the text is in a script such as Hebrew or Arabic."""
    return not text.isascii() and not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text))


def capitals(text: str, alphabet: Collection[str]) -> str:
    """Return the text in capitals, but keep the letters of `alphabet` distinct, and ß as it is."""
    dotted = text.replace("i", "İ") if "ı" in alphabet else text
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in dotted)
