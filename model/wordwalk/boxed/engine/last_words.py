"""The words that can end an answer, in a form that becomes lines of text by one join.

Each tuple begins with an empty string, so that a join puts the rest of the answer before each word.
"""

from wordwalk.boxed.engine.space import Space, State

LastWords = tuple[str, ...]


def last_words_from(space: Space, state: State) -> LastWords:
    """Empty if no word finishes."""
    words = space.find_finishers(state)
    return ("", *words) if words else ()


def as_lines(joined: list[str]) -> str:
    """Move the newline before each joined line to its end. This alters the list."""
    if joined:
        joined[0] = joined[0][1:]
        joined.append("\n")
    return "".join(joined)
