"""Fit strands_doubt.json, which tells a real day's best answer from that of a mistyped board.

    python data/fit_doubt.py DAYS.jsonl

Days are as for fit_strands.py. Run this after that, since it weighs the same traits.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from wordwalk import Grid
from wordwalk.clock import Clock
from wordwalk.strands.constraints import state_day
from wordwalk.strands.doubt import traits_of_the_best
from wordwalk.strands.ranking import Traits
from wordwalk.strands.solve import guesser_for

TARGET = Path(__file__).parent / "wordwalk_data" / "strands_doubt.json"
DOUBTED = 0.03  # Of these days. The ranking was fitted to them too, so others are doubted more.
CAUTION = 2.0


def true_and_mistyped(numbered: tuple[int, dict[str, Any]]) -> list[Traits | None]:
    random, (board, words) = Random(numbered[0]), map(numbered[1].__getitem__, ["board", "words"])
    at = random.choice([n for n, letter in enumerate(board) if letter != "/"])
    slip = random.choice([letter for letter in "etaoinshrdlucmpgbfy" if letter != board[at]])
    found: list[Traits | None] = []
    for rows in (board, board[:at] + slip + board[at + 1 :]):
        guesser = guesser_for(state_day(Grid(rows.split("/")), len(words) + 1), Clock())
        guesser.guess(effort=1)
        found.append(traits_of_the_best(guesser) if guesser.guesses else None)
    return found


def fitted(pairs: list[list[Traits | None]]) -> dict[str, float]:
    """A logistic regression, by Newton's method."""
    cases = [(traits, n) for pair in pairs for n, traits in enumerate(pair) if traits]
    table = np.array([list(traits.values()) for traits, _ in cases], float)
    is_slip, scale = np.array([n for _, n in cases]), table.std(axis=0) + 1e-9
    even = np.column_stack([(table - table.mean(axis=0)) / scale, np.ones(len(table))])
    weights = np.zeros(even.shape[1])
    for _ in range(30):
        odds = 1 / (1 + np.exp(-even @ weights))
        curve = even.T * (odds * (1 - odds)) @ even + CAUTION * np.eye(len(weights))
        weights -= np.linalg.solve(curve, even.T @ (odds - is_slip) + CAUTION * weights)
    weights = (weights[:-1] / scale).round(4)
    threshold = np.quantile(table[is_slip == 0] @ weights, 1 - DOUBTED).round(4)
    return dict(zip([*cases[0][0], "threshold"], map(float, [*weights, threshold]), strict=True))


if __name__ == "__main__":
    days = map(json.loads, Path(sys.argv[1]).read_text("utf-8").splitlines())
    with ProcessPoolExecutor() as pool:
        found = fitted(list(pool.map(true_and_mistyped, enumerate(days))))
    TARGET.write_text(json.dumps(found, indent=1) + "\n")
