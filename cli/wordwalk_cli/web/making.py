"""New word searches and boards. The seed gives the same one again, for a reload or a download."""

import math
from collections.abc import Collection, Sequence

from wordwalk.boxed.puzzle import walker
from wordwalk.content.instructions import BANKS
from wordwalk.content.language import LANGUAGES
from wordwalk.content.puzzles import MadeGrid, puzzle_of
from wordwalk.content.text_formats import saved_day_fields
from wordwalk.errors import Impossible, OutOfTime, ignore, quoted
from wordwalk.export.handouts import (
    BOARD_FORMATS,
    FOR_A_SOLVER,
    GRID_FORMATS,
    STRANDS_FORMATS,
    Handout,
)
from wordwalk.export.playable import board_data, colours_of, how_to_mark, word_search_data
from wordwalk.grid.moves import Size, cell_names
from wordwalk.limits import MAX_MADE_SIDE
from wordwalk.make.boards.options import BoardOptions
from wordwalk.make.results import Generated, Strands, WordSearch
from wordwalk.make.strands.generate import StrandsMaker, StrandsOptions
from wordwalk.make.word_search.book import generate_book
from wordwalk.make.word_search.filler import words_to_avoid
from wordwalk.make.word_search.generate import Maker
from wordwalk.make.word_search.options import GridOptions
from wordwalk.readers.files.chosen import TAB, choosing
from wordwalk.readers.themes import all_clues, read_themes
from wordwalk.readers.to_find import typed_clues
from wordwalk.report import shapes, wording
from wordwalk.report.shapes import Shape
from wordwalk.strands.constraints import DAILY_SIZE
from wordwalk.words.spelling import bare_letters, hidden_part
from wordwalk_cli.web import form, uploads
from wordwalk_cli.web.opening import list_choices
from wordwalk_cli.web.replies import Refusal, blaming, note, reply

MOST_PUZZLES = 40  # A class.
PARTS = ("all", "puzzles", "keys")
LARGEST_SEED = 10**15


def make_grid() -> Shape:
    [made] = _word_searches(1)
    with blaming("words"):
        banks = [bank for bank in BANKS if made.clues or bank != "clues"]
        data = word_search_data(made, banks) | how_to_mark(made)
        return reply(data, usual_bank=_usual_bank(made.clues))


def grid_file() -> bytes:
    return _file_of(_word_searches(_number()), GRID_FORMATS)


def book_file() -> bytes:
    if not (table := uploads.file_in("table")):
        raise Refusal("open a table of themes and words", "table")
    with blaming("table"), choosing(TAB, form.text("tab") or None):
        themes = read_themes(table, note, list_choices())
    handout = _handout(("pdf",), all_clues(themes).values())
    options = _grid_options()
    seed = _seed()
    if handout.has_only_keys and seed is None:
        raise Refusal("give the seed of the book that these keys are for", "seed")
    with blaming("table"):
        book = generate_book(themes, _number(), seed, note, options, handout)
    return handout.of_book(book, note)[0]


def make_board() -> Shape:
    [made] = _boards(1)
    puzzle = puzzle_of(made, uploads.words())
    return reply(
        shapes.generated(made),
        picture=board_data(made.board, puzzle.ignore_accents),
        walks=list(map(walker(puzzle), made.answer)),
        unlisted=[word for word in made.answer if word not in puzzle.words],
        total=made.fewest_words and wording.answer_total(made.answers, made.fewest_words),
    )


def board_file() -> bytes:
    handout = _handout(BOARD_FORMATS)
    made = _boards(_number())
    return handout.of_boards(made, uploads.words())[0]


def make_strands() -> Shape:
    [made] = _strands(1)
    return reply(
        saved_day_fields(made, form.text("title")),
        rows=made.grid.rows,
        paths=list(map(cell_names, made.paths)),
        colours=colours_of(made.paths),
    )


def strands_file() -> bytes:
    return _file_of(_strands(_number()), STRANDS_FORMATS, usual="none")


def _file_of(puzzles: Sequence[MadeGrid], formats: Sequence[str], usual: str = "") -> bytes:
    handout = _handout(formats, puzzles[0].clues, usual)
    return handout.of_grids(puzzles, note)[0]


def count_letters() -> Shape:
    entries = [form.text("spangram"), *typed_clues(form.text("words"), "Words", ignore)]
    letters = sum(map(len, {bare_letters(hidden_part(entry)) for entry in entries}))
    return {"line": f"{letters} letters, of {math.prod(_board_size())}"}


def _board_size() -> Size:
    rows, columns = _size()
    return rows or DAILY_SIZE[0], columns or DAILY_SIZE[1]


def _strands(number: int) -> list[Strands]:
    if not form.text("spangram").strip():
        raise Refusal("give the word that names the theme", "spangram")
    options = StrandsOptions(size=_board_size(), language=form.choice("language", LANGUAGES))
    with blaming("words"):
        entries = typed_clues(form.text("words"), "Words", note)
        maker = StrandsMaker(entries, form.text("spangram"), options)
        return maker.batch(number, _seed())


def _word_searches(number: int) -> list[WordSearch]:
    options = _grid_options()
    with blaming("words"):
        entries = typed_clues(form.text("words"), "Words", note)
        try:
            return Maker(entries, options).batch(number, _seed(), note)
        except (Impossible, OutOfTime) as error:
            raise Refusal(str(error), "rows" if options.size else "words") from None


def _grid_options() -> GridOptions:
    rows, columns = _size()
    language = form.choice("language", LANGUAGES)
    with blaming("avoid"):
        avoid = words_to_avoid(typed_clues(form.text("avoid"), "Words to avoid", note))
    side = rows or columns
    size = side and (side, columns or side)
    return form.options(GridOptions, size=size, language=language, avoid=avoid)


def _size() -> tuple[int | None, int | None]:
    return form.number("rows", MAX_MADE_SIDE), form.number("columns", MAX_MADE_SIDE)


def _seed() -> int | None:
    return form.number("seed", LARGEST_SEED, least=0)


def _boards(number: int) -> list[Generated]:
    from wordwalk.make.boards.generate import require_shape
    from wordwalk.make.boards.themes import generate_boards

    options = form.options(BoardOptions, words=uploads.words(), ignore_accents=form.flag("accents"))
    with blaming("side_length" if options.sides == 4 else "sides"):
        require_shape(options.sides, options.side_length, uploads.words())
    with blaming("theme" if form.text("theme") else "sides"):
        theme = list(typed_clues(form.text("theme"), "Theme", note))
        if theme[1:] and "," not in form.text("theme"):
            note(
                f"read as {len(theme)} words, of which a board takes one; "
                f"for one word, write {quoted(''.join(theme))}"
            )
        return generate_boards(number, theme, _seed(), note, options)


def _usual_bank(clues: Collection[str]) -> str:
    return "clues" if clues and all(clues) else "words"


def _number() -> int:
    number = form.number("number", MOST_PUZZLES) or 1
    if number > 1 and form.text("format") not in ("", "pdf"):
        raise Refusal("only a PDF holds several puzzles", "number")
    return number


def _handout(formats: Sequence[str], clues: Collection[str] = (), usual: str = "") -> Handout:
    """Return how to write the puzzles. A sheet lists the `usual` bank unless one is chosen."""
    format = form.choice("format", formats)
    font = uploads.file_in("font")
    part = form.choice("part", PARTS)
    known: Shape = {"format": format, "font": font and font.data}
    with blaming("font"):
        Handout(**known)
    with blaming("front"):
        known["front"] = Handout(front=form.text("front")).front
    known |= {"key": part == "keys", "keys_only": part == "keys", "no_keys": part == "puzzles"}
    if form.flag("untold"):
        known["instructions"] = ""
    if format not in FOR_A_SOLVER:
        known["bank"] = "words"
    elif not form.text("bank") or (form.text("bank") == "clues" and not any(clues)):
        known["bank"] = usual or _usual_bank(clues)
    return form.options(Handout, **known)
