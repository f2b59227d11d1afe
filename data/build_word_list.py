"""Rebuild the word lists in wordwalk_data, byte for byte. docs/word-list.md says what that needs.

Usage: python data/build_word_list.py [FOLDER]
"""

import json
import math
import sys
from collections import defaultdict
from pathlib import Path

import sources
from candidates import Candidates

WEIGHTS = sources.HERE / "acceptance.json"  # Log odds, in thousandths, for each fact.
LEAST_CHANCE = 0.5
EVERYDAY_ADDITION = 12  # Just short of rare.
FIRST_ADDITION = 200  # More than any two core words, so that their answers stay ahead.
# Fine in a word list, but not to be met by chance on a child's sheet. Model-labelled.
UNFIT_FOR_FILLER = "anal anus damn fart fuk kkk nazi penis porn rape semen sex vagina wtf"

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


def core_rarities() -> dict[str, int]:
    headwords, offensive = sources.wordnet_headwords(), sources.blocked("blocked.txt")
    names = {name.lower() for name, _ in sources.scowl("english", "upper", max(RARITY))}
    rarities: dict[str, int] = {}
    for category, surcharge in SPELLING_SURCHARGE.items():
        for word, size in sources.scowl(category, "words", max(RARITY)):
            is_inflection = not headwords.isdisjoint(sources.stems(word))
            rarity = RARITY[size][0 if word in headwords else 1 if is_inflection else 2]
            if rarity and sources.is_plain(word) and not offensive.fullmatch(word):
                rarity += surcharge + NAME_SURCHARGE * (size >= 50 and word in names)
                rarities[word] = min(rarity, rarities.get(word, rarity))
    return rarities


def added_rarities(core: dict[str, int]) -> dict[str, int]:
    candidates, weights = Candidates(core), json.loads(WEIGHTS.read_text())
    everyday, newer = sources.newer_words()
    offensive = sources.blocked("blocked_additions.txt")
    rarities = {}
    for word in candidates:
        odds = sum(weights.get(fact, 0) for fact in candidates.facts(word)) / 1000
        chance = 1 / (1 + math.exp(-odds))
        if word in everyday:
            rarities[word] = EVERYDAY_ADDITION
        elif (chance >= LEAST_CHANCE or word in newer) and not offensive.fullmatch(word):
            rarities[word] = FIRST_ADDITION + 5 * round(20 * (1 - chance))
    return rarities


def blocked_words() -> list[str]:
    """The blocked patterns as plain words, for the grid generator. None holds another."""
    patterns = [sources.blocked(name) for name in ("blocked.txt", "blocked_additions.txt")]
    known = {word.lower() for word, share in sources.log_frequencies().items() if share > -17}
    for category in SPELLING_SURCHARGE:
        known |= {word for word, _ in sources.scowl(category, "words")}
    found = {w for w in known if sources.is_plain(w) and any(p.fullmatch(w) for p in patterns)}
    found |= set(UNFIT_FOR_FILLER.split())
    return sorted(word for word in found if not any(o in word for o in found - {word}))


def write(rarities: dict[str, int], output: Path) -> None:
    sections = defaultdict(list)
    for word, rarity in sorted(rarities.items()):
        sections[rarity].append(word + "\n")
    text = "".join(f"#{rarity}\n{''.join(sections[rarity])}" for rarity in sorted(sections))
    output.write_bytes(text.encode("ascii"))


def main(folder: Path) -> None:
    if not all(path.exists() for path in (sources.SCOWL, sources.WORDNET, sources.WEBSTER)):
        sys.exit("install the Debian packages scowl, wordnet-base and miscfiles first")
    write(core := core_rarities(), folder / "words.txt")
    write(added_rarities(core), folder / "added_words.txt")
    (folder / "blocked_words.txt").write_bytes("".join(w + "\n" for w in blocked_words()).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else sources.HERE / "wordwalk_data")
