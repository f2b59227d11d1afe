"""Every faulty program fails, and every correct one passes, however it differs."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import pytest

from oracles import brute_paths
from wordwalk import Grid, Rule
from wordwalk.grade.failures import result_of
from wordwalk.grade.grader import Grader
from wordwalk.grade.running import Limits, Run
from wordwalk.grade.submissions import one_submission
from wordwalk.grade.wordsearch.case import dead_ends

pytestmark = pytest.mark.skipif(os.name != "posix", reason="grading needs process groups")

PROGRAMS = Path(__file__).parent / "programs"
KINDS = ["letter-boxed", "wordsearch"]


def source(kind):
    return PROGRAMS / f"{kind.replace('-', '_')}.c"


def each(sort):
    """The C programs choose their behaviour by the name that they are run under."""
    found = [
        (kind, name)
        for kind in KINDS
        for name in sorted(set(re.findall(rf'{sort}\("(\w+)"', source(kind).read_text())))
    ]
    return pytest.mark.parametrize(("kind", "name"), found)


def specification(kind):
    return import_module(f"wordwalk.grade.{kind.replace('-', '_')}.specification").SPECIFICATION


def suite(kind, seed=0):
    return specification(kind).suite(seed)


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    folder = tmp_path_factory.mktemp("it's a class")
    for kind in KINDS:
        (folder / kind).mkdir()
        subprocess.run(["cc", "-O1", "-o", folder / kind / "right", source(kind)], check=True)

    def compiled(kind, name):
        if not (path := folder / kind / name).exists():
            shutil.copy(folder / kind / "right", path)
        return str(path)

    return compiled


@pytest.fixture(scope="module")
def forking_runner(compiled, tmp_path_factory):
    """A runner for the two C programs alone. It has no limits, and writes each input only once."""
    home = tmp_path_factory.mktemp("forking")

    @cache
    def folder_with(*files):
        folder = Path(mkdtemp(dir=home))
        for name, text in files:
            (folder / name).write_bytes(text.encode())
        return folder

    class ForkingRunner(ExitStack):
        def __init__(self, program, *_):
            super().__init__()
            self.program = program
            self.outputs = Path(mkdtemp(dir=home))
            forking = home / Path(program).parent.name
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            self.forking = self.enter_context(subprocess.Popen(forking, cwd=self.outputs, **pipes))

        def run(self, arguments, files, timeout=None):
            folder = folder_with(*files.items())
            print(folder, self.program, *arguments, sep="\t", file=self.forking.stdin, flush=True)
            status = int(self.forking.stdout.readline())
            return Run(*((self.outputs / name).read_bytes() for name in ("out", "err")), status)

    for kind in KINDS:
        program = f'-DPROGRAM="{source(kind).name}"'
        subprocess.run(
            ["cc", "-O1", program, "-o", home / kind, PROGRAMS / "forking.c"], check=True
        )
    return ForkingRunner


@pytest.fixture
def quickly(forking_runner, monkeypatch):
    """Grade by the forking runner. `test_classes.py` and `test_hostile.py` have the real one."""
    monkeypatch.setattr("wordwalk.grade.grader.Runner", forking_runner)
    monkeypatch.setattr(Grader, "check", lambda *_: None)


JUDGED = {}


def judged_once(case, run):
    """Most programs give the same output for a case. Its id is quicker to hash than its files."""
    if (key := (id(case), run)) not in JUDGED:
        JUDGED[key] = result_of(case, run)
    return JUDGED[key]


@each("variant")
def test_another_right_way_passes(kind, name, compiled, forking_runner):
    with forking_runner(compiled(kind, name)) as runner:
        for _, case in suite(kind, seed=len(name) % 2):
            assert not judged_once(case, runner.run(case.arguments, case.files)).failure


@pytest.mark.parametrize("kind", KINDS)
def test_the_drop_ins_pass(kind, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, case in suite(kind):
        for file, text in case.files.items():
            Path(file).write_bytes(text.encode())
        ran = run(kind, *case.arguments, stdin=case.files["in"])
        assert result_of(case, Run(ran.out.encode(), b"", ran.status)).failure is None, name
        assert case.only_output is None or (ran.out, ran.err) == (case.only_output, ""), name


def test_a_seed_changes_inputs_but_not_the_number_of_tests():
    for kind in KINDS:
        one, other = suite(kind, 1), suite(kind, 2)
        assert [test.name for test in one] == [test.name for test in other]
        assert 30 < sum(a.case != b.case for a, b in zip(one, other, strict=True)) < 60


@pytest.mark.parametrize("seed", range(20))
def test_seeded_games_reach_the_verdict_that_they_are_named_for(seed):
    verdicts = {
        "board lacks": "not present",
        "of one side,": "Same-side",
        "doubled letter": "Same-side",
        "word is unknown": "not found",
        "link is broken": "First letter",
        "random answer": "Correct",
        "letter is unused": "Not all",
    }
    named = [
        (verdict, test.case)
        for test in suite("letter-boxed", seed)
        for part, verdict in verdicts.items()
        if part in test.name and not test.name.startswith("a word after")
    ]
    assert len(named) == 51
    assert [case for verdict, case in named if verdict not in case.expected] == []


@pytest.mark.parametrize(
    ("kind", "name", "rule", "how", "files"),
    [
        ("letter-boxed", "doubles_allowed", "Letters in a row", "wrong answer", {"in": 3}),
        ("letter-boxed", "goes_on_after_solved", "Judging stops", "wrong answer", {"board": 6}),
        ("letter-boxed", "no_rewind", "A valid board and legal words", "wrong answer", {}),
        ("letter-boxed", "wrong_message", "A word has only letters", "wrong answer", {}),
        ("letter-boxed", "word_buffer_100", "Boards, words and", "wrong answer", {}),
        ("wordsearch", "no_backtracking", "After a dead end", "wrong answer", {}),
        ("letter-boxed", "counts_repeats", "The answer is correct", "wrong answer", {}),
        ("letter-boxed", "word_buffer_256", "Boards, words and", "wrong answer", {"in": 257}),
        ("letter-boxed", "100000_entries", "Boards, words and", "wrong answer", {}),
        ("letter-boxed", "invalid_exits_0", "The exit status", "wrong exit status", {"board": 2}),
        ("letter-boxed", "crash_on_empty_dictionary", "The program does not", "crash", {"dict": 0}),
        ("wordsearch", "no_e", "A word is found in all", "wrong answer", {"puzzle": 11}),
        ("wordsearch", "no_revisits", "A cell may be used again", "wrong answer", {"in": 4}),
        ("wordsearch", "case_matters", "The word may be typed", "wrong answer", {}),
        ("wordsearch", "marks_every_path", "The printed steps", "wrong answer", {}),
    ],
)
def test_the_report_names_the_rule_and_repeats_a_small_input(
    kind, name, rule, how, files, compiled, quickly, run, installed, tmp_path, monkeypatch
):
    monkeypatch.setattr("wordwalk.grade.failures.MOST_SECONDS", 1 if "000" in name else 600)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    ran = run("grade", kind, compiled(kind, name), "--json")
    [failure] = json.loads(ran.out)["programs"][0]["failures"]
    assert (ran.status, failure["rule"][: len(rule)], failure["kind"]) == (1, rule, how)
    assert {file: len(failure["files"][file]) for file in files} == files
    assert len(failure["repeat"]) <= 2000
    again = subprocess.run(failure["repeat"], shell=True, capture_output=True, text=True)
    assert again.stdout == failure["output"]
    assert again.returncode == failure["status"] or how == "crash"


def test_the_bonus_is_reported_apart(compiled, quickly, run):
    programs = [compiled("wordsearch", name) for name in ("bonus", "two_starts", "right")]
    ran = run("grade", "wordsearch", *programs, "--format", "csv")
    assert [row.split(",")[2:4] for row in ran.lines[1:]] == [["0", "true"], *[["0", "false"]] * 2]
    assert ran.status == 0
    assert run("grade", "wordsearch", programs[0]).lines[1].endswith(": earned")
    assert "AAA also starts at r1c2" in run("grade", "wordsearch", programs[2]).out


@pytest.mark.parametrize("seed", range(12))
def test_merged_step_numbers_fit_an_int(seed):
    for name, case in suite("wordsearch", seed)[-50 if seed else 0 :]:
        paths = brute_paths(Grid(case.rows), case.word.lower(), Rule())
        assert max(Counter(cell for path in paths for cell in path).values(), default=0) <= 9, name


def test_a_maze_has_one_path_among_false_trails():
    mazes = [case for name, case in suite("wordsearch", 0) if "maze" in name]
    assert len(set(mazes)) == 20
    for maze in mazes:
        assert len(list(brute_paths(Grid(maze.rows), maze.word.lower(), Rule()))) == 1
        assert dead_ends(Grid(maze.rows), maze.word) > 5


@pytest.mark.parametrize(
    ("kind", "name", "mark", "note"),
    [
        ("letter-boxed", "no_chain_rule", 85, ""),
        ("letter-boxed", "always_crashes", 0, ""),
        ("letter-boxed", "full_stop", 90, ""),
        ("letter-boxed", "word_buffer_100", 97, ""),
        ("letter-boxed", "assumes_sorted", 100, "needs a sorted dictionary"),
        ("letter-boxed", "explains_errors", 100, "output for a missing board file"),
        ("letter-boxed", "keeps_newlines", 37.9, ""),
        ("letter-boxed", "debug_output", 90, ""),
        ("wordsearch", "capitals_are_shifted", 91.8, "no bonus"),
        ("wordsearch", "two_strings", 90, "no bonus"),
        ("wordsearch", "never_finds", 0, ""),
    ],
)
def test_a_mark_follows_the_rules_kept(kind, name, mark, note, compiled, quickly, run):
    [row] = csv.DictReader(run("grade", kind, compiled(kind, name), "--format", "csv").lines)
    assert (float(row["mark"]), note in row["notes"], bool(row["notes"])) == (
        mark,
        True,
        bool(note),
    )


# These keep a program from showing that it knows the other rules.
HOPELESS = {
    "always_crashes",
    "verdict_on_stderr",
    "never_finds",
    "reads_cr",
    "keeps_newlines",
    "crash_when_solved",
}
OWN_RULES = {
    "sides_(of|needed|at_most)|two_sides|repeat_|empty_board|twelve_letters": "A board has",
    "ten_sides|buffer|_entries|100_words|compares_32|a_long_side": "Boards, words",
    "entry_|prefix|substring|rewind|dictionary(_ignored|$)|word_once|three_letters": "A word is a",
    "link|chain": "A word begins",
    "doubles|pair|first_side": "Letters in a row",
    "^no_[nesw]+$|unreachable|never_starts|on_20|one_digit|two_letters|an_edge": "A word is found",
    "backtracking|first_start|failed_cells": "After a dead end",
    "visits|turning_back": "A cell may",
    "capital|case|small": "The word may be",
}


@each("mistake")
def test_one_mistake_costs_its_own_rule_and_little_else(kind, name, compiled, quickly, monkeypatch):
    monkeypatch.setattr("wordwalk.grade.grader.result_of", judged_once)
    grader = Grader(specification(kind), suite(kind), Limits(60), shrinks=False)
    [grade] = grader.grades([one_submission(compiled(kind, name))], cores=1)
    if "crash" in name:
        assert grade.shares.pop().earned == 0  # The exit status.
    (_, rule), *others = sorted(((s.worth - s.earned, s.rule) for s in grade.shares), reverse=True)
    assert grade.mark < 100 and (name in HOPELESS or sum(lost for lost, _ in others) <= 10)
    if "edge" not in name and name not in {*HOPELESS, "last_letter_unchecked"}:
        assert sum(lost for lost, _ in others) <= 5
    own = [start for names, start in OWN_RULES.items() if re.search(names, name)]
    assert name in HOPELESS or not own or rule.startswith(tuple(own))


@pytest.mark.parametrize("seed", [0, 1])
def test_finding_too_much_costs_no_other_rule_under_any_seed(seed, compiled, quickly, run):
    ran = run(
        "grade", "wordsearch", compiled("wordsearch", "wraps_round"), "--seed", seed, "--json"
    )
    rules = json.loads(ran.out)["programs"][0]["rules"]
    assert [rule["why"] for rule in rules if "hidden" in (rule["why"] or "")] == []


def test_an_example_is_not_shrunk_to_an_empty_file():
    game = suite("letter-boxed")[0].case
    game = replace(game, dictionary=("zoo",))
    assert all(all(smaller.files.values()) for smaller in game.smaller())


@pytest.mark.parametrize("kind", KINDS)
def test_written_tests_replay(kind, compiled, run, tmp_path):
    folder = tmp_path / "-our tests"
    assert run("grade", kind, "--write-tests", folder).status == 0
    (tmp_path / "right").symlink_to(compiled(kind, "right"))
    count = len(list(folder.glob("*.run")))
    assert count > 70
    for number in range(1, count + 1):
        line, out, err, status = (
            (folder / f"{number}.{part}").read_text() for part in ("run", "out", "err", "rc")
        )
        assert line.startswith(f"${{PROGRAM:-../solution/{kind}}} ") and line.count("\n") == 1
        script = f"PROGRAM=./right; {line}"
        ran = subprocess.run(script, shell=True, cwd=tmp_path, capture_output=True, text=True)
        assert (ran.stdout, ran.stderr, ran.returncode) == (out, err, int(status))


def test_writing_tests_overwrites_nothing(run, tmp_path):
    (tmp_path / "7.run").write_text("mine")
    ran = run("grade", "wordsearch", "--write-tests", tmp_path)
    assert (ran.status, "7.run: this would be overwritten" in ran.err) == (2, True)
    assert [(f.name, f.read_text()) for f in tmp_path.iterdir()] == [("7.run", "mine")]
    assert run("grade", "wordsearch", "--write-tests", tmp_path / "7.run").status == 2
    assert run("grade", "wordsearch", sys.executable, "--timeout", "nan").status == 2
