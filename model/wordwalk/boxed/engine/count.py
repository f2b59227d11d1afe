"""Exact numbers of answers, without listing them."""

import struct
from collections import defaultdict
from collections.abc import Iterator
from operator import mul

from more_itertools import run_length

from wordwalk.boxed.engine.feasible import MEMO_SIZE
from wordwalk.boxed.engine.space import Space, State, needs_of
from wordwalk.clock import Clock

TABLE_LETTERS = 12  # Subsets of this many letters are tabulated together.
FIELD_BITS = 32
MOST_SUBSETS = 1 << 17  # That can be gone through in a minute.


def count_chains(space: Space, left: int, clock: Clock) -> int:
    """Return the number of ways to finish in exactly `left` words, by the cheaper method."""
    if space.is_cramped(left):
        return _count_within_the_room(space, left, clock)
    if left <= 2 or space.perfect or (left == 3 and space.is_small):
        return count_by_states(space, left, clock)
    subsets = 1 << needs_of(space.origin).bit_count()
    branching = sum(map(len, space.moves_from[:-1])) / len(space.letters)
    widest_layer = len(space.moves_from[-1]) * branching ** (min(left, 30) - 3)
    moves = min(widest_layer, subsets * len(space.letters)) * branching
    # Measured: a subset costs about as much as forty moves for each word.
    # On a large board, few of those moves are made.
    if moves < 40 * subsets * left or (space.hopeful_moves and subsets > MOST_SUBSETS):
        return count_by_states(space, left, clock)
    return count_by_subsets(space, left, clock)


def _count_within_the_room(space: Space, length: int, clock: Clock) -> int:
    """Count answers under a limit of letters, by tallying each state's ways by the room left.

    A tally is one integer with a field for each amount of room, so a shift spends letters.
    """
    bits = len(space.words).bit_length() * length + 1
    layer = {space.origin: 1 << bits * int(space.room)} if space.room > 0 else {}
    for left in range(length, 0, -1):
        reached = defaultdict[State, int](int)
        for state, tally in clock.each(layer.items()):
            if tally >> bits * space.letters_needed(state, left):
                for following, words in space.at(left).next_words(state, left):
                    for word in words:
                        reached[following] += tally >> bits * len(word)
        layer = reached
    return sum(layer.values()) % ((1 << bits) - 1)  # This adds up the fields.


def count_by_states(space: Space, left: int, clock: Clock) -> int:
    """Count answers by carrying the number of ways to reach each state forward."""
    total = 0
    layers = [({space.origin: 1}, left)]
    while layers:
        layer, left = layers.pop()
        if left == 1:
            total += sum(ways * space.at(1).finishing(s).bit_count() for s, ways in layer.items())
            continue
        reached: dict[State, int] = defaultdict(int)
        # Counts add up, so an outsize layer can be carried forward in parts.
        while layer and len(reached) < MEMO_SIZE // 2:
            clock.check()
            state, ways = layer.popitem()
            for following, words in space.at(left).next_words(state, left):
                reached[following] += ways * len(words)
        layers += [part for part in [(layer, left), (reached, left - 1)] if part[0]]
    return total


def count_by_subsets(space: Space, left: int, clock: Clock) -> int:
    """Count answers by inclusion-exclusion over the needs that their words may meet.

    The chains within one subset are counted by a matrix power. Those that had used every letter
    before their last word are taken away.
    """
    needs = needs_of(space.origin)
    tabulated = needs & (1 << min(TABLE_LETTERS, len(space.letters))) - 1
    places = space.opening + 1
    unpack = struct.Struct(f"<{places * places}I").unpack
    columns_at = [slice(end * places, (end + 1) * places) for end in range(places)]
    total = 0
    stretches = list(run_length.encode(map(space.at, range(left, 0, -1))))
    for rounds, outer in enumerate(_subsets(needs ^ tabulated)):
        clock.done = rounds / (1 << (needs ^ tabulated).bit_count())
        barred_words = space.all_included & ~outer
        onward = [
            sum(len(move.words) for move in moves if not move.covers & barred_words)
            for moves in space.at(1).moves_from
        ]
        barred = needs & ~tabulated & ~outer
        matrices = {part: _matrices(part, tabulated, barred) for part, _ in stretches}
        for inner in _subsets(tabulated):
            before = ways = [0] * space.opening + [1]
            for part, words in stretches:
                matrix = unpack(
                    matrices[part][inner].to_bytes(places**2 * FIELD_BITS // 8, "little")
                )
                columns = [matrix[at] if any(matrix[at]) else None for at in columns_at]
                for _ in range(words):
                    clock.check()
                    before = ways
                    ways = [sum(map(mul, ways, c)) if c else 0 for c in columns]
            chains = sum(ways) - sum(map(mul, before, onward))
            total += -chains if (needs ^ outer ^ inner).bit_count() % 2 else chains
    return total


def _matrices(space: Space, tabulated: int, barred: int) -> dict[int, int]:
    """Return, for each subset of needs, how many words within it lead between each two places.

    A matrix is packed into one integer, so that adding two is one operation.
    """
    places = space.opening + 1
    matrices = dict.fromkeys(_subsets(tabulated), 0)
    for place, moves in enumerate(space.moves_from):
        for covers, end, _, words in moves:
            if not covers & barred:
                matrices[covers & tabulated] += len(words) << FIELD_BITS * (end * places + place)
    for bit in (1 << i for i in range(tabulated.bit_length())):
        for subset in matrices:
            if subset & bit:
                matrices[subset] += matrices[subset ^ bit]
    return matrices


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = (subset - 1) & bits
    yield 0
