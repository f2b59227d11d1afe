"""One run of a `letter-boxed` program, judged by the checker."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from wordwalk.boxed.board import Board, InvalidBoard, Puzzle
from wordwalk.boxed.check import INVALID_BOARD, Outcome, check, faults
from wordwalk.errors import quoted
from wordwalk.grade.cases import STDIN_FILE, Fault, shortened

FILES = ("board", "dict")

_ALL_USED = "The answer is correct once every letter is used, and not before"
_RULES = {
    INVALID_BOARD: "A board has three sides or more, and no letter twice",
    Outcome.OFF_BOARD.value: "A word has only letters of the board",
    Outcome.BROKEN_CHAIN.value: "A word begins with the last letter of the one before",
    Outcome.SAME_SIDE.value: "Letters in a row lie on different sides",
    Outcome.UNKNOWN_WORD.value: "A word is a whole line of the dictionary",
    Outcome.CORRECT.value: _ALL_USED,
    Outcome.INCOMPLETE.value: _ALL_USED,
}
_STOPPING = "Judging stops at the first faulty word, or once every letter is used"
_WORDING = "The output is one line, worded exactly as specified"


@dataclass(frozen=True)
class Game:
    sides: tuple[str, ...]
    dictionary: tuple[str, ...]
    words: tuple[str, ...]
    arguments: tuple[str, ...] = FILES

    @cached_property
    def files(self) -> dict[str, str]:
        lines = zip([*FILES, STDIN_FILE], [self.sides, self.dictionary, self.words], strict=True)
        return {name: "\n".join([*entries, ""]) for name, entries in lines}

    @property
    def status(self) -> int:
        return int(self._truth[0] in ([], [INVALID_BOARD]))

    @property
    def expected(self) -> str:
        return " or ".join(map(repr, self._truth[0])) or "any text"

    @property
    def why(self) -> str:
        return self._truth[1]

    @property
    def only_output(self) -> str | None:
        messages = self._truth[0]
        return f"{messages[0]}\n" if len(messages) == 1 else None

    @cached_property
    def _puzzle(self) -> Puzzle:
        return Puzzle(Board(self.sides), set(self.dictionary) & set(self.words))

    @cached_property
    def _truth(self) -> tuple[list[str], str, int]:
        """The true messages, the reason, and how many words are left unjudged."""
        if self.arguments != FILES:
            cause = "a file is missing" if len(self.arguments) == 2 else "it takes two arguments"
            return [], f"this is an error: {cause}", 0
        try:
            puzzle = self._puzzle
        except InvalidBoard as error:
            return [INVALID_BOARD], str(error), 0
        verdict = check(puzzle, self.words)
        left = len(self.words) - verdict.accepted
        if verdict.word and verdict.reason:
            broken = [fault.value for fault in faults(puzzle, self.words[: verdict.accepted + 1])]
            return broken, verdict.reason, left - 1
        if verdict.unused:
            return [verdict.outcome.value], f"no word has {', '.join(verdict.unused)}", 0
        last = f"word {verdict.accepted}, {quoted(self.words[verdict.accepted - 1])}"
        return (
            [verdict.outcome.value],
            f"the words are legal, and {last}, uses the last letter",
            left,
        )

    def fault_in(self, output: str) -> Fault | None:
        true, _, unjudged = self._truth
        said = output.removesuffix("\n")
        if not true or (said in true and said != output):
            return None
        if said in true:
            return Fault(_WORDING, "the line must end with a newline")
        if sum(line in _RULES for line in output.split("\n")) > 1:
            return Fault(_STOPPING, "only one verdict is printed")
        if said not in _RULES:
            return Fault(_WORDING)
        if true == [INVALID_BOARD]:
            return Fault(_RULES[INVALID_BOARD])
        if _RULES[said] == _ALL_USED:
            return Fault(_RULES[true[0]], suspect=_ALL_USED)
        if unjudged and self._is_true_later(said):  # It went past the word that decides.
            rule = _STOPPING if true == [Outcome.CORRECT.value] else _RULES[true[0]]
            return Fault(rule, suspect=_RULES[said])
        return Fault(_RULES[said])

    def _is_true_later(self, said: str) -> bool:
        """Whether a program could have said this for reading on after the verdict."""
        later = range(len(self.words) - self._truth[2], len(self.words))
        broken = (faults(self._puzzle, self.words[n - 1 : n + 1]) for n in later)
        return any(outcome.value == said for found in broken for outcome in found)

    def earns_bonus(self, right_output: str) -> None:
        return None

    def smaller(self) -> Iterator["Game"]:
        """Only those with the same verdict, which keeps the example about the same thing."""
        return (game for game in self._cuts() if game._truth[0] == self._truth[0])  # noqa: SLF001

    def _cuts(self) -> Iterator["Game"]:
        yield from (replace(self, words=words) for words in shortened(self.words))
        yield from (replace(self, dictionary=entries) for entries in shortened(self.dictionary))
        yield from (replace(self, sides=sides) for sides in shortened(self.sides))
        for letter in dict.fromkeys("".join(self.sides)):
            parts = (self.sides, self.dictionary, self.words)
            sides, entries, words = (_without(letter, part) for part in parts)
            yield replace(self, sides=sides, dictionary=entries, words=words)
        for word in sorted({*self.words[:20], *self.dictionary[:20]}, key=lambda w: (-len(w), w)):
            for cut in filter(None, shortened(word)):
                entries, words = (
                    _swapped(part, word, cut) for part in (self.dictionary, self.words)
                )
                yield replace(self, dictionary=entries, words=words)
        for side in self.sides[:20]:
            for cut in filter(None, shortened(side)):
                yield replace(self, sides=_swapped(self.sides, side, cut))


def _without(letter: str, texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple("\n".join(texts).replace(letter, "").split())


def _swapped(texts: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return tuple(new if text == old else text for text in texts)
