"""A batch of boards, each around one word of a theme."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from wordwalk.errors import Impossible, OutOfTime, quoted
from wordwalk.make.board import generate_board
from wordwalk.make.made import Generated
from wordwalk.make.seeds import batch, seed_or_any

SHARES = 4  # Of the time limit, one of which a theme word gets while there are others to try.


def generate_boards(
    number: int,
    theme: Sequence[str],
    seed: int | None,
    on_note: Callable[[str], object],
    timeout: float | None,
    **wishes: Any,
) -> list[Generated]:
    """Theme words take turns, in the seed's order. One that gives no board is passed over."""
    seed = seed_or_any(seed)
    waiting = Random(seed).sample(list(theme), len(theme))

    def make(seed: int) -> Generated:
        if not theme:
            return generate_board(seed=seed, timeout=timeout, **wishes)
        while True:
            word = waiting.pop(0)
            try:
                limit = timeout and timeout / (SHARES if waiting else 1)
                made = generate_board(include=word, seed=seed, timeout=limit, **wishes)
            except (Impossible, OutOfTime) as error:
                if not waiting:
                    raise
                on_note(f"passed over {quoted(word)}: {error}")
            else:
                waiting.append(word)
                return made

    # The same sides in another order are the same puzzle.
    return batch(make, number, seed, lambda made: frozenset(map(frozenset, made.board.sides)))
