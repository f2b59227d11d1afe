"""How many answers rank ahead of a given one, without listing them.

Each state carries a tally of the ways to reach it, by weight, up to the answer's weight.
"""

from collections import defaultdict
from itertools import product

from wordwalk.boxed.chains import Chain
from wordwalk.boxed.engine.space import Space, State
from wordwalk.boxed.order import Weigh
from wordwalk.clock import Clock

Tally = dict[int, int]  # For each total weight, the number of chains that have it.


def count_ahead(space: Space, weigh: Weigh, answer: Chain, clock: Clock) -> int:
    """Return how many answers of this one's length are lighter, or as light and earlier."""
    weight = {word: weigh(word) for word in space.words}
    most = sum(map(weight.__getitem__, answer))
    layer: dict[State, Tally] = {}
    for place, own in enumerate(answer):
        left = len(answer) - place
        reached: dict[State, Tally] = defaultdict(lambda: defaultdict(int))
        # A chain that parts from the answer for a later word must be lighter by at least 1.
        shared = space.state_after(answer[:place])
        spent = sum(weight[w] for w in answer[:place])
        for following, words in space.next_words(shared, left):
            for word in words:
                if word != own and (total := spent + weight[word] + (word > own)) <= most:
                    reached[following][total] += 1
        while layer:
            clock.check()
            state, tally = layer.popitem()
            room = most - min(tally)
            for following, words in space.next_words(state, left):
                if weight[words[0]] > room:
                    break
                if left != 2 or space.finishing(following):
                    for word, (before, ways) in product(words, tally.items()):
                        if (total := before + weight[word]) <= most:
                            reached[following][total] += ways
        layer = reached
    return sum(sum(tally.values()) for tally in layer.values())
