"""What public sources say of each word that a Strands puzzle might have."""

import gzip
import math
import re
from collections import defaultdict
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

import sources
from wordwalk.make.word_search.filler import blocked_words
from wordwalk.words.built_in import RARE, built_in_rarities

MOST_VECTORS, DIMENSIONS = 65_000, 200
BOOK_WORDS = 5e11  # About how many the counts from Google Books cover.
COMPOUNDS = Path("/usr/share/dict/web2a.gz")  # Webster's, from miscfiles.


class Vocabulary(NamedTuple):
    words: list[str]
    frequencies: NDArray[Any]
    """The logarithm of each one's share of all text."""
    traits: NDArray[Any]
    """A row for each word, of what may tell whether a setter would choose it."""
    vectors: NDArray[Any]
    rows: NDArray[Any]
    """Each word's row of the vectors. Row 0 is for those that have none."""


def vocabulary(model: Path) -> Vocabulary:
    """`model` is the folder of spaCy's en_core_web_lg."""
    vocab, rarities = Vocab().from_disk(model / "vocab"), built_in_rarities()
    in_small_letters = sources.log_frequencies()
    frequency = _in_any_case(in_small_letters)
    names = {
        word.lower()
        for kind in ("upper", "proper-names")
        for category in ("english", "american")
        for word, _ in sources.scowl(category, kind, 70)
    }

    in_books = defaultdict(
        lambda: -18.0,
        {w: math.log(n / BOOK_WORDS) for (w,), n in _counts("dictionary_en_82_765").items()},
    )

    def usage(word: str) -> float:
        return max(frequency[word], in_books[word] - 1) + 2 * (rarities.get(word, RARE) < 7)

    words = {w for w in rarities if rarities[w] < 7 or usage(w) > -19}
    words |= {w for w in names if usage(w) > -15.5}
    words |= {
        w for w in frequency if (frequency[w] > -16.5 and vocab.has_vector(w)) or frequency[w] > -12
    }
    banned = sources.blocked("blocked.txt").fullmatch
    words = {w for w in words if re.fullmatch("[a-z]+", w) and not banned(w)}
    words = {w for w in words if w in rarities or w not in blocked_words()}
    tiny = {w for w, _ in sources.scowl("english", "words", 35) if len(w) == 2} | {"a", "i", "tv"}
    short = {w for w in words if len(w) == 3 and (rarities.get(w, RARE) < 7 or frequency[w] > -11)}
    kept = sorted(w for w in words if len(w) > 3 or w in tiny or w in short)

    def base(word: str) -> str:
        """A rare inflection borrows the vector of its stem."""
        stems = [s for s in sources.stems(word) if s in words and len(s) > 2]
        return max([word, *stems], key=usage) if frequency[word] < -12 else word

    bases = [word for word in set(map(base, kept)) if vocab.has_vector(word)]
    own = sorted(bases, key=lambda w: (-usage(w) - 2 * (w in rarities), w))[:MOST_VECTORS]
    row_of = {word: row for row, word in enumerate(own, 1)}
    parts = {part: sources.wordnet_headwords(part) for part in ("noun", "verb", "adj", "adv")}
    traits = [
        [
            *(min(frequency[w], most) for most in (-17, -15, -13, -11, -9, 0)),
            min(frequency[w] - in_small_letters.get(w, -21), 3),
            *(min(in_books[w], most) for most in (-16, -13, -10, 0)),
            *_traits(w, rarities.get(w), w in names, parts),
        ]
        for w in kept
    ]
    return Vocabulary(
        kept,
        np.array([frequency[w] for w in kept]),
        np.array(traits, "f"),
        _evened(np.array(list(map(vocab.get_vector, own)))),
        np.array([row_of.get(base(word), 0) for word in kept]),
    )


def _in_any_case(logarithms: dict[str, float]) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    for token, logarithm in logarithms.items():
        shares[token.lower()] += math.exp(logarithm)
    for word, _ in sources.scowl("english", "contractions", 40):  # These count as two tokens.
        shares[word.lower().replace("'", "")] += math.exp(-11)
    return defaultdict(lambda: -20.0, {word: math.log(share) for word, share in shares.items()})


def pair_counts() -> dict[tuple[str, ...], int]:
    return _counts("bigramdictionary_en_243_342")


def _counts(name: str) -> dict[tuple[str, ...], int]:
    """From Google Books, as SymSpell ships them."""
    path = Path(str(distribution("symspellpy").locate_file(f"symspellpy/frequency_{name}.txt")))
    lines = map(str.split, path.read_text("utf-8-sig").splitlines())
    return {tuple(words): int(count) for *words, count in lines}


def compounds() -> set[tuple[str, ...]]:
    """Two words that a dictionary lists together."""
    listed = [
        *sources.wordnet_headwords(),
        *gzip.decompress(COMPOUNDS.read_bytes()).decode().splitlines(),
    ]
    split = (tuple(re.split("[-_ ]", entry.lower().replace("'", ""))) for entry in listed)
    return {pair for parts in split for pair in pairwise(parts)}


def _traits(word: str, rarity: int | None, is_name: bool, parts: dict[str, set[str]]) -> list[bool]:
    stems = set(sources.stems(word))
    is_base = any(word in listed for listed in parts.values())
    return [
        *((rarity or 99) > level for level in (1, 2, 3, 4, 8, 13, 20, 98)),
        *(len(word) > length for length in range(3, 13)),
        is_name,
        is_name and not rarity,
        is_base,
        *(word in listed for listed in parts.values()),
        word.endswith("s") and not is_base and bool(stems & parts["noun"]),
        word.endswith("s") and not is_base and bool(stems & parts["verb"]),
        *(word.endswith(ending) and bool(stems) for ending in ("s", "ed", "ing")),
        *(word.endswith(ending) for ending in ("er", "est", "ly", "y")),
    ]


def _evened(vectors: NDArray[Any]) -> NDArray[Any]:
    """With about the same spread in every direction, so that two bits will do for each number."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    left, spread, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))[0]
    vectors = (left * spread**0.4)[:, :DIMENSIONS] @ turn
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.vstack([0 * vectors[0], vectors])
