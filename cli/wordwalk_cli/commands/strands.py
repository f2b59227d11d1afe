from collections.abc import Sequence

import click

from wordwalk.clock import Clock
from wordwalk.errors import Impossible, OutOfTime, escape_controls
from wordwalk.export.drawing import FORMATS
from wordwalk.files import format_of
from wordwalk.play.strands_hint import LEVELS
from wordwalk.readers.strands import read_strands
from wordwalk.report import strands
from wordwalk.strands.solve import Answers
from wordwalk_cli import board_options, options
from wordwalk_cli.exits import Command
from wordwalk_cli.files import FILE, require_good_output
from wordwalk_cli.options import file_option, flag_option, number_option
from wordwalk_cli.output import note, say, say_all, say_json, show

GRID_HELP = "GRID is rows with / between, a file, a screenshot, a saved day, today or a date."


@click.command("strands", cls=Command, epilog=GRID_HELP)
@click.argument("grid", type=FILE)
@number_option("--words", "count", help="The number of words, counting the spangram.")
@board_options.repeated_word("--found", help="A word that the game took.")
@board_options.repeated_word("--exclude", help="A word that the game refused.")
@click.option(
    "--hint",
    type=click.IntRange(1, LEVELS),
    metavar="1-4",
    help="Reveal one word's length (1), first cell (2), cells (3) or letters (4).",
)
@flag_option("--spangram", help="Give a hint of the spangram.")
@flag_option("--spare", help="List words that earn the game's hints, and spoil nothing.")
@number_option(
    "--limit", type=click.IntRange(1, 1000), help="Show up to N answers, or N spare words."
)
@file_option("-o", "--output", help="Also draw the answer, as export does.")
@options.timeout
@options.as_json
def command(
    grid: str,
    count: int | None,
    found: Sequence[str],
    exclude: Sequence[str],
    hint: int | None,
    spangram: bool,
    spare: bool,
    limit: int | None,
    output: str | None,
    timeout: float,
    as_json: bool,
) -> None:
    """Find the likeliest answer of a Strands puzzle, or get a hint.

    \b
    Examples:
      wordwalk strands today --hint 1
      wordwalk strands today --spare
      wordwalk strands screenshot.png --found otter
    """
    options.at_most_one(hint=hint, spare=spare, output=output)
    options.at_most_one(spangram=spangram, spare=spare, output=output)
    if output:
        format_of(output, FORMATS)
        require_good_output(output)
    day = read_strands(grid, note)
    notes = list[str]()
    if not ((count := count or day.shown_count) or day.answer):
        raise click.UsageError("give --words N: the game shows how many, counting the spangram")
    progress = strands.Progress(day, count, Clock(timeout), notes.append, found, exclude)
    if hint or spangram or spare:
        if spare:
            told = progress.spare(limit)
        else:
            told = progress.hint(hint or 1, spangram)
            notes += ["--limit was not used: a hint is of one word"] if limit else []
        lines = told.pop("lines")
        show(as_json, told, map(escape_controls, lines))
        return note(*notes)
    try:
        answers = progress.answers(limit or 1)
    except (Impossible, OutOfTime) as error:
        if as_json:
            say_json(strands.answers_shape(day, Answers([], isinstance(error, Impossible))))
        raise
    if output:
        strands.answer_drawing(day, answers.best[0]).save(output)
    if as_json:
        say_json(strands.answers_shape(day, answers))
    for number, answer in enumerate(() if as_json else answers.best):
        if number:
            say()
        say_all(map(escape_controls, strands.answer_lines(answer)))
    return note(*notes)
