"""Grids: reading one, and finding words in it."""

from collections.abc import Iterable
from dataclasses import replace

from more_itertools import ilen

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import OutOfTime, counted, ignore, quoted, some_of
from wordwalk.grid.find import Found
from wordwalk.grid.grid import Grid, ignoring_accents, sought, spellings
from wordwalk.grid.hunt import Hunt, Job, for_given_words, rule_for, words_to_find
from wordwalk.grid.order import in_order
from wordwalk.grid.rules import RULES, Rule, name_rule
from wordwalk.grid.score import BOGGLE, GAMES, Game, scoring_words, tally_of
from wordwalk.limits import MAX_WORD_LETTERS
from wordwalk.readers.files.text import Content
from wordwalk.readers.grids.read import GridFile, read_grid_file
from wordwalk.readers.to_find import as_typed, typed_clues
from wordwalk.report import shapes
from wordwalk.report.finding import Listing, near_miss_notes
from wordwalk.report.shapes import Shape
from wordwalk.words.spelling import bare_letters
from wordwalk_cli.web import form, uploads
from wordwalk_cli.web.replies import Refusal, blaming, note, reply

MOST_CELLS = 10_000  # A browser slows down beyond this.


def read() -> Shape:
    return reply({"rows": given_grid().grid.rows})


def find() -> Shape:
    given = given_grid()
    clock = Clock(DEFAULT_TIMEOUT)
    chosen = rule(given)
    game = _game()
    if named := named_words(given, chosen, clock):
        hunt = Hunt(given.grid, named, chosen, clock, game.shortest if game else 1)
        found = [shapes.found(word, path) for word, path in hunt.first_paths()]
        result = {"found": found, **shapes.hunt_outcome(hunt)}
        total = f"found {len(found)} of {counted(len(named), 'word')}"
        for word in hunt.too_short:
            note(f"{quoted(word)} is too short for the game")
        if game:
            own, causes = scoring_words(
                given.grid, [hit["word"] for hit in found], uploads.words(), game.shortest
            )
            total += _worth(own, game)
            for word, cause in causes.items():
                note(f"{quoted(word)} scores nothing: it is {cause}")
        phrases = typed_clues(_to_find(given), "Words", ignore)
        result["as_typed"] = {"".join(bare_letters(phrase)): phrase for phrase in phrases}
        result["total"] = total
        result["nearly"] = near_miss_notes(given, hunt.missing, chosen)
    else:
        result = _whole_list(given.grid, chosen)
    return reply(result, rows=given.grid.rows, rule=name_rule(chosen), moves=chosen.moves)


def given_grid() -> GridFile:
    if not form.text("grid").strip():
        raise Refusal("give the rows of a grid, such as pers/latg/sine/ters", "grid")
    with blaming("grid"):
        given = read_grid_file(Content.typed("Grid", form.text("grid")), note, note)
    if given.grid.height * given.grid.width > MOST_CELLS:
        raise Refusal(f"the page shows up to {MOST_CELLS:,} cells; use wordwalk find", "grid")
    grid = ignoring_accents(given.grid) if form.flag("accents") else given.grid
    is_for_words = _to_find(given) and not grid.ignore_accents
    return replace(given, grid=for_given_words(grid) if is_for_words else grid)


def rule(given: GridFile) -> Rule:
    """Return the game's rule, or the chosen one, or else the usual one for the job."""
    name = game.rule if (game := _game()) else form.choice("rule", ["", *RULES])
    job: Job = "a list" if _to_find(given) else "a game"
    with blaming("moves"):
        return rule_for(
            job, given.rule, name, form.text("moves").strip() or None, form.flag("wrap")
        )


def _game() -> Game | None:
    return GAMES.get(form.choice("game", ["", *GAMES]))


def named_words(given: GridFile, chosen: Rule, clock: Clock) -> list[str]:
    with blaming("find"):
        phrases = typed_clues(_to_find(given), "Words", note)
        return list(words_to_find(given.grid, phrases, chosen, clock, note))


def _to_find(given: GridFile) -> str:
    """Return the words in the box, or else those that the grid lists, unless a game is chosen."""
    return form.text("find").strip() or ("" if _game() else as_typed(given.words))


def _worth(words: Iterable[str], game: Game | None) -> str:
    if not (game and game.has_points):
        return ""
    return f", worth {counted(game.score(words), 'point')} in {game.title}"


def _whole_list(grid: Grid, chosen: Rule) -> Shape:
    """Return every word in the grid, in each order, so that the page can sort with no search."""
    game = _game() or BOGGLE
    shortest = form.number("min_length", MAX_WORD_LETTERS) or game.shortest
    excluded = [sought(grid, word) for word in form.words("exclude")]
    words = uploads.words()
    complete = True
    hits: list[Found] = []
    try:
        listing = Listing(grid, words, chosen, shortest, excluded=excluded)
        hits += listing.found(Clock(DEFAULT_TIMEOUT), True, note)
    except OutOfTime as error:
        complete = False
        note(f"{error}, so the list is not complete")
    hunt = Hunt(grid, excluded, chosen, Clock(DEFAULT_TIMEOUT))
    if ilen(hunt.first_paths()) < len(excluded):
        note(f"you have found {some_of(hunt.missing)}, but the grid lacks that; check its letters")
    if not hits and (listed := uploads.word_list()):
        note(listed.doubt(spellings(grid).values()))
    place = {hit.word: number for number, hit in enumerate(hits)}
    # Without a game, Boggle's points apply only under its own rule.
    scored = _game() or (BOGGLE if chosen == RULES[BOGGLE.rule] else None)
    number = f"{'' if complete else 'at least '}{counted(len(hits), 'word')}"
    left = " left" if excluded or not game.has_points else ""
    totals = {"complete": complete, "total": number + left + _worth(place, scored)}
    unscored = {} if scored and scored.has_points else {"points": None}
    if form.flag("tally"):
        return totals | {"found": [], "tally": list(tally_of(place).items())}
    return totals | {
        "found": [shapes.listed(hit, words, game) | unscored for hit in hits],
        "orders": {
            order: [place[hit.word] for hit in in_order(iter(hits), order, words, None)]
            for order in ("alphabet", "long", "common")
        },
    }
