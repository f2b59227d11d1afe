"""The Flask application: the page, its routes, and the one place where errors become replies."""

import mimetypes
from importlib import import_module
from itertools import count

from flask import Blueprint, Flask, render_template
from werkzeug.exceptions import HTTPException

from wordwalk.boxed.board import Board
from wordwalk.boxed.check import check
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.errors import WordwalkError
from wordwalk.export.drawing import FORMATS
from wordwalk.export.handouts import BOARD_FORMATS, GRID_FORMATS, STRANDS_FORMATS
from wordwalk.export.playable import PLAYER
from wordwalk.export.print.paper import USUAL_SIZES
from wordwalk.grid.moves import MOVES
from wordwalk.grid.score import GAMES
from wordwalk.made.language import ENGLISH, LANGUAGES, language_of
from wordwalk.make.boards.levels import answers_at
from wordwalk.make.word_search.outline import SHAPES
from wordwalk.report.shapes import Shape
from wordwalk_cli.output import RARE_KEY, note
from wordwalk_cli.web import (
    boards,
    graphs,
    grids,
    guards,
    jobs,
    making,
    opening,
    pictures,
    strands,
    uploads,
)
from wordwalk_cli.web.replies import Refusal, reply


def create_app() -> Flask:
    # Windows may have these down as plain text, which a browser would not run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.register_blueprint(Blueprint("player", __name__, PLAYER, "/static/player", PLAYER))
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(zip=zip, new_id=map("id{}".format, count()).__next__)
    app.before_request(guards.refuse_strangers)
    app.before_request(guards.limit_size)
    app.after_request(guards.add_headers)
    app.add_url_rule("/", view_func=_page)
    for part in (boards, graphs, grids, jobs, making, opening, pictures, strands, uploads):
        app.register_blueprint(part.routes, url_prefix="/api")
    app.register_error_handler(Exception, _refuse)
    return app


def warm_up() -> None:
    """Load now what the first word played, or two threads at once, would load otherwise."""
    check(Puzzle(Board("aet")), ["eat"])
    for module in ("grid.problem", "grid.graph", "export.graphs.puzzle_graphs"):
        import_module(f"wordwalk.{module}")


def _page() -> str:
    return render_template(
        "index.html",
        moves=MOVES,
        games=[(name, game.title) for name, game in GAMES.items()],
        shapes=SHAPES,
        papers=USUAL_SIZES,
        say=ENGLISH.say,
        languages=[("" if code == "en" else code, language_of(code).name) for code in LANGUAGES],
        answers_at=answers_at,
        rare_key=RARE_KEY,
        formats={
            "graph": FORMATS,
            "grid": GRID_FORMATS,
            "board": BOARD_FORMATS,
            "strands": STRANDS_FORMATS,
        },
        most_bytes=guards.MAX_FILE_BYTES,
    )


def _refuse(error: Exception) -> tuple[Shape, int]:
    """A no, or a slip in a field, is an ordinary reply. Other statuses are for real faults."""
    match error:
        case Refusal():
            return reply({"error": error.shape}), 200
        case WordwalkError():
            message, status = str(error), 200
        case HTTPException():
            message, status = str(error.description), error.code or 500
        case _:
            message, status = f"unexpected {error!a}", 500
            note(f"error: {message}")
    return reply({"error": Refusal(message).shape}), status
