"""A class is marked as it arrives."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("gcc"), reason="needs gcc")

PROGRAMS = Path(__file__).parent / "programs"
RIGHT = (PROGRAMS / "letter_boxed.c").read_text()
STUB = '#include <stdio.h>\nint main(void) { puts("Correct"); }\n'
NASTY = '#include <stdio.h>\nint main(void) { puts("<b>]]>\\x01\\xef\\xbf\\xbf&"); }\n'


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def rows(ran):
    return {row["program"]: row for row in csv.DictReader(ran.lines)}


@pytest.mark.parametrize("form", ["folder", "zip", "zipped folder"])
def test_every_student_gets_a_row(form, run, tmp_path):
    files = {
        "a/p1/solution/letter-boxed.c": RIGHT,
        "a/p1/letter-boxed.c": STUB,
        "a/Makefile": f"all:\n\ttouch {tmp_path}/made\n",
        "b_12_34_Letter_Boxed-1.c": STUB.replace("{", "{ int unused;"),
        "C/main.c": "int main( {",
        "d/README.md": "Soon",
        "e.zip": zipped(
            {"x/main.c": "void f(void); int main(void) { f(); }", "x/f.c": "void f(void) {}"}
        ),
        "f.zip": "no zip",
        "g.pdf": "An essay",
        "__MACOSX/a/._letter-boxed.c": "",
        ".DS_Store": "",
    }
    path = tmp_path / "class"
    if form == "folder":
        zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(path)
    else:
        path.write_bytes(zipped({"hw/" * (form != "zip") + n: c for n, c in files.items()}))
    ran = run("grade", "letter-boxed", "--class", path, "--format", "csv")
    found = [(name[0], row["mark"], row["problem"]) for name, row in rows(ran).items()]
    wanted = [
        ("a", "100", "^$"),
        ("b", "0", "only without -Werror: .*b_12.*:2:.*unused"),
        ("C", "0", "does not compile: .*main.c:1:11: error"),
        ("d", "0", "no source"),
        ("e", "0", "^$"),
        ("f", "0", "'f.zip' cannot be read: it is damaged"),
        ("g", "0", "no source"),
    ]
    assert [row[:2] for row in found] == [row[:2] for row in wanted]
    assert all(re.search(cause, row[2]) for row, (*_, cause) in zip(found, wanted, strict=True))
    assert "and not" in rows(ran)["a"]["notes"] and rows(ran)["a"]["student"] == "a"
    assert int(rows(ran)["b_12_34_Letter_Boxed-1.c"]["passed"])
    assert ran.status == 1 and not (tmp_path / "made").exists()


def test_a_zip_stays_in_its_folder_and_its_limits(run, save, tmp_path, monkeypatch):
    monkeypatch.setattr("wordwalk.grade.building.BUILD_SECONDS", 2)
    monkeypatch.setattr("wordwalk.grade.submissions.MAX_FILE_BYTES", 100_000)
    os.mkfifo(tmp_path / "endless")
    escapes = {f"../../../../../../..{tmp_path}/out.c": STUB, f"{tmp_path}/out.h": ""}
    zips = [escapes, {"big.c": " " * 100_001}, {"slow.c": f'#include "{tmp_path}/endless"'}]
    paths = [save(zipped(files), ".zip") for files in zips]
    found = rows(run("grade", "letter-boxed", *paths, "--format", "csv", "--unconfined")).values()
    assert [row["problem"][:26] for row in found] == [
        "",
        "over the limit of 64 MiB o",
        "does not compile: gcc ran ",
    ]
    assert not list(tmp_path.glob("out.*"))


def grade_of(run, save, kind, files, *options):
    ran = run("grade", kind, save(zipped(files), ".zip"), "--json", *options)
    return json.loads(ran.out)["programs"][0]


def test_the_best_of_several_sources_counts(run, save):
    decoy = RIGHT.replace("exit(status)", "exit(7)") + "/* longer, so it is tried first */"
    files = {"p1.c": RIGHT, "letter-boxed.c": decoy, "test.c": "int main( {"}
    grade = grade_of(run, save, "letter-boxed", files)
    assert (grade["mark"], grade["notes"][0].replace("file0.zip/", "")) == (
        100,
        "marked p1.c, and not letter-boxed.c (mark 95), test.c (not tried)",
    )


def test_a_starter_file_does_not_hide_why_the_work_fails(run, save):
    files = {"p1.c": RIGHT + "}", "letter-boxed.c": "int main(void) { return 0; }"}
    assert "does not compile: " in grade_of(run, save, "letter-boxed", files)["problem"]


WORDSEARCH = (PROGRAMS / "wordsearch.c").read_text()
LAST_LINE = 'return mistake("not_found_exits_1") && !starts;'


@pytest.mark.parametrize(
    ("kind", "old", "new", "mark", "kinds"),
    [
        (
            "letter-boxed",
            'if (variant("reads_all_input"))',
            "while (!word) pause(); if (0)",
            92.5,
            {"time-out"},
        ),
        ("letter-boxed", "exit(status);", "abort(); exit(status);", 95, {"crash"}),
        (
            "letter-boxed",
            "entry_count < most &&",
            "(entry_count < 9999 || !pause()) &&",
            100,
            set(),
        ),
        ("wordsearch", LAST_LINE, "while (size > 9) pause();", 95, {"time-out"}),
        (
            "wordsearch",
            "length = strlen(word);",
            "length = strlen(word); while (size > 20) pause();",
            100,
            set(),
        ),
        (
            "wordsearch",
            LAST_LINE,
            'while (size == 2) puts("Enter a word: not found");',
            85,
            {"over a limit"},
        ),
    ],
)
def test_a_program_that_hangs_or_crashes_loses_only_what_that_shows(
    kind, old, new, mark, kinds, run, save, monkeypatch
):
    monkeypatch.setattr("wordwalk.grade.grader.FULL_TIMEOUTS", 1)
    source = RIGHT if kind == "letter-boxed" else WORDSEARCH
    source = source.replace(old, new).replace(
        "#include <stdio.h>", "#include <stdio.h>\n#include <unistd.h>"
    )
    grade = grade_of(run, save, kind, {"main.c": source}, "--timeout", 1)
    assert ({failure["kind"] for failure in grade["failures"]}, grade["mark"]) == (kinds, mark)
    assert any("speed is not judged" in note for note in grade["notes"]) == (mark == 100)


def test_the_report_explains_a_high_mark_with_no_test_passed(run, save):
    source = WORDSEARCH.replace("Enter the word to search", "Word")
    lines = run("grade", "wordsearch", save(source, ".c")).lines
    assert re.search(r"right answer in (\d+) of \1 tests, but \1 of those fail", lines[0])
    assert "  Mark: 90 of 100" in lines
    assert any(re.match(r" +0 of 10 .* wording: broken in \d+ tests", line) for line in lines)


def test_a_failure_of_a_source_can_be_repeated(run, save):
    ran = run("grade", "letter-boxed", save(STUB, ".c"), "--json")
    failure = json.loads(ran.out)["programs"][0]["failures"][0]
    again = subprocess.run(failure["repeat"], shell=True, capture_output=True, text=True)
    assert again.stdout == failure["output"] == "Correct\n"


def test_what_the_wordsearch_specification_forbids_is_noted_and_costs_nothing(run, save):
    source = (
        '// a[0]\nchar *s = "[ toupper", **argv; void f(void) { s = argv [1]; }\n'
        + (PROGRAMS / "wordsearch.c").read_text()
    )
    [grade] = json.loads(run("grade", "wordsearch", save(source, ".c"), "--json").out)["programs"]
    assert grade["mark"] == 100 and grade["notes"][0].startswith("it uses [] in lines 14, ")
    assert grade["notes"][1].startswith("it uses toupper in line ")


@pytest.mark.parametrize(
    ("path", "cause"), [("missing", "no such"), ("README.md", "a folder or a zip")]
)
def test_what_is_no_class(path, cause, run, root):
    ran = run("grade", "wordsearch", "--class", root / path)
    assert (ran.status, cause in ran.err) == (2, True)


def recipe(root, name):
    """The script of the manual that writes this file."""
    scripts = re.findall(r"```sh\n(.*?)```", (root / "docs/grading.md").read_text(), re.DOTALL)
    return next(script for script in scripts if name in script)


def test_the_recipe_for_gradescope(root, tmp_path, installed):
    for folder in ("submission", "results"):
        (tmp_path / folder).mkdir()
    (tmp_path / "submission/letter-boxed.c").write_text(NASTY)
    script = recipe(root, "results.json").replace("/autograder", str(tmp_path))
    script = script.replace("/opt/wordwalk/bin/", "")
    subprocess.run(["sh", "-c", script], check=True)
    results = json.loads((tmp_path / "results/results.json").read_text())
    tests = results["tests"]
    assert (results["score"], sum(test["max_score"] for test in tests)) == (0, 100)
    assert all(test["status"] == "failed" and test["output"] for test in tests)
    assert str(tmp_path) not in json.dumps(results)
    assert "<b>]]>\\x01" in tests[0]["output"] and results["test_output_format"] == "text"


def test_the_recipe_for_junit(root, tmp_path, installed):
    (tmp_path / "letter-boxed.c").write_text(NASTY)
    assert subprocess.run(["sh", "-c", recipe(root, "junit.xml")], cwd=tmp_path).returncode == 1
    [suite] = ElementTree.parse(tmp_path / "junit.xml").getroot()
    failures = suite.findall("testcase/failure")
    assert len(failures) == int(suite.get("failures")) == len(suite.findall("testcase"))
    assert "<b>]]>\\x01\\uffff&" in failures[0].text
