"""A trie in numpy arrays, through which many paths can take a step at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]

NOWHERE, ROOT = 0, 1


def tile_bits(codes: NDArray[np.integer]) -> NDArray[np.uint32]:
    """Return a bit for each tile code. Beyond 32 codes they share bits, which is only slower."""
    bits: NDArray[np.uint32] = np.left_shift(np.uint32(1), codes.astype(np.uint32) & 31)
    return bits


class Trie:
    """The prefixes of sorted words, as nodes. A tile's code is its place in `tiles`, from 1."""

    def __init__(self, words: Sequence[str], tiles: Sequence[str]) -> None:
        self._parent, letter, self.ends = _prefixes(words)
        self.size, self.width = len(self._parent), len(tiles) + 1
        self.is_end = np.zeros(self.size, bool)
        """Whether a node is a word that is still sought."""
        self.is_end[self.ends] = True

        # A step is a node, a tile, and the node that the tile leads to.
        code_of = np.zeros(int(letter.max()) + 1, np.intp)
        steps = []
        for code, tile in enumerate(tiles, 1):
            if len(tile) > 1:
                steps.append(self._long_steps(tile, code, letter))
            elif ord(tile) < len(code_of):
                code_of[ord(tile)] = code
        targets = np.flatnonzero(code_of[letter])
        steps.append((self._parent[targets], code_of[letter[targets]], targets))
        self._sources, self._codes, self._targets = map(np.concatenate, zip(*steps, strict=True))
        self.onward = np.zeros(self.size * self.width, np.int32)
        """At `node * width + code`, the node that a tile leads to."""
        self.onward[self._sources * self.width + self._codes] = self._targets
        self.takes = np.zeros(self.size, np.uint32)
        """The `tile_bits` of the tiles that lead anywhere from a node."""
        np.bitwise_or.at(self.takes, self._sources, tile_bits(self._codes))

    def prune(self) -> None:
        """Cut off the branches that lead to no word that is still sought."""
        leads_there, nodes = self.is_end.copy(), np.flatnonzero(self.is_end)
        while len(nodes := self._parent[nodes]):
            nodes = nodes[~leads_there[nodes]]
            leads_there[nodes] = True
        kept = leads_there[self._targets]
        self.onward[self._sources[~kept] * self.width + self._codes[~kept]] = NOWHERE
        self._sources, self._codes = self._sources[kept], self._codes[kept]
        self._targets = self._targets[kept]
        self.takes[:] = 0
        np.bitwise_or.at(self.takes, self._sources, tile_bits(self._codes))

    def _long_steps(self, tile: str, code: int, letter: Numbers) -> tuple[Numbers, ...]:
        sources = targets = np.arange(self.size)
        for character in reversed(tile):
            fits = letter[sources] == ord(character)
            sources, targets = self._parent[sources[fits]], targets[fits]
        return sources, np.full(len(targets), code), targets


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
