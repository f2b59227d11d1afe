"""Results to standard output and notes to standard error, in colour on a terminal."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from wordwalk.errors import Impossible, OutOfTime, escape_controls
from wordwalk_cli.progress import clear_progress, columns, shown

RARE_MARK = "*"
RARE_KEY = f"{RARE_MARK} a rare word, which a puzzle's editor may not accept"


def on_terminal() -> bool:
    return sys.stdout.isatty()


def paint(text: str, **style: Any) -> str:
    plain = not on_terminal() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if plain else click.style(text, **style)


def marked(words: Iterable[str], is_risky: Callable[[str], bool]) -> str:
    """Return words as a terminal shows them, with a mark on each risky one."""
    return " ".join(paint(w + RARE_MARK, fg="yellow") if is_risky(w) else w for w in words)


def wrapped(text: str) -> str:
    """Return a message broken at spaces to fit the terminal. Off a terminal it is unchanged."""
    if not on_terminal():
        return text
    import textwrap

    width = max(columns() - 1, 20)
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)


def write(text: str) -> None:
    if shown and on_terminal():
        clear_progress()
    sys.stdout.write(text)


def say(line: str = "") -> None:
    write(line + "\n")


def say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def say_json(value: object) -> None:
    say(json.dumps(value))


def show(as_json: bool, shape: object, lines: Iterable[str]) -> None:
    """Print a result as JSON, or else as these lines."""
    say_all([json.dumps(shape)] if as_json else lines)


def note(*messages: str) -> None:
    """Write each message that is not empty to standard error, on a line of its own."""
    sys.stdout.flush()
    clear_progress()
    click.echo(
        "".join(escape_controls(line) + "\n" for line in messages if line), nl=False, err=True
    )


@contextmanager
def noting_a_short_list() -> Iterator[None]:
    try:
        yield
    except OutOfTime:
        note("the list is not complete")
        raise


def say_json_list(
    head: dict[str, Any],
    key: str,
    items: Iterable[object],
    tail: Callable[[], dict[str, Any]] = dict,
) -> None:
    """Write one object as its list grows. It is valid JSON even if the list is cut short.

    The fields of `tail` follow a list that is complete.
    """
    write(json.dumps({**head, key: []}).removesuffix("]}"))
    is_complete = False
    try:
        for number, item in enumerate(items):
            write((", " if number else "") + json.dumps(item))
        is_complete = True
    except Impossible:
        is_complete = True
        raise
    finally:
        fields = {"complete": is_complete} | (tail() if is_complete else {})
        say("], " + json.dumps(fields).removeprefix("{"))
