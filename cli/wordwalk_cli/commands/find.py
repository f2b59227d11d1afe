from collections.abc import Iterable, Sequence
from functools import partial
from itertools import starmap

import click
from more_itertools import countable

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, escape_controls, some_of
from wordwalk.grid.find import Found
from wordwalk.grid.grid import Grid, sought, spellings
from wordwalk.grid.hunt import Hunt
from wordwalk.grid.moves import Path
from wordwalk.grid.order import Order, in_order
from wordwalk.grid.rules import rule_name
from wordwalk.grid.score import BOGGLE, Game, scoring_words, tally_of, unlisted
from wordwalk.readers.typed import split_words
from wordwalk.report import shapes
from wordwalk.report.finding import Listing, explanation_of_words, near_miss_notes
from wordwalk.words.wordlist import WordList, as_word_list
from wordwalk_cli import grid_options, options, output
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.files import one_from_stdin
from wordwalk_cli.options import any_case_of, flag_option, number_option
from wordwalk_cli.output import note, on_terminal, say
from wordwalk_cli.terminal import grid_lines, small_grids


@click.command("find", cls=Command, epilog=grid_options.GRID_HELP)
@grid_options.grid
@options.words
@options.section("The words to find")
@grid_options.words_from
@click.option(
    "--exclude",
    multiple=True,
    metavar="WORD",
    help="Leave out a word that you have found. Repeat it, or give a,b.",
)
@options.section("How a word is walked")
@grid_options.rule
@grid_options.game
@options.ignore_accents
@options.section("With no words named, the whole word list")
@options.dictionary
@number_option("--min-length", help="Leave out shorter words. Default 3, or the game's.")
@click.option(
    "--match", metavar="PATTERN", help="Keep words that fit: ? is a letter, * any number."
)
@flag_option("--everyday", help="Leave out rare words.")
@click.option(
    "--sort",
    type=any_case_of(["alphabet", "long", "common"]),
    help="List the words in this order. Default alphabet.",
)
@number_option("--limit", help="List only the first N words.")
@flag_option("--paths", help="Add each word's path.")
@options.section("What to print")
@flag_option("--all", "every", help="Print every path of each named word.")
@flag_option("--count", help="Count each named word's paths, or the list's words.")
@flag_option("--score", help="Print only the score, of your words or the list's.")
@flag_option("--tally", help="Print only how many words have each length.")
@options.explain
@options.as_json
@options.timeout_unless_all
def command(
    grid: str,
    words: Sequence[str],
    lists: options.WordsFrom,
    listed: bool,
    game: Game | None,
    every: bool,
    count: bool,
    paths: bool,
    score: bool,
    tally: bool,
    exclude: Sequence[str],
    min_length: int | None,
    match: str | None,
    everyday: bool,
    sort: Order | None,
    limit: int | None,
    dictionary: str | None,
    timeout: float | None,
    explain: bool,
    as_json: bool,
    **_: object,
) -> Exit:
    """Find words in a letter grid, or every word of a list.

    \b
    Examples:
      wordwalk find pers/latg/sine/ters plates
      wordwalk find pers/latg/sine/ters --game boggle --score
      wordwalk find pers/latg/sine/ters --game squaredle --exclude plates,slate --tally
      wordwalk find pers/latg/sine/ters --moves knight --wrap
      wordwalk find puzzle.csv --words-from hidden.txt
      wordwalk find photo.jpg --listed
    """
    options.at_most_one(all=every, count=count, score=score, tally=tally)
    options.at_most_one(paths=paths, count=count, score=score, tally=tally)
    has_words = words or lists.files or listed
    if (sort or limit) and (has_words or count or score or tally):
        raise click.UsageError("--sort and --limit are for listing the whole word list")
    if (match is not None or everyday) and has_words:
        raise click.UsageError("--match and --everyday are for the whole word list")
    if match is not None and not match.strip():
        raise click.UsageError("--match needs a pattern, such as 'pl??e*'")
    one_from_stdin(grid, dictionary, *(file for file in lists.files if file != grid))
    timeout = timeout or (None if every else DEFAULT_TIMEOUT)
    is_a_game = score or tally or not has_words
    given, wanted, chosen = grid_options.load_grid(grid, words, lists, listed, timeout, is_a_game)
    rule = rule_name(chosen)
    tiles = given.grid
    scoring = game or BOGGLE
    min_length = min_length or scoring.shortest
    excluded = [sought(tiles, word) for word in split_words(exclude)]
    if wanted and not (wanted := [word for word in wanted if word not in excluded]):
        raise click.UsageError("every word that you named is excluded")
    if wanted and explain:
        note(*explanation_of_words(tiles, wanted, chosen, count).split("\n"))
    if wanted and score:
        known = as_word_list(options.load_words(dictionary))
        is_strict = bool(game or dictionary)
        own, disallowed = scoring_words(tiles, wanted, known if is_strict else None, min_length)
        if not is_strict and (lacking := unlisted(tiles, own, known)):
            note(f"not in the word list: {some_of(lacking, str)}; with --game they score nothing")
        hunt = Hunt(tiles, own, chosen, Clock(timeout))
        return _own_score(hunt, scoring, disallowed, rule, as_json)
    if wanted:
        if dictionary:
            note("--dict is not used when words are named")
        hunt = Hunt(tiles, wanted, chosen, Clock(timeout), min_length if game else 1)
        if tally:
            _tally([word for word, _ in hunt.first_paths()], rule, as_json)
            return grid_options.outcome(hunt)
        results = hunt.all_paths() if every else hunt.counts() if count else hunt.first_paths()
        status = _named(tiles, hunt, results, rule, as_json)
        note(*near_miss_notes(given, hunt.missing, chosen))
        return status
    known = as_word_list(options.load_words(dictionary, spellings(tiles).values()))
    listing = Listing(tiles, known, chosen, min_length, match and match.strip(), everyday, excluded)
    if explain:
        note(*listing.explanation().split("\n"))
    found = listing.found(Clock(timeout), paths, note)
    if tally:
        return _tally([hit.word for hit in found], rule, as_json)
    if count or score:
        return _total([hit.word for hit in found], rule, scoring if score else None, as_json)
    listed_words = countable(in_order(found, sort or scoring.order, known, limit))
    with output.noting_a_short_list():
        _list(tiles, listed_words, known, scoring, rule, as_json)
    if listed_words.items_seen:
        return Exit.YES
    which = " that fits the options" if match or everyday or exclude else ""
    raise Impossible(f"no word of the list{which} is in the grid")


def _named(
    grid: Grid, hunt: Hunt, results: Iterable[tuple[str, Path | int]], rule: str, as_json: bool
) -> Exit:
    if as_json:
        found = starmap(shapes.found, results)
        output.say_json_list({"rule": rule}, "found", found, partial(shapes.hunt_outcome, hunt))
    else:
        drawn: dict[str, Path] = {}
        for word, result in results:
            say(_line(word, result))
            if not isinstance(result, int):
                drawn.setdefault(escape_controls(word), result)
        if drawn and on_terminal():
            output.say_all(["", *grid_lines(grid, list(drawn.items()))])
    return grid_options.outcome(hunt)


def _own_score(
    hunt: Hunt, game: Game, disallowed: dict[str, str], rule: str, as_json: bool
) -> Exit:
    total = game.score(word for word, _ in hunt.first_paths())
    if not hunt.unsettled:
        shape = {"rule": rule, "score": total, "missing": [*hunt.missing, *disallowed]}
        output.show(as_json, shape, [str(total)])
    for word, cause in disallowed.items():
        note(f"{cause}: {word}")
    return max(grid_options.outcome(hunt), Exit.NO if disallowed else Exit.YES)


def _total(words: list[str], rule: str, game: Game | None, as_json: bool) -> Exit:
    name, total = ("score", game.score(words)) if game else ("count", len(words))
    output.show(as_json, {"rule": rule, name: total}, [str(total)])
    return Exit.YES if total else Exit.NO


def _tally(words: list[str], rule: str, as_json: bool) -> Exit:
    tally = tally_of(words)
    output.show(as_json, {"rule": rule, "tally": tally}, (f"{n} {tally[n]}" for n in tally))
    return Exit.YES if words else Exit.NO


def _list(
    grid: Grid, found: Iterable[Found], words: WordList, game: Game, rule: str, as_json: bool
) -> None:
    shape = partial(shapes.listed, words=words, game=game)
    if as_json:
        output.say_json_list({"rule": rule}, "found", map(shape, found))
    elif on_terminal():
        hits = []
        for hit in found:
            say(_scored_line(shape(hit), len(str(game.first_points[-1]))))
            hits.append(hit)
        drawn = [(hit.word, hit.path) for hit in hits if hit.path]
        output.say_all(["", *(small_grids(grid, drawn) or grid_lines(grid, []))])
        if hits:
            note(
                f"before each word are its {game.title} points; {output.RARE_MARK} marks a rare one"
            )
    else:
        output.say_all(_line(hit.word, hit.path) for hit in found)


def _scored_line(hit: shapes.Shape, width: int) -> str:
    word = output.marked([escape_controls(hit["word"])], lambda _: hit["rare"])
    return " ".join([f"{hit['points']:{width}}", word, *hit.get("path", ())])


def _line(word: str, result: Path | int | None) -> str:
    if result is None:
        return escape_controls(word)
    details = [result] if isinstance(result, int) else result
    return " ".join([escape_controls(word), *map(str, details)])
