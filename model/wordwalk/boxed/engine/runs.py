"""Runs of last words, which become lines of text by one join each.

A run begins with an empty string, so that joining it puts the rest of the answer before every word.
"""

from wordwalk.boxed.engine.space import Space, State

Run = tuple[str, ...]


def finishing_run(space: Space, state: State) -> Run:
    """Empty if no word finishes."""
    words = space.find_finishers(state)
    return ("", *words) if words else ()


def as_lines(joined: list[str]) -> str:
    """Move the newline before each line of joined runs to its end. This alters the list."""
    if joined:
        joined[0] = joined[0][1:]
        joined.append("\n")
    return "".join(joined)
