import signal
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from importlib import import_module
from itertools import tee

import click

from wordwalk.errors import counted, escape_controls
from wordwalk.grade.gradebook import BOM, Gradebook
from wordwalk.grade.grader import Grade, Grader
from wordwalk.grade.replay import write_tests
from wordwalk.grade.running import MOST_MEMORY, TIMEOUT, Limits
from wordwalk.grade.submissions import class_of, one_submission
from wordwalk.limits import MIB
from wordwalk.report.course_sites import gradescope, junit
from wordwalk.report.feedback import Feedback
from wordwalk.report.grades import GRADE_FIELDS, GradeReport
from wordwalk_cli import options
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.files import FILE
from wordwalk_cli.options import any_case_of, file_option, flag_option, number_option
from wordwalk_cli.output import note, on_terminal, say_all, say_json, say_json_list
from wordwalk_cli.table import say_row
from wordwalk_cli.workers import cores


@click.command("grade", cls=Command)
@click.argument("specification", type=click.Choice(["letter-boxed", "wordsearch"]))
@click.argument("programs", nargs=-1, type=FILE, metavar="[SUBMISSION]...")
@options.section("A whole class")
@file_option(
    "--class",
    "whole_class",
    metavar="EXPORT",
    help="A folder, .zip or .tar.gz from a course site, or with an entry for each student.",
)
@file_option(
    "--gradebook", help="Print this table of marks from Canvas or Moodle, with the marks filled in."
)
@options.column("--column", "marks")
@file_option(
    "--feedback",
    metavar="DIR|X.zip",
    help="Write a file for each student. In a zip, they are named for the site's bulk upload.",
)
@options.section("Options")
@click.option(
    "--format",
    type=any_case_of(["text", "csv", "json", "gradescope", "junit"]),
    help="A report (default), a row for each submission, JSON, or a course site's format.",
)
@flag_option("--json", "as_json", help="The same as --format json.")
@click.option("--seed", default=0, metavar="N", help="Choose other random tests. Default 0.")
@click.option(
    "--timeout",
    type=options.SECONDS,
    default=TIMEOUT,
    metavar="SECONDS",
    help=f"The time limit of each test. Default {TIMEOUT:g}.",
)
@number_option(
    "--memory",
    default=MOST_MEMORY // MIB,
    metavar="MIB",
    help=f"The memory limit of each test, on Linux. Default {MOST_MEMORY // MIB}.",
)
@flag_option("--unconfined", help="Run programs with all your rights, as in a container.")
@file_option(
    "--write-tests",
    "folder",
    metavar="DIR",
    help="Write the tests that have one right output, for the course's runner.",
)
def command(
    specification: str,
    programs: Sequence[str],
    whole_class: str | None,
    gradebook: str | None,
    column: str | None,
    feedback: str | None,
    format: str | None,
    as_json: bool,
    seed: int,
    timeout: float,
    memory: int,
    unconfined: bool,
    folder: str | None,
) -> Exit:
    """Test and mark anyone's program against a course specification.

    A SUBMISSION is a program, a .c file, or a folder or archive that has the source.
    Each is confined: it cannot reach your files, your environment or the network.

    \b
    Examples:
      wordwalk grade letter-boxed letter-boxed.c
      wordwalk grade wordsearch --class submissions.zip --format csv > marks.csv
      wordwalk grade wordsearch --class all.zip --gradebook in.csv --feedback back.zip > out.csv
      wordwalk grade letter-boxed --write-tests tests
    """
    options.at_most_one(json=as_json, format=format not in (None, "json"))
    options.at_most_one(gradebook=gradebook, format=format, json=as_json and not format)
    if column is not None and gradebook is None:
        note("--column was not used: it names a column of the --gradebook")
    if not programs and whole_class is None and folder is None:
        raise click.UsageError("give a SUBMISSION to test, --class FOLDER, or --write-tests DIR")
    submissions = list(map(one_submission, programs))
    submissions += [] if whole_class is None else class_of(whole_class, note)
    if format == "gradescope" and len(submissions) != 1:
        raise click.UsageError("--format gradescope is for one submission")
    module = f"wordwalk.grade.{specification.replace('-', '_')}.specification"
    chosen = import_module(module).SPECIFICATION
    tests = chosen.suite(seed)
    if folder is not None:
        note(f"wrote {write_tests(tests, folder, specification)} tests to {folder}")
    if not submissions:
        if feedback is not None or gradebook is not None:
            note("no feedback or marks were written: there is no submission")
        return Exit.YES

    limits = Limits(timeout, memory * MIB, is_confined=not unconfined)
    shows_failures = feedback is not None or (format != "csv" and gradebook is None)
    grader = Grader(chosen, tests, limits, shows_failures)
    report = GradeReport(specification, seed, tests)
    grader.check(submissions)
    book = None if gradebook is None else Gradebook(gradebook, column, submissions, note)
    back = None if feedback is None else Feedback(report, feedback, submissions, whole_class)
    # `kill` and a closed terminal must end the programs too, which would otherwise outlive us.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    with closing(grader.grades(submissions, cores())) as marking:
        to_show, to_keep = tee(marking)
        if book:
            _show_gradebook(book, list(to_show))
        else:
            _show(report, to_show, "json" if as_json else format)
        grades = list(to_keep)
    if back:
        back.write(grades)
        note(f"wrote {counted(len(grades), 'file')} of feedback to {feedback}")
    return Exit.NO if any(grade.failed for grade in grades) else Exit.YES


def _show_gradebook(book: Gradebook, grades: list[Grade]) -> None:
    """Print the filled table. It has no room for what a grader should look at, so notes say it."""
    for grade in grades:
        late = "handed in late" if grade.submission.student.is_late else None
        if remarks := "; ".join(filter(None, [late, grade.problem, *grade.notes])):
            note(f"{grade.submission.name}: {remarks}")
    table = book.filled_in(grade.mark for grade in grades)
    if on_terminal():
        say_all(map(escape_controls, table.removeprefix(BOM).splitlines()))
    else:
        sys.stdout.buffer.write(table.encode())


def _show(report: GradeReport, grades: Iterable[Grade], format: str | None) -> None:
    match format:
        case "json":
            head = {
                "specification": report.specification,
                "seed": report.seed,
                "tests": len(report.tests),
            }
            say_json_list(head, "programs", map(report.shape, grades))
        case "csv":
            say_row(GRADE_FIELDS)
            for grade in grades:
                say_row(report.row(grade))
        case "gradescope":
            say_json(gradescope(report, *grades))
        case "junit":
            say_all([junit(report, grades)])
        case _:
            for grade in grades:
                say_all(map(escape_controls, report.lines(grade)))
