"""Puzzles to play in a browser: the data for the scripts in `player/`, and a file with both."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, islice, product, starmap
from pathlib import Path

from wordwalk.boxed.board import Board
from wordwalk.boxed.constraints import CrossesSides, Finishes, Follows, Listed, OnBoard
from wordwalk.boxed.puzzle import Puzzle, keyboard
from wordwalk.boxed.statement import rules_of
from wordwalk.content import instructions as told
from wordwalk.content.language import Language, language_of
from wordwalk.content.message import message_of
from wordwalk.content.puzzles import (
    Fields,
    MadeBoard,
    MadeGrid,
    MadeStrands,
    hidden_text,
    puzzle_of,
)
from wordwalk.content.text_formats import word_search_fields
from wordwalk.errors import InputError
from wordwalk.export.svg.geometry import lay_out_board
from wordwalk.grid.find import find_paths
from wordwalk.grid.moves import MOVES, Cell, cell_names, moved
from wordwalk.limits import MAX_TABULATED
from wordwalk.solving.constraint import OnEach, OnPairs
from wordwalk.solving.statement import Shortcut
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import bare_letters, capitals

PLAYER = Path(__file__).with_name("player")
COLOURS = 6  # As in base.css.
MOST_PLACES = 50  # Of one word.
WORD_LIST_BYTES = 230_000  # So that a file is under 300 KB.
IN_A_FILE = Shortcut(assumes=[OnBoard, Listed, Finishes], knows=[CrossesSides, Follows])

_IMPORT = re.compile(r"""^import [^;]*"\./([\w.-]+)";\n""", re.MULTILINE)


def word_search_data(made: MadeGrid, banks: Iterable[str] = told.BANKS) -> Fields:
    language = language_of(made.language)
    return word_search_fields(made) | {
        "rows": made.grid.rows,
        "instructions": told.rules_of_grid(made, language),
        "places": [_places(made, n) for n in range(len(made.words))],
        "banks": {
            bank: {
                "entries": [(n, told.entry(made, n, bank)) for n in told.listed_order(made, bank)],
                "remarks": told.remarks(made, bank, language),
            }
            for bank in banks
        },
        "message": made.message,
        "message_blanks": told.message_blanks(made, "_"),
        "message_cells": cell_names(message_of(made)),
    }


def how_to_mark(made: MadeGrid) -> Fields:
    say = (language := language_of(made.language)).say
    if made.rule.straight:
        how = say("Drag along it, or pick its first and last letters.")
    else:
        how = say("Drag along it, or pick its letters in turn.")
    looks = {"has_spangram": isinstance(made, MadeStrands), "colours": colours_of(made.paths)}
    return {"how": how, "language": language.code, **looks}


def colours_of(paths: Iterable[Iterable[Cell]]) -> list[int]:
    """Return a colour's number for each path: the least used, of those that touch it least."""
    colours: list[int] = []
    near: list[set[Cell]] = []
    for cells in map(set, paths):
        touching = [colour for colour, around in zip(colours, near, strict=True) if cells & around]
        colours.append(min(range(COLOURS), key=lambda n: (touching.count(n), colours.count(n))))
        near.append(set(starmap(moved, product(cells, MOVES["king"]))))
    return colours


@lru_cache(maxsize=8)
def board_data(board: Board, ignore_accents: bool) -> Fields:
    """Return where each letter lies and which may follow it, so that no script needs a rule."""
    corners, spots, _ = lay_out_board(board)
    puzzle = Puzzle(board, (), ignore_accents=ignore_accents)
    onward = rules_of(puzzle).next_letters
    return {
        "typed": keyboard(puzzle),
        "corners": [(corner.real, corner.imag) for corner in corners],
        "letters": [
            {
                "letter": letter,
                "shown": capitals(letter, board.letters),
                "side": number,
                "at": (spots[letter].real, spots[letter].imag),
                "next": list(onward[letter]),
            }
            for number, side in enumerate(board.sides)
            for letter in side
        ],
    }


def word_search_file(made: MadeGrid, title: str, wording: told.Wording, large_print: bool) -> bytes:
    data = word_search_data(made, [wording.bank]) | {"bank": wording.bank}
    del data["key"], data["grid"]
    derived = how_to_mark(made) | {"own_instructions": wording.instructions}
    return _file(title, "word-search", data, derived, wording.language, large_print)


def board_file(
    made: MadeBoard,
    title: str,
    words: Iterable[str] | None,
    wording: told.Wording,
    large_print: bool,
) -> bytes:
    """Return an HTML file to play a board in. A very large board keeps its commonest words."""
    rules = rules_of(puzzle := puzzle_of(made, words))
    IN_A_FILE.require(rules, "a file to play")
    others = IN_A_FILE.unknown_in(rules)
    if whole := [rule for rule in others if not isinstance(rule, OnEach | OnPairs)]:
        raise InputError(f"a file to play cannot carry the rule '{whole[0]}'")
    ranked = [*made.answer, *sorted(rules.words, key=rarities_of(puzzle.words).rarity)]
    sizes = accumulate(len(word.encode()) + 1 for word in ranked)
    kept = sorted({w for w, size in zip(ranked, sizes, strict=True) if size <= WORD_LIST_BYTES})
    picture = board_data(made.board, made.ignore_accents)
    data = {"picture": picture, "words": " ".join(kept), "par": told.par_of(made)}
    say = wording.language.say
    of_pairs = [rule for rule in others if isinstance(rule, OnPairs)]
    if of_pairs:
        data["bans"] = [_bans(rule, puzzle_of(made, kept), wording.language) for rule in of_pairs]
    of_words = [say("or breaks a rule: {rule}", rule=r) for r in others if isinstance(r, OnEach)]
    derived = {
        "links": "".join(map(rules.link, kept)),
        "to_use": rules.of_kind(Finishes)[0].blank(),
        "unlisted": ", ".join([say("that is not in the word list"), *of_words]),
        "instructions": " ".join(wording.of_board(made, rules)),
    }
    return _file(title, "board", data, derived, wording.language, large_print)


def _bans(rule: OnPairs, puzzle: Puzzle, language: Language) -> Fields:
    """Return, for each word, the set of the words that a rule forbids after it.

    A set is the number of its first word, and a bit for each word from there on, in hexadecimal.
    """
    rules = rules_of(puzzle)
    words = list(puzzle.words)
    if sum(len(rules.words_after(word)) for word in words) > MAX_TABULATED:
        raise InputError(
            f"a file to play cannot carry the rule '{rule}': "
            f"this board has over {MAX_TABULATED:,} pairs of words; give a shorter list"
        )
    number = {word: n for n, word in enumerate(words)}
    sets = dict[tuple[int, str], int]()
    after = []
    for word in words:
        banned = [number[other] for other in rules.words_after(word) if not rule.holds(word, other)]
        first = min(banned, default=0)
        bits = sum(1 << n - first for n in banned)
        after.append(sets.setdefault((first, hex(bits)), len(sets)))
    reason = language.say("that breaks a rule: {rule}", rule=rule)
    return {"reason": reason, "sets": list(sets), "after": after}


def _places(made: MadeGrid, index: int) -> list[list[str]]:
    """Return the paths that count as finding a word: its own, and any within a longer word."""
    seen = find_paths(made.grid, "".join(bare_letters(hidden_text(made, index))), rule=made.rule)
    paths = dict.fromkeys([made.paths[index], *islice(seen, MOST_PLACES)])
    return list(map(cell_names, paths))


def _file(
    title: str, kind: str, data: Fields, derived: Fields, language: Language, large_print: bool
) -> bytes:
    """Return an HTML file that holds the player and a puzzle.

    A browser keeps progress under the fingerprint of `data`. `derived` is left out of that, so it
    may change.
    """
    from jinja2 import Environment, FileSystemLoader

    pages = Environment(loader=FileSystemLoader(PLAYER), autoescape=True, trim_blocks=True)
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    sheets = ["base", "controls", "board" if kind == "board" else "grid", "lists", "file"]
    # Released files had the older wording in their fingerprints.
    named = repr(data).replace("uses no square twice", "uses no letter twice")
    page = pages.get_template("file.html").render(
        title=title,
        kind=kind,
        language=language.code,
        say=language.say,
        catalogue=language.for_scripts(),
        large_print=large_print,
        puzzle=data | derived,
        fingerprint=hashlib.sha256(named.encode()).hexdigest()[:16],
        styles="\n".join(_text(f"{sheet}.css") for sheet in sheets),
        script="\n".join(_modules(f"{kind}-file.js").values()),
    )
    return page.encode()


def _modules(name: str) -> dict[str, str]:
    """Return the code of a script and of those that it imports, in the order to run them."""
    code = _text(name)
    modules = dict[str, str]()
    for imported in _IMPORT.findall(code):
        modules |= _modules(imported)
    return modules | {name: _IMPORT.sub("", code)}


def _text(name: str) -> str:
    return (PLAYER / name).read_text("utf-8")
