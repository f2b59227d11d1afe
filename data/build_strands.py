"""Build wordwalk_data/strands.npz, from public sources and the weights in strands_weights.json.

python data/build_strands.py SPACY_MODEL_FOLDER
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import sources
import strands_sources
from strands_sources import Vocabulary
from wordwalk.strands.lexicon import SHIFTS, STEP

WEIGHTS = sources.HERE / "strands_weights.json"
OUTPUT = sources.HERE / "wordwalk_data/strands.npz"


def features(vocabulary: Vocabulary) -> NDArray[Any]:
    """For each word, what tells whether a setter would choose it."""
    has_vector = vocabulary.rows[:, None] > 0
    return np.hstack(
        [vocabulary.traits, has_vector, vocabulary.vectors[vocabulary.rows]], dtype="f"
    )


def build(vocabulary: Vocabulary, weights: dict[str, Any]) -> None:
    words, vectors = vocabulary.words, vocabulary.vectors
    odds = features(vocabulary) @ np.array(weights["word"])
    is_long = np.array([len(word) > 3 for word in words])
    levels = np.digitize(vectors / vectors.std(), [-1, 0, 1]).astype(np.uint8)
    pairs, bonds = _pairs(words)
    np.savez_compressed(
        OUTPUT,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        theme_costs=_bytes(np.log(np.exp(odds[is_long]).sum()) - odds),
        text_costs=_bytes(-vocabulary.frequencies),
        rows=vocabulary.rows.astype(np.uint16),
        vectors=(levels.reshape(len(levels), -1, 4) << SHIFTS).sum(axis=2, dtype=np.uint8),
        pair_gaps=np.diff(pairs, prepend=0),  # Gaps are small, and so compress well.
        bonds=bonds,
        weights=json.dumps(weights["answer"]),
    )


def _pairs(words: list[str]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each pair's number, and its bond: twice how much more often than by chance it is written,
    as a logarithm, plus 1 if a dictionary lists it."""
    counts, number = strands_sources.pair_counts(), {word: n for n, word in enumerate(words)}
    firsts, seconds, total = Counter[str](), Counter[str](), sum(counts.values())
    for (one, other), count in counts.items():
        firsts[one] += count
        seconds[other] += count
    bonds = Counter(strands_sources.compounds())
    for (one, other), count in counts.items():
        surprise = np.log(count * total / firsts[one] / seconds[other])
        bonds[one, other] += 2 * int(np.clip(round(surprise) + 3, 1, 12))
    known = sorted(
        (number[one] * len(words) + number[other], bond)
        for (one, other), bond in bonds.items()
        if one in number and other in number
    )
    pairs, strengths = np.array(known).T
    return pairs, strengths.astype(np.uint8)


def _bytes(costs: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.clip(np.rint(costs / STEP), 0, 255), np.uint8)


if __name__ == "__main__":
    build(strands_sources.vocabulary(Path(sys.argv[1])), json.loads(WEIGHTS.read_text()))
