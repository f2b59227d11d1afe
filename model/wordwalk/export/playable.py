"""Puzzles to play in a browser: what the scripts in `player/` are given, and one file with both."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from wordwalk.boxed.board import Board
from wordwalk.boxed.constraints import CrossesSides, Finishes, Follows, Listed, OnBoard
from wordwalk.boxed.puzzle import Puzzle, keyboard
from wordwalk.boxed.statement import rules_of
from wordwalk.errors import InputError
from wordwalk.export.svg.geometry import lay_out_board
from wordwalk.grid.find import find_paths
from wordwalk.limits import MAX_TABULATED
from wordwalk.made import instructions as told
from wordwalk.made.message import message_cells
from wordwalk.made.puzzles import MadeBoard, MadeGrid, puzzle_of
from wordwalk.made.text_formats import word_search_fields
from wordwalk.solving.constraint import OnEach, OnPairs
from wordwalk.solving.statement import Shortcut
from wordwalk.words.rarities import rarities_of
from wordwalk.words.spelling import bare_letters, capitals

Data = dict[str, Any]

PLAYER = Path(__file__).with_name("player")
MOST_PLACES = 50  # Of one word.
WORD_LIST_BYTES = 230_000  # So that a file is under 300 KB.
IN_A_FILE = Shortcut(assumes=[OnBoard, Listed, Finishes], knows=[CrossesSides, Follows])

_IMPORT = re.compile(r"""^import [^;]*"\./([\w.-]+)";\n""", re.MULTILINE)


def word_search_data(made: MadeGrid, banks: Iterable[str] = told.BANKS) -> Data:
    cells = message_cells(made.grid, made.paths, bare_letters(made.message))
    return word_search_fields(made) | {
        "rows": made.grid.rows,
        "instructions": told.instructions(made.rule),
        "places": [_places(made, n) for n in range(len(made.words))],
        "banks": {
            bank: {
                "entries": [(n, told.entry(made, n, bank)) for n in told.listed_order(made, bank)],
                "remarks": told.remarks(made, bank),
            }
            for bank in banks
        },
        "message": made.message,
        "message_blanks": told.blanks(made.message, "_"),
        "message_cells": list(map(str, cells)),
    }


@lru_cache(maxsize=8)
def board_data(board: Board, ignore_accents: bool) -> Data:
    """Where each letter lies, and which may follow it, so that a player need know no rule."""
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


def word_search_file(made: MadeGrid, title: str, bank: str, large_print: bool) -> bytes:
    data = word_search_data(made, [bank]) | {"bank": bank}
    del data["key"], data["grid"]
    return _file(title, "word-search-file.js", data, large_print)


def board_file(
    made: MadeBoard, title: str, words: Iterable[str] | None, large_print: bool
) -> bytes:
    """The file is told the rules as data. A very large board keeps only its commonest words."""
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
    if bans := [_bans(rule, puzzle_of(made, kept)) for rule in others if isinstance(rule, OnPairs)]:
        data["bans"] = bans
    of_words = [f"breaks a rule: {rule}" for rule in others if isinstance(rule, OnEach)]
    derived = {
        "links": "".join(map(rules.link, kept)),
        "to_use": rules.of_kind(Finishes)[0].blank(),
        "unlisted": ", or ".join(["that is not in the word list", *of_words]),
    }
    text = f"{told.board_rules(rules)} {told.par_line(made)}"
    return _file(title, "board-file.js", data, large_print, text, derived)


def _bans(rule: OnPairs, puzzle: Puzzle) -> Data:
    """For each word, the set of those that may not follow it. Words share a set where they can.

    A set is the number of its first word, and a bit for each word from there on, in hexadecimal.
    """
    rules, words = rules_of(puzzle), list(puzzle.words)
    if sum(len(rules.words_after(word)) for word in words) > MAX_TABULATED:
        limit = f"this board has over {MAX_TABULATED:,} pairs of words; give a shorter list"
        raise InputError(f"a file to play cannot carry the rule '{rule}': {limit}")
    number, sets, after = (
        {word: n for n, word in enumerate(words)},
        dict[tuple[int, str], int](),
        [],
    )
    for word in words:
        banned = [number[other] for other in rules.words_after(word) if not rule.holds(word, other)]
        first = min(banned, default=0)
        bits = sum(1 << n - first for n in banned)
        after.append(sets.setdefault((first, hex(bits)), len(sets)))
    return {"reason": f"that breaks a rule: {rule}", "sets": list(sets), "after": after}


def _places(made: MadeGrid, index: int) -> list[list[str]]:
    """Its own place first. Whoever finds it inside a longer word has found it too."""
    seen = find_paths(made.grid, "".join(bare_letters(made.words[index])), rule=made.rule)
    paths = dict.fromkeys([made.paths[index], *islice(seen, MOST_PLACES)])
    return [list(map(str, path)) for path in paths]


def _file(
    title: str,
    script: str,
    data: Data,
    large_print: bool,
    rules: str = "",
    derived: Data | None = None,
) -> bytes:
    """Progress is kept under the `data`'s fingerprint, so what only follows from it stays out."""
    from jinja2 import Environment, FileSystemLoader

    pages = Environment(loader=FileSystemLoader(PLAYER), autoescape=True, trim_blocks=True)
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    sheets = ["base", "controls", "board" if rules else "grid", "lists", "file"]
    page = pages.get_template("file.html").render(
        title=title,
        rules=rules,
        large_print=large_print,
        puzzle=data | (derived or {}),
        fingerprint=hashlib.sha256(repr(data).encode()).hexdigest()[:16],
        styles="\n".join(_text(f"{sheet}.css") for sheet in sheets),
        script="\n".join(_modules(script).values()),
    )
    return page.encode()


def _modules(name: str) -> dict[str, str]:
    """A script after those that it imports, each as a part of one module."""
    code, modules = _text(name), dict[str, str]()
    for imported in _IMPORT.findall(code):
        modules |= _modules(imported)
    return modules | {name: _IMPORT.sub("", code)}


def _text(name: str) -> str:
    return (PLAYER / name).read_text("utf-8")
