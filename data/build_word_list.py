"""Rebuild wordwalk_data/words.txt, byte for byte, from Debian's scowl and wordnet-base.

Usage: python data/build_word_list.py [OUTPUT]
"""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")  # 2020.12.07
WORDNET = Path("/usr/share/wordnet")  # 3.0

# Rarity by SCOWL size, for a WordNet headword, a regular inflection of one, and any other word.
# A point is roughly a 1% chance that a puzzle editor refuses the word. None leaves it out.
RARITY = {
    10: (1, 1, 3),
    20: (2, 2, 4),
    35: (3, 4, 12),
    40: (4, 5, 12),
    50: (4, 6, 12),
    55: (6, 7, 14),
    60: (6, 7, 14),
    70: (15, 35, 35),
    80: (40, 80, None),
}
SPELLING_SURCHARGE = {"english": 0, "american": 0, "british": 8, "variant_1": 15, "variant_2": 15}
NAME_SURCHARGE = 4  # Uncommon words that are also names tend to be known only as names.
INFLECTIONS = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
]


def scowl(category: str, kind: str) -> Iterator[tuple[str, int]]:
    """Each entry of one SCOWL category, without accents, and its size."""
    for size in RARITY:
        path = SCOWL / f"{category}-{kind}.{size}"
        if path.exists():
            text = unicodedata.normalize("NFD", path.read_text("utf-8"))
            for word in text.encode("ascii", "ignore").decode().split():
                yield word, size


def wordnet_headwords() -> set[str]:
    """WordNet's headwords with their case kept, so that names vouch for nothing."""
    headwords = set()
    for part in ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"data.{part}").read_text("utf-8").splitlines():
            if not line.startswith(" "):
                _, _, _, count, *fields = line.split()
                headwords |= {word.partition("(")[0] for word in fields[: 2 * int(count, 16) : 2]}
    return headwords


def stems(word: str) -> Iterator[str]:
    """The words that this one could be a regular inflection of."""
    for ending, replacement in INFLECTIONS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield stem + replacement
            if not replacement and len(stem) > 2 and stem[-1] == stem[-2]:
                yield stem[:-1]


def blocked() -> re.Pattern[str]:
    lines = (HERE / "blocked.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return re.compile(f"(?:{'|'.join(entries)})s?")


def rarities() -> dict[str, int]:
    headwords, offensive = wordnet_headwords(), blocked()
    names = {name.lower() for name, _ in scowl("english", "upper")}
    graded: dict[str, int] = {}
    for category, surcharge in SPELLING_SURCHARGE.items():
        for word, size in scowl(category, "words"):
            backing = 0 if word in headwords else 1 if headwords.intersection(stems(word)) else 2
            rarity = RARITY[size][backing]
            if rarity and re.fullmatch("[a-z]{3,}", word) and not offensive.fullmatch(word):
                rarity += surcharge + NAME_SURCHARGE * (size >= 50 and word in names)
                graded[word] = min(rarity, graded.get(word, rarity))
    return graded


def main(output: Path) -> None:
    if not (SCOWL.is_dir() and WORDNET.is_dir()):
        sys.exit("install the Debian packages scowl and wordnet-base first")
    sections = defaultdict(list)
    for word, rarity in sorted(rarities().items()):
        sections[rarity].append(word + "\n")
    text = "".join(f"#{rarity}\n{''.join(sections[rarity])}" for rarity in sorted(sections))
    output.write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE / "wordwalk_data/words.txt")
