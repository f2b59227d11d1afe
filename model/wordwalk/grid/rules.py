"""The rules under which a word can be walked, as data. A new rule is a new entry here."""

from dataclasses import dataclass

from wordwalk.errors import InputError

Moves = tuple[tuple[int, int], ...]  # Changes of row and column, in row-major order.

KING: Moves = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


@dataclass(frozen=True)
class Rule:
    moves: Moves = KING  # The edges of the graph; each move needs its reverse.
    all_different: bool = False
    one_direction: bool = False

    @property
    def headings(self) -> list[Moves]:
        """The sets of moves, one of which a whole path must keep to."""
        return [(move,) for move in self.moves] if self.one_direction else [self.moves]


RULES = {
    "revisit": Rule(),
    "boggle": Rule(all_different=True),
    "straight": Rule(one_direction=True),
}


def rule_named(name: str) -> Rule:
    if name not in RULES:
        raise InputError(f"unknown rule {name!r}; choose from {', '.join(RULES)}")
    return RULES[name]
