from collections.abc import Iterator

import click

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible
from wordwalk.grid import find
from wordwalk.grid.grid import Grid, Path
from wordwalk.grid.scan import Found, boggle_score, find_words
from wordwalk_cli import options
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.named_words import NamedWords, result_json, result_line
from wordwalk_cli.output import (
    json_stream,
    note,
    noting_a_short_list,
    on_terminal,
    say,
    say_all,
    say_json,
)
from wordwalk_cli.terminal import MOST_DRAWN, grid_lines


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
        return NamedWords(tiles, rule, Clock(timeout)).report(wanted, every, count, as_json)
    listed = options.load_words(dictionary)
    found = find_words(
        tiles, listed, rule=rule, min_length=min_length, with_paths=paths, timeout=timeout
    )
    if count or score:
        return _total([hit.word for hit in found], rule, score, as_json)
    return _list(tiles, found, rule, as_json)


def _total(words: list[str], rule: str, score: bool, as_json: bool) -> Exit:
    name, total = ("score", boggle_score(words)) if score else ("count", len(words))
    if as_json:
        say_json({"rule": rule, name: total})
    else:
        say(str(total))
    return Exit.YES if total else Exit.NO


def _list(grid: Grid, found: Iterator[Found], rule: str, as_json: bool) -> Exit:
    hit = None
    with noting_a_short_list():
        if as_json:
            with json_stream({"rule": rule}, "found") as listed:
                for hit in found:
                    listed.append(result_json(hit.word, hit.path))
        else:
            drawn: list[tuple[str, Path]] = []
            for hit in found:
                say(result_line(hit.word, hit.path))
                if hit.path and len(drawn) <= MOST_DRAWN:
                    drawn.append((hit.word, hit.path))
            if on_terminal():
                say_all(["", *grid_lines(grid, drawn if len(drawn) <= MOST_DRAWN else [])])
    if hit is None:
        raise Impossible("no word of the list is in the grid")
    return Exit.YES
