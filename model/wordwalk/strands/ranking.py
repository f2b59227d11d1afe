"""How likely an answer is: by its words, by how well they belong together, and by its spangram."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from wordwalk.strands.constraints import crossings
from wordwalk.strands.lexicon import Lexicon, lexicon
from wordwalk.strands.pieces import Piece

Traits = dict[str, float]  # Each has a weight, fitted to real days. Together they make a cost.
Spangram = tuple[str, ...]  # The words that are run together in it.

SMALL_WORD = 7.0  # A text cost below which a word is such as 'the' or 'on'.

# Rough costs, which only decide what is ranked in full.
AS_A_PART, CROSSING, LEANING, MOST_LIKE = 2.0, 4.0, 14.0, 0.45


class RoughCosts(NamedTuple):
    """Two quick estimates of a piece's cost: as a word alone, and as a part of the spangram."""

    alone: Callable[[Piece], float]
    in_a_spangram: Callable[[Piece], float]


class Ranking:
    """The costs of the answers that can be made of some words. The cheapest is the likeliest."""

    def __init__(self, words: Sequence[str]) -> None:
        self._lexicon: Lexicon = lexicon()
        self._row = {word: n for n, word in enumerate(words)}
        vectors = self._lexicon.vectors(list(words))
        self._likeness = vectors @ vectors.T
        self._theme_costs = {w: self._lexicon.theme_cost(w) for w in words}
        self._traits_of: Callable[[Spangram], Traits] = cache(self._spangram_traits)
        self.spangram_cost = cache(self._spangram_cost)

    def rough_costs(self, theme: Sequence[str]) -> RoughCosts:
        """Return quick estimates of cost, in which words like those of the `theme` cost less."""
        likeness = self._likeness[[self._row[word] for word in theme]].clip(max=MOST_LIKE)
        means = likeness.sum(axis=0) / max(len(theme), 3)
        leaning: dict[str, float] = dict(zip(self._row, (LEANING * means).tolist(), strict=True))
        as_parts = {word: self._lexicon.text_cost(word) + AS_A_PART for word in self._row}

        def cost(costs: dict[str, float], piece: Piece) -> float:
            return costs[piece.word] + CROSSING * crossings([piece.path]) - leaning[piece.word]

        return RoughCosts(partial(cost, self._theme_costs), partial(cost, as_parts))

    def cost(self, parts: Sequence[Piece], themes: Sequence[Piece]) -> float:
        """Return the cost of an answer whose spangram has these `parts`, with these other words."""
        return self._weighed(self.traits(parts, themes))

    def traits(self, parts: Sequence[Piece], themes: Sequence[Piece]) -> Traits:
        words = [piece.word for piece in themes]
        spangram = tuple(piece.word for piece in parts)
        crossed = crossings([sum((p.path for p in parts), ()), *(p.path for p in themes)])
        rows = [self._row[word] for word in (*words, *spangram)]
        count = len(words)
        table = self._likeness.take(rows, 0).take(rows[:count], 1).tolist()
        among = [row[:n] + row[n + 1 :] or [0.0] for n, row in enumerate(table[:count])]
        means = [sum(row) / len(row) for row in among]
        ties = list(map(sum, table[count:]))
        plurals = sum(word.endswith("s") and not word.endswith("ss") for word in words)
        return self._traits_of(spangram) | {
            "theme cost": sum(map(self._theme_costs.__getitem__, words)),
            "crossings": crossed,
            "any crossing": crossed > 0,
            "likeness": sum(means),
            "least likeness": min(means, default=0),
            "spangram's likeness": sum(ties) / len(ties),
            "best part's likeness": max(ties),
            "mixed plurals": min(plurals, count - plurals),
        }

    def _spangram_traits(self, parts: Spangram) -> Traits:
        costs = list(map(self._lexicon.text_cost, parts))
        count = len(parts)
        first = self._theme_costs[parts[0]]
        last = self._theme_costs[parts[-1]]
        bonds = [self._lexicon.bond(*pair) for pair in pairwise(parts)]
        rows = [self._row[part] for part in parts]
        return {
            "one word": count == 1,
            "one word's theme cost": first if count == 1 else 0,
            "one word's text cost": costs[0] if count == 1 else 0,
            "words beyond two": max(0, count - 2),
            "parts' text cost": sum(costs) if count > 1 else 0,
            "outer parts' theme cost": first + last if count > 1 else 0,
            "small words": sum(cost < SMALL_WORD for cost in costs),
            "short parts": sum(len(part) < 4 for part in parts),
            "pairs in print": sum(strength > 0 for strength, _ in bonds),
            "pairs' bond": sum(strength for strength, _ in bonds),
            "compounds": sum(is_listed for _, is_listed in bonds),
            "parts' likeness": sum(float(self._likeness[pair]) for pair in pairwise(rows)),
            "letters": len("".join(parts)),
            "letters beyond twelve": max(0, len("".join(parts)) - 12),
        }

    def _spangram_cost(self, parts: Spangram) -> float:
        """Return the cost of a spangram of these parts, on the scale of the rough costs."""
        return self._weighed(self._traits_of(parts)) / self._lexicon.weights["theme cost"]

    def _weighed(self, traits: Traits) -> float:
        weights = self._lexicon.weights
        return sum(weights.get(name, 0) * value for name, value in traits.items())
