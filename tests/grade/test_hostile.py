"""The grader survives what it runs."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from wordwalk.grade import running
from wordwalk.grade.confinement import python_folders
from wordwalk.grade.letter_boxed.suite import suite
from wordwalk.grade.running import Limits, Runner

pytestmark = pytest.mark.skipif(os.name != "posix", reason="grading needs process groups")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this limit")


@pytest.fixture
def script(save):
    def script(text, head="#!/bin/sh\n"):
        path = save(f"{head}{text}\n", suffix="")
        path.chmod(0o755)
        return str(path)

    return script


def once(program, timeout=60):
    with Runner(program, python_folders(), Limits(timeout, 100 << 20)) as runner:
        return runner.run([], {"in": "word\n" * 100_000})


def soon(holds):
    return any(holds() or time.sleep(0.02) for _ in range(1500))


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(int(pid))], capture_output=True).stdout
    return not state.strip() or b"Z" in state


def test_children_are_ended_and_the_folder_is_removed(script):
    ran = once(script('sleep 600 & echo $! "$PWD"; umask 777; mkdir a; : > b'))
    child, folder = ran.out.decode().split(maxsplit=1)
    assert (ran.status, ran.over, os.path.exists(folder.strip())) == (0, None, False)
    assert soon(lambda: has_ended(child))


@pytest.mark.parametrize(
    ("text", "over"),
    [
        ("yes", "output"),
        ("head -c 3000000 /dev/zero >&2", None),
        ("trap '' TERM; while :; do :; done", "time"),
        ("exec >&- 2>&-; sleep 600", "time"),
        ("kill -STOP $$", "time"),
        ("while :; do echo; sleep 0.01; done", "time"),
    ],
)
def test_endless_programs(text, over, script):
    assert once(script(text), 0.3 if over == "time" else 60).over == over


@on_linux
def test_endless_memory_and_endless_files(script, monkeypatch):
    hog = "import time; hoard = b'x' * (200 << 20); time.sleep(600)"
    assert once(script(hog, f"#!{sys.executable}\n")).over == "memory"
    wrapper = f'{sys.executable} -c "{hog}" & while :; do echo; sleep 0.001; done'
    assert once(script(wrapper)).over == "memory"
    monkeypatch.setattr(running, "MOST_WRITTEN", 1 << 20)
    assert once(script("sleep 0.5; exec head -c 9000000 /dev/zero > big")).status == -signal.SIGXFSZ


def test_each_program_gets_its_row(run, script, save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    total = len(suite(0))
    (tmp_path / "empty").mkdir()
    problems = {
        "letter-boxed": "no such file",
        "=1+1\x1b[2J": "no such file",
        "empty": "no source",
        str(save("int main;")): "not executable",
        script("echo", head=""): "not a program for this computer",
        script("echo", head="#!/bin/sh\r\n"): "its interpreter is missing",
        script("kill -KILL 0"): "",
    }
    ran = run("grade", "letter-boxed", *problems, "--format", "csv", "--timeout", 1)
    rows = list(csv.DictReader(ran.lines))
    assert [row["program"] for row in rows] == [
        name.replace("=", "'=").replace("\x1b", "\\x1b") for name in problems
    ]
    for row, problem in zip(rows, problems.values(), strict=True):
        assert (row["passed"], row["failed"], row["problem"][: len(problem)]) == (
            "0",
            str(total),
            problem,
        )
    assert ran.status == 1


def test_a_program_that_always_hangs_is_tried_on_everything_in_bounded_time(run, monkeypatch):
    allowed = []

    def hang(self, arguments, files, timeout):
        allowed.append(timeout)
        return running.Run(b"", b"", -signal.SIGKILL, "time")

    monkeypatch.setattr(Runner, "run", hang)
    [row] = csv.DictReader(run("grade", "letter-boxed", "/bin/sh", "--format", "csv").lines)
    assert (row["mark"], len(allowed)) == ("0", len(suite(0))) and sum(allowed) < 40


def test_output_cannot_drive_the_terminal(run, script):
    program = script(r"printf '\033[2J\377\000\r'; printf '\033]0;x\007' >&2")
    report = run("grade", "wordsearch", program).out
    assert r"\x1b[2J\xff\x00\r" in report and report.replace("\n", "").isprintable()
    [failure] = json.loads(run("grade", "wordsearch", program, "--json").out)["programs"][0][
        "failures"
    ]
    assert failure["output"] == "\x1b[2J\\xff\0\r"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_grader_stops_the_programs(ending, script, installed, tmp_path):
    pids = tmp_path / "pids"
    program = script(f'echo $$ "$PWD" >> {pids}; exec sleep 600')
    argv = ["wordwalk", "grade", "wordsearch", *[program] * 9, "--timeout", "600", "--unconfined"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as grader:
        assert soon(pids.exists)
        grader.send_signal(ending)
        assert (*grader.communicate(), grader.returncode) == (b"", b"", 128 + ending)
    for pid, folder in (line.split(maxsplit=1) for line in pids.read_text().splitlines()):
        assert has_ended(pid) and not Path(folder).exists()
