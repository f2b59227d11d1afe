"""What a solver is told: the rules, and the hidden words, their clues, or less."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from wordwalk.boxed.constraints import CrossesSides, Finishes, Follows, Listed, OnBoard
from wordwalk.content.language import ENGLISH, Language
from wordwalk.content.puzzles import (
    Clues,
    MadeBoard,
    MadeGrid,
    MadeStrands,
    as_in_the_grid,
    hidden_text,
)
from wordwalk.errors import quoted
from wordwalk.grid.moves import COMPASS, MOVES, name_moves
from wordwalk.grid.rules import Rule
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
NO_BREAK = "\u00a0"
FROM_THE_RIGHT = "\u200f"


def instructions(rule: Rule, language: Language = ENGLISH) -> str:
    """Return the sentences that tell a solver how words run under this rule."""
    say = language.say
    ways = [say(words) for point, words in DIRECTIONS.items() if COMPASS[point] in rule.moves]
    if rule.moves == MOVES["king"]:
        how = say("in any direction, also backward and diagonally")
    elif rule.moves == MOVES["knight"]:
        how = say("by knight's moves: two squares one way, and one to the side")
    elif len(ways) < len(rule.moves):
        how = say("by these moves (rows down:columns right): {moves}", moves=name_moves(rule.moves))
    elif len(ways) > 1:
        how = say("{some} or {last}", some=", ".join(ways[:-1]), last=ways[-1])
    else:
        how = ways[0]
    told = [say("Find each word.")]
    if rule.straight:
        told.append(say("It runs in a straight line: {how}.", how=how))
    else:
        told.append(say("It may bend, but uses no square twice. Each step goes {how}.", how=how))
    if rule.wrap:
        told.append(say("A word may leave at one edge and go on from the opposite one."))
    return _with_house_rules(told, rule.also, language)


def rules_of_grid(puzzle: MadeGrid, language: Language) -> str:
    if not isinstance(puzzle, MadeStrands):
        return instructions(puzzle.rule, language)
    say = language.say
    told = [
        say("Find the words of the theme. Together they use every square once."),
        say("A word may bend, and each step goes to any square that touches the last."),
        say("One of them, the spangram, names the theme and joins two opposite sides."),
    ]
    return _with_house_rules(told, puzzle.rule.also, language)


def board_rules(rules: Statement, language: Language) -> str:
    told = [language.say(text) for kind, text in AS_TOLD.items() if rules.has(kind)]
    return _with_house_rules(told, rules.beyond([*AS_TOLD, Listed]), language)


def _with_house_rules(told: list[str], rules: Iterable[Constraint], language: Language) -> str:
    for rule in rules:
        name = printed_text(str(rule), "the name of a rule").removesuffix(".")
        told.append(language.say("House rule: {rule}.", rule=name))
    return " ".join(told)


def par_of(made: MadeBoard) -> int:
    return len(made.answer) + 3  # As in the daily puzzle.


def par_line(made: MadeBoard, language: Language) -> str:
    par = par_of(made)
    best = len(made.answer)
    return language.say("Par: {par} words. It can be done in {best}.", par=par, best=best)


def clues_of(puzzle: MadeGrid) -> Clues:
    return dict(zip_longest(puzzle.words, puzzle.clues, fillvalue=""))


def listed_order(puzzle: MadeGrid, bank: str) -> list[int]:
    """Return the words' indices in the order of the sheet's list.

    Clues keep their own order, since the alphabetical order of their answers would be a hint.
    """
    plain = without_accents("")
    numbers = list(range(len(puzzle.words)))
    return (
        numbers if bank == "clues" else sorted(numbers, key=lambda n: plain(fold(puzzle.words[n])))
    )


def entry(puzzle: MadeGrid, index: int, bank: str) -> str:
    """Return what the sheet lists for one word. Among clues, one that has none gets its initial."""
    word = puzzle.words[index]
    clue = puzzle.clues[index] if puzzle.clues else ""
    hidden = hidden_text(puzzle, index)
    if bank == "clues" and clue:
        lengths = filter(None, (len(bare_letters(part)) for part in hidden.split()))
        text = printed_text(clue, f"the clue for {quoted(word)}")
        return f"{text}{NO_BREAK}({f',{NO_BREAK}'.join(map(str, lengths))})"
    return {"words": word, "none": ""}.get(bank, blanks(capitals(hidden, hidden), "_", shown=1))


def blanks(text: str, blank: str, shown: int = 0) -> str:
    """Return a blank for each letter after the first `shown`. It breaks only between words.

    >>> blanks("it's on", "_", shown=1).replace(NO_BREAK, "+")
    "i+_+'+_+ +_+_"
    """
    words = []
    mark = FROM_THE_RIGHT if is_right_to_left(text) else ""
    for word in text.split():
        signs = []
        for letter in clusters(word):
            shown -= is_spelled(letter[0])
            signs.append(blank if shown < 0 and is_spelled(letter[0]) else letter)
        words.append(mark + NO_BREAK.join(signs))
    return f"{NO_BREAK} {NO_BREAK}".join(words)


def message_blanks(puzzle: MadeGrid, blank: str) -> str:
    return blanks(as_in_the_grid(puzzle, puzzle.message), blank)


def remarks(puzzle: MadeGrid, bank: str, language: Language) -> list[str]:
    """Return the sentences that tell a solver of the clues, the number of words and the message."""
    say = language.say
    told = []
    if bank == "clues":
        told.append(say("Each clue stands for a word."))
    if bank == "none":
        told.append(language.count("There is one.", "There are {n} words.", len(puzzle.words)))
    if puzzle.message:
        at = say("the top right") if is_right_to_left(puzzle.message) else say("the top left")
        told.append(
            say("The letters left over, row by row from {at}, begin with a message.", at=at)
        )
    return told


class Wording(NamedTuple):
    """The language and the instructions of a sheet or a file to play."""

    language: Language = ENGLISH
    bank: str = "words"
    instructions: str | None = None
    """A teacher's own instructions, which replace all of wordwalk's."""

    def or_own(self, *ours: str) -> list[str]:
        """Return `ours`, unless the teacher has given instructions in their place."""
        return list(filter(None, ours if self.instructions is None else [self.instructions]))

    def of_grid(self, puzzle: MadeGrid) -> str:
        told = rules_of_grid(puzzle, self.language), *remarks(puzzle, self.bank, self.language)
        return " ".join(self.or_own(*told))

    def of_board(self, made: MadeBoard, rules: Statement) -> list[str]:
        return self.or_own(board_rules(rules, self.language), par_line(made, self.language))


class Cover(NamedTuple):
    """The text of a book's title page."""

    title: str
    subtitle: str
    author: str
    front: str
    """Lines for the back of the title page."""
