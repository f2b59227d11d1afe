"""Grades as course sites take them: Gradescope's results.json, and JUnit XML."""

from collections.abc import Iterable
from dataclasses import replace
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from wordwalk.errors import escape_controls
from wordwalk.grade.grader import Grade
from wordwalk.report.grades import GradeReport
from wordwalk.report.shapes import Shape


def gradescope(report: GradeReport, grade: Grade) -> Shape:
    """Return results.json, with a test for each rule. Texts are marked as plain, not as HTML."""
    report, tests = replace(report, is_for_students=True), []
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
    root = Element("testsuites", name=report.specification)
    for grade in grades:
        name, total = plain_text([grade.submission.name]), len(report.tests)
        suite = SubElement(
            root, "testsuite", name=name, tests=str(total), failures=str(grade.failed), errors="0"
        )
        SubElement(
            SubElement(suite, "properties"), "property", name="mark", value=f"{grade.mark:g}"
        )
        group_of = {number: group for group in grade.groups for number in group.numbers}
        for number, test in enumerate(report.tests, 1):
            case = SubElement(suite, "testcase", classname=name, name=f"{number}. {test.name}")
            if group := group_of.get(number):
                example = group.example
                failure = SubElement(case, "failure", message=example.fault.rule, type=example.kind)
                if number == group.numbers[0]:
                    failure.text = plain_text(report.group_lines(grade, group))
            elif not grade.built:
                SubElement(
                    case, "failure", message=plain_text([str(grade.problem)]), type="not run"
                )
        SubElement(suite, "system-out").text = plain_text(report.summary(grade))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}'


def plain_text(lines: Iterable[str]) -> str:
    """Join lines, and spell out each character that does not print: XML cannot hold them all."""
    return "\n".join(map(escape_controls, lines)).rstrip()
