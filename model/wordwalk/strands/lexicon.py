"""What is known of English words: how likely each is, which mean alike, and which go together.

A cost is minus the natural logarithm of a probability, so costs add up, and less is likelier.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwalk.clock import off_the_clock
from wordwalk.words.wordlist import WordList

STEP = 0.125  # Costs are kept as whole numbers of this.
UNKNOWN_COST = 19.0
SHIFTS = np.array([0, 2, 4, 6], np.uint8)  # Four numbers of a vector share a byte.
_LEVELS = np.array([-1.5, -0.45, 0.45, 1.5], "f")  # What two bits of a vector stand for.


class Lexicon:
    def __init__(self) -> None:
        with (files("wordwalk_data") / "strands.npz").open("rb") as file:
            self._data = data = dict(np.load(file))
        text = data["words"].tobytes().decode()
        self.words = WordList([text])
        self._number = {word: number for number, word in enumerate(text.split())}
        self._pairs = data["pair_gaps"].cumsum()
        self.weights: dict[str, float] = json.loads(data["weights"].item())

    def theme_cost(self, word: str) -> float:
        """Return how unlikely it is that a setter would choose this word."""
        return self._cost("theme_costs", word)

    def text_cost(self, word: str) -> float:
        """Return how unlikely this word is in ordinary text."""
        return self._cost("text_costs", word)

    def vectors(self, words: list[str]) -> NDArray[Any]:
        """Return a row of length 1, or of zeros, for each word. Related words' rows point alike."""
        rows = np.array(
            [self._data["rows"][n] if (n := self._number.get(w)) else 0 for w in words], int
        )
        packed = self._data["vectors"][rows]
        found = _LEVELS[packed[:, :, None] >> SHIFTS & 3].reshape(-1, 4 * packed.shape[1])
        return np.asarray(
            found / np.linalg.norm(found, axis=1, keepdims=True) * (rows > 0)[:, None]
        )

    def bond(self, one: str, other: str) -> tuple[int, bool]:
        """Return how often two words are printed together, 0 to 12, and if they are a compound."""
        if one in self._number and other in self._number:
            pair = self._number[one] * len(self._number) + self._number[other]
            at = min(int(self._pairs.searchsorted(pair)), len(self._pairs) - 1)
            if self._pairs[at] == pair:
                strength, is_listed = divmod(int(self._data["bonds"][at]), 2)
                return strength, bool(is_listed)
        return 0, False

    def _cost(self, kind: str, word: str) -> float:
        number = self._number.get(word)
        return UNKNOWN_COST if number is None else float(self._data[kind][number]) * STEP


@cache
@off_the_clock()
def lexicon() -> Lexicon:
    return Lexicon()
