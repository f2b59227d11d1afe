"""One run of a `wordsearch` program. Any real path passes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice, pairwise

from more_itertools import all_unique, unique_justseen

from wordwalk.errors import quoted, some_of
from wordwalk.grade.cases import EXIT_STATUS, Fault, Judgement
from wordwalk.grade.running import STDIN_FILE
from wordwalk.grade.wordsearch import transcript
from wordwalk.grade.wordsearch.steps import marks_in, objection
from wordwalk.grid.find import count_paths, find_paths, first_path_per_start
from wordwalk.grid.grid import Grid, Rows
from wordwalk.grid.moves import Path

FINDS = "A word is found in all eight directions, and wherever it turns"
BACKTRACKS = "After a dead end, the search goes back and tries every other way"
REVISITS = "A cell may be used again"
ANY_CASE = "The word may be typed in any case"
INVENTS = "A word that is not there is not found"
MOVES_ON = "A path never stays on a cell"
PATH = "The printed steps are a real path of the word"
ECHO = "The puzzle is printed as it is in the file"
WORDING = "The transcript has the specified lines and wording"
_ANSWERS = "The output says whether the word was found"

LARGEST_USUAL_GRID = 12

_SAYS_NO = re.compile(
    r"(?i)(\bnot|n't|\bno|\bunable)\b[^\n]{0,30}\b(found|find|exist|match|there|in the)|notfound"
)
_NUMBERS = re.compile(r"-?[0-9]+( -?[0-9]+)*")


@dataclass(frozen=True)
class Search:
    rows: tuple[str, ...]
    word: str
    is_about_case: bool = True
    """Whether small letters in the word are there to test the rule of any case."""

    arguments = ("puzzle",)
    status = 0

    @cached_property
    def files(self) -> dict[str, str]:
        """The inputs, saved as the course's are: with CRLF, and no final line end."""
        puzzle = "\r\n".join([str(len(self.rows)), *map(" ".join, self.rows)])
        return {"puzzle": puzzle, STDIN_FILE: f"{self.word}\n"}

    @cached_property
    def _grid(self) -> Grid:
        return Grid(self.rows)

    @cached_property
    def _paths(self) -> list[Path]:
        """One path of the word from each cell that starts any."""
        return list(first_path_per_start(self._grid, self.word))

    @cached_property
    def _sample(self) -> str:
        return transcript.PROMPT + transcript.after_prompt(self._grid, self._paths)

    @property
    def is_solved(self) -> bool:
        return bool(self._paths)

    @property
    def is_huge(self) -> bool:
        return len(self.rows) > LARGEST_USUAL_GRID

    @cached_property
    def second_chance(self) -> "Search | None":
        """The word in small letters. A program that needs those loses only the rule of any case."""
        is_due = self._paths and self.word.isupper()
        return replace(self, word=self.word.lower(), is_about_case=False) if is_due else None

    @property
    def expected(self) -> str:
        return f"{transcript.FOUND!r} and a path" if self._paths else repr(transcript.NOT_FOUND)

    @property
    def why(self) -> str:
        if self._paths:
            return f"{self.word.upper()} can be walked by {' '.join(map(str, self._paths[0]))}"
        word = self.word.upper()
        sizes = [n for n in range(1, len(word)) if count_paths(self._grid, word[:n])]
        if not sizes:
            return f"no cell has {word[0]}"
        return f"no path of {word[: sizes[-1]]} goes on to a neighbouring {word[sizes[-1]]}"

    @cached_property
    def only_output(self) -> str | None:
        """The exact output, spaced as in the course's samples, unless the path is a choice."""
        paths = list(islice(find_paths(self._grid, self.word), 2))
        is_open = len(paths) > 1 or not all(map(all_unique, paths))
        return None if is_open else self._sample

    @cached_property
    def rules(self) -> list[str]:
        if not self._paths:
            undoubled = "".join(unique_justseen(self.word))
            return [INVENTS, MOVES_ON] if count_paths(self._grid, undoubled) else [INVENTS]
        starts = count_paths(self._grid, self.word[0])
        needs = {
            FINDS: True,
            REVISITS: not count_paths(self._grid, self.word, rule="boggle"),
            BACKTRACKS: dead_ends(self._grid, self.word) > 0 or starts > len(self._paths),
            ANY_CASE: self.is_about_case and not self.word.isupper(),
        }
        return [rule for rule, is_needed in needs.items() if is_needed]

    @property
    def side_rules(self) -> list[str]:
        return [WORDING, ECHO, EXIT_STATUS, PATH] if self._paths else [WORDING, ECHO, EXIT_STATUS]

    def judge(self, output: str) -> Judgement:
        """Judge the search apart from the words around it."""
        came = _lines(output)
        search = _first_search(output)
        steps = self._steps_in(_lines(search))
        if _SAYS_NO.search(search):
            answer = transcript.NOT_FOUND
        elif "found" in search.lower() or any(set(number) != {"0"} for number in chain(*steps)):
            answer = transcript.FOUND
        else:
            return Judgement("", Fault(_ANSWERS))
        if (answer == transcript.FOUND) != bool(self._paths):
            return Judgement(answer, Fault(self.rules[-1], suspects=self.rules[:-1]))
        flaws = [self._flaw_in_path(steps), self._flaw_in_echo(came), self._flaw_in_wording(came)]
        return Judgement(answer, flaws=tuple(filter(None, flaws)))

    def _steps_in(self, came: list[str]) -> Rows:
        """Return the last rows of numbers, as many as the grid has."""
        return [line.split() for line in came if _NUMBERS.fullmatch(line)][-len(self.rows) :]

    def _flaw_in_path(self, steps: Rows) -> Fault | None:
        size = len(self.rows)
        if not self._paths:
            return None
        if list(map(len, steps)) != [size] * size or "-" in "".join(chain(*steps)):
            return Fault(PATH, f"the path is {size} rows of {size} numbers, each 0 or more")
        cause = objection(marks_in(steps), self._grid, self.word.upper())
        # A search that takes a forbidden step prints that step too.
        return Fault(PATH, cause, suspects=(INVENTS, MOVES_ON)) if cause else None

    def _flaw_in_echo(self, came: list[str]) -> Fault | None:
        rows = "\n".join(map(" ".join, self.rows))
        return None if f"{rows}\n" in "\n".join([*came, ""]) else Fault(ECHO)

    def _flaw_in_wording(self, came: list[str]) -> Fault | None:
        """Return the first slip in the wording. The puzzle and the path have their own rules."""
        wanted = _lines(self._sample)
        size = len(self.rows)
        for number, line in enumerate(wanted[:-size] if self._paths else wanted, 1):
            got = came[number - 1] if number <= len(came) else None
            if got != line and not 2 < number <= 2 + size:
                instead = "but the output ends before it" if got is None else f"not {quoted(got)}"
                return Fault(
                    WORDING,
                    f"line {number} should be {quoted(line) if line else 'blank'}, {instead}",
                )
        return (
            Fault(WORDING, f"line {len(wanted) + 1} is one too many")
            if came[len(wanted) :]
            else None
        )

    def bonus_lacking(self, right_output: str) -> str | None:
        if len(self._paths) < 2:
            return None
        steps = self._steps_in(_lines(_first_search(right_output)))
        if self._flaw_in_path(steps):
            return "no right path was printed"
        marks = marks_in(steps)
        missed = [str(path[0]) for path in self._paths if (1, path[0]) not in marks]
        return f"{self.word.upper()} also starts at {some_of(missed, str)}" if missed else ""

    def smaller(self) -> Iterator["Search"]:
        """Yield smaller searches, but none of one letter or one cell: those are poor examples."""
        if len(self.rows) > 2:
            for rows in (self.rows[1:], self.rows[:-1]):
                for columns in (slice(1, None), slice(-1)):
                    yield replace(self, rows=tuple(row[columns] for row in rows))
        if len(self.word) > 2:
            yield from (replace(self, word=word) for word in (self.word[1:], self.word[:-1]))


def dead_ends(grid: Grid, word: str) -> int:
    """Return a lower bound on the paths that spell a beginning of the word, and cannot go on."""
    counts = [count_paths(grid, word[:size]) for size in range(1, len(word) + 1)]
    return sum(max(0, shorter - longer) for shorter, longer in pairwise(counts))


def _first_search(output: str) -> str:
    """Return the output up to where it asks for a second word, as a program that loops does."""
    prompts = list(islice(re.finditer(r"(?i)\benter\b", output), 2))
    return output[: prompts[1].start()] if prompts[1:] else output


def _lines(text: str) -> list[str]:
    """Return the lines of a text, with each run of tabs and spaces as one space."""
    return [
        " ".join(filter(None, line.replace("\t", " ").split(" ")))
        for line in text.rstrip().split("\n")
    ]
