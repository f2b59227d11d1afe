"""What a solver is told: the rules, and the hidden words, their clues, or less."""

from itertools import zip_longest

from wordwalk.boxed.constraints import CrossesSides, Finishes, Follows, Listed, OnBoard
from wordwalk.errors import counted, quoted
from wordwalk.grid.moves import COMPASS, MOVES, name_moves
from wordwalk.grid.rules import Rule
from wordwalk.made.puzzles import MadeBoard, MadeGrid
from wordwalk.solving.constraint import Constraint
from wordwalk.solving.statement import Statement
from wordwalk.words.accents import without_accents
from wordwalk.words.spelling import (
    bare_letters,
    capitals,
    clusters,
    fold,
    is_right_to_left,
    is_spelled,
    printed_text,
)

BANKS = ("words", "clues", "first-letters", "none")
DIRECTIONS = {
    "e": "right",
    "w": "left",
    "s": "down",
    "se": "diagonally down to the right",
    "ne": "diagonally up to the right",
    "n": "up",
    "sw": "diagonally down to the left",
    "nw": "diagonally up to the left",
}
AS_TOLD: dict[type[Constraint], str] = {
    OnBoard: "Join letters to spell words.",
    CrossesSides: "Letters in a row must come from different sides, and may be used again.",
    Follows: "Each word begins with the last letter of the one before.",
    Finishes: "Use every letter.",
}
NO_BREAK, FROM_THE_RIGHT = "\u00a0", "\u200f"


def instructions(rule: Rule) -> str:
    ways = [words for point, words in DIRECTIONS.items() if COMPASS[point] in rule.moves]
    if rule.moves == MOVES["king"]:
        how = "in any direction, also backward and diagonally"
    elif rule.moves == MOVES["knight"]:
        how = "by knight's moves: two squares one way, and one to the side"
    elif len(ways) == len(rule.moves):
        how = " or ".join(filter(None, [", ".join(ways[:-1]), ways[-1]]))
    else:
        how = f"by these moves (rows down:columns right): {name_moves(rule.moves)}"
    if rule.straight:
        text = f"Find each word. It runs in a straight line: {how}."
    else:
        text = f"Find each word. It may bend, but uses no letter twice. Each step goes {how}."
    if rule.wrap:
        text += " A word may leave at one edge and go on from the opposite one."
    return " ".join([text, *map(_house_rule, rule.also)])


def board_rules(rules: Statement) -> str:
    told = [text for kind, text in AS_TOLD.items() if rules.has(kind)]
    return " ".join([*told, *map(_house_rule, rules.beyond([*AS_TOLD, Listed]))])


def _house_rule(rule: Constraint) -> str:
    return f"House rule: {printed_text(str(rule), 'the name of a rule').removesuffix('.')}."


def par_of(made: MadeBoard) -> int:
    return len(made.answer) + 3  # As in the daily puzzle.


def par_line(made: MadeBoard) -> str:
    return f"Par: {par_of(made)} words. It can be done in {len(made.answer)}."


def clues_of(puzzle: MadeGrid) -> dict[str, str]:
    return dict(zip_longest(puzzle.words, puzzle.clues, fillvalue=""))


def listed_order(puzzle: MadeGrid, bank: str) -> list[int]:
    """The numbers of the words, as they are listed. Clues in the answers' order would be a hint."""
    plain, numbers = without_accents(""), list(range(len(puzzle.words)))
    return (
        numbers if bank == "clues" else sorted(numbers, key=lambda n: plain(fold(puzzle.words[n])))
    )


def entry(puzzle: MadeGrid, index: int, bank: str) -> str:
    """A word that has no clue gives its first letter."""
    word, clue = puzzle.words[index], puzzle.clues[index] if puzzle.clues else ""
    if bank == "clues" and clue:
        lengths = filter(None, (len(bare_letters(part)) for part in word.split()))
        text = printed_text(clue, f"the clue for {quoted(word)}")
        return f"{text}{NO_BREAK}({f',{NO_BREAK}'.join(map(str, lengths))})"
    return {"words": word, "none": ""}.get(bank, blanks(capitals(word, word), "_", shown=1))


def blanks(text: str, blank: str, shown: int = 0) -> str:
    """A blank for each letter after the first so many. A line breaks only between words.

    >>> blanks("it's on", "_", shown=1).replace(NO_BREAK, "+")
    "i+_+'+_+ +_+_"
    """
    words, mark = [], FROM_THE_RIGHT if is_right_to_left(text) else ""
    for word in text.split():
        signs = []
        for letter in clusters(word):
            shown -= is_spelled(letter[0])
            signs.append(blank if shown < 0 and is_spelled(letter[0]) else letter)
        words.append(mark + NO_BREAK.join(signs))
    return f"{NO_BREAK} {NO_BREAK}".join(words)


def remarks(puzzle: MadeGrid, bank: str) -> list[str]:
    """What a solver is told besides the rule."""
    count = counted(len(puzzle.words), "word")
    told = {
        "clues": ["Each clue stands for a word."],
        "none": [f"There are {count}." if puzzle.words[1:] else "There is one."],
    }
    start = "top right" if is_right_to_left(puzzle.message) else "top left"
    message = f"The letters left over, row by row from the {start}, begin with a message."
    return [*told.get(bank, []), message] if puzzle.message else told.get(bank, [])
