"""The public word lists from which the built-in one is made."""

import gzip
import json
import re
import unicodedata
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")  # 2020.12.07, from Debian's scowl.
WORDNET = Path("/usr/share/wordnet")  # 3.0, from wordnet-base.
WEBSTER = Path("/usr/share/dict/web2")  # Webster's Second International of 1934, from miscfiles.

SIZES = [10, 20, 35, 40, 50, 55, 60, 70, 80, 95]
INFLECTIONS = [
    *(("s", ""), ("es", ""), ("ies", "y")),
    *(("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")),
]

is_plain = re.compile("[a-z]{3,}").fullmatch


def scowl(category: str, kind: str, largest: int = 95) -> Iterator[tuple[str, int]]:
    """Each entry of one SCOWL category, without accents, and its size."""
    for size in SIZES:
        path = SCOWL / f"{category}-{kind}.{size}"
        if size <= largest and path.exists():
            text = unicodedata.normalize("NFD", path.read_text("utf-8"))
            for word in text.encode("ascii", "ignore").decode().split():
                yield word, size


def wordnet_headwords(*parts: str) -> set[str]:
    """WordNet's headwords with their case kept, so that names vouch for nothing."""
    headwords = set()
    for part in parts or ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"data.{part}").read_text("utf-8").splitlines():
            if not line.startswith(" "):
                _, _, _, count, *fields = line.split()
                headwords |= {word.partition("(")[0] for word in fields[: 2 * int(count, 16) : 2]}
    return headwords


def webster() -> set[str]:
    return set(WEBSTER.read_text("utf-8").split())


def log_frequencies() -> dict[str, float]:
    """The natural logarithm of each token's share of a large body of text, with its case kept."""
    path = distribution("spacy-lookups-data").locate_file(
        "spacy_lookups_data/data/en_lexeme_prob.json.gz"
    )
    frequencies: dict[str, float] = json.loads(gzip.decompress(Path(str(path)).read_bytes()))
    return frequencies


def stems(word: str) -> Iterator[str]:
    """The words that this one could be a regular inflection of."""
    for ending, replacement in INFLECTIONS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield stem + replacement
            if not replacement and len(stem) > 2 and stem[-1] == stem[-2]:
                yield stem[:-1]


def newer_words() -> tuple[set[str], set[str]]:
    """The everyday words of newer.txt, and all its words."""
    sections = re.split("# Less common", (HERE / "newer.txt").read_text("utf-8"))
    everyday, others = (
        {w for entry in _entries(text) for w in (entry.rstrip("+"), entry.replace("+", "s"))}
        for text in sections
    )
    return everyday, everyday | others


def blocked(name: str) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(_entries((HERE / name).read_text('utf-8')))})s?")


def _entries(text: str) -> list[str]:
    return re.sub("(?m)^#.*", "", text).split()
