"""Nothing is lost, nothing hangs, and no failure passes for a proven no."""

import errno
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from subprocess import PIPE

import pytest

import wordwalk.clock
from wordwalk import Request, WordList, read_puzzle, solve
from wordwalk.boxed import solve as solving
from wordwalk_cli import main

BOARD, RICH = "rok-edn-lci-wfa", "rls-qnt-aio-ube"
SLOW = ["abcdef-ghijklm-nopqrs-tuvwxyz"] * 4

pytestmark = [
    pytest.mark.usefixtures("installed"),
    pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, /proc and signals"),
]
start_methods = pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())


def shell(line, folder):
    return subprocess.run(["bash", "-c", line], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    "line",
    [
        "wordwalk export board in.json -o in.json",
        "ln -s in.json link.json; wordwalk export board in.json -o link.json",
        "wordwalk export words - -o in.json < in.json",
        "wordwalk export board a-b-c --dict in.json -o ./in.json",
        "wordwalk export grid abc --words-from in.json -o in.json",
        "wordwalk export board in.json --format svg -o new/",
    ],
)
def test_an_input_or_a_folder_is_not_written_over(line, tmp_path):
    (tmp_path / "in.json").write_text('["a", "b", "c"]')
    ran = shell(line, tmp_path)
    assert (ran.returncode, (tmp_path / "in.json").read_text()) == (2, '["a", "b", "c"]')
    assert not (tmp_path / "new").exists()


def test_standard_output_by_name_is_appended_to(tmp_path):
    export = "wordwalk export grid ab --format dot -o /dev/stdout"
    shell(f"echo one > log; {{ {export}; echo two; }} >> log", tmp_path)
    lines = (tmp_path / "log").read_text().splitlines()
    assert (lines[:2], lines[-2:]) == (["one", "graph wordwalk {"], ["}", "two"])


@pytest.mark.parametrize(
    "args",
    [
        f"solve {RICH} --words 3 --all --json >",
        f"solve {RICH} --words 3 --all >",
        "--help >",
        "--version >",
        "export board --help >",
        "find ab/cd ad >",
        "solve rok-edn 2>",
        "solve --nonsense 2>",
        "find ab/cd zz 2>",
    ],
)
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk(args, unbuffered, tmp_path):
    ran = shell(f"PYTHONUNBUFFERED={unbuffered} wordwalk {args} /dev/full", tmp_path)
    assert (ran.returncode, "Traceback" in ran.stderr) == (2, False)


def test_ctrl_c_while_a_command_loads(run, monkeypatch):
    def interrupted(name):
        raise KeyboardInterrupt

    monkeypatch.setattr(main, "import_module", interrupted)
    assert run("stats", BOARD) == ("", "", 130)


def test_a_closed_pipe_as_windows_reports_it(run, monkeypatch):
    def closed(text):
        monkeypatch.setattr(sys, "platform", "win32")
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("wordwalk_cli.output.write", closed)
    assert run("words", BOARD).status == 141


def test_an_escape_in_an_extra_argument_is_not_echoed(run):
    for args in (["words", BOARD], ["generate", "board"], ["export"], []):
        ran = run(*args, "\x1b[31mX", color=True)
        assert (ran.status, "\x1b" in ran.err) == (2, False)


@pytest.mark.parametrize("stand_in", ["class Problem: pass", "raise ImportError"])
def test_a_shadowed_constraint_package_is_explained(stand_in, tmp_path):
    (tmp_path / "constraint.py").write_text(stand_in)
    ran = shell("PYTHONPATH=. wordwalk find ab/cd ad", tmp_path)
    assert ran.returncode == 2
    assert "constraint.py" in ran.stderr and "--force-reinstall python-constraint2" in ran.stderr


def stats(method, *boards, **how):
    program = (
        f"import multiprocessing, os, wordwalk_cli; multiprocessing.set_start_method({method!r})\n"
        "os.sched_getaffinity = lambda _: {0, 1}; wordwalk_cli.wordwalk()"
    )
    return subprocess.Popen(
        [sys.executable, "-c", program, "stats", *boards, "--timeout", "600"],
        stdout=PIPE,
        stderr=PIPE,
        text=True,
        process_group=0,
        **how,
    )


def descendants(pid):
    """Waits for the first, so that a signal finds it still starting."""
    while True:
        with open(f"/proc/{pid}/task/{pid}/children") as listed:
            if children := list(map(int, listed.read().split())):
                return children
        time.sleep(0.005)


@start_methods
def test_ctrl_c_while_workers_start(method):
    with stats(method, *SLOW) as child:
        for _ in range(40):  # The workers alone, since the parent would soon end them.
            for worker in descendants(child.pid):
                os.kill(worker, signal.SIGINT)
            time.sleep(0.005)
        os.killpg(child.pid, signal.SIGINT)
        assert (child.communicate(timeout=60)[1], child.returncode) == ("", 130)


def test_a_killed_worker_ends_stats():
    with stats("fork", *SLOW) as child:
        os.kill(descendants(child.pid)[0], signal.SIGKILL)
        assert ("was killed" in child.communicate(timeout=60)[1], child.returncode) == (True, 2)


@start_methods
def test_stats_reads_a_pipe_that_only_its_parent_has(method):
    reader, writer = os.pipe()
    os.write(writer, b"a-e-t")
    os.close(writer)
    with stats(method, f"/proc/self/fd/{reader}", "a-e-t", pass_fds=[reader]) as child:
        assert (child.communicate(timeout=60)[0].count("\na-e-t,"), child.returncode) == (2, 0)
    os.close(reader)


def test_loading_is_off_the_clock(monkeypatch):
    monkeypatch.setattr(wordwalk.clock, "monotonic", iter([0, 1, 50, 51, 60]).__next__)
    monkeypatch.setattr(wordwalk.clock, "_seconds_off", wordwalk.clock.ContextVar("", default=0))
    clock = wordwalk.clock.Clock(5)
    with wordwalk.clock.off_the_clock():
        pass
    clock.check()
    with pytest.raises(wordwalk.OutOfTime):
        clock.check()


def test_an_endless_block_of_answers_keeps_to_the_limit(run, ticking):
    ran = run("solve", RICH, "--words", 200, "--all", "--json", "--timeout", 0.25)
    assert (json.loads(ran.out)["complete"], ran.status) == (False, 3)


def test_a_long_ranking_comes_in_parts_in_the_same_order(monkeypatch):
    puzzle = read_puzzle(BOARD, WordList.built_in())
    whole = solve(puzzle, Request(length=3), limit=300)
    monkeypatch.setattr(solving, "FIRST_PART", 7)
    assert solve(puzzle, Request(length=3), limit=300) == whole


def test_a_ranking_cut_short_between_parts_says_so(run, ticking, monkeypatch):
    monkeypatch.setattr(solving, "FIRST_PART", 7)
    ran = run("solve", RICH, "--words", 3, "--limit", 10**20, "--json", "--timeout", 1)
    found = json.loads(ran.out)
    assert (len(found["answers"]) > 7, found["complete"], ran.status) == (True, False, 3)
