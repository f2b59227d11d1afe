import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module

import click

from wordwalk.errors import counted
from wordwalk.grade.building import compiler
from wordwalk.grade.grader import Grade, Grader
from wordwalk.grade.replay import write_tests
from wordwalk.grade.running import MOST_MEMORY
from wordwalk.grade.submissions import class_of, one_submission
from wordwalk.limits import MIB
from wordwalk.report.course_sites import gradescope, junit
from wordwalk.report.feedback import Feedback
from wordwalk.report.grades import GRADE_FIELDS, GradeReport
from wordwalk_cli import options
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.files import FILE
from wordwalk_cli.output import escape_controls, json_stream, note, say_all, say_json
from wordwalk_cli.table import say_row
from wordwalk_cli.workers import cores

TIMEOUT = 5.0


@click.command("grade", cls=Command)
@click.argument("specification", type=click.Choice(["letter-boxed", "wordsearch"]))
@click.argument("programs", nargs=-1, type=FILE, metavar="[SUBMISSION]...")
@click.option(
    "--class",
    "whole_class",
    type=FILE,
    metavar="EXPORT",
    help="A folder, .zip or .tar.gz from a course site, or with an entry for each student.",
)
@click.option("--feedback", type=FILE, metavar="DIR", help="Write a file to hand each student.")
@click.option(
    "--format",
    type=click.Choice(["text", "csv", "json", "gradescope", "junit"], case_sensitive=False),
    help="A report (default), a row for each submission, JSON, or a course site's format.",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@click.option("--seed", type=int, default=0, metavar="N", help="For the random tests. Default 0.")
@click.option(
    "--timeout",
    type=options.SECONDS,
    default=TIMEOUT,
    metavar="SECONDS",
    help=f"For each test. Default {TIMEOUT:g}.",
)
@click.option(
    "--memory",
    type=options.POSITIVE,
    default=MOST_MEMORY // MIB,
    metavar="MIB",
    help=f"For each test, on Linux. Default {MOST_MEMORY // MIB}.",
)
@click.option(
    "--write-tests",
    "folder",
    type=FILE,
    metavar="DIR",
    help="Write the tests that have one right output, for the course's runner.",
)
def command(
    specification: str,
    programs: tuple[str, ...],
    whole_class: str | None,
    feedback: str | None,
    format: str | None,
    as_json: bool,
    seed: int,
    timeout: float,
    memory: int,
    folder: str | None,
) -> Exit:
    """Test and mark anyone's program against a course specification.

    A SUBMISSION is a program, a .c file, or a folder or archive that has the source.
    This is no sandbox: each runs with your rights.

    \b
    Examples:
      wordwalk grade letter-boxed letter-boxed.c
      wordwalk grade wordsearch --class submissions.zip --feedback back --format csv > marks.csv
      wordwalk grade letter-boxed --write-tests tests
    """
    options.at_most_one(json=as_json, format=format not in (None, "json"))
    if not programs and whole_class is None and folder is None:
        raise click.UsageError("give a SUBMISSION to test, --class FOLDER, or --write-tests DIR")
    submissions = list(map(one_submission, programs))
    submissions += [] if whole_class is None else class_of(whole_class, note)
    if format == "gradescope" and len(submissions) != 1:
        raise click.UsageError("--format gradescope is for one submission")
    if any(submission.program is None for submission in submissions):
        compiler()
    module = f"wordwalk.grade.{specification.replace('-', '_')}.specification"
    chosen = import_module(module).SPECIFICATION
    tests = chosen.suite(seed)
    if folder is not None:
        note(f"wrote {write_tests(tests, folder, specification)} tests to {folder}")
    if not submissions:
        if feedback is not None:
            note("--feedback was not used: there is no submission")
        return Exit.YES

    report, failed = GradeReport(specification, seed, tests), []
    handed_back = None if feedback is None else Feedback(report, feedback, whole_class)

    def noting_failures(grades: Iterable[Grade]) -> Iterator[Grade]:
        for grade in grades:
            failed.append(grade.failed)
            if handed_back:
                handed_back.add(grade)
            yield grade

    shrinks = format != "csv" or feedback is not None
    grader = Grader(chosen, tests, timeout, cores(), shrinks, memory * MIB)
    with _ending_tidily(), closing(grader.grades(submissions)) as grades:
        _show(report, noting_failures(grades), "json" if as_json else format)
    if handed_back:
        note(f"wrote {counted(handed_back.write(), 'file')} of feedback to {feedback}")
    return Exit.NO if any(failed) else Exit.YES


def _show(report: GradeReport, grades: Iterable[Grade], format: str | None) -> None:
    match format:
        case "json":
            head = {
                "specification": report.specification,
                "seed": report.seed,
                "tests": len(report.tests),
            }
            with json_stream(head, "programs") as listed:
                for grade in grades:
                    listed.append(report.shape(grade))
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


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """The programs have sessions of their own, so they would outlive a grader that just died."""
    endings = [signal.SIGTERM, signal.SIGHUP]
    usual = [number for number in endings if signal.getsignal(number) == signal.SIG_DFL]
    for number in usual:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in usual:
            signal.signal(number, signal.SIG_DFL)
