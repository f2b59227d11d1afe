"""Watching each request's search: to report on it, and to end it when nobody is waiting."""

import gc

from flask import Blueprint, g, request

from wordwalk.clock import Clock, now, watcher
from wordwalk.report.shapes import Shape
from wordwalk_cli.web.replies import Refusal

TIME_LIMIT = 45.0  # Seconds for a whole request, in which there may be several searches.

routes = Blueprint("jobs", __name__)
_progress: dict[str, Shape] = {}


@routes.before_app_request
def watch() -> None:
    job, deadline = request.headers.get("X-Job", ""), now() + TIME_LIMIT
    is_abandoned = request.environ.get("waitress.client_disconnected", bool)

    def on_report(clock: Clock) -> None:
        # Not OutOfTime, which a search would catch, and go on to its next part.
        if is_abandoned() or now() > deadline:
            raise Refusal(f"this takes more than the page's limit of {TIME_LIMIT:g} s")
        _progress[job] = {"stage": clock.stage, "done": clock.done, "best": clock.best_so_far()}

    g.watching = job, watcher.set(on_report)


@routes.teardown_app_request
def unwatch(_: BaseException | None) -> None:
    if "watching" in g:
        job, token = g.watching
        watcher.reset(token)
        if _progress.pop(job, None):
            gc.collect()  # A long search leaves much behind, and the collector seldom runs.


@routes.post("/progress")
def progress() -> Shape:
    return _progress.get(request.form.get("job", ""), {})
