"""One run of a `wordsearch` program. Any real path passes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice

from wordwalk.errors import quoted
from wordwalk.grade.cases import STDIN_FILE, Fault
from wordwalk.grade.wordsearch import transcript
from wordwalk.grade.wordsearch.marks import marks_in, objection
from wordwalk.grid.find import count_paths, find_paths, first_path_per_start
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Path

_WORDING = "The transcript has the specified lines and wording"
_ECHO = "The puzzle is printed as it is in the file"
_PATH = "The printed steps are a real path of the word"
_FINDS = "A word is found in all eight directions, and wherever it turns"
_REVISITS = "A cell may be used again"
_ANY_CASE = "The word may be typed in any case"
_INVENTS = "A word that is not there is not found"
_MOVES_ON = "A path never stays on a cell"


@dataclass(frozen=True)
class Search:
    rows: tuple[str, ...]
    word: str

    arguments = ("puzzle",)
    status = 0

    @cached_property
    def files(self) -> dict[str, str]:
        """As the course's files are saved: CRLF, and no final line end."""
        puzzle = "\r\n".join([str(len(self.rows)), *map(" ".join, self.rows)])
        return {"puzzle": puzzle, STDIN_FILE: f"{self.word}\n"}

    @cached_property
    def _grid(self) -> Grid:
        return Grid(self.rows)

    @cached_property
    def _paths(self) -> list[Path]:
        """One from each cell that starts any."""
        return list(first_path_per_start(self._grid, self.word))

    @cached_property
    def _sample(self) -> str:
        return transcript.PROMPT + transcript.after_prompt(self._grid, self._paths)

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
        """Tabs and spaces are then as in the course's samples."""
        paths = list(islice(find_paths(self._grid, self.word), 2))
        is_open = len(paths) > 1 or any(len(set(path)) < len(path) for path in paths)
        return None if is_open else self._sample

    def fault_in(self, output: str) -> Fault | None:
        wanted, came = _lines(self._sample), _lines(output)
        size = len(self.rows)
        fixed = len(wanted) - size * bool(self._paths)  # The lines before any path.
        for number, line in enumerate(wanted[:fixed], 1):
            if came[number - 1 : number] != [line]:
                return self._wrong_line(number, line, came)
        if len(came) > len(wanted):
            return Fault(_WORDING, f"line {len(wanted) + 1} is one too many")
        if not self._paths:
            return None
        rows = [line.split() for line in came[fixed:]]
        is_square = [len(row) for row in rows] == [size] * size
        if not is_square or not all(n.isascii() and n.isdigit() for row in rows for n in row):
            return Fault(_WORDING, f"the path is {size} rows of {size} numbers")
        cause = objection(marks_in(rows), self._grid, self.word.upper())
        return Fault(_PATH, cause) if cause else None

    def _wrong_line(self, number: int, line: str, came: list[str]) -> Fault:
        got = came[number - 1] if number <= len(came) else None
        if {line, got} == {transcript.FOUND, transcript.NOT_FOUND}:
            return Fault(
                self._rule_of_a_wrong_verdict(), suspect=_FINDS if self._paths else _INVENTS
            )
        should = f"line {number} should be {quoted(line) if line else 'blank'}"
        is_row = 2 < number <= 2 + len(self.rows)
        instead = "but the output ends before it" if got is None else f"not {quoted(got)}"
        return Fault(_ECHO if is_row else _WORDING, f"{should}, {instead}")

    def _rule_of_a_wrong_verdict(self) -> str:
        if not self._paths:
            undoubled = "".join(letter for letter, _ in groupby(self.word))
            return _MOVES_ON if count_paths(self._grid, undoubled) else _INVENTS
        if not self.word.isupper():
            return _ANY_CASE
        return _FINDS if count_paths(self._grid, self.word, rule="boggle") else _REVISITS

    def earns_bonus(self, right_output: str) -> bool | None:
        if len(self._paths) < 2:
            return None
        marks = marks_in([line.split() for line in _lines(right_output)[-len(self.rows) :]])
        return sum(step == 1 for step, _ in marks) == len(self._paths)

    def smaller(self) -> Iterator["Search"]:
        """A word of one letter or a grid of one cell would make a poor example."""
        if len(self.rows) > 2:
            for rows in (self.rows[1:], self.rows[:-1]):
                for columns in (slice(1, None), slice(-1)):
                    yield replace(self, rows=tuple(row[columns] for row in rows))
        if len(self.word) > 2:
            yield from (replace(self, word=word) for word in (self.word[1:], self.word[:-1]))


def _lines(text: str) -> list[str]:
    """Tabs and spaces are alike, and white space at the end does not count."""
    return [
        " ".join(filter(None, line.replace("\t", " ").split(" ")))
        for line in text.rstrip().split("\n")
    ]
