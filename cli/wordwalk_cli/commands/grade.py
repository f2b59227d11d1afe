import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module

import click

from wordwalk.grade.grader import Grader
from wordwalk.grade.replay import write_tests
from wordwalk.report.grades import GRADE_FIELDS, GradeReport
from wordwalk_cli import options
from wordwalk_cli.exits import Command, Exit
from wordwalk_cli.files import FILE
from wordwalk_cli.output import escape_controls, json_stream, note, say_all
from wordwalk_cli.table import say_row
from wordwalk_cli.workers import cores

TIMEOUT = 5.0


@click.command("grade", cls=Command)
@click.argument("specification", type=click.Choice(["letter-boxed", "wordsearch"]))
@click.argument("programs", nargs=-1, type=FILE, metavar="[PROGRAM]...")
@click.option(
    "--format",
    type=click.Choice(["text", "csv", "json"], case_sensitive=False),
    help="A report (default), a row for each program, or JSON.",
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
    "--write-tests",
    "folder",
    type=FILE,
    metavar="DIR",
    help="Write the tests that have one right output, for the course's runner.",
)
def command(
    specification: str,
    programs: tuple[str, ...],
    format: str | None,
    as_json: bool,
    seed: int,
    timeout: float,
    folder: str | None,
) -> Exit:
    """Test anyone's program against a course specification.

    This is no sandbox: each PROGRAM runs with your rights.

    \b
    Examples:
      wordwalk grade letter-boxed ./letter-boxed
      wordwalk grade wordsearch class/*/wordsearch --format csv > marks.csv
      wordwalk grade letter-boxed --write-tests tests
    """
    options.at_most_one(json=as_json, format=format not in (None, "json"))
    if not programs and folder is None:
        raise click.UsageError("give a PROGRAM to test, or --write-tests DIR")
    tests = import_module(f"wordwalk.grade.{specification.replace('-', '_')}.suite").suite(seed)
    if folder is not None:
        note(f"wrote {write_tests(tests, folder, specification)} tests to {folder}")
    if not programs:
        return Exit.YES

    report, failures = GradeReport(specification, seed, tests), 0
    grader = Grader(tests, timeout, cores(), shrinks=format != "csv")
    with _ending_tidily(), closing(grader.grades(programs)) as grades:
        if as_json or format == "json":
            head = {"specification": specification, "seed": seed, "tests": len(tests)}
            with json_stream(head, "programs") as listed:
                for grade in grades:
                    listed.append(report.shape(grade))
                    failures += grade.failed
        else:
            if format == "csv":
                say_row(GRADE_FIELDS)
            for grade in grades:
                if format == "csv":
                    say_row(report.row(grade))
                else:
                    say_all(map(escape_controls, report.lines(grade)))
                failures += grade.failed
    return Exit.NO if failures else Exit.YES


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
