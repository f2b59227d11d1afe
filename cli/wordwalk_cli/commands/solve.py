from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.order import Sort
from wordwalk.boxed.request import Request
from wordwalk.boxed.rules import Chain
from wordwalk.boxed.solve import (
    answers_as_text,
    answers_or_explain,
    count_or_explain,
    solve_in_parts,
)
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, OutOfTime
from wordwalk.report import shapes, wording
from wordwalk.words.grading import grading_of
from wordwalk_cli import board_options, options, output
from wordwalk_cli.board_command import BoardCommand
from wordwalk_cli.board_options import WordChoice
from wordwalk_cli.exits import Exit
from wordwalk_cli.output import note, on_terminal, say, say_json

DEFAULT_LIMIT = 10


@click.command("solve", cls=BoardCommand)
@board_options.board
@click.option("--words", "length", type=options.POSITIVE, metavar="N", help="Exactly N words.")
@click.option("--limit", type=options.POSITIVE, metavar="N", help="The N best. Default 10.")
@click.option("--all", "every", is_flag=True, help="Every answer; ranked only with --sort.")
@click.option("--count", is_flag=True, help="Only the number of answers.")
@click.option(
    "--sort",
    type=click.Choice(["common", "short"], case_sensitive=False),
    help="Best is everyday words (default), or fewest letters.",
)
@board_options.repeated_word("--start", help="Begin with this word.")
@board_options.repeated_word("--include", help="Use this word.")
@board_options.repeated_word("--exclude", help="Never use this word.")
@click.option("--perfect", is_flag=True, help="Touch each letter exactly once.")
@board_options.everyday
@options.min_length
@board_options.word_choice
@options.timeout_unless_all
@options.as_json
def command(
    board: str,
    limit: int | None,
    every: bool,
    count: bool,
    sort: Sort | None,
    choice: WordChoice,
    timeout: float | None,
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
    grading = grading_of(puzzle.words)
    if request.everyday and not (grading.is_english or grading.has_counts):
        note("--everyday has no effect: the list is not English, and has no counts")
    if count:
        return _count(puzzle, request, Clock(timeout or DEFAULT_TIMEOUT), as_json)
    if every:
        return _list(puzzle, request, sort, Clock(timeout), as_json)
    return _best(puzzle, request, limit, sort or "common", timeout or DEFAULT_TIMEOUT, as_json)


def _count(puzzle: Puzzle, request: Request, clock: Clock, as_json: bool) -> Exit:
    def show(number: int) -> None:
        if as_json:
            say_json(shapes.answer_count(puzzle, number))
        else:
            say(str(number))

    try:
        show(count_or_explain(puzzle, request, clock))
    except Impossible:
        show(0)
        raise
    return Exit.YES


def _list(puzzle: Puzzle, request: Request, sort: Sort | None, clock: Clock, as_json: bool) -> Exit:
    answers = answers_or_explain(puzzle, request, sort, clock)
    is_risky = grading_of(puzzle.words).is_risky
    with output.noting_a_short_list():
        if as_json:
            with output.json_stream(shapes.about(puzzle), "answers") as listed:
                for answer in answers:
                    listed.append(shapes.answer(puzzle, answer))
        elif on_terminal():
            output.say_all(output.marked(answer, is_risky) for answer in answers)
        else:
            output.write_piped(answers_as_text(puzzle, request, sort, clock))
    return Exit.YES


def _best(
    puzzle: Puzzle, request: Request, limit: int | None, sort: Sort, timeout: float, as_json: bool
) -> Exit:
    try:
        found, more = solve_in_parts(puzzle, request, limit or DEFAULT_LIMIT, sort, Clock(timeout))
    except (Impossible, OutOfTime) as error:
        if as_json:
            say_json(shapes.no_solution(puzzle, error))
        raise
    shown, is_risky = len(found.answers), grading_of(puzzle.words).is_risky

    def answers() -> Iterator[Chain]:
        nonlocal found, shown
        yield from found.answers
        try:
            for answer in more:
                shown += 1
                yield answer
        except OutOfTime:
            found = replace(found, complete=False)

    if as_json:
        with output.json_stream(shapes.about(puzzle), "answers") as listed:
            for answer in answers():
                listed.append(shapes.answer(puzzle, answer))
            listed.fields.update(shapes.proofs(puzzle, found))
    elif on_terminal():
        from wordwalk_cli.terminal import board_lines

        output.say_all([*board_lines(puzzle.board), ""])
        output.say_all(output.marked(answer, is_risky) for answer in answers())
        if any(is_risky(word) for answer in found.answers for word in answer):
            note(output.RARE_KEY)
    else:
        output.say_all(map(" ".join, answers()))

    output.note_if(wording.everyday_offer(puzzle, found))
    doubt = wording.doubt_of_a_solution(puzzle, found, request)
    if not found.complete or (on_terminal() and not as_json and not doubt):
        output.note_if(wording.proof(puzzle, found, request))
    output.note_if(doubt)
    length_is_settled = found.proven_shortest or request.length is not None
    cut_short = not found.complete and length_is_settled and shown < (limit or 0)
    return Exit.OUT_OF_TIME if cut_short else Exit.YES
