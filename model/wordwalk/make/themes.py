"""A batch of boards, each around one word of a theme."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from wordwalk.errors import Impossible, quoted
from wordwalk.make.board import Generated, generate_board
from wordwalk.make.seeds import batch, seed_or_any


def generate_boards(
    number: int,
    theme: Sequence[str],
    seed: int | None,
    on_note: Callable[[str], object],
    **wishes: Any,
) -> list[Generated]:
    """Theme words take turns, in the seed's order. One that no board can hold is passed over."""
    seed = seed_or_any(seed)
    waiting = Random(seed).sample(list(theme), len(theme))

    def make(seed: int) -> Generated:
        if not theme:
            return generate_board(seed=seed, **wishes)
        while True:
            word = waiting.pop(0)
            try:
                made = generate_board(include=word, seed=seed, **wishes)
            except Impossible as error:
                if not waiting:
                    raise
                on_note(f"passed over {quoted(word)}: {error}")
            else:
                waiting.append(word)
                return made

    # The same sides in another order are the same puzzle.
    return batch(make, number, seed, lambda made: frozenset(map(frozenset, made.board.sides)))
