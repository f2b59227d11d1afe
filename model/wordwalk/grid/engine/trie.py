"""A trie in numpy arrays, through which many paths can take a step at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]

NOWHERE = 0
ROOT = 1


def tile_bits(codes: NDArray[np.integer]) -> NDArray[np.uint32]:
    """Return a bit for each tile code. Beyond 32 codes they share bits, which is only slower."""
    return np.uint32(1) << codes.astype(np.uint32) % 32


class Trie:
    """The prefixes of sorted words, as nodes. A letter's code is its place in `tiles`, from 1."""

    def __init__(self, words: Sequence[str], tiles: Sequence[str]) -> None:
        # A column for each word, and a row for each depth. The root is a 1, and the padding is 0.
        letters = np.insert(np.array(words).view(np.uint32).reshape(len(words), -1).T, 0, 1, axis=0)
        is_letter = letters != 0
        # A word brings a node for each letter after those that it shares with the word before.
        is_new = np.logical_or.accumulate(np.diff(letters, prepend=np.uint32(0)) != 0) & is_letter
        self._nodes = is_new.cumsum().reshape(letters.shape) * is_letter
        self._parent = np.insert(np.roll(self._nodes, 1, axis=0)[is_new], 0, NOWHERE)
        self.ends = self._nodes.max(axis=0)
        """The node at which each word ends."""
        self.size = len(self._parent)
        self.width = len(tiles) + 1
        self.is_end = np.zeros(self.size, bool)
        """Whether a node is a word that is still sought."""
        self.is_end[self.ends] = True
        self._code = np.zeros(self.size, np.intp)
        letter = np.insert(letters[is_new], 0, 0)
        for code, tile in enumerate(tiles, 1):
            self._code[letter == ord(tile)] = code
        self.prune()

    def prune(self) -> None:
        """Link only the nodes that lead to a word that is still sought."""
        leads_there = np.zeros(self.size, bool)
        leads_there[self._nodes[:, self.is_end[self.ends]]] = True
        nodes = np.flatnonzero(leads_there * self._code)
        self.onward = np.zeros(self.size * self.width, np.int32)
        """At `node * width + code`, the node that a letter leads to."""
        self.onward[self._parent[nodes] * self.width + self._code[nodes]] = nodes
        self.takes = np.zeros(self.size, np.uint32)
        """The `tile_bits` of the letters that lead anywhere from a node."""
        np.bitwise_or.at(self.takes, self._parent[nodes], tile_bits(self._code[nodes]))
