"""New word searches and boards. The seed gives the same one again, for a reload."""

from itertools import islice

from flask import Blueprint, Response

from wordwalk.boxed.board import Puzzle, walker
from wordwalk.errors import Impossible, OutOfTime, quoted
from wordwalk.export.handouts import BOARD_FORMATS, GRID_FORMATS, Handout, word_search_fields
from wordwalk.export.page import PAPERS
from wordwalk.export.sheets import instructions
from wordwalk.grid.find import find_paths
from wordwalk.limits import MAX_BOARD_LETTERS, MAX_MADE_SIDE
from wordwalk.make.board import Wishes, require_shape
from wordwalk.make.grid import generate_grids, rule_for
from wordwalk.make.made import Generated, WordSearch
from wordwalk.make.themes import generate_boards
from wordwalk.readers.to_find import typed_phrases
from wordwalk.report import shapes, wording
from wordwalk.report.shapes import Shape
from wordwalk.words.spelling import bare_letters
from wordwalk.words.wordlist import WordList, as_word_list
from wordwalk_cli.web import boards, form, shown, uploads
from wordwalk_cli.web.replies import Refusal, blaming, download, note, reply

MOST_PUZZLES = 40  # A class.
MOST_PLACES = 50
LARGEST_SEED = 10**15

routes = Blueprint("making", __name__)


@routes.post("/make/grid")
def make_grid() -> Shape:
    [made] = _word_searches(1)
    return reply(
        word_search_fields(made),
        rows=made.grid.rows,
        instructions=instructions(made.rule),
        shown=shown.of_word_search(made),
        places=[_places(made, word) for word in made.words],
    )


@routes.post("/make/grid/file")
def grid_file() -> Response:
    handout, number = _handout(GRID_FORMATS)
    puzzles = [shown.word_search(), *(_word_searches(number)[1:] if number > 1 else ())]
    return download(lambda: handout.of_grids(puzzles)[0], handout.format, form.text("title"))


@routes.post("/make/board")
def make_board() -> Shape:
    [made] = _boards(1)
    puzzle = Puzzle(made.board, _words(), ignore_accents=form.flag("accents"))
    return reply(
        shapes.generated(made),
        picture=boards.picture(made.board, puzzle.ignore_accents),
        shown=shown.of_board(made),
        walks=list(map(walker(puzzle), made.answer)),
        unlisted=[word for word in made.answer if word not in puzzle.words],
        total=made.fewest_words and wording.answer_total(made.answers, made.fewest_words),
    )


@routes.post("/make/board/file")
def board_file() -> Response:
    handout, number = _handout(BOARD_FORMATS)
    made = [shown.board(), *(_boards(number)[1:] if number > 1 else ())]
    return download(lambda: handout.of_boards(made)[0], handout.format, form.text("title"))


def _word_searches(number: int) -> list[WordSearch]:
    rows, columns = (form.number(name, MAX_MADE_SIDE) for name in ("rows", "columns"))
    side, level = rows or columns, form.text("level") or None
    with blaming("words"):
        try:
            return generate_grids(
                typed_phrases(form.text("words"), "Words", note),
                number,
                form.number("seed", LARGEST_SEED, least=0),
                note,
                size=side and (side, columns or side),
                level=level,
                rule=rule_for(form.choice("rule", ["straight", "boggle"]), level),
                shape=form.text("shape") or None,
                lower=form.flag("lower"),
            )
        except (Impossible, OutOfTime) as error:
            raise Refusal(str(error), "rows" if side else "words") from None


def _places(made: WordSearch, word: str) -> list[list[str]]:
    """Its own place first. Whoever finds it inside a longer word has found it too."""
    seen = find_paths(made.grid, "".join(bare_letters(word)), rule=made.rule)
    paths = dict.fromkeys([made.paths[made.words.index(word)], *islice(seen, MOST_PLACES)])
    return [list(map(str, path)) for path in paths]


def _boards(number: int) -> list[Generated]:
    sides = form.number("sides", MAX_BOARD_LETTERS) or 4
    side_length = form.number("side_length", MAX_BOARD_LETTERS) or 3
    words, level = _words(), form.text("level") or None
    with blaming("side_length" if sides == 4 else "sides"):
        require_shape(sides, side_length, words)
    with blaming("theme" if form.text("theme") else "sides"):
        theme = typed_phrases(form.text("theme"), "Theme", note)
        if theme[1:] and "," not in form.text("theme"):
            each = f"read as {len(theme)} words, of which a board takes one"
            note(f"{each}; for one word, write {quoted(''.join(theme))}")
        wishes = Wishes((), level, words, sides, side_length, ignore_accents=form.flag("accents"))
        return generate_boards(number, theme, form.number("seed", LARGEST_SEED, 0), note, wishes)


def _words() -> WordList:
    listed = uploads.word_list()
    return as_word_list(listed.words if listed else None)


def _handout(formats: tuple[str, ...]) -> tuple[Handout, int]:
    format, number = form.choice("format", formats), form.number("number", MOST_PUZZLES) or 1
    if number > 1 and format != "pdf":
        raise Refusal("only a PDF holds several puzzles", "number")
    paper = form.choice("paper", list(PAPERS))
    with blaming("title"):
        return Handout(format, form.text("title"), paper), number
