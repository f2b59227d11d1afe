from collections.abc import Iterator, Sequence
from contextlib import suppress

import click

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime
from wordwalk.grid import find
from wordwalk.grid.grid import Grid, Path
from wordwalk.grid.rules import RULES
from wordwalk.grid.scan import Found, boggle_score, find_words
from wordwalk_cli import options
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.output import harmless, json_stream, note, on_terminal, say, say_all, say_json
from wordwalk_cli.terminal import MOST_DRAWN, grid_lines

FIRST_TRY = 0.2  # The share of the time limit that one word may take before the rest have a turn.


@click.command("find", cls=Command, epilog=options.GRID_HELP)
@options.grid
@options.words
@options.rule
@click.option("--all", "every", is_flag=True, help="With words: every path.")
@click.option("--count", is_flag=True, help="The number of each word's paths, or of words.")
@click.option("--paths", is_flag=True, help="Without words: add each word's path.")
@click.option("--score", is_flag=True, help="Without words: only the Boggle score.")
@click.option(
    "--min-length",
    type=options.POSITIVE,
    default=3,
    metavar="N",
    help="Leave out shorter words of the list. Default 3.",
)
@options.dictionary
@options.timeout_unless_all
@options.as_json
def command(
    grid: str,
    words: tuple[str, ...],
    rule: str,
    every: bool,
    count: bool,
    paths: bool,
    score: bool,
    min_length: int,
    dictionary: str | None,
    timeout: float | None,
    as_json: bool,
) -> Exit:
    """Find words in a letter grid, or every word of a list.

    \b
    Examples:
      wordwalk find pers/latg/sine/ters plates
      wordwalk find pers/latg/sine/ters --rule boggle --score
      wordwalk find puzzle.csv --rule straight --dict hidden.txt --paths
    """
    options.at_most_one(all=every, count=count, score=score)
    options.at_most_one(paths=paths, count=count, score=score)
    if words and score:
        raise click.UsageError("--score is for the whole word list; leave out the words")
    options.one_from_stdin(grid, dictionary)
    timeout = timeout or (None if every else DEFAULT_TIMEOUT)
    wanted = [find.search_word(word) for word in words]
    tiles = options.load_grid(grid)
    if wanted:
        if dictionary:
            note("--dict is not used when words are named")
        return _Named(tiles, rule, Clock(timeout)).report(wanted, every, count, as_json)
    listed = options.load_words(dictionary)
    found = find_words(
        tiles, listed, rule=rule, min_length=min_length, with_paths=paths, timeout=timeout
    )
    if count or score:
        return _total([hit.word for hit in found], rule, score, as_json)
    return _list(tiles, found, rule, as_json)


class _Named:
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
                    listed.append(_described(word, result))
        else:
            drawn: dict[str, Path] = {}
            with suppress(OutOfTime):
                for word, result in results:
                    say(_line(word, result))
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


def _total(words: list[str], rule: str, score: bool, as_json: bool) -> Exit:
    name, total = ("score", boggle_score(words)) if score else ("count", len(words))
    if as_json:
        say_json({"rule": rule, name: total})
    else:
        say(str(total))
    return Exit.YES if total else Exit.NO


def _list(grid: Grid, found: Iterator[Found], rule: str, as_json: bool) -> Exit:
    hit = None
    try:
        if as_json:
            with json_stream({"rule": rule}, "found") as listed:
                for hit in found:
                    listed.append(_described(hit.word, hit.path))
        else:
            drawn: list[tuple[str, Path]] = []
            for hit in found:
                say(_line(hit.word, hit.path))
                if hit.path and len(drawn) <= MOST_DRAWN:
                    drawn.append((hit.word, hit.path))
            if on_terminal():
                say_all(["", *grid_lines(grid, drawn if len(drawn) <= MOST_DRAWN else [])])
    except OutOfTime:
        note("the list is not complete")
        raise
    if hit is None:
        raise Impossible("no word of the list is in the grid")
    return Exit.YES


def _line(word: str, result: Path | int | None) -> str:
    if result is None:
        return harmless(word)
    details = [result] if isinstance(result, int) else result
    return " ".join([harmless(word), *map(str, details)])


def _described(word: str, result: Path | int | None) -> dict[str, object]:
    if isinstance(result, int):
        return {"word": word, "count": result}
    return {"word": word, "path": list(map(str, result))} if result else {"word": word}
