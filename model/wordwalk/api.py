"""The public API, which the package hands out under its own name."""

from wordwalk.boxed.board import Board, Puzzle, playable_words
from wordwalk.boxed.check import Outcome, Verdict, check
from wordwalk.boxed.generate import Generated, generate_board
from wordwalk.boxed.hint import Hint, hint
from wordwalk.boxed.request import Request
from wordwalk.boxed.solve import Solution, count_answers, iter_answers, solve
from wordwalk.errors import Impossible, InputError, OutOfTime, WordwalkError
from wordwalk.export.drawing import Drawing, draw_board, draw_grid, draw_words
from wordwalk.grid.find import count_paths, find_paths
from wordwalk.grid.grid import Cell, Grid
from wordwalk.grid.scan import Found, boggle_score, find_words
from wordwalk.readers.board import read_puzzle
from wordwalk.readers.grid import read_grid
from wordwalk.readers.wordlist import read_words
from wordwalk.wordlist import WordList, is_rare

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
    "Solution",
    "Verdict",
    "WordList",
    "WordwalkError",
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
    "hint",
    "is_rare",
    "iter_answers",
    "playable_words",
    "read_grid",
    "read_puzzle",
    "read_words",
    "solve",
]
