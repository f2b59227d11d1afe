"""Answering the page: the one place where a search is watched, and where errors become replies."""

import gc
from collections.abc import Callable
from importlib import import_module

from wordwalk.clock import Clock, now, watcher
from wordwalk.errors import WordwalkError
from wordwalk.report.shapes import Shape
from wordwalk_cli.web.asking import Asking, current, handlers
from wordwalk_cli.web.replies import File, Refusal, reply

TIME_LIMIT = 45.0  # Seconds for a whole request, in which there may be several searches.

# The module of each route's first part. A browser is slow to load Python, so it loads only that.
MODULES = {
    **dict.fromkeys(["game", "hint", "review", "solve"], "boards"),
    **dict.fromkeys(["grid", "find"], "grids"),
    **dict.fromkeys(["open", "entries"], "opening"),
    **dict.fromkeys(["upload", "list"], "uploads"),
    "graph": "graphs",
    "make": "making",
    "picture": "pictures",
    "strands": "strands",
}


def has_route(route: str) -> bool:
    if module := MODULES.get(route.partition("/")[0]):
        import_module(f"wordwalk_cli.web.{module}")
    return route in handlers


def answer(route: str, asking: Asking, on_progress: Callable[[Shape], bool]) -> Shape | File:
    """Run a route, and return its reply. A no, or a slip in a field, is an ordinary reply.

    `on_progress` is told how far the work is, and returns whether anybody still waits.
    """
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
        result: Shape | File = handlers[route]()
    except Refusal as refusal:
        result = reply({"error": refusal.shape})
    except WordwalkError as error:
        result = reply({"error": Refusal(str(error)).shape})
    finally:
        watcher.reset(watching)
        current.reset(asked)
    if has_reported:
        gc.collect()  # A long search leaves much behind, and the collector seldom runs.
    return result
