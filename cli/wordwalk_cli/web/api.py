"""Answering the page: the one place where a search is watched, and where errors become replies."""

import gc
from collections.abc import Callable
from pkgutil import resolve_name

from wordwalk.clock import Clock, now, watcher
from wordwalk.errors import MissingLetter, WordwalkError
from wordwalk.report.shapes import Shape
from wordwalk_cli.web.asking import Asking, current
from wordwalk_cli.web.replies import Refusal, reply

TIME_LIMIT = 45.0  # Seconds for a whole request, in which there may be several searches.

# Each route's module and function. A browser is slow to load Python, so it loads only that one.
ROUTES = {
    "game": "boards:game",
    "hint": "boards:give_hint",
    "review": "boards:review",
    "solve": "boards:solve",
    "graph": "graphs:show",
    "graph/file": "graphs:file",
    "grid": "grids:read",
    "find": "grids:find",
    "make/grid": "making:make_grid",
    "make/grid/file": "making:grid_file",
    "make/book/file": "making:book_file",
    "make/board": "making:make_board",
    "make/board/file": "making:board_file",
    "make/strands": "making:make_strands",
    "make/strands/file": "making:strands_file",
    "make/letters": "making:count_letters",
    "open": "opening:open_file",
    "entries": "opening:file_as_words",
    "picture": "pictures:doubts",
    "picture/cell": "pictures:around_a_cell",
    "picture/file": "pictures:file",
    "strands": "strands:read",
    "strands/doubt": "strands:doubt",
    "strands/hint": "strands:hint",
    "strands/spare": "strands:spare",
    "strands/answer": "strands:answer",
    "strands/file": "strands:picture",
    "upload": "uploads:receive",
    "upload/forget": "uploads:forget",
    "list": "uploads:describe_list",
}


def handler(route: str) -> Callable[[], Shape | bytes]:
    found: Callable[[], Shape | bytes] = resolve_name(f"wordwalk_cli.web.{ROUTES[route]}")
    return found


def answer(route: str, asking: Asking, on_progress: Callable[[Shape], bool]) -> Shape | bytes:
    """Run a route, and return its reply or file. A no, or a slip in a field, is an ordinary reply.

    `on_progress` is told how far the work is, and returns whether anybody still waits.
    """
    run = handler(route)
    deadline = now() + TIME_LIMIT
    has_reported = False

    def on_report(clock: Clock) -> None:
        nonlocal has_reported
        has_reported = True
        progress = {"stage": clock.stage, "done": clock.done, "best": clock.best_so_far()}
        # Not OutOfTime, which a search would catch, and go on to its next part.
        if not on_progress(progress) or now() > deadline:
            raise Refusal(f"this takes more than the page's limit of {TIME_LIMIT:g} s")

    asked = current.set(asking)
    watching = watcher.set(on_report)
    try:
        return run()
    except (Refusal, WordwalkError) as error:
        return reply({"error": _refusal(error, route).shape})
    finally:
        watcher.reset(watching)
        current.reset(asked)
        if has_reported:
            gc.collect()  # A long search leaves much behind, and the collector seldom runs.


def _refusal(error: Exception, route: str) -> Refusal:
    if not isinstance(error, MissingLetter):
        return error if isinstance(error, Refusal) else Refusal(str(error))
    if route.startswith("make/"):
        return Refusal(f"{error.cause}; open a font that has it, or choose SVG or HTML", "font")
    return Refusal(f"{error.cause}; choose SVG, which uses your own fonts", "format")
