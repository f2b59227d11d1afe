"""Letter-walk puzzles: a puzzle is a graph of letters, and a word is a walk on it.

The names in `__init__.pyi` are the whole public API; the modules behind them may change.
"""

import lazy_loader as _lazy_loader

from wordwalk import notebook as _notebook

# A name's module loads on first use, so that a program pays only for what it needs.
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)


def _draw(puzzle: object) -> str | None:
    from wordwalk.export.drawing import plain_picture

    return plain_picture(puzzle)


_notebook.draw = _draw
