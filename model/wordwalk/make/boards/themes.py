"""A batch of boards, each around one word of a theme."""

import math
from collections.abc import Sequence
from random import Random

from wordwalk.errors import Impossible, Tell, quoted
from wordwalk.make.boards.generate import GaveUp, make_board
from wordwalk.make.boards.options import BoardOptions
from wordwalk.make.results import Generated
from wordwalk.make.seeds import batch, seed_or_any

PATIENCE = 300_000  # Steps that a theme word gets while there are others to try: a few seconds.


def generate_boards(
    number: int,
    theme: Sequence[str],
    seed: int | None,
    on_note: Tell,
    options: BoardOptions,
) -> list[Generated]:
    """Return different boards. The theme's words take turns; one that fails is passed over."""
    seed = seed_or_any(seed)
    waiting = Random(seed).sample(list(theme), len(theme))

    def make(seed: int) -> Generated:
        if not theme:
            return make_board(options, None, seed)
        while True:
            word = waiting.pop(0)
            try:
                made = make_board(options, word, seed, PATIENCE if waiting else math.inf)
            except GaveUp:
                on_note(f"passed over {quoted(word)}: none of the boards tried around it would do")
            except Impossible as error:
                if not waiting:
                    raise
                on_note(f"passed over {quoted(word)}: {error}")
            else:
                waiting.append(word)
                return made

    # The same sides in another order are the same puzzle.
    return batch(make, number, seed, lambda made: frozenset(map(frozenset, made.board.sides)))
