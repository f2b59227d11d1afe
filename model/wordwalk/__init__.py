"""Letter-walk puzzles: a puzzle is a graph of letters, and a word is a walk on it.

The names in `__all__` are the whole public API; the modules behind them may change.
"""

import importlib
import typing

from wordwalk import notebook as _notebook

if typing.TYPE_CHECKING:
    from wordwalk.api import *  # noqa: F403
else:
    # A name's module loads on first use, so that a program pays only for what it needs.
    _NAMES = {
        "boxed.board": ["Board", "Puzzle", "playable_words"],
        "boxed.check": ["Outcome", "Verdict", "check"],
        "boxed.problem": ["answer_problem"],
        "boxed.request": ["Request"],
        "boxed.solve": ["Solution", "count_answers", "iter_answers", "solve"],
        "boxed.stats": ["Stats", "stats"],
        "errors": ["Impossible", "InputError", "OutOfTime", "WordwalkError"],
        "export.drawing": ["Drawing", "draw_board", "draw_grid", "draw_words"],
        "grid.find": ["Found", "count_paths", "find_paths", "find_words"],
        "grid.grid": ["Grid"],
        "grid.moves": ["Cell"],
        "grid.problem": ["path_problem"],
        "grid.rules": ["Rule"],
        "grid.score": ["boggle_score"],
        "grid.word_search": ["WordSearch"],
        "make.grid": ["generate_grid"],
        "make.board": ["Generated", "generate_board"],
        "play.hint": ["Hint", "hint"],
        "play.review": ["Review", "review"],
        "readers.board": ["read_puzzle"],
        "readers.grid": ["read_grid"],
        "readers.wordlist": ["read_words"],
        "words.grades": ["is_rare", "rarity"],
        "words.wordlist": ["WordList"],
    }
    _HOMES = {name: module for module, names in _NAMES.items() for name in names}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'wordwalk' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"wordwalk.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__


def _draw(puzzle: object) -> str | None:
    from wordwalk.export.drawing import plain_picture

    return plain_picture(puzzle)


_notebook.draw = _draw
