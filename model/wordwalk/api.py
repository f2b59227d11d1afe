"""The public API, as type checkers see it. The package loads the same names on demand."""

from wordwalk.boxed.board import Board, Puzzle, playable_words
from wordwalk.boxed.check import Outcome, Verdict, check
from wordwalk.boxed.problem import answer_problem
from wordwalk.boxed.request import Request
from wordwalk.boxed.solve import Solution, count_answers, iter_answers, solve
from wordwalk.boxed.stats import Stats, stats
from wordwalk.errors import Impossible, InputError, OutOfTime, WordwalkError
from wordwalk.export.drawing import Drawing, draw_board, draw_grid, draw_words
from wordwalk.grid.find import Found, count_paths, find_paths, find_words
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell
from wordwalk.grid.problem import path_problem
from wordwalk.grid.rules import Rule
from wordwalk.grid.score import boggle_score
from wordwalk.grid.word_search import WordSearch
from wordwalk.make.board import Generated, generate_board
from wordwalk.make.grid import generate_grid
from wordwalk.play.hint import Hint, hint
from wordwalk.play.review import Review, review
from wordwalk.readers.board import read_puzzle
from wordwalk.readers.grid import read_grid
from wordwalk.readers.wordlist import read_words
from wordwalk.words.grades import is_rare, rarity
from wordwalk.words.wordlist import WordList

__all__ = [
    "Board",
    "Cell",
    "Drawing",
    "Found",
    "Generated",
    "Grid",
    "Hint",
    "Impossible",
    "InputError",
    "OutOfTime",
    "Outcome",
    "Puzzle",
    "Request",
    "Review",
    "Rule",
    "Solution",
    "Stats",
    "Verdict",
    "WordList",
    "WordSearch",
    "WordwalkError",
    "answer_problem",
    "boggle_score",
    "check",
    "count_answers",
    "count_paths",
    "draw_board",
    "draw_grid",
    "draw_words",
    "find_paths",
    "find_words",
    "generate_board",
    "generate_grid",
    "hint",
    "is_rare",
    "iter_answers",
    "path_problem",
    "playable_words",
    "rarity",
    "read_grid",
    "read_puzzle",
    "read_words",
    "review",
    "solve",
    "stats",
]
