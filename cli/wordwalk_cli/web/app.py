"""The Flask application, which carries the page's requests over HTTP."""

import json
import mimetypes
from functools import cache
from importlib import import_module

from flask import Blueprint, Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from wordwalk.boxed.board import Board
from wordwalk.boxed.check import check
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.export.playable import PLAYER
from wordwalk.report.shapes import Shape
from wordwalk_cli.output import note
from wordwalk_cli.web import api, guards
from wordwalk_cli.web.asking import Asking
from wordwalk_cli.web.page import index_html
from wordwalk_cli.web.replies import Refusal

_progress: dict[str, Shape] = {}


def create_app() -> Flask:
    # Windows may have these down as plain text, which a browser would not run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.register_blueprint(Blueprint("player", __name__, PLAYER, "/static/player"))
    app.before_request(guards.refuse_strangers)
    app.before_request(guards.limit_size)
    app.after_request(guards.add_headers)
    app.get("/")(cache(index_html))
    app.post("/api/progress")(_report)
    app.post("/api/<path:route>")(_answer)
    app.register_error_handler(Exception, _refuse)
    return app


def warm_up() -> None:
    """Load now what the first word played, or two threads at once, would load otherwise."""
    check(Puzzle(Board("aet")), ["eat"])
    for module in ("grid.problem", "grid.graph", "export.graphs.puzzle_graphs"):
        import_module(f"wordwalk.{module}")
    for route in api.ROUTES:
        api.handler(route)


def _answer(route: str) -> Shape | Response:
    if route not in api.ROUTES:
        abort(404)
    job = request.headers.get("X-Job", "")
    is_abandoned = request.environ.get("waitress.client_disconnected", bool)

    def on_progress(progress: Shape) -> bool:
        _progress[job] = progress
        return not is_abandoned()

    asking = Asking(request.args, request.get_data()) if route == "upload" else Asking(request.form)
    try:
        result = api.answer(route, asking, on_progress)
    finally:
        _progress.pop(job, None)
    if isinstance(result, dict):
        return result
    # No browser will show or run what has this type.
    notes = {"X-Notes": json.dumps(asking.file_notes())}
    return Response(result, mimetype="application/octet-stream", headers=notes)


def _report() -> Shape:
    return _progress.get(request.form.get("job", ""), {})


def _refuse(error: Exception) -> tuple[Shape, int]:
    if isinstance(error, HTTPException):
        message = str(error.description)
        status = error.code or 500
    else:
        message = f"unexpected {error!a}"
        status = 500
        note(f"error: {message}")
    return {"error": Refusal(message).shape, "notes": []}, status
