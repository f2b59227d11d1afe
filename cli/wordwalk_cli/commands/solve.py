import sys
from functools import partial
from typing import Any

import click

from wordwalk.boxed.chains import chains_in
from wordwalk.boxed.order import Sort
from wordwalk.boxed.request import Request
from wordwalk.boxed.solve import Solution
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime
from wordwalk.report import shapes
from wordwalk.report.solving import Solving
from wordwalk.words.rarities import rarities_of
from wordwalk_cli import board_options, options, output
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.options import any_case_of, flag_option, number_option
from wordwalk_cli.output import note, on_terminal, say_json

DEFAULT_LIMIT = 10


@click.command("solve", cls=BoardCommand)
@board_options.board
@options.section("Which answers to print")
@number_option("--words", "length", help="Use exactly N words, and not the fewest.")
@number_option("--limit", help="Print the N best answers. Default 10.")
@flag_option("--all", "every", help="Print every answer, ranked only if --sort is given.")
@flag_option("--count", help="Print only the number of answers.")
@click.option(
    "--sort",
    type=any_case_of(["common", "short"]),
    help="Put everyday words first (default), or the fewest letters.",
)
@options.section("Conditions on an answer")
@board_options.repeated_word("--start", help="Begin with this word.")
@board_options.repeated_word("--include", help="Use this word.")
@board_options.repeated_word("--exclude", help="Never use this word.")
@flag_option("--perfect", help="Touch each letter exactly once.")
@number_option("--max-letters", help="Use at most N letters in all.")
@board_options.everyday
@options.min_length
@options.section("Options")
@board_options.word_choice
@options.timeout_unless_all
@options.explain
@options.as_json
def command(
    board: str,
    limit: int | None,
    every: bool,
    count: bool,
    sort: Sort | None,
    choice: WordChoice,
    timeout: float | None,
    explain: bool,
    as_json: bool,
    **conditions: Any,
) -> Exit:
    """Solve a Letter Boxed board in the fewest words.

    \b
    Examples:
      wordwalk solve today
      wordwalk solve rok-edn-lci-wfa --words 3 --start flan --count
    """
    options.at_most_one(limit=limit, all=every, count=count)
    request = Request(**conditions)
    puzzle = choice.puzzle(board, played=request.start, included=request.include)
    clock = Clock(timeout or (None if every else DEFAULT_TIMEOUT))
    solving = Solving(puzzle, request, clock, note)
    if explain:
        note(*solving.explanation().split("\n"))
    if count:
        return _count(solving, as_json)
    if every:
        return _list(solving, sort, as_json)
    found = _best(solving, limit or DEFAULT_LIMIT, sort or "common", as_json)
    cut_short = not found.complete and len(found.answers) < (limit or 0)
    return Exit.OUT_OF_TIME if cut_short else Exit.YES


def _count(solving: Solving, as_json: bool) -> Exit:
    def show(number: int) -> None:
        shape = shapes.about(solving.puzzle, count=number, **solving.why)
        output.show(as_json, shape, [str(number)])

    try:
        show(solving.count())
    except Impossible:
        show(0)
        raise
    return Exit.YES


def _list(solving: Solving, sort: Sort | None, as_json: bool) -> Exit:
    puzzle = solving.puzzle
    texts = solving.every(sort)
    with output.noting_a_short_list():
        if as_json:
            answers = map(partial(shapes.answer, puzzle), chains_in(texts))
            output.say_json_list(shapes.about(puzzle), "answers", answers, solving.why.copy)
        elif on_terminal():
            is_risky = rarities_of(puzzle.words).is_risky
            output.say_all(output.marked(answer, is_risky) for answer in chains_in(texts))
        else:
            sys.stdout.writelines(texts)
    return Exit.YES


def _best(solving: Solving, limit: int, sort: Sort, as_json: bool) -> Solution:
    puzzle = solving.puzzle
    try:
        found = solving.best(limit, sort)
    except (Impossible, OutOfTime):
        if as_json:
            nothing = Solution((), proven_shortest=False, complete=bool(solving.why))
            say_json(shapes.solution(puzzle, nothing) | solving.why)
        raise
    if as_json:
        say_json(shapes.solution(puzzle, found))
    elif on_terminal():
        from wordwalk_cli.terminal import show_board

        show_board(puzzle.board)
        is_risky = rarities_of(puzzle.words).is_risky
        output.say_all(output.marked(answer, is_risky) for answer in found.answers)
        if any(is_risky(word) for answer in found.answers for word in answer):
            note(output.RARE_KEY)
    else:
        output.say_all(map(" ".join, found.answers))
    solving.tell_what_is_proven(found, in_full=on_terminal() and not as_json)
    return found
