"""Fit strands_weights.json to real days, and build the lexicon with it.

    python data/fit_strands.py SPACY_MODEL_FOLDER DAYS.jsonl

A day is a line such as {"board": "abc/def", "spangram": "...", "words": [...]}. Only weights are
kept, and no word.
"""

import json
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from build_strands import WEIGHTS, build, features
from strands_sources import DIMENSIONS, Vocabulary, vocabulary
from wordwalk import Grid
from wordwalk.clock import Clock
from wordwalk.strands.constraints import state_day
from wordwalk.strands.lexicon import lexicon
from wordwalk.strands.ranking import Traits
from wordwalk.strands.solve import guesser_for

Array = NDArray[Any]
Day = dict[str, Any]


def word_weights(known: Vocabulary, days: list[Day]) -> list[float]:
    """Those under which the days' words are the likeliest draws from the vocabulary."""
    table, number = features(known), {word: n for n, word in enumerate(known.words)}
    scale = table.std(axis=0) + 1e-6
    table = (table - table.mean(axis=0)) / scale
    chosen = table[[number[w] for day in days for w in day["words"] if w in number]]
    table = table[[len(word) > 3 for word in known.words]]
    caution = np.array([3.0] * (len(scale) - DIMENSIONS) + [1500.0] * DIMENSIONS)

    def loss(weights: Array) -> tuple[float, Array]:
        odds = (table @ weights.astype("f")).astype(float)
        slope = len(chosen) * (softmax(odds).astype("f") @ table) - chosen.sum(axis=0)
        return len(chosen) * logsumexp(odds) - chosen.sum(axis=0) @ weights, slope

    return [round(float(w), 4) for w in _fitted(loss, caution) / scale]


def rivals(day: Day) -> tuple[list[Traits], int | None]:
    """The traits of each answer that the search comes up with, and which is the right one."""
    guesser = guesser_for(state_day(Grid(day["board"].split("/")), len(day["words"]) + 1), Clock())
    guesser.guess(effort=1)
    answers, right = list(guesser.guesses), (day["spangram"], frozenset(day["words"]))
    traits = [guesser.ranking.traits(g.parts, g.themes) for g in guesser.guesses.values()]
    return traits, answers.index(right) if right in answers else None


def answer_weights(found: list[tuple[list[Traits], int | None]]) -> dict[str, float]:
    """Those under which the right answers are the likeliest among their rivals."""
    names = list(next(traits[0] for traits, _ in found if traits))
    tables = (
        (np.array([list(t.values()) for t in traits], float), right) for traits, right in found
    )
    gaps = [table - table[right] for table, right in tables if right is not None]
    scale = np.vstack(gaps).std(axis=0) + 1e-6

    def loss(weights: Array) -> tuple[float, Array]:
        odds = [-gap @ (weights / scale) for gap in gaps]
        slope = -sum(softmax(own) @ gap for own, gap in zip(odds, gaps, strict=True)) / scale
        return sum(map(logsumexp, odds)), slope

    weights = _fitted(loss, np.full(len(scale), 0.2)) / scale
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def _fitted(loss: Callable[[Array], tuple[float, Array]], caution: Array) -> Array:
    def with_caution(weights: Array) -> tuple[float, Array]:
        value, slope = loss(weights)
        return value + caution @ weights**2 / 2, slope + caution * weights

    return np.asarray(minimize(with_caution, 0 * caution, jac=True, method="L-BFGS-B").x)


if __name__ == "__main__":
    known = vocabulary(Path(sys.argv[1]))
    days = list(map(json.loads, Path(sys.argv[2]).read_text("utf-8").splitlines()))
    weights = json.loads(WEIGHTS.read_text()) | {"word": word_weights(known, days)}
    build(known, weights)  # The search for rivals uses the last fit.
    lexicon.cache_clear()
    with ProcessPoolExecutor() as pool:
        weights["answer"] = answer_weights(list(pool.map(rivals, days)))
    WEIGHTS.write_text(json.dumps(weights) + "\n")
    build(known, weights)
