"""The search that `find` makes for named words, and the form of its results."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from wordwalk.clock import Clock
from wordwalk.errors import OutOfTime
from wordwalk.grid import find
from wordwalk.grid.grid import Grid, Path
from wordwalk.grid.rules import RULES
from wordwalk_cli.exits import Exit
from wordwalk_cli.output import harmless, json_stream, note, on_terminal, say, say_all
from wordwalk_cli.terminal import grid_lines

FIRST_TRY = 0.2  # The share of the time limit that one word may take before the rest have a turn.


class NamedWords:
    """The search for named words, and what became of those that gave no result."""

    def __init__(self, grid: Grid, rule: str, clock: Clock) -> None:
        self._grid, self._rule, self._clock = grid, rule, clock
        self._missing: list[str] = []
        self._unsettled: list[str] = []

    def report(self, words: Sequence[str], every: bool, count: bool, as_json: bool) -> Exit:
        results = self._results(words, every, count)
        if as_json:
            with suppress(OutOfTime), json_stream({"rule": self._rule}, "found") as listed:
                listed.fields.update(missing=self._missing, unsettled=self._unsettled)
                for word, result in results:
                    listed.append(result_json(word, result))
        else:
            drawn: dict[str, Path] = {}
            with suppress(OutOfTime):
                for word, result in results:
                    say(result_line(word, result))
                    if not isinstance(result, int):
                        drawn.setdefault(harmless(word), result)
            if drawn and on_terminal():
                say_all(["", *grid_lines(self._grid, list(drawn.items()))])
        for word in self._missing:
            note(f"not found: {word}")
        if self._unsettled:
            note(f"out of time, so not settled: {' '.join(self._unsettled)}; see --timeout")
            return Exit.OUT_OF_TIME
        return Exit.NO if self._missing else Exit.YES

    def _results(
        self, words: Sequence[str], every: bool, count: bool
    ) -> Iterator[tuple[str, Path | int]]:
        """In the order given. Raises OutOfTime at the end if any word is not settled."""
        known = {} if every else self._settle(words, count)
        for index, word in enumerate(words):
            result: Path | int | None = None
            if every:
                try:
                    for result in find.paths(self._grid, word, RULES[self._rule], self._clock):
                        yield word, result
                except OutOfTime:
                    self._unsettled += words[index:]
                    raise
            elif word not in known:
                self._unsettled.append(word)
                continue
            elif (result := known[word]) is not None:
                yield word, result
            if not result:
                self._missing.append(word)
        if self._unsettled:
            raise OutOfTime

    def _settle(self, words: Sequence[str], count: bool) -> dict[str, Path | int | None]:
        """Each word's first path or count. A hard word waits until the others have had a turn."""
        rule, clock = RULES[self._rule], self._clock
        known: dict[str, Path | int | None] = {}
        shares = [FIRST_TRY, 1] if len(words) > 1 else [1]
        with suppress(OutOfTime):
            for share, word in ((share, word) for share in shares for word in words):
                if word not in known:
                    with clock.at_most(clock.timeout * share):
                        if count:
                            known[word] = find.count(self._grid, word, rule, clock)
                        else:
                            known[word] = next(find.paths(self._grid, word, rule, clock), None)
        return known


def result_line(word: str, result: Path | int | None) -> str:
    if result is None:
        return harmless(word)
    details = [result] if isinstance(result, int) else result
    return " ".join([harmless(word), *map(str, details)])


def result_json(word: str, result: Path | int | None) -> dict[str, object]:
    if isinstance(result, int):
        return {"word": word, "count": result}
    return {"word": word, "path": list(map(str, result))} if result else {"word": word}
