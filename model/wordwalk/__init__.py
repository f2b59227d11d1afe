"""Letter-walk puzzles: a puzzle is a graph of letters, and a word is a walk on it.

The names in `__all__` are the whole public API; the modules behind them may change.
"""

import importlib
import typing

if typing.TYPE_CHECKING:
    from wordwalk.api import *  # noqa: F403
else:
    # Loaded on first use, so that a command pays only for the modules that it needs.
    def __getattr__(name: str) -> object:
        api = importlib.import_module("wordwalk.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
        raise AttributeError(f"module 'wordwalk' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
