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
    sys.stdout.flush()
    clear_progress()
    click.echo("".join(escape_controls(line) + "\n" for line in messages), nl=False, err=True)


@contextmanager
def noting_a_short_list() -> Iterator[None]:
    try:
        yield
    except OutOfTime:
        note("the list is not complete")
        raise


class JsonList:
    """The list of a JSON object that is being written, and the fields that will follow it."""

    def __init__(self) -> None:
        self.fields: dict[str, object] = {}
        self._separator = ""

    def append(self, item: object) -> None:
        write(self._separator + json.dumps(item))
        self._separator = ", "


@contextmanager
def json_stream(head: dict[str, object], key: str) -> Iterator[JsonList]:
    """Write one object as its list grows. It is valid JSON even if the list is cut short."""
    items = JsonList()
    write(json.dumps({**head, key: []}).removesuffix("]}"))
    complete = False
    try:
        yield items
        complete = True
    except Impossible:
        complete = True
        raise
    finally:
        items.fields.setdefault("complete", complete)
        say("], " + json.dumps(items.fields).removeprefix("{"))
