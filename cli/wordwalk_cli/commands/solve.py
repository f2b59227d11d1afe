import shlex
from collections.abc import Sequence
from typing import Any

import click

from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.rank import Sort
from wordwalk.boxed.request import Request
from wordwalk.boxed.solve import answer_blocks, count_or_explain, solve
from wordwalk.clock import DEFAULT_TIMEOUT, Clock
from wordwalk.errors import Impossible, InputError, OutOfTime
from wordwalk.wordlist import is_rare
from wordwalk_cli import options, output
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.output import note, on_terminal, say, say_json
from wordwalk_cli.terminal import board_lines

DEFAULT_LIMIT = 10


@click.command(
    "solve", cls=Command, epilog=options.BOARD_HELP, context_settings={"allow_extra_args": True}
)
@options.board
@click.option("--words", "length", type=options.POSITIVE, metavar="N", help="Exactly N words.")
@click.option("--limit", type=options.POSITIVE, metavar="N", help="The N best. Default 10.")
@click.option("--all", "every", is_flag=True, help="Every answer; ranked only with --sort.")
@click.option("--count", is_flag=True, help="Only the number of answers.")
@click.option(
    "--sort",
    type=click.Choice(["common", "short"], case_sensitive=False),
    help="Best is everyday words (default), or fewest letters.",
)
@click.option("--start", multiple=True, metavar="WORD", help="Begin with this word. Repeatable.")
@click.option("--include", multiple=True, metavar="WORD", help="Use this word. Repeatable.")
@click.option("--exclude", multiple=True, metavar="WORD", help="Never use this word. Repeatable.")
@click.option("--perfect", is_flag=True, help="Touch each letter exactly once.")
@options.min_length
@options.dictionary
@options.timeout_unless_all
@options.as_json
def command(
    board: str,
    limit: int | None,
    every: bool,
    count: bool,
    sort: Sort | None,
    dictionary: str | None,
    timeout: float | None,
    as_json: bool,
    **conditions: Any,
) -> Exit:
    """Solve a Letter Boxed board in the fewest words.

    \b
    Examples:
      wordwalk solve rok-edn-lci-wfa
      wordwalk solve rok-edn-lci-wfa --words 3 --start flan --count
    """
    _refuse_extra_arguments(board, click.get_current_context().args)
    options.at_most_one(limit=limit, all=every, count=count)
    puzzle, request = options.load_puzzle(board, dictionary), Request(**conditions)
    if count:
        return _count(puzzle, request, Clock(timeout or DEFAULT_TIMEOUT), as_json)
    if every:
        return _list(puzzle, request, sort, Clock(timeout), as_json)
    return _best(puzzle, request, limit, sort or "common", timeout or DEFAULT_TIMEOUT, as_json)


def _refuse_extra_arguments(board: str, extra: list[str]) -> None:
    if not extra:
        return
    if all(side.isalpha() for side in [board, *extra]) and len(extra) >= 2:
        meant = ["-".join([board, *extra])]
    elif len(extra) == 1 and not extra[0].isalpha():
        meant = [board, "--dict", extra[0]]
    else:
        meant = [board, *(part for word in extra for part in ("--start", word))]
    raise InputError(f"solve takes one BOARD; try: wordwalk solve {shlex.join(meant)}")


def _count(puzzle: Puzzle, request: Request, clock: Clock, as_json: bool) -> Exit:
    def show(number: int) -> None:
        if as_json:
            say_json({"board": str(puzzle.board), "count": number})
        else:
            say(str(number))

    try:
        show(count_or_explain(puzzle, request, clock))
    except Impossible:
        show(0)
        raise
    return Exit.YES


def _list(puzzle: Puzzle, request: Request, sort: Sort | None, clock: Clock, as_json: bool) -> Exit:
    blocks = answer_blocks(puzzle, request, sort, clock)
    answers = (answer for block in blocks for answer in block.chains())
    with output.noting_a_short_list():
        if as_json:
            with output.json_stream({"board": str(puzzle.board)}, "answers") as listed:
                for answer in answers:
                    listed.append(_described(answer))
        elif on_terminal():
            output.say_all(" ".join(map(output.marked, answer)) for answer in answers)
        else:
            for text in (text for block in blocks for text in block.text()):
                output.write(text)
                clock.check()
    return Exit.YES


def _best(
    puzzle: Puzzle, request: Request, limit: int | None, sort: Sort, timeout: float, as_json: bool
) -> Exit:
    def show_json(answers: Sequence[Sequence[str]], **facts: object) -> None:
        say_json({"board": str(puzzle.board), "answers": list(map(_described, answers)), **facts})

    try:
        found = solve(puzzle, request, limit=limit or DEFAULT_LIMIT, sort=sort, timeout=timeout)
    except (Impossible, OutOfTime) as error:
        if as_json:
            show_json(
                [], proven_shortest=False, complete=isinstance(error, Impossible), everyday=None
            )
        raise
    if as_json:
        show_json(
            found.answers,
            proven_shortest=found.proven_shortest,
            complete=found.complete,
            everyday=found.everyday and _described(found.everyday),
        )
    elif on_terminal():
        output.say_all([*board_lines(puzzle.board), ""])
        output.say_all(" ".join(map(output.marked, answer)) for answer in found.answers)
        if any(is_rare(word) for answer in found.answers for word in answer):
            note(output.RARE_KEY)
    else:
        output.say_all(map(" ".join, found.answers))

    words = len(found.answers[0])
    if found.everyday:
        note(
            f"every shortest answer needs a rare word; an everyday one: {' '.join(found.everyday)}"
        )
    if found.complete:
        if found.proven_shortest and on_terminal() and not as_json:
            note(f"proven shortest: {output.counted(words, 'word')}")
        return Exit.YES
    if request.length is None and not found.proven_shortest:
        note(f"out of time: {words} words is the fewest found, but is not proven shortest")
        return Exit.YES
    proof = f"{words} words is proven shortest, but " if found.proven_shortest else ""
    note(f"out of time: {proof}better answers of that length may exist")
    return Exit.OUT_OF_TIME if limit and len(found.answers) < limit else Exit.YES


def _described(answer: Sequence[str]) -> dict[str, object]:
    rare = list(filter(is_rare, answer))
    return {"words": answer, "letters": sum(map(len, answer)), "rare": rare}
