"""A trie in numpy arrays, through which many paths can take a step at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]

NOWHERE = 0
ROOT = 1


def tile_bits(codes: NDArray[np.integer]) -> NDArray[np.uint32]:
    """Return a bit for each tile code. Beyond 32 codes they share bits, which is only slower."""
    bits: NDArray[np.uint32] = np.left_shift(np.uint32(1), codes.astype(np.uint32) & 31)
    return bits


class Trie:
    """The prefixes of sorted words, as nodes. A letter's code is its place in `tiles`, from 1."""

    def __init__(self, words: Sequence[str], tiles: Sequence[str]) -> None:
        self._parent, letter, self.ends = _prefixes(words)
        self.size = len(self._parent)
        self.width = len(tiles) + 1
        self.is_end = np.zeros(self.size, bool)
        """Whether a node is a word that is still sought."""
        self.is_end[self.ends] = True
        self._code = np.zeros(self.size, np.intp)
        for code, tile in enumerate(tiles, 1):
            self._code[letter == ord(tile)] = code
        self._link(np.flatnonzero(self._code))

    def prune(self) -> None:
        """Cut off the branches that lead to no word that is still sought."""
        leads_there = self.is_end.copy()
        nodes = np.flatnonzero(self.is_end)
        while len(nodes := self._parent[nodes]):
            nodes = nodes[~leads_there[nodes]]
            leads_there[nodes] = True
        self._link(np.flatnonzero(leads_there * self._code))

    def _link(self, nodes: Numbers) -> None:
        """Let these nodes, and no others, be reached from their parents."""
        parents = self._parent[nodes]
        codes = self._code[nodes]
        self.onward = np.zeros(self.size * self.width, np.int32)
        """At `node * width + code`, the node that a letter leads to."""
        self.onward[parents * self.width + codes] = nodes
        self.takes = np.zeros(self.size, np.uint32)
        """The `tile_bits` of the letters that lead anywhere from a node."""
        np.bitwise_or.at(self.takes, parents, tile_bits(codes))


def _prefixes(words: Sequence[str]) -> tuple[Numbers, Numbers, Numbers]:
    """Return each node's parent, each node's last letter, and the node where each word ends."""
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    letters = np.array(words, f"U{lengths.max() + 1}").view(np.uint32).reshape(len(words), -1)
    differs = letters[1:] != letters[:-1]
    differs[:, -1] = True
    # A word brings a node for each letter after those that it shares with the word before.
    brought = lengths - np.minimum(np.concatenate([[0], differs.argmax(axis=1)]), lengths)
    ends = ROOT + np.cumsum(brought)
    word = np.repeat(np.arange(len(words)), brought)
    nodes = np.arange(ends[-1] + 1)
    depth = np.zeros(len(nodes), np.uint8)
    depth[ROOT + 1 :] = own_depth = (lengths - ends)[word] + nodes[ROOT + 1 :]
    letter = np.concatenate([[0, 0], letters[word, own_depth - 1]])
    # Its parent is the last node before it that is one level up.
    by_depth = np.argsort(depth, kind="stable")
    places = depth[by_depth].astype(np.intp) * len(nodes) + by_depth
    parent = np.empty_like(nodes)
    parent[by_depth] = by_depth[np.searchsorted(places, places - len(nodes)) - 1]
    parent[: ROOT + 1] = NOWHERE
    return parent, letter, ends
