"""One run of a `letter-boxed` program, judged by the checker."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from wordwalk.boxed.board import Board, InvalidBoard
from wordwalk.boxed.check import INVALID_BOARD, Outcome, check, faults
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.errors import quoted
from wordwalk.grade.cases import EXIT_STATUS, Fault, Judgement, shortened, size_of
from wordwalk.grade.running import STDIN_FILE

Lines = tuple[str, ...]  # Of an input file.

FILES = ("board", "dict")
USUAL_BOARD = (3, 3, 3, 3)
HUGE = 50_000  # Characters of input. Even a slow method gets through fewer in good time.
MOST_LINES = 500  # Of an output, in which a misworded verdict is looked for.

BOARD = "A board has three sides or more, and no letter twice"
ON_BOARD = "A word has only letters of the board"
CHAIN = "A word begins with the last letter of the one before"
SIDES = "Letters in a row lie on different sides"
LISTED = "A word is a whole line of the dictionary"
ALL_USED = "The answer is correct once every letter is used, and not before"
STOPPING = "Judging stops at the first faulty word, or once every letter is used"
ANY_SIZE = "Boards, words and dictionaries may be of any size"
WORDING = "The output is one line, worded exactly as specified"
_LEGAL = "A valid board and legal words are accepted"
_ANSWERS = "A verdict is printed, on standard output"

# Each message's rule, and how it is known when it is worded otherwise. The first that fits counts.
MESSAGES = {
    INVALID_BOARD: (BOARD, r"(invalid|bad) board|board (is )?(invalid|not valid)"),
    Outcome.SAME_SIDE.value: (SIDES, r"same.?side|consecutiv"),
    Outcome.BROKEN_CHAIN.value: (CHAIN, r"(first|last) (letter|char)|previous"),
    Outcome.INCOMPLETE.value: (ALL_USED, r"not all|unused|incomplete"),
    Outcome.OFF_BOARD.value: (ON_BOARD, r"not present|(on|in) (the )?board"),
    Outcome.UNKNOWN_WORD.value: (LISTED, r"dictionary|not found"),
    Outcome.CORRECT.value: (ALL_USED, r"(?<!not )\bcorrect\b"),
}


class Truth(NamedTuple):
    """The messages that are true of a game, and why. A wrong command line has none."""

    messages: list[str]
    why: str
    unjudged: int = 0
    """How many words are left once the verdict is known."""


@dataclass(frozen=True)
class Game:
    sides: Lines
    dictionary: Lines
    words: Lines
    arguments: Sequence[str] = FILES

    second_chance = None

    @cached_property
    def files(self) -> dict[str, str]:
        lines = zip([*FILES, STDIN_FILE], [self.sides, self.dictionary, self.words], strict=True)
        return {name: "\n".join([*entries, ""]) for name, entries in lines}

    @property
    def status(self) -> int:
        return int(self._truth.messages in ([], [INVALID_BOARD]))

    @property
    def is_solved(self) -> bool:
        return self._truth.messages == [Outcome.CORRECT.value]

    @property
    def is_huge(self) -> bool:
        return size_of(self) > HUGE

    @property
    def expected(self) -> str:
        return " or ".join(map(repr, self._truth.messages)) or "any text"

    @property
    def why(self) -> str:
        return self._truth.why

    @property
    def only_output(self) -> str | None:
        messages = self._truth.messages
        return f"{messages[0]}\n" if len(messages) == 1 else None

    @cached_property
    def _puzzle(self) -> Puzzle:
        return Puzzle(Board(self.sides), set(self.dictionary) & set(self.words))

    @cached_property
    def _truth(self) -> Truth:
        if self.arguments != FILES:
            cause = "a file is missing" if len(self.arguments) == 2 else "it takes two arguments"
            return Truth([], f"this is an error: {cause}")
        try:
            puzzle = self._puzzle
        except InvalidBoard as error:
            return Truth([INVALID_BOARD], str(error))
        verdict = check(puzzle, self.words)
        left = len(self.words) - verdict.accepted
        if verdict.word and verdict.reason:
            broken = [fault.value for fault in faults(puzzle, self.words[: verdict.accepted + 1])]
            return Truth(broken, verdict.reason, left - 1)
        if verdict.unused:
            return Truth([verdict.outcome.value], f"no word has {', '.join(verdict.unused)}")
        last = quoted(self.words[verdict.accepted - 1])
        why = f"the words are legal, and word {verdict.accepted}, {last}, uses the last letter"
        return Truth([verdict.outcome.value], why, left)

    @cached_property
    def rules(self) -> list[str]:
        true, _, unjudged = self._truth
        if not true:
            return [EXIT_STATUS]
        rules = [MESSAGES[message][0] for message in true]
        if true != [INVALID_BOARD]:
            judged = "".join(self.words[: len(self.words) - unjudged])
            is_complete = set(judged) >= set("".join(self.sides))
            # Where several verdicts are true, a program can pass that knows only one of the rules.
            if rules[1:] or (unjudged if rules == [ALL_USED] else is_complete):
                rules.append(STOPPING)
            if tuple(map(len, self.sides)) != USUAL_BOARD:
                rules.append(BOARD)
        return [*rules, ANY_SIZE] if self._is_large else rules

    @property
    def side_rules(self) -> Sequence[str]:
        return (WORDING, STOPPING, EXIT_STATUS) if self._truth.messages else ()

    @cached_property
    def _is_large(self) -> bool:
        """Whether the input is past the smallest buffers that people choose."""
        sizes = [(self.sides, 15, 10), (self.words, 30, 50), (self.dictionary, 30, 50)]
        return any(
            len(part) > lines or max(map(len, part), default=0) > letters
            for part, letters, lines in sizes
        )

    def judge(self, output: str) -> Judgement:
        lines = output.split("\n")
        true = self._truth.messages
        said = [line for line in lines if line in MESSAGES]
        said = said or list(filter(None, map(_meant, lines[:MOST_LINES])))
        answer = said[0] if said else ""
        if not true or (answer in true and output == f"{answer}\n"):
            return Judgement(answer)
        if answer not in true:
            fault = self._fault_of(answer)
            if self._is_large:
                fault = Fault(ANY_SIZE, suspects=(fault.rule, *fault.suspects))
            return Judgement(answer, fault, blamed=self._blamed_for(answer))
        if said[1:]:
            return Judgement(answer, flaws=(Fault(STOPPING, "only one verdict is printed"),))
        detail = "the line must end with a newline" if output == answer else ""
        return Judgement(answer, flaws=(Fault(WORDING, detail),))

    def _blamed_for(self, wrong_answer: str) -> list[str]:
        """Return the rules that could explain a wrong answer, beginning with that answer's own."""
        if wrong_answer in ("", Outcome.INCOMPLETE.value):
            return self.rules
        others = self.rules[1:] if self.rules[0] == ALL_USED else self.rules
        return [MESSAGES[wrong_answer][0], *others]

    def _fault_of(self, wrong_answer: str) -> Fault:
        """Return the broken rule, named by what is true of the input and not by what was said."""
        rule = MESSAGES[self._truth.messages[0]][0]
        if not wrong_answer:
            return Fault(_ANSWERS)
        if MESSAGES[wrong_answer][0] == ALL_USED:
            return Fault(rule, suspects=(ALL_USED,))
        if rule != ALL_USED:
            return Fault(rule, suspects=(_LEGAL,))
        if self._is_true_later(wrong_answer):
            return Fault(STOPPING, suspects=(_LEGAL,))
        return Fault(_LEGAL)

    def _is_true_later(self, said: str) -> bool:
        """Return whether a program could have said this by reading on after the verdict."""
        later = range(len(self.words) - self._truth.unjudged, len(self.words))
        broken = (faults(self._puzzle, self.words[n - 1 : n + 1]) for n in later)
        return any(outcome.value == said for found in broken for outcome in found)

    def bonus_lacking(self, right_output: str) -> None:
        return None

    def smaller(self) -> Iterator["Game"]:
        """Yield smaller games with the same verdict. None empties a file, which is another test."""
        filled = [name for name, text in self.files.items() if text]
        alike = (game for game in self._cuts() if game.expected == self.expected)
        return (game for game in alike if all(map(game.files.get, filled)))

    def _cuts(self) -> Iterator["Game"]:
        yield from (replace(self, words=words) for words in shortened(self.words))
        yield from (replace(self, dictionary=entries) for entries in shortened(self.dictionary))
        yield from (replace(self, sides=sides) for sides in shortened(self.sides))
        for letter in dict.fromkeys("".join(self.sides)):
            parts = (self.sides, self.dictionary, self.words)
            sides, entries, words = (_without(letter, part) for part in parts)
            yield replace(self, sides=sides, dictionary=tuple(sorted(entries)), words=words)
        for word in sorted({*self.words[:20], *self.dictionary[:20]}, key=lambda w: (-len(w), w)):
            for cut in filter(None, shortened(word)):
                entries, words = (
                    _swapped(part, word, cut) for part in (self.dictionary, self.words)
                )
                yield replace(self, dictionary=tuple(sorted(entries)), words=words)
        for side in self.sides[:20]:
            for cut in filter(None, shortened(side)):
                yield replace(self, sides=_swapped(self.sides, side, cut))


def _meant(line: str) -> str | None:
    fitting = (m for m, (_, pattern) in MESSAGES.items() if re.search(pattern, line[:200].lower()))
    return next(fitting, None)


def _without(letter: str, texts: Lines) -> Lines:
    return tuple("\n".join(texts).replace(letter, "").split())


def _swapped(texts: Lines, old: str, new: str) -> Lines:
    return tuple(new if text == old else text for text in texts)
