"""Grades as course sites take them: Gradescope's results.json, and JUnit XML."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from wordwalk.errors import escape_controls
from wordwalk.grade.grader import Grade
from wordwalk.report.grades import GradeReport
from wordwalk.report.shapes import Shape


def gradescope(report: GradeReport, grade: Grade) -> Shape:
    """Return results.json, with a test for each rule. Texts are marked as plain, not as HTML."""
    report = replace(report, is_for_students=True)
    tests = []
    for rule, earned, worth, lost_in, why in grade.shares:
        groups = [group for group in grade.groups if set(lost_in).intersection(group.numbers)]
        shown = [line for group in groups for line in [*report.group_lines(grade, group), ""]]
        tests.append(
            {
                "name": rule,
                "score": earned,
                "max_score": worth,
                "status": "passed" if earned == worth else "failed",
                "output": plain_text([why if grade.built else str(grade.problem), *shown]),
            }
        )
    plain = dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text")
    return {
        "score": grade.mark,
        "output": plain_text(report.summary(grade)),
        **plain,
        "tests": tests,
    }


def junit(report: GradeReport, grades: Iterable[Grade]) -> str:
    """Return JUnit XML, with a `testsuite` for each submission and a `testcase` for each test."""
    from jinja2 import Template

    source = Path(__file__).with_name("junit.xml").read_text("utf-8")
    template: Template = Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return template.render(report=report, grades=grades, text=plain_text)


def plain_text(lines: Iterable[str]) -> str:
    """Join lines, and spell out each character that does not print: XML cannot hold them all."""
    return "\n".join(map(escape_controls, lines)).rstrip()
