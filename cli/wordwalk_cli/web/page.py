"""The page's one document, for the server and for the static site."""

from itertools import count
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, Template

from wordwalk.content.language import ENGLISH, LANGUAGES, language_of
from wordwalk.export.drawing import FORMATS
from wordwalk.export.handouts import BOARD_FORMATS, GRID_FORMATS, STRANDS_FORMATS
from wordwalk.export.playable import PLAYER
from wordwalk.export.print.paper import USUAL_SIZES
from wordwalk.grid.moves import MOVES
from wordwalk.grid.score import GAMES
from wordwalk.make.boards.options import answers_at
from wordwalk.make.word_search.outline import SHAPES
from wordwalk_cli.output import RARE_KEY
from wordwalk_cli.web.uploads import MAX_FILE_BYTES

STATIC = Path(__file__).with_name("static")


def template(name: str) -> Template:
    loader = FileSystemLoader([STATIC.with_name("templates"), PLAYER])
    pages = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    pages.globals.update(zip=zip, new_id=map("id{}".format, count()).__next__)
    return pages.get_template(name)


def index_html(static: str = "static", is_site: bool = False) -> str:
    """Return the page's HTML. `static` is the folder of its scripts and styles."""
    return template("index.html").render(
        static=static,
        is_site=is_site,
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
        most_bytes=MAX_FILE_BYTES,
    )
