"""Strands: reading a puzzle, a hint, and the answer."""

import re

from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, quoted
from wordwalk.export.drawing import content_of, draw_grid
from wordwalk.grid.moves import cell_names
from wordwalk.limits import MAX_COVERED_CELLS
from wordwalk.play.strands_hint import LEVELS
from wordwalk.play.strands_tries import fault_of
from wordwalk.readers.files.text import Content
from wordwalk.readers.strands import fetch_strands, read_strands
from wordwalk.report import strands
from wordwalk.report.shapes import Shape
from wordwalk.strands.constraints import plain_word, state_cover
from wordwalk.words.wordlist import WordList
from wordwalk_cli.web import form, uploads
from wordwalk_cli.web.replies import Refusal, blaming, is_a_day, note, reply


def read() -> Shape:
    """Return the state of the game. A new `word` is refused if the game would not take it."""
    progress = _progress()
    day = progress.day
    word = form.text("word") and plain_word(day.grid, form.text("word"))
    if word and (fault := fault_of(day, word, progress.clock)):
        raise Refusal(f"{quoted(word)} is {fault}", "word")
    themes, others = progress.tries(form.words("tried"))
    if form.flag("dragged") and word in others and word not in WordList.built_in():
        raise Refusal(f"{quoted(word)} is no word that wordwalk knows", "word")
    return reply(
        {"rows": day.grid.rows, "clue": day.clue, "date": day.date, "official": bool(day.answer)},
        count=len(day.answer.words) if day.answer else progress.count,
        themes=[(word, cell_names(path)) for word, path in themes.items()],
        others=list(others.items()),
    )


def doubt() -> Shape:
    """Return a warning if a letter or the number of words seems to be mistyped."""
    try:
        return {"doubt": strands.doubt_about(_progress().answers(strands.CONSULTED))}
    except Impossible as error:
        return {"doubt": str(error)}


def hint() -> Shape:
    level = form.number("level", LEVELS) or 1
    told = _progress().hint(level, form.flag("spangram"))
    return reply(told, line=told["lines"][0])


def spare() -> Shape:
    return reply(_progress().spare(None))


def answer() -> Shape:
    progress = _progress()
    return reply(strands.answers_shape(progress.day, progress.answers(1)))


def picture() -> bytes:
    """Return a PNG of the answer that is on the screen."""
    paths = [
        [(int(r), int(c)) for r, c in re.findall(r"r([0-9]{1,3})c([0-9]{1,3})", path)]
        for path in form.text("paths").split(",")
    ]
    drawing = draw_grid(_progress().day.grid, paths=paths, rule="boggle")
    return content_of(drawing, "png", None)


def _progress() -> strands.Progress:
    text = form.text("grid").strip()
    file = uploads.file_in("file")
    if not (text or file):
        raise Refusal("type the rows, open a screenshot, or press Today", "grid")
    with blaming("grid"):
        if is_a_day(text):
            day = fetch_strands(text, note)
        else:
            day = read_strands(Content.typed("Grid", text) if text or not file else file, note)
        state_cover(day.grid, 1)
    count = form.number("count", MAX_COVERED_CELLS) or day.shown_count
    if not (count or day.answer):
        raise Refusal("give the number of words, which the game shows", "count")
    known = form.words("found"), form.words("exclude")
    return strands.Progress(day, count, Clock(DEFAULT_TIMEOUT), note, *known)
