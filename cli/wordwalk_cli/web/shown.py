"""A made puzzle as the page sends it back, so that a download is the puzzle on the screen."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from wordwalk.boxed.board import Board
from wordwalk.boxed.check import require_legal
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.boxed.statement import rules_of
from wordwalk.content.language import LANGUAGES
from wordwalk.errors import WordwalkError
from wordwalk.grid.check import checked_path
from wordwalk.grid.grid import Grid
from wordwalk.grid.rules import rule_with, state_walk
from wordwalk.limits import MAX_HIDDEN_WORDS, MAX_MADE_SIDE
from wordwalk.make.results import Generated, WordSearch
from wordwalk.words.spelling import is_plain_text, printed_text
from wordwalk_cli.web import form
from wordwalk_cli.web.replies import Refusal


def of_word_search(made: WordSearch) -> str:
    rule = ["straight" if made.rule.straight else "boggle", made.rule.moves, made.rule.wrap]
    parts = [made.grid.rows, made.words, made.paths, rule, made.seed, made.clues, made.message]
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":"))


def word_search() -> WordSearch:
    with _as_it_was_sent():
        rows, words, cells, rule, seed, clues, message = json.loads(form.text("shown"))
        grid, rule = Grid(rows), rule_with(*rule)
        is_small = max(grid.height, grid.width) <= MAX_MADE_SIDE and len(words) <= MAX_HIDDEN_WORDS
        is_whole = len(cells) == len(words) > 0 and len(clues) in (0, len(words))
        if not (is_small and is_whole and is_plain_text("".join(words))):
            raise ValueError
        paths = tuple(checked_path(state_walk(grid, rule), path)[1] for path in cells)
        return WordSearch(
            grid,
            tuple(words),
            paths,
            rule,
            int(seed),
            tuple(map(str.strip, clues)),
            printed_text(message, "a message"),
            form.choice("language", LANGUAGES),
            form.flag("accents"),
        )


def of_board(made: Generated) -> str:
    return json.dumps([made.board.sides, made.answer, made.seed])


def board() -> Generated:
    with _as_it_was_sent():
        sides, answer, seed = json.loads(form.text("shown"))
        require_legal(rules_of(Puzzle(Board(sides), answer, ignore_accents=True)), answer)
        return Generated(
            Board(sides), tuple(answer), int(seed), ignore_accents=form.flag("accents")
        )


@contextmanager
def _as_it_was_sent() -> Iterator[None]:
    try:
        yield
    except (WordwalkError, ValueError, TypeError, AttributeError, RecursionError):
        raise Refusal("the puzzle on the screen did not arrive whole; reload the page") from None
